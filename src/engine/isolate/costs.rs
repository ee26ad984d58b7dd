//! The depth that a turn forfeits in the selective search by not looking best.

use super::judge::{UNIT, WON};
use super::order::Ranked;
use super::tiles::Square;

/// A wider gap between two scores costs no more.
const WIDEST_GAP: i32 = 4 * UNIT;

/// For one half of a turn, in the parts of a turn that depth is counted in.
#[derive(Clone, Copy)]
pub struct Rate {
    /// The cost of each better-looking choice.
    per_place: i32,
    /// There is one more for each so many points that it trails the best-looking by.
    gap: i32,
}

#[derive(Clone, Copy)]
pub struct Costs {
    pub step: Rate,
    pub removal: Rate,
    /// A whole turn costs one more for each so many points that it looks short of what is needed.
    shortfall: i32,
}

impl Costs {
    /// The score is that of a plain negamax.
    pub const NONE: Costs = Costs::alike(Rate { per_place: 0, gap: i32::MAX });
    /// The ladder's and the puzzles'. A change changes every daily puzzle.
    pub const EVEN: Costs = Costs::alike(Rate { per_place: 2, gap: UNIT / 12 });
    /// Hard's, tuned in self-play. The network's word on a whole turn is worth more than on a step.
    pub const KEEN: Costs = Costs {
        step: Rate { per_place: 2, gap: 72 },
        removal: Rate { per_place: 3, gap: 17 },
        shortfall: 13,
    };

    const fn alike(rate: Rate) -> Costs {
        Costs { step: rate, removal: rate, shortfall: i32::MAX }
    }

    /// For a turn that `looks` so, where only a score over `alpha` matters.
    pub fn of_shortfall(self, looks: i32, alpha: i32) -> i32 {
        if alpha.abs() < WON { (alpha - looks).clamp(0, WIDEST_GAP) / self.shortfall } else { 0 }
    }
}

impl Rate {
    /// Each of `ranked` with its score and its cost.
    pub fn of_each(self, ranked: Ranked) -> impl Iterator<Item = (Square, i32, i32)> {
        let mut top = None;
        ranked.zip(0..).map(move |((square, score), place)| {
            let gap = (*top.get_or_insert(score) - score).min(WIDEST_GAP);
            (square, score, self.per_place * place + gap / self.gap)
        })
    }
}
