//! Counts a tiny ending out, as the learner is asked to.

use crate::engine::game::{Game, Side};

pub struct Counter<G: Game> {
    /// The moves worth trying.
    pub moves: fn(&G) -> Vec<G::Move>,
    /// The first side's margin in a finished game.
    pub margin: fn(&G) -> i32,
}

impl<G: Game> Counter<G> {
    /// For a game with no margin: 1, 0 or -1.
    pub fn result(position: &G) -> i32 {
        let winner = position.outcome().and_then(|outcome| outcome.winner());
        winner.map_or(0, |side| if side == Side::First { 1 } else { -1 })
    }

    /// The quickest win for either side within `plies`, against the longest defence, with the first
    /// side's margin. With no such win the margin is 0.
    pub fn quickest(&self, position: &G, plies: i32) -> (i32, Vec<G::Move>) {
        let mut lines = (0..plies).map(|plies| self.best(position, plies));
        lines.find(|line| line.0 != 0).unwrap_or_else(|| self.best(position, plies))
    }

    /// The best play of both sides for `plies`, without passes, and the margin that it ends with.
    pub fn best(&self, position: &G, plies: i32) -> (i32, Vec<G::Move>) {
        let (value, mut line) = self.search(position, plies, i32::MIN, i32::MAX);
        line.reverse();
        (value / Self::POINT, line)
    }

    /// A point of margin, in plies saved.
    const POINT: i32 = 100;

    fn search(&self, position: &G, plies: i32, mut low: i32, mut high: i32) -> (i32, Vec<G::Move>) {
        if position.outcome().is_some() {
            let margin = (self.margin)(position);
            return (margin * Self::POINT + margin.signum() * plies, Vec::new());
        }
        if let Some(pass) = position.forced_pass() {
            return self.search(&position.play(pass), plies, low, high);
        }
        if plies == 0 {
            return (0, Vec::new());
        }
        let (is_first, mut best) = (position.mover() == Side::First, Vec::new());
        for mv in (self.moves)(position) {
            let (value, mut line) = self.search(&position.play(mv), plies - 1, low, high);
            if if is_first { value > low } else { value < high } {
                *if is_first { &mut low } else { &mut high } = value;
                line.push(mv);
                best = line;
            }
            if low >= high {
                break;
            }
        }
        (if is_first { low } else { high }, best)
    }
}
