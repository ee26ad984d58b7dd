//! What a side can force, by trying every line on the plain board.

use crate::facts::{CORNERS, Facts, Grid, Square};

/// The boards that the waiting side may get, after each reply or after a pass.
fn every_turn(board: &Grid, mut holds: impl FnMut(&Grid) -> bool) -> bool {
    if board.is_stuck() {
        holds(&board.pass())
    } else {
        board.plays().all(|reply| holds(&reply.after))
    }
}

/// Whether the mover can take one of `corners` within `moves`. If `free`, the other side must never
/// have a corner to take.
pub fn takes(board: &Grid, corners: &[Square], moves: usize, free: bool) -> bool {
    corners.iter().any(|&corner| board.allows(corner))
        || moves > 1 && board.plays().any(|play| then_takes(&play, corners, moves - 1, free))
}

pub fn then_takes(play: &Facts, corners: &[Square], moves: usize, free: bool) -> bool {
    corners.iter().any(|&corner| play.after.at(corner) == Some(0))
        && !(free && play.opens_a_corner())
        && every_turn(&play.after, |board| takes(board, corners, moves, free))
}

/// The corners that the mover could not take before `play`.
pub fn distant_corners(play: &Facts) -> Vec<Square> {
    CORNERS.into_iter().filter(|&c| play.after.at(c) == Some(0) && !play.before.allows(c)).collect()
}

/// The fewest more moves in which `play` wins a corner for nothing, and each corner that is so won.
pub fn corners_won(play: &Facts) -> Option<(usize, Vec<Square>)> {
    (1..=3).find_map(|moves| {
        let mut corners = distant_corners(play);
        corners.retain(|&corner| then_takes(play, &[corner], moves, true));
        (!corners.is_empty()).then_some((moves, corners))
    })
}

pub fn then_forces_pass(play: &Facts, moves: usize) -> bool {
    let leads_there =
        |next: Facts| next.forces_pass() || moves > 1 && then_forces_pass(&next, moves - 1);
    every_turn(&play.after, |board| board.plays().any(leads_there))
}

/// Whether the mover can end the game ahead with at most `moves` moves.
pub fn wins(board: &Grid, moves: usize) -> bool {
    match board.is_stuck() {
        true if board.is_over() => board.lead() > 0,
        true => every_turn(&board.pass(), |board| wins(board, moves)),
        false => moves > 0 && board.plays().any(|play| then_wins(&play, moves - 1)),
    }
}

pub fn then_wins(play: &Facts, moves: usize) -> bool {
    every_turn(&play.after, |board| wins(board, moves))
}

/// Whether the player of `play` can make sure of the last disc of the game.
pub fn moves_last(play: &Facts) -> bool {
    let again = |board: Grid| board.plays().any(|next| moves_last(&next));
    play.after.is_over()
        || if play.after.is_stuck() { again(play.after.pass()) } else { !again(play.after) }
}
