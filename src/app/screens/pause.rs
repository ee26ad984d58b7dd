//! The menu over a board. Everything that the table can do is here or has a button on the pad.

use bevy::prelude::*;

use super::dialog::Dialog;
use super::{Ui, named};
use crate::action::{Action, Change, Command};
use crate::pages::Page;
use crate::table::{Mode, Table};
use crate::ui::Tone;

pub fn page(ui: &Ui, table: &Table) -> Dialog {
    let game = table.game_id();
    let (playing, replaced) = match &table.mode {
        Mode::Match { replaced, .. } => (true, replaced.is_some()),
        _ => (false, false),
    };
    let study = if table.hints { "button.review" } else { "button.step-through" };
    let items = [
        (table.stalled, Action::Table(Command::ThinkAgain), "button.try-again", "again"),
        (replaced, Action::Table(Command::ResumeReplaced), "button.resume-replaced", "past"),
        (true, Action::Table(Command::NewGame), "button.new-game", "plus"),
        (true, Action::Open(Page::Setup(game)), "button.change-game", "players"),
        (playing && table.hints, Action::Open(Page::Log), "page.log", "log"),
        (playing && table.game.history.ply() > 0, Action::Table(Command::Study), study, "review"),
        (true, Action::Open(Page::Help(game)), "page.help", "help"),
        (true, Action::Open(Page::Settings), "page.settings", "settings"),
        (true, Action::CopyText, "button.copy-text", "copy"),
        (true, Action::CopyLink, "button.copy-link", "link"),
        (true, Action::Paste, "button.paste-game", "paste"),
        (true, Action::Home, "button.home", "home"),
    ];
    let least = ui.points(crate::ui::Size::Body) * 9.5;
    let buttons = items.into_iter().filter(|item| item.0).map(|(_, action, key, icon)| {
        let button = ui.button(named(action, key), icon, Tone::Plain);
        button
            .justify(JustifyContent::Start)
            .width(least)
            .style(|node| node.max_width = percent(100))
    });
    let hints = named(Action::Set(Change::ToggleHints(game)), "setup.hints");
    let resume = named(Action::Resume, "button.resume").preferred(true);
    let body = vec![ui.buttons(buttons), ui.switch(hints, table.hints)];
    Dialog { title: table.title(), body, footer: vec![ui.button(resume, "play", Tone::Primary)] }
}
