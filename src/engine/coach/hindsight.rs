//! Corrects the values of a move by what was found later in the game.

use super::grade::verdict;
use crate::engine::brain::{Proof, Value};
use crate::engine::game::Verdict;

/// Winning chances are in thousandths.
pub const CERTAIN: u16 = 1000;
/// An estimate keeps this far from certainty.
const DOUBT: u16 = 10;
/// Hindsight may make a gap between two moves twice as wide, and this much more.
const EXTRA_CHANCE: i32 = 20;
/// How far, with each move back, hindsight gives way to what could be seen at the time.
const FADE: u16 = 15;

/// What the move played and the position before it are worth, for the mover.
pub struct Worth {
    pub played: Value,
    pub before: Value,
}

/// `seen` is what the search of this position found. `later` is the mover's value of the position
/// that the move led to, which has the rest of the game behind it.
pub fn correct(seen: Worth, later: Option<Value>, is_only_move: bool) -> Worth {
    let played = later.filter(|_| seen.played.proof.is_none()).unwrap_or(seen.played);
    if is_only_move || verdict(played) == Some(Verdict::Win) && seen.before.proof.is_none() {
        let before = if is_only_move { played } else { at_least(played) };
        return Worth { played, before };
    }
    if seen.before.proof.is_some() {
        // No estimate outdoes a proof of the best that there was.
        let is_over = (played.chance, played.estimate) > (seen.before.chance, seen.before.estimate);
        let played = if played.proof.is_none() && is_over { seen.played } else { played };
        return Worth { played, before: seen.before };
    }
    if played == seen.played {
        return seen;
    }
    // The owl's move was never put to the test. It may share the trouble that came to light, so a
    // move is not blamed for much more than could be seen at the time.
    let gap = |of: fn(Value) -> i32, extra: i32| {
        let then = of(seen.before) - of(seen.played);
        let most = if then > 0 { 2 * then + extra } else { 0 };
        (of(seen.before) - of(played)).clamp(0, most)
    };
    let chance = played.chance + gap(|value| value.chance.into(), EXTRA_CHANCE) as u16;
    let estimate = played.estimate + gap(|value| value.estimate, 0);
    let chance = chance.clamp(DOUBT, CERTAIN - DOUBT);
    Worth { played, before: Value { chance, proof: None, estimate } }
}

/// `before`, a small step nearer to the `seen` value. Otherwise a narrow loss that was proven late
/// would make the game look hopeless back through every best move, as far as the opening.
pub fn faded(before: Value, seen: Value) -> Value {
    let near = seen.chance.clamp(before.chance.saturating_sub(FADE), before.chance + FADE);
    Value { chance: if before.proof.is_some() { before.chance } else { near }, ..before }
}

/// The value of a position that has a move worth `played`, and may have a better one.
fn at_least(played: Value) -> Value {
    Value { proof: played.proof.map(|proof| Proof { score: None, ..proof }), ..played }
}

/// The same position as the other side sees it.
pub fn turned_round(value: Value) -> Value {
    let opposite = |proof: Proof| Proof {
        verdict: [Verdict::Win, Verdict::Draw, Verdict::Loss][proof.verdict as usize],
        score: proof.score.map(i32::saturating_neg),
    };
    Value {
        chance: CERTAIN.saturating_sub(value.chance),
        proof: value.proof.map(opposite),
        estimate: value.estimate.saturating_neg(),
    }
}
