//! Which positions the book proves, the most useful first.

use std::collections::HashSet;

use owls_parlour::engine::four::Position;
use owls_parlour::engine::four::book::Book;
use owls_parlour::engine::four::solver::Goal;
use owls_parlour::engine::game::{Game, Side};

#[derive(Clone, Copy, Debug)]
pub enum Reach {
    Everything,
    /// What Perfect can meet as this side, whatever the other side plays.
    Perfect(Side),
}

/// The positions to prove, how far, and through which ply.
pub const STAGES: [(Reach, Goal, u32); 9] = [
    (Reach::Everything, Goal::Verdict, 6),
    (Reach::Perfect(Side::Second), Goal::Score, 9),
    (Reach::Perfect(Side::First), Goal::Score, 10),
    (Reach::Everything, Goal::Verdict, 7),
    (Reach::Everything, Goal::Score, 6),
    (Reach::Everything, Goal::Verdict, 8),
    (Reach::Perfect(Side::Second), Goal::Score, 11),
    (Reach::Perfect(Side::First), Goal::Score, 12),
    (Reach::Everything, Goal::Score, 8),
];

/// Every position one move on from `positions`.
pub fn successors(positions: &[Position]) -> Vec<Position> {
    let after =
        |&position: &Position| position.legal_moves().into_iter().map(move |mv| position.play(mv));
    positions.iter().flat_map(after).collect()
}

/// `positions` without finished games, repeats and mirror images.
pub fn distinct(positions: &[Position]) -> Vec<Position> {
    let mut seen = HashSet::new();
    let wanted =
        |position: &Position| position.outcome().is_none() && seen.insert(Book::code(position));
    positions.iter().copied().filter(wanted).collect()
}
