//! A set of numbers that mostly come in runs, written as `0-11 14 20-31`.

use serde::{Deserialize, Serialize};

/// The first and last of each run, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct Runs(Vec<(u64, u64)>);

impl Runs {
    pub fn contains(&self, number: u64) -> bool {
        let at = self.0.partition_point(|&(_, last)| last < number);
        self.0.get(at).is_some_and(|&(first, _)| first <= number)
    }

    pub fn insert(&mut self, number: u64) {
        self.0.push((number, number));
        join(&mut self.0, |last| last.saturating_add(1));
    }
}

/// Sorts runs, and makes one of those that touch.
pub(super) fn join<T: Ord + Copy>(runs: &mut Vec<(T, T)>, after: impl Fn(T) -> T) {
    runs.sort_unstable();
    runs.dedup_by(|later, earlier| {
        let joins = later.0 <= after(earlier.1);
        if joins {
            earlier.1 = earlier.1.max(later.1);
        }
        joins
    });
}

impl From<Runs> for String {
    fn from(Runs(runs): Runs) -> String {
        let write = |(first, last)| {
            if first == last { format!("{first}") } else { format!("{first}-{last}") }
        };
        runs.into_iter().map(write).collect::<Vec<_>>().join(" ")
    }
}

impl TryFrom<String> for Runs {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Runs, Self::Error> {
        let mut runs = Vec::new();
        for run in text.split_whitespace() {
            let (first, last) = run.split_once('-').unwrap_or((run, run));
            runs.push((first.parse()?, last.parse()?));
        }
        join(&mut runs, |last: u64| last.saturating_add(1));
        Ok(Runs(runs))
    }
}
