//! What the owl says in Flip Discs, and the words that all games share.

mod choices;
mod claims;
mod contrasts;
mod facts;
#[path = "../support/mod.rs"]
mod support;
mod wording;

use owls_parlour::engine::brain::{Basis, Choice};
use owls_parlour::engine::flip::{Move, Position};
use owls_parlour::engine::games::{AnyPosition, GameId};
use owls_parlour::engine::line::Line;

fn position(moves: &str) -> Position {
    Line::parse(Position::default(), moves).unwrap().position()
}

/// Every position with a move to choose, along `games` seeded random games.
fn positions(games: u64) -> impl Iterator<Item = Position> {
    (0..games).flat_map(|seed| {
        let line = support::random_line(GameId::Flip, seed, 60);
        let positions = line.choices().filter_map(|(_, position, _)| match position {
            AnyPosition::Flip(position) => Some(position),
            _ => None,
        });
        positions.collect::<Vec<_>>()
    })
}

/// As if a search had liked `mv` best.
fn searched(mv: Move, runner_up: Option<Move>) -> Choice<Move> {
    Choice { mv, basis: Basis::Search, runner_up, proof: None, depth: 4, nodes: 0 }
}
