//! What several test areas need.
#![allow(dead_code, reason = "each area uses only some of it")]

use std::path::{Path, PathBuf};

use owls_parlour::engine::game::Game;
use owls_parlour::engine::games::{AnyPosition, GameId};
use owls_parlour::engine::line::Line;
use owls_parlour::engine::search::rng_for;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::seq::IndexedRandom;

/// A finished game in which Dark passes four times running, before each of the last four moves.
pub const FOUR_PASSES: &str = "e6f4c3e7f7c6d7d3e3f6c5g8c7b2d6f3c2d8b3d2g7h8f5a4h7b4f2c8b8g6h5b7b6\
    g5d1a6a5e2b1g4b5g1g3c4g2h3h6a7f8f1e8c1a3h4h2a8a2a1e1h1";

/// A path in the reference data, which a plain clone does not have.
pub fn reference(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data").join(name);
    if !path.exists() {
        eprintln!("skipped: there is no {}", path.display());
    }
    path.exists().then_some(path)
}

pub fn reference_text(name: &str) -> Option<String> {
    reference(name).map(|path| std::fs::read_to_string(path).unwrap())
}

pub fn line(game: GameId, moves: &str) -> Line<AnyPosition> {
    Line::parse(game.start(), moves).unwrap()
}

/// Up to `moves` random moves: fewer if the game ends.
pub fn random_line(game: GameId, seed: u64, moves: usize) -> Line<AnyPosition> {
    let mut rng = rng_for(seed, 0);
    let mut line = Line::new(game.start());
    for _ in 0..moves {
        let Some(&mv) = line.position().legal_moves().choose(&mut rng) else { break };
        line.push(mv).unwrap();
    }
    line
}

/// Fourteen random moves of a game that is not over.
pub fn middle_game(game: GameId) -> Line<AnyPosition> {
    let mut lines = (0..).map(|seed| random_line(game, seed, 14));
    lines.find(|line| line.position().outcome().is_none()).unwrap()
}

pub fn any_game() -> impl Strategy<Value = GameId> {
    proptest::sample::select(GameId::ALL)
}

/// The same `cases` cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}
