//! What each move is worth beside the best, and whether it holds.

use super::analyst::Analyst;
use crate::engine::brain::{Proof, Value};
use crate::engine::flip::Move;
use crate::engine::flip::bits::{bit, squares};
use crate::engine::flip::board::Board;
use crate::engine::flip::eval::DISC;
use crate::engine::flip::owl::{self, BUDGET, ENDING_BUDGET};
use crate::engine::flip::search::{Finding, Reach, Search};
use crate::engine::game::Verdict;
use crate::engine::owl::{Rated, Scope, Standing, Survey};

/// A move that costs no more than this holds, if it keeps the result.
const SMALL_LOSS: i32 = 5 * DISC / 2;
/// Where nothing is proven, a move fails by costing this much.
const BIG_LOSS: i32 = 6 * DISC;
/// A move that seems this close to the best at a first look may prove to be the best.
const NEAR_MISS: i32 = 3 * DISC;
/// A move that seems this much worse at a glance of so many plies needs no closer look.
const HOPELESS: i32 = 14 * DISC;
const GLANCE: u32 = 7;
/// With more empty squares, a proof of the best move is a lucky wipe-out, and the others have none.
const PROVABLE_EMPTIES: u32 = 24;
/// With this many or fewer, the owl's full budget often buys a proof.
const OFTEN_PROVEN: u32 = 21;

pub fn survey(analyst: &mut Analyst, scope: Scope<Move>) -> Survey<Move> {
    match scope {
        Scope::Hint => look(analyst, [BUDGET, BUDGET / 2], 0),
        Scope::Values => look(analyst, [BUDGET, 3 * BUDGET], u64::MAX),
        Scope::Review { played } => {
            if analyst.board.empties() > OFTEN_PROVEN {
                // A first look is enough for the best move and for a clear error. Any other may be
                // the hint's, and a player who followed the hint must not be told off for it.
                let first = look(analyst, [BUDGET / 12, BUDGET / 25], bit(played.0));
                let estimate = |mv| first.rating(mv).map_or(0, |rated| rated.value.estimate);
                let loss = estimate(first.choice.mv) - estimate(played);
                if first.choice.mv == played || loss * DISC > NEAR_MISS {
                    return first;
                }
            }
            look(analyst, [BUDGET, BUDGET / 15], bit(played.0))
        }
    }
}

/// A survey with a budget for the best move and one for the rest. The `wanted` moves get a value
/// that is worth showing, and the others only enough for their standing.
fn look(analyst: &mut Analyst, [for_best, budget]: [u64; 2], wanted: u64) -> Survey<Move> {
    let (board, best) = (analyst.board, analyst.best(for_best));
    let others = board.moves() ^ bit(best.square);
    let budget = if owl::is_solved(board) { ENDING_BUDGET / 2 } else { budget };
    let mut bounds = Vec::new();
    let found = match best.score() {
        _ if others == 0 => Vec::new(),
        _ if best.reach < Reach::End(0) || board.empties() > PROVABLE_EMPTIES => {
            side_by_side(analyst, best, wanted, budget)
        }
        None => one_by_one(analyst, others, best, budget),
        Some(score) => {
            let mut found = one_by_one(analyst, others & wanted, best, budget.max(BUDGET / 2));
            bounds = bounded(analyst, others & !wanted, score, budget);
            let open = bounds.iter().fold(others & !wanted, |open, rated| open ^ bit(rated.mv.0));
            found.extend(one_by_one(analyst, open, best, BUDGET / 10));
            found
        }
    };
    let rated = [best].into_iter().chain(found).map(|found| rate(found, best, board.empties()));
    let moves = rated.chain(bounds).collect();
    Survey { choice: owl::choice(board, best, analyst.nodes), equals: Vec::new(), moves }
}

/// Values the other moves by how far each falls short of the best at one and the same depth. Beside
/// the best move's own deeper value they would all seem about two discs worse than they are.
fn side_by_side(analyst: &mut Analyst, best: Finding, wanted: u64, budget: u64) -> Vec<Finding> {
    analyst.forget();
    let board = analyst.board;
    let mut found = unvalued(board, board.moves() ^ bit(best.square));
    analyst.within(budget, |search| {
        for plies in 1..board.empties() {
            let reach = Reach::Plies(plies);
            let mut value = |square| {
                Some(search.think(board, bit(square), reach)).filter(|found| found.reach == reach)
            };
            let is_open = |known: &&mut Finding| {
                let is_hopeless = plies > GLANCE && best.value - known.value > HOPELESS;
                known.score().is_none() && (!is_hopeless || wanted & bit(known.square) != 0)
            };
            let mut open = found.iter_mut().filter(is_open).peekable();
            let Some(level) = open.peek().and_then(|_| value(best.square)) else { return };
            for known in open {
                let Some(deeper) = value(known.square) else { return };
                *known = Finding { value: best.value + deeper.value - level.value, ..deeper };
            }
        }
    });
    found
}

/// Values `moves` to the end of the game as far as `budget` goes: each with a fair share, and then
/// the unfinished ones with what is left.
fn one_by_one(analyst: &mut Analyst, moves: u64, best: Finding, budget: u64) -> Vec<Finding> {
    let (end, board) = (analyst.nodes + budget, analyst.board);
    let mut found = unvalued(board, moves);
    for _ in 0..2 {
        let open: Vec<_> = found.iter_mut().filter(|known| known.reach < best.reach).collect();
        for (left, known) in (1..=open.len() as u64).rev().zip(open) {
            let share = end.saturating_sub(analyst.nodes) / left;
            let think = |search: &mut Search| search.think(board, bit(known.square), best.reach);
            let deeper = analyst.within(share, think);
            if deeper.reach > known.reach {
                *known = deeper;
            }
        }
    }
    found
}

/// `moves` before any search, which those that end the game do not need.
fn unvalued(board: Board, moves: u64) -> Vec<Finding> {
    let blank = |square| Finding { square, value: 0, reach: Reach::Plies(0) };
    squares(moves).map(|square| owl::ending(board, square).unwrap_or(blank(square))).collect()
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
        found.value = found.value.min(best.value).max(-64 * DISC);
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
    // Where the best move loses they all do, whether or not their margins are known.
    let is_lost = best.score().is_some_and(|score| score < 0);
    let proof =
        owl::proof(found).or(is_lost.then_some(Proof { verdict: Verdict::Loss, score: None }));
    let chance = proof
        .map_or_else(|| chance(found.value, empties) as u16, |proof| 500 * proof.verdict as u16);
    let estimate = (found.value + found.value.signum() * DISC / 2) / DISC;
    let value = Value { chance, proof, estimate };
    Rated { mv: Move(found.square), value, standing }
}

/// An S-shaped curve from 10 to 990. It is flatter early on, when a lead is easier to lose.
fn chance(value: i32, empties: u32) -> i32 {
    let doubt = (8 + empties as i32 / 5) * DISC;
    500 + 490 * value / (value * value + doubt * doubt).isqrt()
}
