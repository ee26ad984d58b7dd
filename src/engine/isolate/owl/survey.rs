//! Values the turns of a position, within a budget.

use super::SIGHT;
use super::worth::{MOST_POINTS, POINT, estimated, proven, standing, tamed};
use crate::engine::brain::Value;
use crate::engine::game::Game;
use crate::engine::isolate::hard::{self, Budget, Thinker};
use crate::engine::isolate::judge::UNIT;
use crate::engine::isolate::lookahead::{Lookahead, TURN};
use crate::engine::isolate::solver::{Ending, LONGEST_ONE_BY_ONE, Prover, SWEPT_TILES, by_looks};
use crate::engine::isolate::{Move, Position};
use crate::engine::owl::{Rated, Scope, Survey, cost};

/// A turn that trails by this much is searched no deeper.
const HOPELESS: i32 = 2 * UNIT;

/// The nodes for each part of a study.
#[derive(Clone, Copy)]
pub struct Effort {
    choice: Budget,
    /// For the endings of the other turns.
    proofs: u64,
    estimates: u64,
    /// For the answer to a turn.
    pub reply: Budget,
}

impl Effort {
    const HINT: Effort = Effort {
        choice: Budget::of(hard::NODES),
        proofs: 400_000,
        estimates: 1_700_000,
        reply: Budget { open: 700_000, patch: 1_500_000, ..Budget::of(hard::NODES) },
    };
    const VALUES: Effort = Effort { proofs: hard::NODES, estimates: hard::NODES, ..Effort::HINT };
    const REVIEW: Effort = Effort {
        choice: Budget { open: 600_000, patch: 1_600_000, exact: 1_600_000 },
        proofs: 200_000,
        estimates: 300_000,
        reply: Budget { open: 250_000, patch: 800_000, exact: 1_200_000 },
    };
    /// A review that has to agree with the hint.
    pub const SECOND_LOOK: Effort = Effort { choice: Effort::HINT.choice, ..Effort::REVIEW };

    pub fn of(scope: Scope<Move>) -> Effort {
        match scope {
            Scope::Hint => Effort::HINT,
            Scope::Values => Effort::VALUES,
            Scope::Review { .. } => Effort::REVIEW,
        }
    }
}

/// The survey, and the turns whose endings are exact.
pub fn survey(
    thinker: &mut Thinker,
    position: &Position,
    scope: Scope<Move>,
    effort: Effort,
) -> (Survey<Move>, Vec<(Move, Ending)>) {
    thinker.budget = effort.choice;
    let choice = thinker.choose(position);
    let own = hard::ending(&choice);
    thinker.prover.meter.allow(effort.choice.for_proof(position).saturating_sub(choice.nodes));
    let winners = thinker.prover.winners(position);

    let mut others = match scope {
        Scope::Review { played } if winners.is_none() => vec![played],
        _ => position.legal_moves(),
    };
    others.retain(|&mv| mv != choice.mv);
    let is_lost = own.is_some_and(|ending| !ending.is_win());
    let won = |mv| winners.as_ref().map(|wins| wins.contains(&mv)).or(is_lost.then_some(false));

    thinker.prover.meter.allow(effort.proofs);
    let mut exact = Vec::from_iter(own.map(|ending| (choice.mv, ending)));
    let (mut values, mut open) = (Vec::new(), Vec::new());
    // The turns that give a win away come last, as it matters least how soon they lose.
    let (thrown, kept): (Vec<_>, _) =
        others.iter().partition(|&&mv| !is_lost && won(mv) == Some(false));
    for (moves, own) in [(kept, own), (thrown, None)] {
        let horizon = horizon(position, scope, own);
        for (&mv, found) in moves.iter().zip(thinker.prover.endings(position, &moves, horizon)) {
            exact.extend(found.map(|ending| (mv, ending)));
            match found.or(won(mv).map(|won| beyond(horizon, won, own))) {
                Some(ending) => values.push((mv, proven(ending))),
                None => open.push(mv),
            }
        }
    }

    // Beside a proof, estimates say only which turns might win as well.
    thinker.lookahead.meter.allow(effort.estimates / if own.is_some() { 4 } else { 1 });
    let anchor = own.is_none().then_some(choice.mv);
    let (top, scores) = scores(&mut thinker.lookahead, position, anchor, &open);
    let best = own.map_or(estimated(top), proven);
    values.extend(scores.into_iter().map(|(mv, score)| (mv, estimated(score))));

    let is_equal = |pair: &&(Move, Value)| best.proof.is_some() && pair.1 == best;
    let equals = values.iter().filter(is_equal).map(|pair| pair.0).collect();
    let rate = |(mv, value)| Rated { mv, value, standing: standing(value, best) };
    let moves = [(choice.mv, best)].into_iter().chain(values).map(rate).collect();
    (Survey { choice, equals, moves }, exact)
}

/// Whether a review is about to fault a turn that the hint's deeper search might choose.
///
/// There is no time to search every turn of a game as deeply, but the owl must not scold a player
/// for following her.
pub fn might_be_the_hint(position: &Position, survey: &Survey<Move>, played: Move) -> bool {
    /// The two searches seldom disagree by more.
    const DOUBT: u16 = 400;
    let (Some(own), Some(best)) = (survey.rating(played), survey.rating(survey.choice.mv)) else {
        return false;
    };
    let turns = by_looks(position);
    position.in_reach().len() > SWEPT_TILES
        && own.value.proof.or(best.value.proof).is_none()
        && (1..=DOUBT).contains(&cost::<Position>(own.value, best.value))
        && turns[..turns.len().div_ceil(4)].contains(&played)
}

/// The longest race to run, beside an `own` ending whose races have been run already.
fn horizon(position: &Position, scope: Scope<Move>, own: Option<Ending>) -> u8 {
    let in_sight = 2 * SIGHT as u8;
    match scope {
        Scope::Values => Prover::whole_game(position),
        _ => own.map_or(in_sight, |own| own.0.clamp(in_sight, LONGEST_ONE_BY_ONE)),
    }
}

/// What stands for an ending of which only the result is known.
fn beyond(horizon: u8, won: bool, own: Option<Ending>) -> Ending {
    let next = Ending(horizon + 1 + u8::from(Ending(horizon).is_win() == won));
    own.filter(|own| !won || own.0 > horizon).unwrap_or(next)
}

/// The score of the owl's turn `best`, which is a sure win if it is not given, and of `moves`.
///
/// Each is measured by how far it trails at the greatest depth that it reached, the closest being
/// deepened first. The owl's turn came from a deeper search than these, so none may outdo it.
fn scores(
    lookahead: &mut Lookahead,
    position: &Position,
    best: Option<Move>,
    moves: &[Move],
) -> (i32, Vec<(Move, i32)>) {
    let most = MOST_POINTS * POINT;
    let mut gaps: Vec<_> = moves.iter().map(|&mv| (mv, 0)).collect();
    let mut top = most;
    'deepen: for turns in 1..=position.free.len() as i32 {
        let mut score =
            |mv| lookahead.value(position, mv, turns * TURN).map(|score| tamed(position, score));
        let Ok(anchor) = best.map_or(Ok(most), &mut score) else { break };
        top = anchor;
        gaps.sort_by_key(|pair| pair.1);
        let is_deepened = |gap| turns <= 3 || gap < HOPELESS || moves.len() == 1;
        for (mv, gap) in gaps.iter_mut().filter(|pair| is_deepened(pair.1)) {
            let Ok(score) = score(*mv) else { break 'deepen };
            *gap = top - score;
        }
    }
    (top, gaps.into_iter().map(|(mv, gap)| (mv, top - gap.max(0))).collect())
}
