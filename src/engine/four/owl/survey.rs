//! What each move is worth. Results are proven, since a guess could call a winning move a blunder.

use crate::engine::brain::Value;
use crate::engine::four::perfect;
use crate::engine::four::rules::{Move, Position};
use crate::engine::four::score::{Bounds, last_disc, win_with};
use crate::engine::four::solver::{Finding, Goal, Search};
use crate::engine::game::{Game, Verdict};
use crate::engine::owl::{Rated, Scope, Standing, Survey};

/// The nodes for the results of all the other moves. The book keeps them far below this.
const RESULT_NODES: u64 = 16_000_000;
/// The nodes for a score that a player will read, or that grades a move.
const SCORE_NODES: u64 = 400_000;
/// The nodes for a score that only says whether a move is as good as the owl's.
const ROUGH_NODES: u64 = 8_000;
/// A game that ends within this many plies always has its exact score.
const SOON: u32 = 10;

pub fn survey(position: &Position, scope: Scope<Move>, search: &mut Search) -> Survey<Move> {
    let best = perfect::find(position, search);
    let limit = search.nodes() + RESULT_NODES;
    let mut equals = Vec::new();
    let mut rate = |mv| {
        let is_read = scope == Scope::Values || scope == Scope::Review { played: mv };
        let bounds =
            if mv == best.mv { best.bounds } else { prove(&best, mv, is_read, limit, search) };
        if mv != best.mv && bounds.lower >= best.bounds.lower && position.wins() == 0 {
            equals.push(mv);
        }
        let standing = match bounds.answer(enough(&best)) {
            _ if mv == best.mv => Standing::Holds,
            Some(score) if score >= enough(&best) => Standing::Holds,
            Some(_) => Standing::Fails,
            None => Standing::Slips,
        };
        Rated { mv, value: value(position, bounds), standing }
    };
    let moves = position.legal_moves().into_iter().map(&mut rate).collect();
    Survey { choice: best.choice(search.nodes()), equals, moves }
}

/// The least score that keeps the result.
fn enough(best: &Finding) -> i32 {
    if best.bounds.lower < 0 { Bounds::UNKNOWN.lower } else { best.bounds.lower.min(1) }
}

fn prove(best: &Finding, mv: Move, is_read: bool, limit: u64, search: &mut Search) -> Bounds {
    let position = &best.position;
    let mut bounds = Bounds::at_most(best.bounds.upper);
    let mut ask = |goal, budget: Option<u64>| {
        let budget = budget.unwrap_or(limit.saturating_sub(search.nodes()));
        bounds = search.prove_move(position, mv, bounds, goal, budget);
        bounds
    };
    let holds = ask(Goal::Reaches(enough(best)), None).lower >= enough(best);
    if is_read {
        ask(Goal::Verdict, None);
    }
    if is_read || holds {
        ask(Goal::Reaches(win_with(position.ply() + SOON - 1)), Some(SCORE_NODES));
        ask(Goal::Reaches(1 - win_with(position.ply() + SOON)), Some(SCORE_NODES));
        ask(Goal::Score, Some(if is_read { SCORE_NODES } else { ROUGH_NODES }));
    }
    bounds
}

/// Where the score is not exact, the estimate goes by the bound that is nearest to a draw.
fn value(position: &Position, bounds: Bounds) -> Value {
    let score = 0.max(bounds.lower).min(bounds.upper);
    let ends_on_odd_disc = position.ply().is_multiple_of(2) == (score > 0);
    let plies = last_disc(score, ends_on_odd_disc) - position.ply() as i32;
    let chance = match bounds.verdict() {
        Some(verdict) => 500 * verdict as u16,
        None => (500 + 250 * (bounds.lower.signum() + bounds.upper.signum())) as u16,
    };
    Value { chance, proof: bounds.proof(), estimate: score.signum() * (Value::PROVEN - plies) }
}

/// How much of the fight a quicker loss gives up, or how much longer a slower win takes.
pub fn waste(played: Value, best: Value) -> u16 {
    let (Some(kept), Some(had)) = (played.proof, best.proof) else { return 0 };
    let [plies, at_best] = [played, best].map(|value| Value::PROVEN - value.estimate.abs());
    // A score that is not exact is a long one, and says little beside another long one.
    let is_clear = |longer: Option<i32>| longer.is_some() || plies.min(at_best) <= SOON as i32;
    let waste = match (kept.verdict, had.verdict) {
        (Verdict::Loss, Verdict::Loss) if plies < at_best && is_clear(had.score) => {
            600 * (at_best - plies) / at_best
        }
        (Verdict::Win, Verdict::Win) if plies > at_best && is_clear(kept.score) => {
            150 * (plies - at_best) / plies
        }
        _ => 0,
    };
    waste as u16
}
