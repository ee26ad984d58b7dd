//! What moves are worth beside the owl's, for reviews and the study view.

use super::bits::{bit, squares};
use super::board::Board;
use super::eval::{DISC, Weights};
use super::owl::{self, BUDGET};
use super::rules::Move;
use super::search::{Finding, Reach, Search};
use crate::engine::brain::{Appraisal, Value};
use crate::engine::search::Control;

pub fn appraise(board: Board, moves: Option<&[Move]>, control: &Control) -> Appraisal<Move> {
    let tables = owl::tables(board, BUDGET);
    let mut search = Search::new(Weights::trained(), &tables, control);
    let best = owl::best_move(&mut search, board, BUDGET);
    // Taking a win in one proves nothing about the other moves.
    let solved = best.reach == Reach::EXACT
        && (owl::ending(board, best.square).is_none() || owl::is_solved(board));

    let mut values = vec![(Move(best.square), value(board, best))];
    let wanted = |&square: &u8| moves.is_none_or(|moves| moves.contains(&Move(square)));
    for square in squares(board.moves() ^ bit(best.square)).filter(wanted) {
        // Only a proof can show that a move throws away a proven result.
        search.limit = if solved { u64::MAX } else { search.nodes + BUDGET / 4 };
        let ending = owl::ending(board, square);
        let mut found = ending.unwrap_or_else(|| search.think(board, bit(square), best.reach));
        if found.score().is_none() {
            // The owl looked longer, so a higher estimate from this search is only noise.
            found.value = found.value.min(best.value);
        }
        values.push((Move(square), value(board, found)));
    }
    Appraisal { best: Move(best.square), values }
}

fn value(board: Board, found: Finding) -> Value {
    let chance = match found.score() {
        Some(score) => 500 + 500 * score.signum(),
        None => chance(found.value, board.empties()),
    };
    let estimate = (found.value + found.value.signum() * DISC / 2) / DISC;
    Value { chance: chance as u16, proof: owl::proof(found), estimate }
}

/// An S-shaped curve from 10 to 990. It is flatter early on, when a lead is easier to lose.
fn chance(value: i32, empties: u32) -> i32 {
    let doubt = (8 + empties as i32 / 5) * DISC;
    500 + 490 * value / (value * value + doubt * doubt).isqrt()
}
