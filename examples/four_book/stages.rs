//! Which positions the book proves, the most useful first.

use std::collections::HashSet;

use owls_parlour::engine::brain::Brain;
use owls_parlour::engine::four::Position;
use owls_parlour::engine::four::book::Book;
use owls_parlour::engine::four::solver::Goal;
use owls_parlour::engine::game::{Game, Side};
use owls_parlour::engine::level::Level;
use owls_parlour::engine::search::{Control, rng_for};

#[derive(Clone, Copy, Debug)]
pub enum Reach {
    Everything,
    /// What Perfect can meet as this side, whatever the other side plays.
    Perfect(Side),
    /// What arises in this many games between players who try. Their games stay closer than random
    /// ones do, and take longer to prove.
    Games(u64),
}

/// The positions to prove, how far, and through which ply.
pub const STAGES: [(Reach, Goal, u32); 10] = [
    (Reach::Everything, Goal::Verdict, 4),
    (Reach::Perfect(Side::Second), Goal::Score, 7),
    (Reach::Perfect(Side::First), Goal::Score, 6),
    (Reach::Everything, Goal::Verdict, 6),
    (Reach::Games(2_000), Goal::Verdict, 9),
    (Reach::Perfect(Side::Second), Goal::Verdict, 9),
    (Reach::Perfect(Side::First), Goal::Verdict, 10),
    (Reach::Everything, Goal::Verdict, 7),
    (Reach::Everything, Goal::Score, 2),
    (Reach::Everything, Goal::Verdict, 8),
];

/// Every position one move on from `positions`.
pub fn successors(positions: &[Position]) -> Vec<Position> {
    let after =
        |&position: &Position| position.legal_moves().into_iter().map(move |mv| position.play(mv));
    positions.iter().flat_map(after).collect()
}

/// The next position of each game, where Classic meets the lower rungs of the adaptive level.
pub fn play_on(games: &[Position]) -> Vec<Position> {
    let step = |(position, seed): (&Position, u64)| {
        if position.outcome().is_some() {
            return *position;
        }
        let classic = position.mover() == Side::Second && seed % 2 == 0;
        let level = if classic { Level::Middle } else { Level::Adaptive((seed % 7) as u8) };
        let mut rng = rng_for(seed, position.key());
        position.play(position.choose(level, &mut rng, &Control::default()).mv)
    };
    games.iter().zip(0..).map(step).collect()
}

/// `positions` without finished games, repeats and mirror images.
pub fn distinct(positions: &[Position]) -> Vec<Position> {
    let mut seen = HashSet::new();
    let wanted =
        |position: &Position| position.outcome().is_none() && seen.insert(Book::code(position));
    positions.iter().copied().filter(wanted).collect()
}
