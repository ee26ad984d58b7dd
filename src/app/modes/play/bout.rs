//! A match between two people: its score, and who sits where in the next game.

use bevy::prelude::*;
use owls_parlour::engine::game::{Game, Outcome, Side};
use owls_parlour::engine::history::Seats;
use owls_parlour::store::{Bout, SavedGame};

use super::Begin;
use crate::host::{Host, Saves};
use crate::input::PadSeats;
use crate::turn::{BoardJumped, GameEnded, Turn};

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

/// Whether the match has another game to come.
pub fn goes_on(game: &SavedGame) -> bool {
    game.bout.is_some_and(|bout| bout.best_of > 1 && champion(game, &bout).is_none())
}

/// The next game of a match waits in the saves, so that the match can be left between games.
pub fn set_up_next(
    (turn, host): (Res<Turn>, Res<Host>),
    (mut endings, mut jumps): (MessageReader<GameEnded>, MessageReader<BoardJumped>),
    mut saves: ResMut<Saves>,
) {
    let redone = jumps.read().filter(|&&jump| jump == BoardJumped::Redone);
    if endings.read().count() + redone.count() > 0 && turn.is_over() && goes_on(turn.game()) {
        let bout = next_game(turn.game());
        let next = Begin::afresh(turn.game_id(), Seats::TwoPlayers, None, bout, &saves, &host);
        let next = next.game(&saves, &host);
        saves.save_game(&next);
    }
}

/// A pad stays with its player when they change sides.
pub fn seat_the_pads(turn: Res<Turn>, saves: Res<Saves>, mut pads: ResMut<PadSeats>) {
    let mover = turn.position().mover().index();
    let is_own = |bout: &Bout| bout.players[mover] == Some(saves.profile().id);
    let seat = turn.game().bout.as_ref().map_or(mover, |bout| usize::from(!is_own(bout)));
    let is_due = turn.history().seats == Seats::TwoPlayers && turn.awaits_person();
    pads.due = is_due.then_some(seat);
}
