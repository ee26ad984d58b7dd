//! Easy, Classic, and the rough lookahead that the ladder shares with them.

use std::cmp::Reverse;

use rand::RngExt;

use super::lookahead::{Lookahead, WIN};
use super::rules::{Move, Position};
use crate::engine::brain::{Basis, Choice};
use crate::engine::search::Rng;

const CLASSIC_DEPTH: u32 = 5;
/// Moves this close to the best count as equal: less than one open two.
const CLASSIC_MARGIN: i32 = 3;

/// Takes a win, blocks four times in five, and otherwise drops a disc anywhere.
pub fn easy(position: &Position, rng: &mut Rng) -> Choice<Move> {
    let (cells, basis) = if position.wins() != 0 {
        (position.wins(), Basis::Habit)
    } else if position.blocks() != 0 && rng.random_ratio(4, 5) {
        (position.blocks(), Basis::Habit)
    } else {
        (position.playable(), Basis::Chance)
    };
    let mv = pick(&Move::among(cells).collect::<Vec<_>>(), rng);
    Choice { mv, basis, runner_up: None, proof: None, depth: 0, nodes: 0 }
}

pub fn classic(position: &Position, rng: &mut Rng) -> Choice<Move> {
    look_ahead(position, Lookahead::default(), CLASSIC_DEPTH, CLASSIC_MARGIN, |_| 0, rng)
}

/// Looks `tenths` of a ply ahead: 25 is three plies half the time, and otherwise two. For `blur`, see
/// [`Lookahead::blur`].
pub fn roughly(
    position: &Position,
    tenths: u32,
    blur: u32,
    liking: impl Fn(Move) -> i32,
    rng: &mut Rng,
) -> Choice<Move> {
    let depth = (tenths + rng.random_range(0..10u32)) / 10;
    look_ahead(position, Lookahead { blur, salt: rng.random(), nodes: 0 }, depth, 0, liking, rng)
}

/// One of the moves that come within `margin` of the best, with `liking` added to each guess.
fn look_ahead(
    position: &Position,
    mut lookahead: Lookahead,
    depth: u32,
    margin: i32,
    liking: impl Fn(Move) -> i32,
    rng: &mut Rng,
) -> Choice<Move> {
    let cells = if depth >= 2 { position.sensible() } else { position.playable() };
    let mut values: Vec<_> =
        Move::among(cells).map(|mv| (mv, lookahead.value(position, mv, depth))).collect();
    for (mv, value) in values.iter_mut().filter(|(_, value)| value.abs() < WIN) {
        *value += liking(*mv);
    }
    values.sort_by_key(|&(_, value)| Reverse(value));
    let best = values.first().map_or(0, |&(_, value)| value);
    // A win or a loss that is in sight is not a matter of taste.
    let enough = if best.abs() < WIN { best - margin } else { best };
    let equals: Vec<_> = values.iter().filter(|pair| pair.1 >= enough).map(|pair| pair.0).collect();
    let mv = pick(&equals, rng);
    let runner_up = values.iter().map(|pair| pair.0).find(|&other| other != mv);
    Choice { mv, basis: Basis::Search, runner_up, proof: None, depth, nodes: lookahead.nodes }
}

fn pick(moves: &[Move], rng: &mut Rng) -> Move {
    moves[rng.random_range(0..moves.len() as u32) as usize]
}
