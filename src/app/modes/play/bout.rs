//! A match between two people: its score, and who sits where in the next game.

use bevy::prelude::*;
use owls_parlour::engine::game::{Game, Outcome, Side};
use owls_parlour::engine::history::Seats;
use owls_parlour::store::{Bout, SavedGame};

use crate::host::Saves;
use crate::input::PadSeats;
use crate::turn::Turn;

/// Each side's wins in the match, with this game's.
pub fn wins(game: &SavedGame, bout: &Bout) -> [u8; 2] {
    let winner = game.history.position().outcome().and_then(Outcome::winner);
    Side::BOTH.map(|side| bout.wins[side.index()].saturating_add((winner == Some(side)).into()))
}

/// The side that has won the match.
pub fn champion(game: &SavedGame, bout: &Bout) -> Option<Side> {
    Side::BOTH.into_iter().find(|side| wins(game, bout)[side.index()] > bout.best_of / 2)
}

/// The two change sides after a finished game. One that is given up is played again.
pub fn next_game(game: &SavedGame) -> Option<Bout> {
    let bout = game.bout?;
    if !game.is_finished() {
        return Some(bout);
    }
    let [first, second] = if champion(game, &bout).is_some() { [0; 2] } else { wins(game, &bout) };
    Some(Bout {
        players: [bout.players[1], bout.players[0]],
        wins: [second, first],
        head_start: bout.head_start.map(|(side, size)| (side.other(), size)),
        ..bout
    })
}

/// A pad stays with its player when they change sides.
pub fn seat_the_pads(turn: Res<Turn>, saves: Res<Saves>, mut pads: ResMut<PadSeats>) {
    let mover = turn.position().mover().index();
    let is_own = |bout: &Bout| bout.players[mover] == Some(saves.profile().id);
    let seat = turn.game().bout.as_ref().map_or(mover, |bout| usize::from(!is_own(bout)));
    let is_due = turn.history().seats == Seats::TwoPlayers && turn.awaits_person();
    pads.due = is_due.then_some(seat);
}
