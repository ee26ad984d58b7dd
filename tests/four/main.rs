//! Connect Four's engine, checked against plain array rules.

mod book;
mod claims;
mod harms;
mod levels;
mod plain;
mod reasons;
mod rules;
mod solver;
#[path = "../support/mod.rs"]
mod support;
mod tactics;
mod wording;

use owls_parlour::engine::brain::Brain;
use owls_parlour::engine::four::book::Book;
use owls_parlour::engine::four::score::Bounds;
use owls_parlour::engine::four::solver::{Goal, Search, Table};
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

/// Positions from random games with their scores, which a plain alpha-beta search confirmed.
fn own_scores() -> Vec<(Position, i32)> {
    let cases = scored(include_str!("scores.txt"));
    assert_eq!(cases.len(), 68);
    cases
}

/// One of Pascal Pons' sets, or nothing if the reference data is absent.
fn pons(set: &str) -> Vec<(Position, i32)> {
    scored(&support::reference_text(&format!("four_pons_{set}.txt")).unwrap_or_default())
}

fn scored(text: &str) -> Vec<(Position, i32)> {
    let rows = text.lines().filter_map(|line| line.split_once(' '));
    rows.map(|(moves, score)| (position(moves), score.trim().parse().unwrap())).collect()
}

/// The exact score of each legal column. Where the plain search would be too slow it is the
/// solver's, which has tests of its own.
fn scores(position: &Position, board: &Board) -> Vec<(usize, i32)> {
    if board.discs >= 30 {
        return board.legal().into_iter().map(|column| (column, board.score(column))).collect();
    }
    let (table, control) = (Table::new(1 << 20), Control::default());
    let mut search = Search::new(&table, Book::embedded(), &control);
    let mut score =
        |mv| search.prove_move(position, mv, Bounds::UNKNOWN, Goal::Score, u64::MAX).lower;
    board.legal().into_iter().map(|index| (index, score(column(index)))).collect()
}

/// The columns that give the result away.
fn failing(scores: &[(usize, i32)]) -> Vec<usize> {
    let best = scores.iter().map(|scored| scored.1.signum()).max().unwrap();
    scores.iter().filter(|scored| scored.1.signum() < best).map(|scored| scored.0).collect()
}

/// A column as the engine's answers write it.
fn index(name: &str) -> usize {
    name.parse::<usize>().unwrap() - 1
}
