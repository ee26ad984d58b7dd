//! What each move is worth beside the best, and whether it holds.

use std::cmp::Reverse;

use super::analyst::Analyst;
use crate::engine::brain::{Proof, Value};
use crate::engine::flip::Move;
use crate::engine::flip::bits::{bit, squares};
use crate::engine::flip::eval::DISC;
use crate::engine::flip::owl::{self, BUDGET, ENDING_BUDGET};
use crate::engine::flip::search::{Finding, Reach};
use crate::engine::game::Verdict;
use crate::engine::owl::{Rated, Scope, Standing, Survey};

/// A move that costs no more than this holds, if it keeps the result.
const SMALL_LOSS: i32 = 5 * DISC / 2;
/// A move fails by losing 6 discs. Estimates err, so one that comes near is treated alike.
const BIG_LOSS: i32 = 5 * DISC;
/// A move that seems this much worse at a glance needs no closer look.
const HOPELESS: i32 = 10 * DISC;
/// With more empty squares, a proof of the best move is a lucky wipe-out, and the others have none.
const PROVABLE_EMPTIES: u32 = 24;

/// A review's first look at a move, which is enough unless the one played comes close to the best.
const REVIEW_BUDGET: u64 = BUDGET / 7;

pub fn survey(analyst: &mut Analyst, scope: Scope<Move>) -> Survey<Move> {
    let board = analyst.board;
    let (best, played) = match scope {
        Scope::Review { played } => best_and_played(analyst, played.0),
        Scope::Hint | Scope::Values => (analyst.best(BUDGET), None),
    };
    let others = board.moves() & !bit(best.square) & !played.map_or(0, |found| bit(found.square));
    let budget = match scope {
        _ if owl::is_solved(board) => ENDING_BUDGET / 2,
        Scope::Hint => BUDGET / 2,
        Scope::Values => 3 * BUDGET,
        Scope::Review { .. } => BUDGET / 25,
    };
    let only_standings = scope != Scope::Values;
    let proven = best.score().filter(|_| only_standings && board.empties() <= PROVABLE_EMPTIES);
    let mut moves: Vec<_> = match proven {
        Some(score) => bounded(analyst, others, score, budget),
        None => Vec::new(),
    };
    let open = moves.iter().fold(others, |open, rated| open ^ bit(rated.mv.0));
    // Whatever the proofs have not settled gets a share of its own.
    let estimates =
        valued(analyst, open, best, if proven.is_some() { BUDGET / 10 } else { budget });
    let found = [best].into_iter().chain(played).chain(estimates);
    moves.splice(..0, found.map(|found| rate(found, best, board.empties())));
    Survey { choice: owl::choice(board, best, analyst.nodes), equals: Vec::new(), moves }
}

/// The best move, and the value of the one to `square` if that is another.
fn best_and_played(analyst: &mut Analyst, square: u8) -> (Finding, Option<Finding>) {
    let look = |analyst: &mut Analyst, budget: u64| {
        let best = analyst.best(budget);
        let budget = match best.score() {
            Some(_) if owl::is_solved(analyst.board) => ENDING_BUDGET / 2,
            Some(_) if analyst.board.empties() <= PROVABLE_EMPTIES => budget,
            _ => (budget / 3).min(BUDGET / 10),
        };
        (best, (best.square != square).then(|| analyst.value(square, best.reach, budget)))
    };
    // Near the end the full budget often buys a proof.
    if analyst.board.empties() > PROVABLE_EMPTIES - 2 {
        let (best, played) = look(analyst, REVIEW_BUDGET);
        // A player who followed the hint must not be told off for it.
        if played.is_none_or(|played| best.value - played.value > BIG_LOSS) {
            return (best, played);
        }
    }
    look(analyst, BUDGET)
}

/// Values `moves`: all at a glance, and then those that may hold with the rest of `budget`.
fn valued(analyst: &mut Analyst, moves: u64, best: Finding, budget: u64) -> Vec<Finding> {
    let end = analyst.nodes + budget;
    let glance = budget / 4 / u64::from(moves.count_ones().max(1));
    let glance = if owl::is_solved(analyst.board) { 4 * glance } else { glance };
    let mut found: Vec<_> =
        squares(moves).map(|square| analyst.value(square, best.reach, glance)).collect();
    found.sort_by_key(|found| Reverse(found.value));

    let is_open = |found: &Finding| {
        found.reach < best.reach && (best.score().is_some() || best.value - found.value < HOPELESS)
    };
    let mut left = found.iter().filter(|found| is_open(found)).count() as u64;
    for found in found.iter_mut().filter(|found| is_open(found)) {
        let closer =
            analyst.value(found.square, best.reach, end.saturating_sub(analyst.nodes) / left);
        if closer.reach >= found.reach {
            *found = closer;
        }
        left -= 1;
    }
    found
}

/// Proves the result and the standing of as many of `moves` as `budget` allows. That takes only a
/// few bounds on each margin.
fn bounded(analyst: &mut Analyst, moves: u64, best: i32, budget: u64) -> Vec<Rated<Move>> {
    let board = analyst.board;
    let close = best - SMALL_LOSS / DISC - 1;
    analyst.within(budget, |search| {
        let bound = |square| {
            let (mut lower, mut upper) = (-64, best);
            for bar in [close, 1, -1] {
                if lower < bar && bar < upper {
                    let bound = search.bound(board, square, bar)?;
                    *(if bound > bar { &mut lower } else { &mut upper }) = bound;
                }
            }
            let estimate = if lower > close { lower } else { upper };
            let verdict = Verdict::of_score(estimate);
            let standing = match lower > close {
                _ if verdict < Verdict::of_score(best) => Standing::Fails,
                true => Standing::Holds,
                false => Standing::Slips,
            };
            let proof = Proof { verdict, score: (lower == upper).then_some(lower) };
            let value = Value { chance: 500 * verdict as u16, proof: Some(proof), estimate };
            Some(Rated { mv: Move(square), value, standing })
        };
        squares(moves).map_while(bound).collect()
    })
}

fn rate(mut found: Finding, best: Finding, empties: u32) -> Rated<Move> {
    if found.score().is_none() {
        // The owl looked longer at her own move, so a higher estimate is only noise.
        found.value = found.value.min(best.value);
    }
    let loss = best.value - found.value;
    let drops = found.value.signum() < best.value.signum();
    let standing = match (found.score(), best.score()) {
        (Some(_), Some(_)) if drops => Standing::Fails,
        (None, _) | (_, None) if loss >= BIG_LOSS => Standing::Fails,
        // So near the end, an estimate that changes sides is no small matter.
        _ if loss > SMALL_LOSS || drops && best.reach >= Reach::End(0) => Standing::Slips,
        _ => Standing::Holds,
    };
    let chance = match found.score() {
        Some(score) => 500 + 500 * score.signum(),
        None => chance(found.value, empties),
    };
    let estimate = (found.value + found.value.signum() * DISC / 2) / DISC;
    let value = Value { chance: chance as u16, proof: owl::proof(found), estimate };
    Rated { mv: Move(found.square), value, standing }
}

/// An S-shaped curve from 10 to 990. It is flatter early on, when a lead is easier to lose.
fn chance(value: i32, empties: u32) -> i32 {
    let doubt = (8 + empties as i32 / 5) * DISC;
    500 + 490 * value / (value * value + doubt * doubt).isqrt()
}
