//! Flip Discs: the rules, the searches and the levels.

mod evaluation;
mod levels;
mod plain;
mod rules;
mod searches;
mod solver;
#[path = "../support/mod.rs"]
mod support;

use owls_parlour::engine::flip::Position;
use owls_parlour::engine::flip::board::Board;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::search::rng_for;
use proptest::prelude::*;
use rand::seq::IndexedRandom;

fn position(moves: &str) -> Position {
    Line::parse(Position::default(), moves).unwrap().position()
}

/// A position after random moves, with `empties` empty squares and a move to choose.
fn random_position(seed: u64, empties: u32) -> Position {
    let mut rng = rng_for(seed, 0);
    let mut position = Position::default();
    while position.board().empties() > empties || position.board().moves() == 0 {
        let next = position.legal_moves().choose(&mut rng).map(|&mv| position.play(mv));
        position = next.filter(|next| next.board().empties() >= empties).unwrap_or_default();
    }
    position
}

/// Discs scattered thinly or thickly, whether or not a game could put them there.
fn any_board() -> impl Strategy<Value = Board> {
    (any::<[u64; 6]>(), 0..3_usize, 0..3_usize).prop_map(|([a, b, c, d, e, f], fill, share)| {
        let (discs, mine) = ([a & b, a, a | b | c][fill], [d & e & f, d, d | e][share]);
        Board { mine: discs & mine, theirs: discs & !mine }
    })
}

/// The words of each line of a reference file.
fn reference_lines(name: &str) -> Vec<Vec<String>> {
    let text = support::reference_text(name).unwrap_or_default();
    text.lines().map(|line| line.split_whitespace().map(str::to_owned).collect()).collect()
}
