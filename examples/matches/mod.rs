//! Games between two computer players.

use owls_parlour::engine::brain::Brain;
use owls_parlour::engine::game::{Outcome, Verdict};
use owls_parlour::engine::level::Level;
use owls_parlour::engine::search::{Control, Rng, rng_for};
use rand::seq::IndexedRandom;

/// The position after `plies` random moves, in a game that is not over.
pub fn random_opening<G: Brain>(plies: u8, rng: &mut Rng) -> G {
    loop {
        let step = |position: G, _| Some(position.play(*position.legal_moves().choose(rng)?));
        match (0..plies).try_fold(G::default(), step) {
            Some(position) if position.outcome().is_none() => return position,
            _ => {}
        }
    }
}

/// Plays to the end, with `levels` for the first and the second side.
pub fn play_out<G: Brain>(mut position: G, levels: [Level; 2], seed: u64) -> Outcome {
    let control = Control::default();
    loop {
        if let Some(outcome) = position.outcome() {
            return outcome;
        }
        let mv = position.forced_pass().unwrap_or_else(|| {
            let level = levels[position.mover().index()];
            position.choose(level, &mut rng_for(seed, position.key()), &control).mv
        });
        position = position.play(mv);
    }
}

pub fn points(verdict: Verdict) -> f64 {
    match verdict {
        Verdict::Loss => 0.0,
        Verdict::Draw => 0.5,
        Verdict::Win => 1.0,
    }
}
