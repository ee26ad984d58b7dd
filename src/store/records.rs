//! Wins, losses, draws, streaks and the leaderboard.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::names::clean_name;
use super::saved_game::SavedGame;
use super::settings::TOP_RUNG;
use crate::engine::game::{Game, Verdict};
use crate::engine::games::GameId;
use crate::engine::level::Level;

const ALL_LEVELS: &str = "all";
/// How many of a tally's latest losses and draws can still give back the streak that they ended.
const BREAKS_KEPT: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Every win, with help or without.
    pub wins: u32,
    /// Those of the wins that used a hint or an undo.
    pub wins_with_help: u32,
    pub losses: u32,
    pub draws: u32,
    /// Wins in a row, up to now. A loss or a draw ends it.
    pub streak: u32,
    pub best_streak: u32,
}

impl Tally {
    pub fn games(&self) -> u64 {
        [self.wins, self.losses, self.draws].into_iter().map(u64::from).sum()
    }
}

/// A row of the leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Empty for the wins of players who gave no name.
    pub name: String,
    pub points: u32,
    pub wins: u32,
}

/// What a game's result did to the records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counted {
    pub verdict: Verdict,
    /// For a win in a game that gives points.
    pub points: Option<u32>,
    /// Whom the game names. `None` for the guest.
    pub player: Option<String>,
}

impl Counted {
    pub(super) fn of(saved: &SavedGame) -> Option<Self> {
        let (level, verdict) = saved.result()?;
        Some(Counted {
            verdict,
            points: points(saved.game(), level).filter(|_| verdict == Verdict::Win),
            player: Some(saved.player.clone()).filter(|name| !name.is_empty()),
        })
    }
}

/// What a win is worth. The adaptive ladder is cut into thirds.
fn points(game: GameId, level: Level) -> Option<u32> {
    let third = match level {
        Level::Low => 0,
        Level::Middle => 1,
        Level::High => 2,
        Level::Adaptive(rung) => rung.min(TOP_RUNG) * 3 / Level::RUNGS,
    };
    with_game!(game, G => G::POINTS).map(|points| points[usize::from(third)])
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Records {
    /// By the names of the game and the level.
    tallies: BTreeMap<String, BTreeMap<String, Record>>,
    pub best_visit: u32,
    leaderboard: BTreeMap<String, Score>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Record {
    wins: u32,
    wins_with_help: u32,
    losses: u32,
    draws: u32,
    streak: u32,
    best_streak: u32,
    /// The ids of the latest losses and draws, each with the streak that it ended.
    breaks: Vec<(u64, u32)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Score {
    points: u32,
    wins: u32,
}

impl Records {
    pub fn tally(&self, game: GameId, level: Option<Level>) -> Tally {
        let level = level.map_or(ALL_LEVELS, |level| level.id(game));
        let record = self.tallies.get(game.id()).and_then(|levels| levels.get(level));
        record.map(Record::tally).unwrap_or_default()
    }

    pub fn leaderboard(&self) -> Vec<Standing> {
        let mut standings: Vec<_> = (self.leaderboard.iter())
            .map(|(name, &Score { points, wins })| Standing {
                name: clean_name(name),
                points,
                wins,
            })
            .collect();
        standings.sort_by_key(|standing| Reverse((standing.points, standing.wins)));
        standings
    }

    /// Adds the game's result, if it has one that counts.
    pub fn count(&mut self, saved: &SavedGame) {
        let Some((level, verdict)) = saved.result() else { return };
        self.change(saved.game(), level, |record| record.count(saved, verdict));
        if let Some(points) = Counted::of(saved).and_then(|counted| counted.points) {
            let score = self.leaderboard.entry(saved.player.clone()).or_default();
            add(&mut score.points, points);
            add(&mut score.wins, 1);
        }
    }

    /// Takes back a loss or a draw that was counted. A win is final.
    pub fn withdraw(&mut self, saved: &SavedGame) {
        if let Some((level, verdict @ (Verdict::Loss | Verdict::Draw))) = saved.result() {
            self.change(saved.game(), level, |record| record.withdraw(saved.id, verdict));
        }
    }

    /// Raises each total to the backup's, or to a count of the games themselves, if that is more.
    pub fn raise_to(&mut self, backup: &Records, recount: &Records) {
        for (other, has_streaks) in [(backup, true), (recount, false)] {
            for (game, levels) in &other.tallies {
                for (level, record) in levels {
                    let levels = self.tallies.entry(game.clone()).or_default();
                    levels.entry(level.clone()).or_default().raise_to(record, has_streaks);
                }
            }
            for (name, other) in &other.leaderboard {
                let score = self.leaderboard.entry(name.clone()).or_default();
                score.points = score.points.max(other.points);
                score.wins = score.wins.max(other.wins);
            }
        }
        self.best_visit = self.best_visit.max(backup.best_visit);
    }

    fn change(&mut self, game: GameId, level: Level, change: impl Fn(&mut Record)) {
        let levels = self.tallies.entry(game.id().into()).or_default();
        for name in [level.id(game), ALL_LEVELS] {
            change(levels.entry(name.into()).or_default());
        }
    }
}

impl Record {
    fn tally(&self) -> Tally {
        let Record { wins, wins_with_help, losses, draws, streak, best_streak, .. } = *self;
        Tally { wins, wins_with_help, losses, draws, streak, best_streak }
    }

    fn total(&mut self, verdict: Verdict) -> &mut u32 {
        match verdict {
            Verdict::Win => &mut self.wins,
            Verdict::Draw => &mut self.draws,
            Verdict::Loss => &mut self.losses,
        }
    }

    fn count(&mut self, saved: &SavedGame, verdict: Verdict) {
        add(self.total(verdict), 1);
        if verdict == Verdict::Win {
            add(&mut self.wins_with_help, saved.history.helped.into());
            add(&mut self.streak, 1);
            self.best_streak = self.best_streak.max(self.streak);
        } else {
            self.breaks.push((saved.id, std::mem::take(&mut self.streak)));
            self.breaks.drain(..self.breaks.len().saturating_sub(BREAKS_KEPT));
        }
    }

    fn raise_to(&mut self, other: &Record, has_streaks: bool) {
        if has_streaks {
            self.best_streak = self.best_streak.max(other.best_streak);
            // The streak under way is that of whichever has played more.
            if other.tally().games() > self.tally().games() {
                (self.streak, self.breaks) = (other.streak, other.breaks.clone());
            }
        }
        self.wins = self.wins.max(other.wins);
        self.wins_with_help = self.wins_with_help.max(other.wins_with_help);
        self.losses = self.losses.max(other.losses);
        self.draws = self.draws.max(other.draws);
    }

    fn withdraw(&mut self, id: u64, verdict: Verdict) {
        let total = self.total(verdict);
        *total = total.saturating_sub(1);
        let Some(at) = self.breaks.iter().position(|&(broken_by, _)| broken_by == id) else {
            return;
        };
        // The wins before it now join those after it, which another window may have added.
        let (_, before) = self.breaks.remove(at);
        let after = self.breaks.get_mut(at).map_or(&mut self.streak, |(_, streak)| streak);
        add(after, before);
        self.best_streak = self.best_streak.max(*after);
    }
}

/// An edited file may hold any number, so sums stop at the top.
fn add(total: &mut u32, more: u32) {
    *total = total.saturating_add(more);
}
