//! The menu over a board. Everything that can be done there is here or has a button on the pad.

use bevy::prelude::*;

use super::collection::Import;
use super::help::Help;
use super::settings::Settings;
use super::setup::{Choose, Setup};
use crate::frame::Step;
use crate::host::{Host, Saves};
use crate::panel::{Panel, Pause};
use crate::share::Share;
use crate::turn::Turn;
use crate::ui::{AddPage, Back, Control, Dialog, Home, Kit, Shortcut, Size, Tone, Tool};

pub fn plugin(app: &mut App) {
    let copy = |mut panel: ResMut<Panel>| panel.keys.push((Shortcut::Copy, Share::Text.into()));
    app.add_page(page).add_systems(Update, copy.in_set(Step::Finish));
    app.add_observer(|_: On<Resume>, mut commands: Commands| commands.trigger(Back));
}

/// The same as the cross, but a control of its own for the focus.
#[derive(Event, Clone, Debug, PartialEq)]
struct Resume;

fn page(
    _: In<Pause>,
    (kit, panel, turn): (Res<Kit>, Res<Panel>, Res<Turn>),
    (saves, host): (Res<Saves>, Res<Host>),
) -> Dialog {
    let game = turn.game_id();
    let shared = [
        Tool::new(Setup(game), "button.change-game", "players"),
        Tool::new(Help(game), "page.help", "help"),
        Tool::new(Settings, "page.settings", "settings"),
        Tool::new(Share::Text, "button.copy-text", "copy"),
        Tool::new(Share::Link, "button.copy-link", "link").when(host.address.is_some()),
        Tool::new(Share::Pgn, "button.save-pgn", "save"),
        Tool::new(Import::Paste, "button.paste-game", "paste"),
        Tool::new(Home::default(), "button.home", "home"),
    ];
    let least = kit.points(Size::Body) * kit.layout.pick(9.5, 11.0);
    let buttons = panel.menu.iter().chain(&shared).filter(|tool| tool.enabled).map(|tool| {
        let button =
            kit.button(tool.control(), &tool.icon, Tone::Plain).justify(JustifyContent::Start);
        button.width(least).style(|node| node.max_width = percent(100))
    });
    let hints = Control::named(Choose::Hints(game), "setup.hints");
    let body = vec![kit.buttons(buttons), kit.switch(hints, saves.settings().game(game).hints)];
    let resume =
        kit.button(Control::named(Resume, "button.resume").preferred(true), "play", Tone::Primary);
    Dialog { footer: vec![resume], ..Dialog::new(panel.title.clone(), body) }
}
