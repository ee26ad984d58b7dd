//! Puzzles: late moments of loosely played games, where Blue Hat has just a few ways to win.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::judge::TRAINED;
use super::lookahead::{Lookahead, TURN};
use super::meter::Meter;
use super::solver::Prover;
use super::{Move, Position, easy};
use crate::engine::brain::Puzzle;
use crate::engine::coach::puzzle::Sorting;
use crate::engine::game::{Game, Side};
use crate::engine::search::{Control, Rng};

/// Enough to think about, and so few that Hard's defence and the owl's hints are exact.
const TILES_IN_REACH: RangeInclusive<u32> = 11..=14;
/// The win takes three to five turns: more than a glance, and within reach of a person.
const ENDINGS: RangeInclusive<u8> = 6..=10;
const MOST_ANSWERS: usize = 4;
/// See [`loose_turn`] and [`Lookahead::blur`].
const BLUR: i32 = 750;
const GLANCE_NODES: u64 = 100_000;
/// A position whose proof needs more nodes than this is passed over.
const PROOF_NODES: u64 = 4_000_000;

pub const SORTING: Sorting = Sorting {
    themes: &[
        "forces-trap",
        "last-exit",
        "guards-bridge",
        "cuts-bridge",
        "room-and-exit",
        "short-walk",
    ],
    misses: [6, 7, 8, 9],
    least_estimate: 0,
    replayers: 5..=7,
};

pub fn puzzle(rng: &mut Rng, control: &Control) -> Puzzle<Move> {
    let mut prover = Prover::new(Meter::new(0, control), PROOF_NODES);
    while !control.stopped() {
        let (mut position, mut moves) = (Position::default(), Vec::new());
        while position.outcome().is_none() {
            if looks_promising(&position)
                && let Some(answers) = answers(&position, &mut prover)
            {
                return Puzzle { moves, answers };
            }
            let mv = loose_turn(&position, rng, control);
            position = position.play(mv);
            moves.push(mv);
        }
    }
    Puzzle { moves: Vec::new(), answers: Vec::new() }
}

/// Easy's turn half the time, and otherwise a rough glance. A change changes every daily puzzle.
fn loose_turn(position: &Position, rng: &mut Rng, control: &Control) -> Move {
    if rng.random_range(0..10) < 5 {
        return easy::choose(position, rng).mv;
    }
    let mut lookahead = Lookahead::new(&TRAINED, GLANCE_NODES, control);
    (lookahead.blur, lookahead.salt) = (BLUR, rng.random());
    lookahead.pick(position, TURN).mv
}

/// The player's penguin is to move, has a choice of steps, and still shares the ice.
pub fn looks_promising(position: &Position) -> bool {
    position.mover() == Side::First
        && position.steps().has_several()
        && TILES_IN_REACH.contains(&position.in_reach().len())
        && !position.cut_off()
}

/// Every winning turn, if they make `position` a puzzle.
fn answers(position: &Position, prover: &mut Prover) -> Option<Vec<Move>> {
    prover.meter.allow(PROOF_NODES);
    if !prover.ending(position).is_ok_and(|end| end.is_win() && ENDINGS.contains(&end.0)) {
        return None;
    }
    let legal = position.legal_moves();
    let endings: Vec<_> =
        prover.endings(position, &legal, u8::MAX).into_iter().collect::<Option<_>>()?;
    let wins = legal.iter().zip(endings).filter(|(_, ending)| ending.is_win());
    let answers: Vec<_> = wins.map(|(&mv, _)| mv).collect();
    (answers.len() <= MOST_ANSWERS.min(legal.len() / 4)).then_some(answers)
}
