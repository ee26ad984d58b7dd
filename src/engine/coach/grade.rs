//! How good a move was, in one word.

use serde::{Deserialize, Serialize};

use crate::engine::brain::Value;
use crate::engine::game::Verdict;
use crate::engine::owl::SMALL_COST;

/// Ordered from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub const ALL: [Grade; 5] =
        [Grade::Best, Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

    /// Its name for a player is the text `grade.<id>`.
    pub fn id(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// Whether the move is as good as the owl's, or near enough.
    pub fn holds(self) -> bool {
        self <= Grade::Good
    }

    /// The grade of a move worth `played`, where the owl's move is worth `best`, by the winning
    /// chances and the proofs alone.
    pub fn of(played: Value, best: Value) -> Grade {
        let by_proofs = match (verdict(played), verdict(best)) {
            (Some(kept), Some(had)) if kept < had => Grade::Mistake,
            (Some(Verdict::Loss), None) => Grade::Inaccuracy,
            _ if falls_short(played, best) => Grade::Good,
            _ => Grade::Best,
        };
        Grade::of_cost(best.chance.saturating_sub(played.chance)).max(by_proofs)
    }

    /// The grade of a move that gave away so many thousandths.
    pub fn of_cost(cost: u16) -> Grade {
        match cost {
            0 => Grade::Best,
            1..=SMALL_COST => Grade::Good,
            301.. => Grade::Blunder,
            151.. => Grade::Mistake,
            _ => Grade::Inaccuracy,
        }
    }

    /// The least that a move of this grade costs.
    pub(super) fn least_cost(self) -> u16 {
        [0, 1, SMALL_COST + 1, 151, 301][self as usize]
    }
}

pub(super) fn verdict(value: Value) -> Option<Verdict> {
    value.proof.map(|proof| proof.verdict)
}

/// Tells apart two moves with the same chances, such as a quick win and a slow one.
fn falls_short(played: Value, best: Value) -> bool {
    let score = |value: Value| value.proof?.score;
    let scores = score(played).zip(score(best)).filter(|(played, best)| played != best);
    let is_less = scores.map_or(played.estimate < best.estimate, |(played, best)| played < best);
    played.chance <= best.chance && is_less
}
