//! Lessons done and daily puzzles solved, in one game.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Progress {
    pub visited: bool,
    pub lessons: BTreeSet<String>,
    /// The first and last day of each unbroken run of solved puzzles.
    daily: Vec<(i64, i64)>,
}

impl Progress {
    pub fn solve(&mut self, day: i64) {
        self.daily.push((day, day));
        self.daily.sort_unstable();
        self.daily.dedup_by(|later, earlier| {
            let joins = later.0 <= earlier.1.saturating_add(1);
            if joins {
                earlier.1 = earlier.1.max(later.1);
            }
            joins
        });
    }

    /// How many days in a row are solved, ending with `day`.
    pub fn run_up_to(&self, day: i64) -> Option<u32> {
        let (first, _) = self.daily.iter().find(|(first, last)| (first..=last).contains(&&day))?;
        Some(u32::try_from(day.abs_diff(*first)).unwrap_or(u32::MAX).saturating_add(1))
    }
}
