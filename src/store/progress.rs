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
    /// How many puzzles were taken besides the daily ones.
    pub extra_puzzles: u32,
}

impl Progress {
    pub fn solve(&mut self, day: i64) {
        self.add_runs(&[(day, day)]);
    }

    pub fn take_extra_puzzle(&mut self) {
        self.extra_puzzles = self.extra_puzzles.saturating_add(1);
    }

    pub fn merge(&mut self, other: &Progress) {
        self.visited |= other.visited;
        self.lessons.extend(other.lessons.iter().cloned());
        self.add_runs(&other.daily);
        self.extra_puzzles = self.extra_puzzles.max(other.extra_puzzles);
    }

    fn add_runs(&mut self, runs: &[(i64, i64)]) {
        self.daily.extend(runs);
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
