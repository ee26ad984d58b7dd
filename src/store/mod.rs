//! Profiles, settings, records and games, kept between visits. The format is in `docs/saves.md`.

mod archive;
mod backend;
mod backup;
mod bouts;
mod change;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod family;
mod files;
mod filing;
mod keeper;
mod matching;
mod memory;
mod merge;
mod migration;
mod mistakes;
mod names;
mod notes;
mod notices;
mod profile;
mod progress;
mod rating;
mod records;
mod rivals;
mod runs;
mod save;
mod saved_game;
mod school;
#[cfg(not(target_arch = "wasm32"))]
mod scribe;
mod settings;
mod writing;
mod written_settings;

use std::cmp::Reverse;
use std::sync::Arc;

use self::archive::Archive;
pub use self::backend::{Backend, BackendError, Lock};
pub use self::backup::{BACKUP_FILE, LONGEST_BACKUP, is_backup};
pub use self::bouts::Bout;
use self::change::{Change, OwnChange, State};
#[cfg(not(target_arch = "wasm32"))]
pub use self::disk::DiskBackend;
pub use self::family::DAYS_TO_UNDELETE;
pub use self::memory::MemoryBackend;
use self::merge::Merge;
pub use self::merge::Restored;
use self::migration::Stored;
pub use self::mistakes::{MOST_MISTAKES, Mistake};
pub use self::names::{LONGEST_NAME, clean_name, shown_name};
pub use self::notes::MOST_LINES;
use self::profile::Member;
pub use self::profile::{ANIMALS, Profile, ProfileId};
use self::records::Score;
pub use self::records::{Counted, Standing, Tally};
use self::save::Save;
pub use self::saved_game::SavedGame;
use self::saved_game::WrittenGame;
pub use self::settings::{GameSettings, Pace, Settings};
use self::writing::Writer;
use crate::engine::games::GameId;
use crate::engine::level::Level;

/// Every change shows at once, and is saved on top of whatever other windows have saved. A change
/// that cannot be saved holds in memory, and is saved with the next one that can.
///
/// Whatever a profile has is read and changed for this window's [`Store::profile`].
pub struct Store {
    shown: State,
    current: ProfileId,
    /// The device's with the profile's.
    settings: Settings,
    /// For reading. The writer has its own.
    archive: Archive,
    writer: Writer,
    revision: u64,
}

impl Store {
    /// Whether nothing has been saved yet, in this visit or another.
    pub fn is_first_visit(&self) -> bool {
        self.shown.save == Save::default()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Returns what `change` returns.
    pub fn change_settings<T>(&mut self, change: impl FnOnce(&mut Settings) -> T) -> T {
        let (before, mut after) = (self.settings().clone(), self.settings().clone());
        let result = change(&mut after);
        self.change(Change::Settings {
            profile: self.current,
            before: before.into(),
            after: after.into(),
        });
        result
    }

    /// Call after every move, undo and redo. Saving the same thing again changes nothing.
    ///
    /// An unfinished game becomes the one to continue, and any other that it replaces goes to the
    /// past games; but practice goes there itself rather than replace a real game. A finished one
    /// goes there too, and is counted once; saving it unfinished again withdraws a loss or a draw.
    pub fn save_game(&mut self, game: &SavedGame) {
        self.change(Change::Game(game.clone(), self.current));
    }

    /// The game of this kind to continue.
    pub fn unfinished(&self, game: GameId) -> Option<SavedGame> {
        self.shown.save.replay(self.shown.save.to_continue(self.current, game)?)
    }

    /// Unlike [`Store::unfinished`], this replays nothing.
    pub fn has_unfinished(&self, game: GameId) -> bool {
        self.shown.save.to_continue(self.current, game).is_some()
    }

    /// Any kept game, with the moves that other windows have saved since the last refresh.
    pub fn game(&self, id: u64) -> Option<SavedGame> {
        let find = |save: &Save| save.replay(&save.find(id, &self.archive)?.game);
        let in_the_file = || {
            let stored = self.archive.files.read_with(keeper::SAVE, Stored::decode).ok()?.good()?;
            let save = stored.save;
            (save.serial >= self.shown.save.serial).then(|| find(&save))?
        };
        let is_ahead = self.shown.unwritten_games.contains(&id);
        (!is_ahead).then(in_the_file).flatten().or_else(|| find(&self.shown.save))
    }

    pub fn owner_of(&self, game: u64) -> Option<ProfileId> {
        Some(self.shown.save.find(game, &self.archive)?.game.owner())
    }

    /// Whether the game went on in another window, so that this one plays a copy that does not count.
    pub fn is_copy(&self, id: u64) -> bool {
        self.shown.rivals.copies.contains_key(&id)
    }

    /// What the records hold for this game. Nothing for one that is unfinished or does not count.
    pub fn counted(&self, id: u64) -> Option<Counted> {
        let kept = self.shown.save.find(id, &self.archive).filter(|_| !self.is_copy(id))?;
        Counted::of(&self.shown.save.replay(&kept.game)?)
    }

    /// One file with everything, for [`Store::restore`]. It reads every past game.
    pub fn back_up(&self) -> String {
        backup::write(&self.shown, &self.archive)
    }

    /// Merges a backup in, erasing nothing. An error is a sentence that names the cause.
    pub fn restore(&mut self, file: &str) -> Result<Restored, String> {
        let merge = Merge::new(backup::read(file)?, &self.archive);
        self.refresh();
        let mut merged = self.shown.save.clone();
        let restored = merge.apply(&mut merged, &self.archive);
        let is_new_machine = merged.current != self.shown.save.current;
        self.change(Change::Restore(Arc::new(merge)));
        if is_new_machine {
            self.switch_to(merged.current);
        }
        Ok(restored)
    }

    /// With no level, all levels together. The adaptive rungs are one level.
    pub fn tally(&self, game: GameId, level: Option<Level>) -> Tally {
        self.member().records.tally(game, level)
    }

    /// The most wins at Connect Four in one visit.
    pub fn best_visit(&self) -> u32 {
        self.member().records.best_visit
    }

    pub fn note_visit_wins(&mut self, wins: u32) {
        self.change_own(OwnChange::VisitWins(wins));
    }

    /// The whole family's: those who have won points, best first.
    pub fn leaderboard(&self) -> Vec<Standing> {
        let standing = |member: &Member| {
            let Score { points, wins } = member.records.score;
            (wins > 0).then(|| Standing {
                profile: member.id,
                name: member.profile().name,
                points,
                wins,
            })
        };
        let mut standings: Vec<_> = self.shown.save.living().filter_map(standing).collect();
        standings.sort_by_key(|it| (Reverse((it.points, it.wins)), it.name.clone()));
        standings
    }

    /// How many games each of two players has won against the other. `None` is a guest.
    pub fn score(&self, game: GameId, players: [Option<ProfileId>; 2]) -> [u32; 2] {
        self.shown.save.scores.of(game, players)
    }

    pub fn past_count(&self) -> usize {
        self.recent().count() + self.archived().count()
    }

    /// Newest first. Only the games asked for are read.
    pub fn past_games(&self, skip: usize, take: usize) -> Vec<SavedGame> {
        let save = &self.shown.save;
        let recent = self.recent().skip(skip).filter_map(|game| save.replay(game));
        let numbers = std::iter::once_with(|| self.archived()).flatten();
        let older = numbers.skip(skip.saturating_sub(self.recent().count()));
        let older = older.filter_map(|number| save.replay(&self.archive.game(number)?));
        recent.chain(older).take(take).collect()
    }

    fn recent(&self) -> impl Iterator<Item = &WrittenGame> {
        self.shown.save.recent.iter().rev().filter(|game| game.owner() == self.current)
    }

    fn archived(&self) -> impl Iterator<Item = u64> {
        let (numbers, own) = (self.archive.numbers(&self.shown.save), &self.member().past);
        numbers.into_iter().rev().filter(|&number| own.contains(number))
    }
}
