//! Who is playing.

use bevy::prelude::*;
use owls_parlour::store::{LONGEST_NAME, shown_name};
use owls_parlour::text::{say, tr};

use super::keyboard::{self, Typed};
use crate::host::Saves;
use crate::ui::{AddPage, Control, Dialog, Kit, Notices, Pages, Tone, View, row};

pub fn plugin(app: &mut App) {
    app.add_page(page).add_page(naming).add_observer(change);
    app.add_observer(|_: On<NewName>, mut typed: ResMut<Typed>| {
        *typed = Typed { text: String::new(), longest: LONGEST_NAME };
    });
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Players;

#[derive(Event, Clone, Debug, PartialEq)]
pub struct NewName;

#[derive(Event, Clone, Debug, PartialEq)]
pub enum Roster {
    /// The empty name is the guest's.
    Choose(String),
    Forget(String),
    AddTyped,
}

fn change(
    change: On<Roster>,
    typed: Res<Typed>,
    (mut saves, mut pages, mut notices): (ResMut<Saves>, ResMut<Pages>, ResMut<Notices>),
) {
    match &*change {
        Roster::Choose(name) => saves.change_settings(|settings| settings.player.clone_from(name)),
        Roster::Forget(name) => saves.change_settings(|settings| {
            settings.players.retain(|other| other != name);
            if settings.player == *name {
                settings.player.clear();
            }
        }),
        Roster::AddTyped => {
            notices.dismiss();
            match saves.change_settings(|settings| settings.add_player(&typed.text)) {
                Ok(()) => _ = pages.pop(),
                Err(cause) => notices.confirm(cause.to_string()),
            }
        }
    }
}

pub fn button(kit: &Kit, saves: &Saves) -> View {
    let name = say("players.current", &[("name", &shown_name(&saves.settings().player))]);
    kit.button(Control::new(Players, name), "person", Tone::Plain)
}

fn page(_: In<Players>, kit: Res<Kit>, saves: Res<Saves>) -> Dialog {
    let settings = saves.settings();
    let choice = |name: &str| {
        let control = Control::new(Roster::Choose(name.to_owned()), shown_name(name));
        kit.choice(control.preferred(settings.player == name), settings.player == name)
    };
    let players = settings.players.iter().map(|name| {
        let forget =
            Control::new(Roster::Forget(name.clone()), say("players.forget", &[("name", name)]));
        row(8.0).child(choice(name)).child(kit.icon_button(forget, "erase"))
    });
    let mut body = vec![kit.aside(tr("players.about")), row(0.0).child(choice(""))];
    body.extend(players);
    let new = kit.button(Control::named(NewName, "players.new"), "plus", Tone::Primary);
    Dialog { footer: vec![new], ..Dialog::new(tr("page.players"), body) }
}

fn naming(_: In<NewName>, kit: Res<Kit>, typed: Res<Typed>) -> Dialog {
    let title = say("players.typing", &[("name", &typed.text)]);
    keyboard::page(&kit, title, &tr("keyboard.letters"), Roster::AddTyped.into())
}
