//! Where a saved game goes, and what its result changes.

use super::archive::{Archive, is_archived};
use super::save::{Kept, Save};
use super::saved_game::{SavedGame, WrittenGame};
use crate::engine::coach::adaptive::next_rung;
use crate::engine::game::Verdict;
use crate::engine::games::GameId;
use crate::engine::level::Level;

/// How far back in the archive a new practice game looks for the one that it continues.
const LOOK_BACK: u64 = 32;

impl Save {
    pub fn put_game(&mut self, saved: &SavedGame, archive: &Archive) {
        let mut written = WrittenGame::new(saved);
        // What counts is what a later launch will read, with its name cleaned.
        let Some(saved) = written.replay() else { return };
        if let Some(slot) = self.unfinished.iter_mut().find(|game| game.id == saved.id)
            && !saved.is_finished()
        {
            *slot = written;
            return;
        }
        if let Some(earlier) = self.find(saved.id, archive) {
            let Some(before) = earlier.game.replay() else { return };
            if before.is_finished() && saved.is_finished() && earlier.game.moves == written.moves {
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
            if earlier.game.rung_step < 0 {
                self.move_rung(before.game(), Verdict::Win);
            }
            self.remove(&earlier);
        } else if let Some(earlier) = self.practice_continued_by(&saved, archive) {
            self.remove(&earlier);
        }

        if !saved.is_finished() {
            return self.put_unfinished(written, saved.game());
        }
        self.records.count(&saved);
        if let Some((Level::Adaptive(rung), verdict)) = saved.result()
            && rung == self.settings.game(saved.game()).rung
        {
            written.rung_step = self.move_rung(saved.game(), verdict);
        }
        self.recent.push(written);
    }

    /// A game that is played by sending links arrives under a new id with every move.
    fn practice_continued_by(&self, saved: &SavedGame, archive: &Archive) -> Option<Kept> {
        if saved.counts {
            return None;
        }
        let latest = self.archived.saturating_sub(LOOK_BACK)..self.archived;
        let numbers = latest.filter(|&number| is_archived(number, self));
        let is_continued = |earlier: SavedGame| {
            earlier.history.seats == saved.history.seats
                && saved.continues(earlier.history.whole_line())
        };
        self.newest_first(numbers, archive)
            .find(|kept| !kept.game.counts && kept.game.replay().is_some_and(is_continued))
    }

    /// Makes `written` the game to continue, unless it is practice and a real game is in progress.
    fn put_unfinished(&mut self, written: WrittenGame, game: GameId) {
        let other = self.to_continue(game);
        if written.counts || !other.is_some_and(|other| other.counts && other.has_moves()) {
            self.make_current(written);
        } else {
            self.put_aside(written);
        }
    }

    pub fn make_current(&mut self, written: WrittenGame) {
        match self.unfinished.iter_mut().find(|other| other.game == written.game) {
            Some(slot) => {
                let replaced = std::mem::replace(slot, written);
                self.put_aside(replaced);
            }
            None => self.unfinished.push(written),
        }
    }

    fn put_aside(&mut self, written: WrittenGame) {
        if written.was_played() {
            self.recent.push(written);
        }
    }

    /// Returns how far it moved, which is not at all at the ends of the ladder.
    fn move_rung(&mut self, game: GameId, verdict: Verdict) -> i8 {
        let rung = &mut self.settings.game_mut(game).rung;
        let from = std::mem::replace(rung, next_rung(*rung, verdict));
        *rung as i8 - from as i8
    }
}
