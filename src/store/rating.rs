//! How well a player solves one game's puzzles: Elo's rating, in integers.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The ratings of the puzzles of difficulty 1 to 5.
const PUZZLES: [i32; 5] = [600, 900, 1200, 1500, 1800];
const FIRST: u16 = 700;
const LEAST: i32 = 400;
const MOST: i32 = 2400;
/// The thousandths of tries that succeed, for each hundred points that the player is ahead.
const EXPECTED: [i32; 9] = [500, 640, 760, 849, 909, 947, 969, 983, 990];
/// A puzzle suits a player who is about this far ahead of it, and so solves two in three.
const AHEAD: i32 = 100;
/// So many of the latest puzzles are known again.
const REMEMBERED: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Rating {
    pub points: u16,
    tried: u32,
    pub solved: u32,
    /// By theme, how many were missed.
    pub missed: BTreeMap<String, u32>,
    /// The keys of the latest puzzles' positions.
    seen: Vec<u64>,
}

impl Default for Rating {
    fn default() -> Self {
        Rating { points: FIRST, tried: 0, solved: 0, missed: BTreeMap::new(), seen: Vec::new() }
    }
}

impl Rating {
    pub fn suited_difficulty(&self) -> u8 {
        let distance = |&(_, puzzle): &(u8, i32)| (i32::from(self.points) - AHEAD).abs_diff(puzzle);
        (1..).zip(PUZZLES).min_by_key(distance).map_or(1, |(difficulty, _)| difficulty)
    }

    pub fn has_seen(&self, key: u64) -> bool {
        self.seen.contains(&key)
    }

    pub fn see(&mut self, key: u64) {
        if !self.has_seen(key) {
            self.seen.push(key);
            self.seen.drain(..self.seen.len().saturating_sub(REMEMBERED));
        }
    }

    pub fn note(&mut self, difficulty: u8, theme: &str, solved: bool) {
        let puzzle = PUZZLES[usize::from(difficulty).clamp(1, PUZZLES.len()) - 1];
        let surprise = i32::from(solved) * 1000 - expected(i32::from(self.points) - puzzle);
        // From 200 for the first puzzle down to 40 from the seventeenth on.
        let stake = 200 - 10 * self.tried.min(16) as i32;
        let step = (stake * surprise.abs() / 1000).max(1) * surprise.signum();
        self.points = (i32::from(self.points) + step).clamp(LEAST, MOST) as u16;
        self.tried = self.tried.saturating_add(1);
        let total =
            if solved { &mut self.solved } else { self.missed.entry(theme.into()).or_default() };
        *total = total.saturating_add(1);
    }

    /// The rating goes with the longer record.
    pub fn merge(&mut self, other: &Rating) {
        if other.tried > self.tried {
            (self.points, self.tried, self.seen) = (other.points, other.tried, other.seen.clone());
        }
        self.solved = self.solved.max(other.solved);
        raise(&mut self.missed, &other.missed);
    }
}

pub(super) fn raise(counts: &mut BTreeMap<String, u32>, others: &BTreeMap<String, u32>) {
    for (name, &other) in others {
        let count = counts.entry(name.clone()).or_default();
        *count = other.max(*count);
    }
}

fn expected(ahead: i32) -> i32 {
    let at = |hundreds: i32| EXPECTED[(hundreds as usize).min(EXPECTED.len() - 1)];
    let (hundreds, rest) = (ahead.abs() / 100, ahead.abs() % 100);
    let expected = at(hundreds) + (at(hundreds + 1) - at(hundreds)) * rest / 100;
    if ahead < 0 { 1000 - expected } else { expected }
}
