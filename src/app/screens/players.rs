//! Who is playing, and a keyboard on the screen for a new name.

use bevy::prelude::*;
use owls_parlour::text::{say, tr};

use super::dialog::Dialog;
use super::{Ui, named};
use crate::action::{Action, Change};
use crate::pages::Page;
use crate::ui::{Control, Size, Tone, View, row};

pub fn shown_name(name: &str) -> String {
    if name.is_empty() { tr("players.guest") } else { name.to_owned() }
}

pub fn button(ui: &Ui) -> View {
    let name = say("players.current", &[("name", &shown_name(&ui.saves.settings().player))]);
    ui.button(Control::new(Action::Open(Page::Players), name), "person", Tone::Plain)
}

pub fn page(ui: &Ui) -> Dialog {
    let settings = ui.saves.settings();
    let choice = |index, name: &str| {
        let control = Control::new(Action::Set(Change::Player(index)), shown_name(name));
        ui.choice(control.preferred(settings.player == name), settings.player == name)
    };
    let players = settings.players.iter().enumerate().map(|(index, name)| {
        let forget = say("players.forget", &[("name", name)]);
        let forget = Control::new(Action::Set(Change::ForgetPlayer(index)), forget);
        row(8.0).child(choice(Some(index), name)).child(ui.icon_button(forget, "erase"))
    });
    let mut body = vec![ui.aside(tr("players.about")), row(0.0).child(choice(None, ""))];
    body.extend(players);
    let new = ui.button(named(Action::Open(Page::Name), "players.new"), "plus", Tone::Primary);
    Dialog { title: tr("page.players"), body, footer: vec![new] }
}

pub fn naming(ui: &Ui) -> Dialog {
    let letters = tr("players.letters");
    let keys = letters.chars().map(|letter| {
        let control =
            Control::new(Action::Set(Change::Letter(letter)), letter.to_uppercase().to_string());
        let key = ui.button(control, "", Tone::Plain).pad(0.0, 0.0);
        key.width(ui.points(Size::Body).max(22.0) * ui.layout.pick(2.0, 2.6))
    });
    let keyboard = row(ui.layout.pick(5.0, 8.0)).wrap().justify(JustifyContent::Center);
    let done = named(Action::Set(Change::KeepName), "players.done").preferred(true);
    let footer = vec![
        ui.button(named(Action::Set(Change::Letter(' ')), "players.space"), "", Tone::Plain),
        ui.icon_button(named(Action::Set(Change::Erase), "players.erase"), "erase"),
        ui.button(done, "check", Tone::Primary),
    ];
    // The title stays in view while the keys scroll, so the name is written there.
    let title = say("players.typing", &[("name", &ui.typed_name)]);
    Dialog { title, body: vec![keyboard.children(keys)], footer }
}
