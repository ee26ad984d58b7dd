//! One player's lessons, puzzles and climb, in one game.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::profile::is_default;
use super::rating::{Rating, raise};
use super::runs::join;

/// So many games on the ladder are remembered.
const RUNGS_KEPT: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Progress {
    pub visited: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub lessons: BTreeSet<String>,
    /// The first and last day of each unbroken run of solved puzzles.
    #[serde(skip_serializing_if = "is_default")]
    daily: Vec<(i64, i64)>,
    /// How many puzzles were taken besides the daily ones.
    #[serde(skip_serializing_if = "is_default")]
    pub extra_puzzles: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub rating: Rating,
    /// The rung before each game on the ladder.
    #[serde(skip_serializing_if = "is_default")]
    pub rungs: Vec<u8>,
    /// By idea, how many mistakes were made in games.
    #[serde(skip_serializing_if = "is_default")]
    pub missed: BTreeMap<String, u32>,
}

impl Progress {
    pub fn solve(&mut self, day: i64) {
        self.add_runs(&[(day, day)]);
    }

    pub fn take_extra_puzzle(&mut self) {
        self.extra_puzzles = self.extra_puzzles.saturating_add(1);
    }

    pub fn note_rung(&mut self, rung: u8) {
        self.rungs.push(rung);
        self.rungs.drain(..self.rungs.len().saturating_sub(RUNGS_KEPT));
    }

    /// All but the rungs, which go with the rung that they led to.
    pub fn merge(&mut self, other: &Progress) {
        self.visited |= other.visited;
        self.lessons.extend(other.lessons.iter().cloned());
        self.add_runs(&other.daily);
        self.extra_puzzles = self.extra_puzzles.max(other.extra_puzzles);
        self.rating.merge(&other.rating);
        raise(&mut self.missed, &other.missed);
    }

    fn add_runs(&mut self, runs: &[(i64, i64)]) {
        self.daily.extend(runs);
        join(&mut self.daily, |day| day.saturating_add(1));
    }

    /// How many days in a row are solved, ending with `day`.
    pub fn run_up_to(&self, day: i64) -> Option<u32> {
        let (first, _) = self.daily.iter().find(|(first, last)| (first..=last).contains(&&day))?;
        Some(length(*first, day))
    }

    pub fn days_solved(&self) -> u32 {
        self.daily.iter().map(|&(first, last)| length(first, last)).fold(0, u32::saturating_add)
    }
}

fn length(first: i64, last: i64) -> u32 {
    u32::try_from(last.abs_diff(first)).unwrap_or(u32::MAX).saturating_add(1)
}
