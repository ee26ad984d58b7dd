//! A game's puzzles: the day's own, one to suit the player's rating, and one on any idea.

use bevy::prelude::*;
use owls_parlour::engine::coach::puzzle::{theme_name, themes};
use owls_parlour::engine::games::GameId;
use owls_parlour::text::{say, tr};

use crate::host::{Host, Saves};
use crate::modes::doors::OpenPuzzle;
use crate::ui::{AddPage, Control, Dialog, Kit, Tone, View, section};

pub fn plugin(app: &mut App) {
    app.add_page(page);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Puzzles(pub GameId);

pub fn standing(kit: &Kit, saves: &Saves, game: GameId) -> View {
    let face = kit.portrait("icons/puzzle", kit.tile_side() * 0.6).ink(kit.theme.accent);
    let rating = say("puzzle.rating", &[("rating", &saves.rating(game))]);
    kit.plaque(face, rating, say("puzzle.count", &[("count", &saves.puzzles_solved(game))]))
}

fn page(
    In(Puzzles(game)): In<Puzzles>,
    kit: Res<Kit>,
    saves: Res<Saves>,
    host: Res<Host>,
) -> Dialog {
    let is_solved = saves.daily_solved(game, host.today());
    let button = |control: Control, icon, leads| {
        kit.button(control.preferred(leads), icon, if leads { Tone::Primary } else { Tone::Plain })
    };
    let daily = match saves.daily_streak(game, host.today()) {
        0 => tr("puzzle.daily"),
        days => say("puzzle.with-streak", &[("days", &days)]),
    };
    let icon = if is_solved { "check" } else { "star" };
    let ideas = themes(game).into_iter().map(|theme| {
        button(Control::new(OpenPuzzle::About(game, theme), theme_name(game, theme)), "", false)
    });
    let body = vec![
        standing(&kit, &saves, game),
        kit.buttons([
            button(Control::new(OpenPuzzle::Daily(game), daily), icon, !is_solved),
            button(Control::named(OpenPuzzle::Another(game), "puzzle.for-me"), "puzzle", is_solved),
        ]),
        section(&kit, tr("puzzle.by-idea"), [kit.buttons(ideas)]),
    ];
    Dialog::new(tr("page.puzzles"), body)
}
