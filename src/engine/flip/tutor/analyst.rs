//! The searches about one position. They share their tables, and each has a budget.

use crate::engine::flip::bits::bit;
use crate::engine::flip::board::Board;
use crate::engine::flip::eval::Weights;
use crate::engine::flip::owl;
use crate::engine::flip::search::{Finding, Reach, Search, Tables};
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
        if self.nodes > 0 {
            // What earlier searches left behind could break a tie the other way.
            self.tables = owl::tables(board);
        }
        self.within(budget, |search| owl::best_move(search, board, budget))
    }

    /// What the move to `square` is worth, as far as `reach` or the budget goes.
    pub fn value(&mut self, square: u8, reach: Reach, budget: u64) -> Finding {
        let board = self.board;
        let searched = |search: &mut Search| search.think(board, bit(square), reach);
        owl::ending(board, square).unwrap_or_else(|| self.within(budget, searched))
    }
}
