//! Where a saved game goes, and what its result changes.

use super::archive::{Archive, is_archived};
use super::profile::{Member, ProfileId};
use super::save::{Kept, Save};
use super::saved_game::{SavedGame, WrittenGame};
use super::settings::TOP_RUNG;
use crate::engine::coach::adaptive::next_rung;
use crate::engine::game::Verdict;
use crate::engine::games::GameId;
use crate::engine::level::Level;

/// How far back in the archive a new practice game looks for the one that it continues.
const LOOK_BACK: u64 = 32;
/// So many finished games can wait for their review.
const TO_REVIEW: usize = 5;

impl Save {
    /// A game that is not yet kept becomes `profile`'s.
    pub fn put_game(&mut self, saved: &SavedGame, profile: ProfileId, archive: &Archive) {
        let earlier = self.find(saved.id, archive);
        let owner = earlier.as_ref().map_or(profile, |kept| kept.game.owner());
        let mut written = WrittenGame::new(saved, owner);
        written.player = self.member_mut(owner).profile().name;
        // What counts is what a later launch will read, with its name cleaned.
        let Some(saved) = written.replay() else { return };
        if let Some(slot) = self.unfinished.iter_mut().find(|game| game.id == saved.id)
            && !saved.is_finished()
        {
            *slot = written;
            return;
        }
        if let Some(earlier) = earlier {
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
            self.withdraw(owner, &before);
            self.member_mut(owner).give_rung_back(&earlier.game, &before);
            self.remove(&earlier);
        } else if let Some(earlier) = self.practice_continued_by(&saved, owner, archive) {
            self.remove(&earlier);
        }

        if !saved.is_finished() {
            return self.put_unfinished(written, saved.game());
        }
        self.count(owner, &saved);
        let member = self.member_mut(owner);
        if saved.result().is_some() {
            member.to_review.push(saved.id);
            member.to_review.drain(..member.to_review.len().saturating_sub(TO_REVIEW));
        }
        if let Some((Level::Adaptive(rung), verdict)) = saved.result()
            && rung == member.settings.game(saved.game()).rung
        {
            (written.rung_step, written.on_ladder) =
                (member.move_rung(saved.game(), verdict), true);
        }
        self.recent.push(written);
    }

    /// A game that is played by sending links arrives under a new id with every move.
    fn practice_continued_by(
        &self,
        saved: &SavedGame,
        owner: ProfileId,
        archive: &Archive,
    ) -> Option<Kept> {
        if saved.counts || saved.bout.is_some() {
            return None;
        }
        let latest = self.archived.saturating_sub(LOOK_BACK)..self.archived;
        let numbers = latest.filter(|&number| is_archived(number, self));
        let is_continued = |earlier: SavedGame| {
            earlier.history.seats == saved.history.seats
                && saved.continues(earlier.history.whole_line())
        };
        self.newest_first(numbers, archive)
            .filter(|Kept { game, .. }| {
                game.owner() == owner && !game.counts && game.bout.is_none()
            })
            .find(|kept| kept.game.replay().is_some_and(is_continued))
    }

    /// Makes `written` the game to continue, unless it is practice and a real game is in progress.
    fn put_unfinished(&mut self, written: WrittenGame, game: GameId) {
        let other = self.to_continue(written.owner(), game);
        if written.counts || !other.is_some_and(|other| other.counts && other.has_moves()) {
            self.make_current(written);
        } else {
            self.put_aside(written);
        }
    }

    pub fn make_current(&mut self, written: WrittenGame) {
        match self.unfinished.iter_mut().find(|other| other.shares_slot_with(&written)) {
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
}

impl WrittenGame {
    pub fn shares_slot_with(&self, other: &WrittenGame) -> bool {
        self.game == other.game && self.owner() == other.owner()
    }
}

impl Member {
    /// Returns how far it moved, which is not at all at the ends of the ladder.
    fn move_rung(&mut self, game: GameId, verdict: Verdict) -> i8 {
        let from = self.settings.game(game).rung;
        let to = next_rung(from, verdict, &self.progress_mut(game).rungs);
        self.progress_mut(game).note_rung(from);
        self.settings.game_mut(game).rung = to;
        to as i8 - from as i8
    }

    fn give_rung_back(&mut self, written: &WrittenGame, saved: &SavedGame) {
        let Some((Level::Adaptive(from), _)) = saved.result() else { return };
        let rung = &mut self.settings.game_mut(saved.game()).rung;
        *rung = rung.saturating_add(written.rung_step.min(0).unsigned_abs()).min(TOP_RUNG);
        // Every game of format 1 is in the history, as nothing marked those at the player's rung.
        let rungs = &mut self.progress_mut(saved.game()).rungs;
        if (written.on_ladder || written.profile.is_none())
            && let Some(at) = rungs.iter().rposition(|&rung| rung == from)
        {
            rungs.remove(at);
        }
    }
}
