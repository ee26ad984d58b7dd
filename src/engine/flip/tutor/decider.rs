//! What decided a game, as far as its moves and its last position show.

use crate::engine::flip::Position;
use crate::engine::flip::bits::{CORNERS, EDGES};
use crate::engine::flip::reasons::play::{Play, marks};
use crate::engine::game::Game;
use crate::engine::line::Line;
use crate::engine::owl::Decider;
use crate::engine::reason::Role;
use crate::text::Arg;

/// Of the 28 squares round the rim, so many are most of them.
const MOST_EDGES: u32 = 18;

pub fn decider(game: &Line<Position>) -> Option<Decider> {
    let end = game.position();
    let winner = end.outcome()?.winner()?;
    let board = if end.mover() == winner { end.board() } else { end.board().pass() };
    let (_, before, mv) = game.choices().next_back()?;
    let last = Play::new(before.board(), mv);
    let [corners, theirs] = [board.mine, board.theirs].map(|discs| (discs & CORNERS).count_ones());
    let is_stuck = |&ply: &usize| game.is_pass(ply) && game.positions()[ply].mover() != winner;
    let passes = (0..game.moves().len()).filter(is_stuck).count() as u32;
    let edges = board.mine & EDGES;

    let (name, count, shown) = if board.theirs == 0 {
        ("wipe-out", last.flips(), last.square)
    } else if before.mover() == winner && last.before.lead() <= 0 {
        ("last-move", last.flips(), last.square | last.flipped)
    } else if corners > theirs {
        ("corners", corners, board.mine & CORNERS)
    } else if passes > 0 {
        ("passes", passes, 0)
    } else if edges.count_ones() >= MOST_EDGES {
        ("edges", edges.count_ones(), edges)
    } else {
        return None;
    };
    let gaps = vec![("count", count.value()), ("move", mv.value())];
    Some(Decider { name, gaps, marks: marks(&[(shown, Role::Mine)]) })
}
