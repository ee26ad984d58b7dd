//! The solver behind `solve`: no limit, and one table for all positions.

use super::{Goal, Search, Table};
use crate::engine::brain::{Solution, SolveOptions, Solver};
use crate::engine::four::book::Book;
use crate::engine::four::rules::{Move, Position};
use crate::engine::four::score::Bounds;
use crate::engine::game::Game;
use crate::engine::search::Control;

const TABLE_BYTES: usize = if cfg!(target_arch = "wasm32") { 16 << 20 } else { 128 << 20 };

#[derive(Default)]
pub struct Exact {
    /// With whether the book helped to fill it, which a search without the book must not gain from.
    table: Option<(Table, bool)>,
}

impl Solver<Position> for Exact {
    fn solve(
        &mut self,
        position: &Position,
        options: SolveOptions,
        control: &Control,
    ) -> Solution<Move> {
        self.table.take_if(|(_, with_book)| *with_book != options.book);
        let (table, _) = self.table.get_or_insert_with(|| (Table::new(TABLE_BYTES), options.book));
        let book = if options.book { Book::embedded() } else { Book::EMPTY };
        let mut search = Search::new(table, book, control).on_threads(options.threads);

        let best = search.prove(position, Goal::Score, u64::MAX);
        let score = best.bounds.lower;
        let score_of = |mv| {
            let known = if mv == best.mv { best.bounds } else { Bounds::at_most(score) };
            (mv, search.prove_move(position, mv, known, Goal::Score, u64::MAX).lower)
        };
        let wanted = if options.all { position.legal_moves() } else { Vec::new() };
        let scores = wanted.into_iter().map(score_of).collect();
        Solution { mv: best.mv, score, nodes: search.nodes(), scores }
    }
}
