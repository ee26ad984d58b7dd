//! The levels below Perfect.

use std::cmp::Reverse;

use rand::RngExt;

use super::book::Book;
use super::lookahead::{Lookahead, WIN};
use super::rules::{Move, Position};
use super::solver::{Goal, Search, Table};
use crate::engine::brain::{Basis, Choice};
use crate::engine::game::Verdict;
use crate::engine::level::Level;
use crate::engine::search::{Control, Rng};

const CLASSIC_DEPTH: u32 = 5;
/// Moves this close to the best count as equal: less than one open two.
const CLASSIC_MARGIN: i32 = 3;

/// How a rung of the adaptive ladder thinks.
struct Rung {
    /// In tenths of a ply: 13 looks two plies ahead three times in ten, and otherwise one.
    depth: u32,
    /// See [`Lookahead::blur`].
    blur: u32,
    /// The nodes that it may spend on seeing to the end of the game.
    proof_nodes: u64,
}

const fn rung(depth: u32, blur: u32, proof_nodes: u64) -> Rung {
    Rung { depth, blur, proof_nodes }
}

const LADDER: [Rung; Level::RUNGS as usize] = [
    rung(10, 64, 0),
    rung(13, 40, 0),
    rung(17, 28, 0),
    rung(20, 26, 0),
    rung(25, 18, 0),
    rung(35, 14, 0),
    rung(45, 10, 0),
    rung(60, 6, 0),
    rung(60, 6, 1_000),
    rung(70, 3, 10_000),
    rung(80, 2, 80_000),
    rung(80, 2, 600_000),
];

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
    look_ahead(position, Lookahead::default(), CLASSIC_DEPTH, CLASSIC_MARGIN, rng)
}

pub fn adaptive(position: &Position, rung: u8, rng: &mut Rng, control: &Control) -> Choice<Move> {
    let Rung { depth, blur, proof_nodes } = LADDER[usize::from(rung).min(LADDER.len() - 1)];
    let mut nodes = 0;
    if proof_nodes > 0 {
        let table = Table::new(8 * proof_nodes as usize);
        let mut search = Search::new(&table, Book::EMPTY, control);
        let mut finding = search.prove(position, Goal::Verdict, proof_nodes);
        if finding.bounds.verdict() >= Some(Verdict::Draw) {
            finding = search.narrow(finding, Goal::Score, proof_nodes / 4);
            return finding.choice(search.nodes());
        }
        nodes = search.nodes();
    }
    let depth = (depth + rng.random_range(0..10u32)) / 10;
    look_ahead(position, Lookahead { blur, salt: rng.random(), nodes }, depth, 0, rng)
}

/// One of the moves that come within `margin` of the best.
fn look_ahead(
    position: &Position,
    mut lookahead: Lookahead,
    depth: u32,
    margin: i32,
    rng: &mut Rng,
) -> Choice<Move> {
    let cells = if depth >= 2 { position.sensible() } else { position.playable() };
    let mut values: Vec<_> =
        Move::among(cells).map(|mv| (mv, lookahead.value(position, mv, depth))).collect();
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
