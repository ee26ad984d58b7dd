//! Exact scores, and what is known of them so far.

use std::ops::Neg;

use super::bits::SIZE;
use crate::engine::brain::Proof;
use crate::engine::game::Verdict;

/// The score of a win made with the game's `disc`th disc, or 0 if the board is full before then.
pub const fn win_with(disc: u32) -> i32 {
    ((SIZE + 2).saturating_sub(disc) / 2) as i32
}

/// The disc of the game that wins with this score, whichever side's it is. The first side plays the
/// odd ones.
pub const fn last_disc(score: i32, is_odd: bool) -> i32 {
    SIZE as i32 + 2 - 2 * score.abs() - is_odd as i32
}

/// The least and the most that a score can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    pub const UNKNOWN: Bounds = Bounds { lower: -win_with(1), upper: win_with(1) };

    pub const fn exactly(score: i32) -> Bounds {
        Bounds { lower: score, upper: score }
    }

    pub const fn at_least(lower: i32) -> Bounds {
        Bounds { lower, ..Bounds::UNKNOWN }
    }

    pub const fn at_most(upper: i32) -> Bounds {
        Bounds { upper, ..Bounds::UNKNOWN }
    }

    /// What a search learns when it asks whether the score reaches `target` and gets `answer`.
    pub const fn learnt(answer: i32, target: i32) -> Bounds {
        if answer >= target { Bounds::at_least(answer) } else { Bounds::at_most(answer) }
    }

    /// What is known from both.
    #[must_use]
    pub fn and(self, other: Bounds) -> Bounds {
        Bounds { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// The bound that says whether the score reaches `target`, if either does.
    pub fn answer(self, target: i32) -> Option<i32> {
        if self.lower >= target {
            Some(self.lower)
        } else {
            (self.upper < target).then_some(self.upper)
        }
    }

    pub fn score(self) -> Option<i32> {
        (self.lower >= self.upper).then_some(self.lower)
    }

    pub fn verdict(self) -> Option<Verdict> {
        let verdict = Verdict::of_score(self.lower);
        (verdict == Verdict::of_score(self.upper)).then_some(verdict)
    }

    pub fn proof(self) -> Option<Proof> {
        self.verdict().map(|verdict| Proof { verdict, score: self.score() })
    }
}

/// The same bounds as the other side sees them.
impl Neg for Bounds {
    type Output = Bounds;

    fn neg(self) -> Bounds {
        Bounds { lower: -self.upper, upper: -self.lower }
    }
}
