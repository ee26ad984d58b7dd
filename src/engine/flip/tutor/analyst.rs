//! The searches about one position. They share their tables, and each has a budget.

use crate::engine::flip::board::Board;
use crate::engine::flip::eval::Weights;
use crate::engine::flip::owl;
use crate::engine::flip::search::{Finding, Search, Tables};
use crate::engine::search::Control;

pub struct Analyst {
    pub board: Board,
    /// Of all its searches so far.
    pub nodes: u64,
    tables: Tables,
    control: Control,
}

impl Analyst {
    pub fn new(board: Board, control: &Control) -> Analyst {
        Analyst { board, nodes: 0, tables: owl::tables(board), control: control.clone() }
    }

    /// Runs `work` on a search that stops after `budget` nodes.
    pub fn within<T>(&mut self, budget: u64, work: impl FnOnce(&mut Search) -> T) -> T {
        let mut search = Search::new(Weights::trained(), &self.tables, &self.control);
        search.limit = budget;
        let found = work(&mut search);
        self.nodes += search.nodes;
        found
    }

    /// The best move. With the owl's budget it is the very move that Hard plays.
    pub fn best(&mut self, budget: u64) -> Finding {
        let board = self.board;
        self.forget();
        self.within(budget, |search| owl::best_move(search, board, budget))
    }

    /// Empties the tables, so that the next search owes nothing to earlier ones.
    pub fn forget(&mut self) {
        if self.nodes > 0 {
            self.tables = owl::tables(self.board);
        }
    }
}
