//! The list of past games, or of the games in a paste.

use bevy::prelude::*;
use owls_parlour::engine::coach::date::Date;
use owls_parlour::engine::game::Game;
use owls_parlour::store::SavedGame;
use owls_parlour::text::{say, tr};

use super::dialog::Dialog;
use super::{Ui, named};
use crate::action::{Action, Opening};
use crate::shelf::GAMES_PER_LEAF;
use crate::table::{qualified, result_title, seats_title};
use crate::ui::{Control, Size, Tone, View, column, row};

pub fn page(ui: &Ui, title: &str) -> Dialog {
    let (leaf, leaves) = (ui.shelf.leaf, ui.shelf.leaves);
    let rows = ui.shelf.shown.iter().enumerate().map(|(index, game)| entry(ui, index, game));
    let mut body: Vec<_> = rows.collect();
    if body.is_empty() {
        body.push(ui.text(tr("games.none"), Size::Body));
    }
    let turn = |by: isize, key, icon| {
        let enabled = if by < 0 { leaf > 0 } else { leaf + 1 < leaves };
        ui.icon_button(named(Action::Leaf(by), key).enabled(enabled), icon)
    };
    let leap = (leaves / 10).max(10) as isize;
    let mut footer = Vec::new();
    if leaves > 1 {
        let place = ui.aside(say("games.leaf", &[("leaf", &(leaf + 1)), ("leaves", &leaves)]));
        footer.extend((leaves > 10).then(|| turn(-leap, "games.far-back", "first")));
        footer.push(turn(-1, "games.back", "left"));
        footer.push(row(0.0).middle().child(place));
        footer.push(turn(1, "games.on", "right"));
        footer.extend((leaves > 10).then(|| turn(leap, "games.far-on", "last")));
    }
    Dialog { title: tr(title), body, footer }
}

fn entry(ui: &Ui, index: usize, saved: &SavedGame) -> View {
    let (game, history) = (saved.game(), &saved.history);
    let result = match history.position().outcome() {
        Some(outcome) => qualified(result_title(game, outcome, history.verdict()), saved),
        None => tr("games.unfinished"),
    };

    let heading = say("games.heading", &[("title", &game.title()), ("result", &result)]);
    let moves = history.played().choices().count();
    let details = if saved.id == 0 {
        let number = ui.shelf.leaf * GAMES_PER_LEAF + index + 1;
        say("games.pasted", &[("number", &number), ("moves", &moves)])
    } else {
        let date = Date::from_days((ui.host.local_day)(saved.started));
        let seats = seats_title(game, history.seats);
        say("games.past", &[("date", &date), ("seats", &seats), ("moves", &moves)])
    };
    let action = Action::Begin(Opening::Listed(index));
    let control = Control::new(action, format!("{heading}. {details}")).preferred(index == 0);
    ui.pressable(control, Tone::Plain, |ink| {
        let words = [ui.text(heading, Size::Body), ui.text(details, Size::Small).ink(ink)];
        let picture = ui.picture(format!("cards/{game}"), 60.0, 42.0);
        row(10.0).pad(6.0, 4.0).child(picture).child(column(0.0).grow().children(words))
    })
}
