//! What turns are worth, for the review and the study view.

use super::hard::{self, Thinker};
use super::judge::{UNIT, chance};
use super::lookahead::{Lookahead, TURN};
use super::solver::Ending;
use super::{Move, Position};
use crate::engine::brain::{Appraisal, Proof, Value};
use crate::engine::game::{Game, Verdict};
use crate::engine::search::Control;

/// For the proofs, and again for the estimates: this much for each turn, up to the most.
const NODES_PER_TURN: u64 = hard::NODES / 16;
const MOST_NODES: u64 = hard::NODES;

/// An estimate is shown in points, each about as good as one more tile of territory.
const POINT: i32 = UNIT / 8;
const MOST_POINTS: i32 = 40;
/// A proven win shows this less the plies that it takes, and a loss the opposite.
const PROVEN_POINTS: i32 = 100;

pub fn appraise(position: &Position, asked: Option<&[Move]>, control: &Control) -> Appraisal<Move> {
    let mut thinker = Thinker::new(hard::NODES, control);
    let choice = thinker.choose(position);
    let mut moves = asked.map_or_else(|| position.legal_moves(), <[Move]>::to_vec);
    moves.retain(|&mv| mv != choice.mv);
    moves.insert(0, choice.mv);
    let budget = MOST_NODES.min(NODES_PER_TURN * moves.len() as u64);

    thinker.allow_proof(position, budget);
    let endings = thinker.prover.endings(position, &moves);
    let lost = choice.proof.filter(|proof| proof.verdict == Verdict::Loss);
    // A slow ending may be beyond this budget, and yet follow from the owl's own proof.
    let known = |mv, ending: Option<Ending>| {
        let slowest = |proof| proven(proof, choice.depth as i32);
        let inherited = if mv == choice.mv { choice.proof } else { lost };
        let own = ending.map(|ending| proven(ending.proof(), ending.0.into()));
        own.or(inherited.map(slowest))
    };
    let known: Vec<_> = moves.iter().zip(endings).map(|(&mv, ending)| known(mv, ending)).collect();

    let open = moves.iter().zip(&known).filter(|pair| pair.1.is_none()).map(|pair| *pair.0);
    thinker.lookahead.meter.allow(budget);
    let scores = scores(&mut thinker.lookahead, position, &open.collect::<Vec<_>>());
    // The owl's turn came from a deeper search than these, so no estimate may outdo it.
    let ceiling = scores.first().copied().filter(|_| known[0].is_none()).unwrap_or(i32::MAX);
    let mut estimates = scores.into_iter().map(|score| estimated(score.min(ceiling)));
    let values = known.into_iter().filter_map(|value| value.or_else(|| estimates.next()));
    Appraisal { best: choice.mv, values: moves.into_iter().zip(values).collect() }
}

/// The scores of `moves` at the greatest depth that the budget allows for them all.
fn scores(lookahead: &mut Lookahead, position: &Position, moves: &[Move]) -> Vec<i32> {
    let at_depth = |turns| -> Option<Vec<i32>> {
        moves.iter().map(|&mv| lookahead.value(position, mv, turns * TURN).ok()).collect()
    };
    (1..=position.free.len() as i32).map_while(at_depth).last().unwrap_or_default()
}

fn proven(proof: Proof, plies: i32) -> Value {
    let (chance, sign) = if proof.verdict == Verdict::Win { (1000, 1) } else { (0, -1) };
    Value { chance, proof: Some(proof), estimate: sign * (PROVEN_POINTS - plies) }
}

fn estimated(score: i32) -> Value {
    let estimate = (score / POINT).clamp(-MOST_POINTS, MOST_POINTS);
    Value { chance: chance(score), proof: None, estimate }
}
