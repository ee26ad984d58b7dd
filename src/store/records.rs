//! Wins, losses, draws, streaks, points and the opponents beaten.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::profile::{ProfileId, is_default};
use super::saved_game::SavedGame;
use super::settings::level_name;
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
    pub profile: ProfileId,
    /// May be empty.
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
    /// Whose game it is. `None` for a profile with no name.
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
    with_game!(game, G => G::POINTS).map(|points| points[level.third()])
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Records {
    /// By the names of the game and the level.
    tallies: BTreeMap<String, BTreeMap<String, Record>>,
    #[serde(skip_serializing_if = "is_default")]
    pub best_visit: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub score: Score,
    /// By the name of the game, the rungs that were beaten.
    #[serde(skip_serializing_if = "is_default")]
    beaten: BTreeMap<String, BTreeSet<String>>,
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
pub(super) struct Score {
    pub points: u32,
    pub wins: u32,
}

impl Score {
    pub fn add(&mut self, more: &Score) {
        add(&mut self.points, more.points);
        add(&mut self.wins, more.wins);
    }
}

impl Records {
    pub fn tally(&self, game: GameId, level: Option<Level>) -> Tally {
        let level = level.map_or(ALL_LEVELS, |level| level.id(game));
        let record = self.tallies.get(game.id()).and_then(|levels| levels.get(level));
        record.map(Record::tally).unwrap_or_default()
    }

    pub fn has_beaten(&self, game: GameId, level: Level) -> bool {
        match level {
            Level::Adaptive(_) => {
                (self.beaten.get(game.id())).is_some_and(|it| it.contains(&level.full_id(game)))
            }
            fixed => self.tally(game, Some(fixed)).wins > 0,
        }
    }

    /// The tallies already tell of the fixed levels.
    pub fn note_beaten(&mut self, game: GameId, level: Level) {
        if let Level::Adaptive(_) = level {
            self.beaten.entry(game.id().into()).or_default().insert(level_name(game, level));
        }
    }

    /// Adds the game's result, if it has one that counts.
    pub fn count(&mut self, saved: &SavedGame) {
        let Some((level, verdict)) = saved.result() else { return };
        self.change(saved.game(), level, |record| record.count(saved, verdict));
        if verdict == Verdict::Win {
            self.note_beaten(saved.game(), level);
            if let Some(points) = points(saved.game(), level) {
                self.score.add(&Score { points, wins: 1 });
            }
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
            self.score.points = self.score.points.max(other.score.points);
            self.score.wins = self.score.wins.max(other.score.wins);
            for (game, rungs) in &other.beaten {
                self.beaten.entry(game.clone()).or_default().extend(rungs.iter().cloned());
            }
        }
        self.best_visit = self.best_visit.max(backup.best_visit);
    }

    /// Makes `parts`, which were counted from each player's games, add up to these shared records.
    pub fn share_out(&self, parts: &mut [&mut Records], heir: usize) {
        parts[heir].best_visit = self.best_visit;
        for (game, levels) in &self.tallies {
            for (level, whole) in levels {
                let take = |part: &mut &mut Records| part.tallies.get_mut(game)?.remove(level);
                let mut shares: Vec<_> =
                    parts.iter_mut().map(|it| take(it).unwrap_or_default()).collect();
                whole.share_out(&mut shares, heir);
                for (part, share) in parts.iter_mut().zip(shares).filter(|(_, it)| !is_default(it))
                {
                    part.tallies.entry(game.clone()).or_default().insert(level.clone(), share);
                }
            }
        }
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

    fn share_out(&self, shares: &mut [Record], heir: usize) {
        let totals: [fn(&mut Record) -> &mut u32; 4] = [
            |it| &mut it.wins,
            |it| &mut it.wins_with_help,
            |it| &mut it.losses,
            |it| &mut it.draws,
        ];
        for total in totals {
            let counted = shares.iter_mut().map(|it| *total(it)).fold(0, u32::saturating_add);
            add(total(&mut shares[heir]), total(&mut self.clone()).saturating_sub(counted));
        }
        let players = shares.iter().filter(|share| share.tally().games() > 0).count();
        let most = (0..shares.len())
            .max_by_key(|&at| (shares[at].wins, shares[at].tally().games(), at == heir));
        let share = &mut shares[most.unwrap_or(heir)];
        share.best_streak = share.best_streak.max(self.best_streak);
        if players <= 1 {
            (share.streak, share.best_streak) = (self.streak, self.best_streak);
            share.breaks.clone_from(&self.breaks);
        }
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
