//! Random games to save. The benchmark uses these too.

use owls_parlour::engine::game::{Game, Side};
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::history::{History, Seats};
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::store::SavedGame;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// A whole game of random moves against the middle level, with an owl's line for every other one.
pub fn playout(game: GameId, id: u64) -> SavedGame {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(id);
    let mut line = Line::new(game.start());
    while line.position().outcome().is_none() {
        let moves = line.position().legal_moves();
        line.push(moves[rng.random_range(0..moves.len())]).unwrap();
    }
    let comment =
        |(ply, _, mv)| (ply, format!("The computer thought about it and picked {mv}.").into());
    SavedGame {
        id,
        comments: line.choices().skip(1).step_by(2).map(comment).collect(),
        history: History::new(
            line,
            Seats::Computer { player: Side::First, level: Level::Middle },
            id,
        ),
        player: String::new(),
        started: 1_800_000_000,
        counts: true,
        bout: None,
    }
}

/// The same game when only `plies` moves had been played.
pub fn after(plies: usize, game: &SavedGame) -> SavedGame {
    let History { seats, seed, .. } = game.history;
    let history = History::new(game.history.whole_line().prefix(plies), seats, seed);
    let comments = game.comments.iter().filter(|(ply, _)| *ply < plies).cloned().collect();
    SavedGame { history, comments, ..game.clone() }
}
