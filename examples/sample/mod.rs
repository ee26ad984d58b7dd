//! Fresh games, for the examples that study the owl.

use owls_parlour::engine::brain::Brain;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::search::{Control, rng_for};
use rand::seq::IndexedRandom;

/// A game that opens with so many random moves. A side with no level goes on at random.
pub fn play<G: Brain>(levels: [Option<Level>; 2], opening: usize, seed: u64) -> Line<G> {
    let (mut line, mut rng) = (Line::new(G::default()), rng_for(seed, 0));
    while let Some(&random) = line.position().legal_moves().choose(&mut rng) {
        let position = line.position();
        let level = levels[position.mover().index()].filter(|_| line.moves().len() >= opening);
        let mv =
            level.map_or(random, |level| position.choose(level, &mut rng, &Control::default()).mv);
        line.push(mv).expect("a level plays only legal moves");
    }
    line
}
