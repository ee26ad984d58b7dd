//! Connect Four's engine, checked against plain array rules.

mod book;
mod contrasts;
mod levels;
mod plain;
mod reasons;
mod rules;
mod solver;
#[path = "../support/mod.rs"]
mod support;

use owls_parlour::engine::brain::Brain;
use owls_parlour::engine::four::{Move, Position};
use owls_parlour::engine::game::Game;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::search::{Control, rng_for};
use rand::RngExt;
use rand::seq::IndexedRandom;

use plain::Board;

fn position(moves: &str) -> Position {
    Line::parse(Position::default(), moves).unwrap().position()
}

fn column(index: usize) -> Move {
    Move::new(index as u8).unwrap()
}

fn choose(position: &Position, level: Level, seed: u64) -> Move {
    position.choose(level, &mut rng_for(seed, position.key()), &Control::default()).mv
}

/// Each unfinished position of a random game. The players mostly keep from winning and from losing
/// at once, so that games run long and fill with threats.
fn long_game(seed: u64) -> Vec<(Position, Board)> {
    let mut rng = rng_for(seed, 0);
    let (mut position, mut board) = (Position::default(), Board::default());
    let mut game = Vec::new();
    while position.outcome().is_none() {
        game.push((position, board));
        let mut columns = board.legal();
        if rng.random_ratio(29, 30) && columns.iter().any(|&c| board.is_safe(c)) {
            columns.retain(|&c| board.is_safe(c));
        }
        let &chosen = columns.choose(&mut rng).unwrap();
        (position, board) = (position.play(column(chosen)), board.play(chosen));
    }
    game
}

/// Positions of `ply` discs where the mover cannot win at once.
fn positions_at(ply: usize) -> impl Iterator<Item = (Position, Board)> {
    let positions =
        (0..).filter_map(move |seed| long_game(seed << 6 | ply as u64).get(ply).copied());
    positions.filter(|(_, board)| board.winning_columns().is_empty())
}

/// One of Pascal Pons' sets, or nothing if the reference data is absent.
fn pons(set: &str) -> Vec<(Position, i32)> {
    let text = support::reference_text(&format!("four_pons_{set}.txt")).unwrap_or_default();
    let rows = text.lines().filter_map(|line| line.split_once(' '));
    rows.map(|(moves, score)| (position(moves), score.trim().parse().unwrap())).collect()
}
