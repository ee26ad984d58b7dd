//! The exact solver with no limit.

use super::bits::{bit, squares};
use super::board::Board;
use super::eval::{DISC, Weights};
use super::rules::{Move, Position};
use super::search::{Reach, Search, Tables};
use crate::engine::brain::{Solution, SolveOptions, Solver};
use crate::engine::search::Control;

/// Keeps its tables while the positions could be from one game. Entries from other games would
/// only take up room.
#[derive(Default)]
pub struct Exact {
    kept: Option<(Board, Tables)>,
}

impl Exact {
    fn tables_for(&mut self, board: Board) -> &Tables {
        self.kept.take_if(|(earlier, _)| board.empty() & !earlier.empty() != 0);
        // The endgame table doubles with each empty square, up to 128 MB.
        let bits = board.empties().saturating_sub(5).clamp(2, 21);
        &self.kept.get_or_insert_with(|| (board, Tables::new(bits.min(17), bits))).1
    }
}

impl Solver<Position> for Exact {
    fn solve(
        &mut self,
        position: &Position,
        options: SolveOptions,
        control: &Control,
    ) -> Solution<Move> {
        let board = position.board();
        let mut search = Search::new(Weights::trained(), self.tables_for(board), control);
        search.threads = if cfg!(target_arch = "wasm32") { 1 } else { options.threads };
        let mut solve = |moves| {
            let found = search.think(board, moves, Reach::EXACT);
            (Move(found.square), found.value / DISC)
        };
        let (mv, score) = solve(board.moves());
        let listed = squares(if options.all { board.moves() } else { 0 });
        let mut scores: Vec<_> = listed.map(|square| solve(bit(square))).collect();
        scores.sort_by_key(|&(other, score)| (other != mv, -score));
        Solution { mv, score, nodes: search.nodes, scores }
    }
}
