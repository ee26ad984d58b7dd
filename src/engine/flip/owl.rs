//! The search at full strength, which the owl hints with and Hard plays.

use super::bits::squares;
use super::board::Board;
use super::eval::{DISC, Weights};
use super::rules::Move;
use super::search::{Finding, Reach, Search, Tables};
use crate::engine::brain::{Basis, Choice, Proof};
use crate::engine::game::Verdict;
use crate::engine::search::Control;

/// The nodes for one move: about a fifth of a second on a desktop.
pub const BUDGET: u64 = 3_000_000;
/// The nodes for one move of an ending. Those from real games take a hundredth of this.
pub const ENDING_BUDGET: u64 = 10 * BUDGET;

/// Whether so few squares are empty that the search is expected to be exact.
pub fn is_solved(board: Board) -> bool {
    board.empties() <= 18
}

/// Tables of a size to suit the search, and 3 MB at most.
pub fn tables(board: Board) -> Tables {
    let bits = board.empties().clamp(1, 15);
    Tables::new(bits, bits - 1)
}

/// The owl's move.
pub fn choose(board: Board, control: &Control) -> Choice<Move> {
    let tables = tables(board);
    let mut search = Search::new(Weights::trained(), &tables, control);
    let best = best_move(&mut search, board, BUDGET);
    choice(board, best, search.nodes)
}

/// The move of [`choose`], with its value, if a midgame may take `budget` nodes. Where play is exact
/// the margin counts, so a win in one is passed over for a bigger win.
pub fn best_move(search: &mut Search, board: Board, budget: u64) -> Finding {
    let moves = board.moves();
    if is_solved(board) {
        search.limit = ENDING_BUDGET;
        let best = search.think(board, moves, Reach::EXACT);
        return win_in_one(board).filter(|win| win.value == best.value).unwrap_or(best);
    }
    // A forced move needs a value and no more.
    search.limit = if moves.is_power_of_two() { budget / 10 } else { budget };
    win_in_one(board).unwrap_or_else(|| search.think(board, moves, Reach::EXACT))
}

/// The biggest win that ends the game at once.
pub fn win_in_one(board: Board) -> Option<Finding> {
    let endings = squares(board.moves()).filter_map(|square| ending(board, square));
    endings.filter(|ending| ending.value > 0).max_by_key(|win| win.value)
}

/// What the move to `square` is worth, if it ends the game.
pub fn ending(board: Board, square: u8) -> Option<Finding> {
    let after = board.play(square);
    let value = -after.final_score() * DISC;
    after.is_over().then_some(Finding { square, value, reach: Reach::EXACT })
}

pub fn proof(found: Finding) -> Option<Proof> {
    found.score().map(|score| Proof { verdict: Verdict::of_score(score), score: Some(score) })
}

pub fn choice(board: Board, best: Finding, nodes: u64) -> Choice<Move> {
    Choice {
        mv: Move(best.square),
        basis: Basis::Search,
        runner_up: None,
        proof: proof(best),
        depth: if let Reach::Plies(plies) = best.reach { plies } else { board.empties() },
        nodes,
    }
}
