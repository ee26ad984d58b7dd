//! The changes that a window can make, and what it sees after them.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::archive::Archive;
use super::family::FamilyChange;
use super::merge::Merge;
use super::mistakes::Mistake;
use super::notes::{self, Notes};
use super::profile::{Member, ProfileId};
use super::rivals::Rivals;
use super::save::Save;
use super::saved_game::SavedGame;
use super::settings::Settings;
use crate::engine::games::GameId;

/// Kept until it is written, so that it can be made again on top of another window's save.
#[derive(Clone)]
pub(super) enum Change {
    Settings { profile: ProfileId, before: Box<Settings>, after: Box<Settings> },
    Game(SavedGame, ProfileId),
    Own(ProfileId, OwnChange),
    Family(FamilyChange),
    Note(String, Vec<String>),
    Restore(Arc<Merge>),
}

/// A change to one profile alone.
#[derive(Clone)]
pub(super) enum OwnChange {
    VisitWins(u32),
    Visit(GameId),
    Lesson(GameId, String),
    Daily(GameId, i64),
    ExtraPuzzle(GameId),
    SeePuzzle(GameId, u64),
    Puzzle {
        game: GameId,
        difficulty: u8,
        theme: String,
        solved: bool,
    },
    /// With the id of the game that they were made in.
    Mistakes(u64, Vec<Mistake>),
    Answer {
        id: u64,
        solved: bool,
        today: i64,
    },
}

impl Change {
    /// Whether making `earlier` just before this change would add nothing.
    pub fn supersedes(&self, earlier: &Change) -> bool {
        matches!((earlier, self), (Change::Game(earlier, _), Change::Game(later, _))
            if earlier.id == later.id
                && !earlier.is_finished()
                && !later.is_finished()
                && later.continues(earlier.history.whole_line()))
    }
}

/// The save as one window has it.
#[derive(Clone, Default)]
pub(super) struct State {
    pub save: Save,
    pub rivals: Rivals,
    /// The ids of the games whose latest changes are not yet in the file.
    pub unwritten_games: BTreeSet<u64>,
    pub unwritten_notes: Notes,
}

impl State {
    pub fn apply(&mut self, change: &Change, archive: &Archive) {
        let save = &mut self.save;
        match change {
            Change::Settings { profile, before, after } => {
                let own = save.member_mut(*profile).settings.clone();
                let mut settings = Settings::of(&save.settings, &own);
                settings.merge(before, after);
                (save.settings, save.member_mut(*profile).settings) = settings.parts();
            }
            Change::Game(game, profile) => {
                if let Some(game) = self.rivals.reconcile(game, save, archive) {
                    save.put_game(&game, *profile, archive);
                    self.unwritten_games.insert(game.id);
                }
            }
            Change::Own(profile, change) => save.member_mut(*profile).apply(change),
            Change::Family(change) => save.change_family(change),
            Change::Note(key, note) => _ = self.unwritten_notes.insert(key.clone(), note.clone()),
            Change::Restore(merge) => {
                merge.apply(save, archive);
                notes::merge(&merge.notes, &mut self.unwritten_notes, &archive.files);
            }
        }
    }
}

impl Member {
    fn apply(&mut self, change: &OwnChange) {
        match *change {
            OwnChange::VisitWins(wins) => {
                self.records.best_visit = self.records.best_visit.max(wins)
            }
            OwnChange::Visit(game) => self.progress_mut(game).visited = true,
            OwnChange::Lesson(game, ref id) => {
                _ = self.progress_mut(game).lessons.insert(id.clone())
            }
            OwnChange::Daily(game, day) => self.progress_mut(game).solve(day),
            OwnChange::ExtraPuzzle(game) => self.progress_mut(game).take_extra_puzzle(),
            OwnChange::SeePuzzle(game, key) => self.progress_mut(game).rating.see(key),
            OwnChange::Puzzle { game, difficulty, ref theme, solved } => {
                self.progress_mut(game).rating.note(difficulty, theme, solved);
            }
            OwnChange::Mistakes(from, ref mistakes) => {
                self.to_review.retain(|&id| id != from);
                for mistake in mistakes {
                    if self.mistakes.add(mistake, from) {
                        let missed = &mut self.progress_mut(mistake.game).missed;
                        let times = missed.entry(mistake.idea.clone()).or_default();
                        *times = times.saturating_add(1);
                    }
                }
            }
            OwnChange::Answer { id, solved, today } => self.mistakes.answer(id, solved, today),
        }
    }
}
