//! The contents of `save.ron`, and the changes that can be made to them.
//!
//! A game and its result change together in this one file, so no crash can part them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::archive::Archive;
use super::progress::Progress;
use super::records::Records;
use super::saved_game::{SavedGame, WrittenGame};
use super::settings::{Settings, TOP_RUNG};
use crate::engine::game::Verdict;
use crate::engine::games::GameId;
use crate::engine::level::Level;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Save {
    /// Goes up with each write, to tell the later of two copies.
    pub serial: u64,
    pub settings: Settings,
    pub records: Records,
    /// By the name of the game.
    pub progress: BTreeMap<String, Progress>,
    /// The games to continue: at most one of each kind.
    pub unfinished: Vec<WrittenGame>,
    /// The latest past games, oldest first, on their way to the archive.
    pub recent: Vec<WrittenGame>,
    /// The archive's games have numbers below this.
    pub archived: u64,
    /// The numbers of those that were taken up again.
    pub reopened: BTreeSet<u64>,
}

/// Kept until it is written, so that it can be made again on top of another window's save.
pub(super) enum Change {
    Settings { before: Settings, after: Settings },
    Game(SavedGame),
    VisitWins(u32),
    Visit(GameId),
    Lesson(GameId, String),
    Daily(GameId, i64),
}

impl Change {
    /// Whether making `earlier` just before this change would add nothing.
    pub fn supersedes(&self, earlier: &Change) -> bool {
        matches!((earlier, self), (Change::Game(earlier), Change::Game(later))
            if earlier.id == later.id && !earlier.is_finished() && !later.is_finished())
    }
}

impl Save {
    pub fn apply(&mut self, change: &Change, archive: &Archive) {
        match change {
            Change::Settings { before, after } => self.settings.merge(before, after),
            Change::Game(saved) => self.put_game(saved, archive),
            Change::VisitWins(wins) => self.records.best_visit = self.records.best_visit.max(*wins),
            Change::Visit(game) => self.progress_mut(*game).visited = true,
            Change::Lesson(game, id) => _ = self.progress_mut(*game).lessons.insert(id.clone()),
            Change::Daily(game, day) => self.progress_mut(*game).solve(*day),
        }
    }

    fn progress_mut(&mut self, game: GameId) -> &mut Progress {
        self.progress.entry(game.id().into()).or_default()
    }

    /// Whether the game is in this file, which then overrules the archive.
    pub fn holds(&self, id: u64) -> bool {
        self.unfinished.iter().chain(&self.recent).any(|game| game.id == id)
    }

    /// The past game with this id, and its number if it is in the archive.
    pub fn past_game(&self, id: u64, archive: &Archive) -> Option<(WrittenGame, Option<u64>)> {
        if self.holds(id) {
            return self.recent.iter().find(|game| game.id == id).map(|game| (game.clone(), None));
        }
        archive.find(id, self).map(|(number, game)| (game, Some(number)))
    }

    /// Drops the games that the rules do not allow, and says whether there were any.
    pub fn drop_impossible_games(&mut self) -> bool {
        let can_go_on = |game: &WrittenGame| game.replay().is_some_and(|game| !game.is_finished());
        let unfinished = self.unfinished.extract_if(.., |game| !can_go_on(game));
        let recent = self.recent.extract_if(.., |game| game.replay().is_none());
        unfinished.chain(recent).count() > 0
    }

    fn put_game(&mut self, saved: &SavedGame, archive: &Archive) {
        let mut written = WrittenGame::new(saved);
        // What counts is what a later launch will read, with its name cleaned.
        let Some(saved) = written.replay() else { return };
        if let Some((earlier, number)) = self.past_game(saved.id, archive) {
            let Some(before) = earlier.replay() else { return };
            if before.is_finished() && saved.is_finished() && earlier.moves == written.moves {
                // The owl's last line can come after the last move.
                if let Some(recent) = self.recent.iter_mut().find(|game| game.id == saved.id) {
                    recent.comments = written.comments;
                }
                return;
            }
            if before.history.verdict() == Some(Verdict::Win) {
                return;
            }
            self.records.withdraw(&before);
            self.move_rung(before.game(), earlier.rung_step.saturating_neg());
            self.recent.retain(|game| game.id != saved.id);
            self.reopened.extend(number);
        }

        if saved.is_finished() {
            self.unfinished.retain(|game| game.id != saved.id);
            self.records.count(&saved);
            written.rung_step = match saved.result() {
                Some((Level::Adaptive(_), Verdict::Win)) => self.move_rung(saved.game(), 1),
                Some((Level::Adaptive(_), Verdict::Loss)) => self.move_rung(saved.game(), -1),
                _ => 0,
            };
            self.recent.push(written);
        } else if let Some(slot) = self.unfinished.iter_mut().find(|it| it.game == written.game) {
            let replaced = std::mem::replace(slot, written);
            if replaced.id != saved.id && replaced.has_moves() {
                self.recent.push(replaced);
            }
        } else {
            self.unfinished.push(written);
        }
    }

    /// Returns how far it moved, which is less than `step` at the ends of the ladder.
    fn move_rung(&mut self, game: GameId, step: i8) -> i8 {
        let rung = &mut self.settings.game_mut(game).rung;
        let from = std::mem::replace(rung, rung.saturating_add_signed(step).min(TOP_RUNG));
        *rung as i8 - from as i8
    }
}
