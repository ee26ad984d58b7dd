//! Finds moves that lead to the discs of a Connect Four board.

use std::collections::HashSet;

use crate::engine::four::{Move, Position};
use crate::engine::game::{Game, Side};
use crate::engine::import::ImportError;
use crate::engine::import::replay::Replay;

pub const COLUMNS: usize = 7;
pub const ROWS: usize = 6;

/// Each column from the bottom.
pub type Discs = [[Option<Side>; ROWS]; COLUMNS];

/// The first column, counted from 0, that has a disc above a gap.
pub fn floating(discs: &Discs) -> Option<usize> {
    discs.iter().position(|column| !column.is_sorted_by_key(Option::is_none))
}

/// A legal game that ends with `discs`.
pub fn game(discs: &Discs) -> Result<Replay, ImportError> {
    if let Some(column) = floating(discs) {
        return Err(ImportError::new("import.floating", &[("column", &(column + 1))]));
    }
    let count = |side| discs.iter().flatten().filter(|&&disc| disc == Some(side)).count();
    let [red, yellow] = Side::BOTH.map(count);
    if red != yellow && red != yellow + 1 {
        return Err(ImportError::new("import.disc-counts", &[("red", &red), ("yellow", &yellow)]));
    }
    let mut search = Search { discs, total: red + yellow, moves: Vec::new(), dead: HashSet::new() };
    if !search.completes(Position::default(), [0; COLUMNS]) {
        return Err(ImportError::plain("import.no-order"));
    }
    let mut replay = Replay::new(Position::default().into());
    search.moves.iter().rev().for_each(|&mv| replay.play(mv.into()).expect("the search played it"));
    Ok(replay)
}

struct Search<'a> {
    discs: &'a Discs,
    total: usize,
    /// The order that was found, last move first.
    moves: Vec<Move>,
    /// The heights of the columns from which there is no way on. They fix the position.
    dead: HashSet<[u8; COLUMNS]>,
}

impl Search<'_> {
    fn completes(&mut self, position: Position, heights: [u8; COLUMNS]) -> bool {
        if position.ply() as usize == self.total {
            return true;
        }
        if position.outcome().is_some() || self.dead.contains(&heights) {
            return false;
        }
        for mv in Move::CENTRE_FIRST {
            let (column, mut higher) = (usize::from(mv.column()), heights);
            higher[column] += 1;
            let wanted = self.discs[column].get(usize::from(heights[column]));
            if wanted == Some(&Some(position.mover())) && self.completes(position.play(mv), higher)
            {
                self.moves.push(mv);
                return true;
            }
        }
        self.dead.insert(heights);
        false
    }
}
