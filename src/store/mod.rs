//! Settings, records and games, kept between visits. The format is in `docs/saves.md`.

mod archive;
mod backend;
mod backup;
mod change;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod files;
mod filing;
mod keeper;
mod memory;
mod merge;
mod names;
mod notices;
mod progress;
mod records;
mod rivals;
mod save;
mod saved_game;
#[cfg(not(target_arch = "wasm32"))]
mod scribe;
mod settings;
mod writing;

use std::sync::Arc;

use self::archive::Archive;
pub use self::backend::{Backend, BackendError, Lock};
pub use self::backup::{BACKUP_FILE, LONGEST_BACKUP, is_backup};
use self::change::{Change, State};
#[cfg(not(target_arch = "wasm32"))]
pub use self::disk::DiskBackend;
pub use self::memory::MemoryBackend;
use self::merge::Merge;
pub use self::merge::Restored;
pub use self::names::{LONGEST_NAME, NameError, clean_name, shown_name};
use self::progress::Progress;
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
pub struct Store {
    shown: State,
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
        &self.shown.save.settings
    }

    /// Returns what `change` returns.
    pub fn change_settings<T>(&mut self, change: impl FnOnce(&mut Settings) -> T) -> T {
        let (before, mut after) = (self.settings().clone(), self.settings().clone());
        let result = change(&mut after);
        self.change(Change::Settings { before, after: after.tidied() });
        result
    }

    /// Call after every move, undo and redo. Saving the same thing again changes nothing.
    ///
    /// An unfinished game becomes the one to continue, and any other that it replaces goes to the
    /// past games; but practice goes there itself rather than replace a real game. A finished one
    /// goes there too, and is counted once; saving it unfinished again withdraws a loss or a draw.
    pub fn save_game(&mut self, game: &SavedGame) {
        self.change(Change::Game(game.clone()));
    }

    /// The game of this kind to continue.
    pub fn unfinished(&self, game: GameId) -> Option<SavedGame> {
        self.shown.save.to_continue(game)?.replay()
    }

    /// Unlike [`Store::unfinished`], this replays nothing.
    pub fn has_unfinished(&self, game: GameId) -> bool {
        self.shown.save.to_continue(game).is_some()
    }

    /// Any kept game, with the moves that other windows have saved since the last refresh.
    pub fn game(&self, id: u64) -> Option<SavedGame> {
        let find = |save: &Save| save.find(id, &self.archive)?.game.replay();
        let in_the_file = || {
            let save: Save = self.archive.files.read(keeper::SAVE).ok()?.good()?;
            (save.serial >= self.shown.save.serial).then(|| find(&save))?
        };
        let is_ahead = self.shown.unwritten_games.contains(&id);
        (!is_ahead).then(in_the_file).flatten().or_else(|| find(&self.shown.save))
    }

    /// Whether the game went on in another window, so that this one plays a copy that does not count.
    pub fn is_copy(&self, id: u64) -> bool {
        self.shown.rivals.copies.contains_key(&id)
    }

    /// What the records hold for this game. Nothing for one that is unfinished or does not count.
    pub fn counted(&self, id: u64) -> Option<Counted> {
        let kept = self.shown.save.find(id, &self.archive).filter(|_| !self.is_copy(id))?;
        Counted::of(&kept.game.replay()?)
    }

    /// One file with everything, for [`Store::restore`]. It reads every past game.
    pub fn back_up(&self) -> String {
        backup::write(&self.shown.save, &self.archive)
    }

    /// Merges a backup in, erasing nothing. An error is a sentence that names the cause.
    pub fn restore(&mut self, file: &str) -> Result<Restored, String> {
        let merge = Merge::new(backup::read(file)?, &*self.archive.files.backend);
        self.refresh();
        let restored = merge.apply(&mut self.shown.save.clone(), &self.archive);
        self.change(Change::Restore(Arc::new(merge)));
        Ok(restored)
    }

    /// With no level, all levels together. The adaptive rungs are one level.
    pub fn tally(&self, game: GameId, level: Option<Level>) -> Tally {
        self.shown.save.records.tally(game, level)
    }

    /// The most wins at Connect Four in one visit.
    pub fn best_visit(&self) -> u32 {
        self.shown.save.records.best_visit
    }

    pub fn note_visit_wins(&mut self, wins: u32) {
        self.change(Change::VisitWins(wins));
    }

    /// Those who have won points, best first.
    pub fn leaderboard(&self) -> Vec<Standing> {
        self.shown.save.records.leaderboard()
    }

    pub fn past_count(&self) -> usize {
        let (save, archive) = (&self.shown.save, &self.archive);
        save.recent.len() + archive.numbers(save).len()
    }

    /// Newest first. Only the games asked for are read.
    pub fn past_games(&self, skip: usize, take: usize) -> Vec<SavedGame> {
        let (save, archive) = (&self.shown.save, &self.archive);
        let recent = save.recent.iter().rev().skip(skip).filter_map(WrittenGame::replay);
        let numbers = std::iter::once_with(|| archive.numbers(save).into_iter().rev()).flatten();
        let older = numbers.skip(skip.saturating_sub(save.recent.len()));
        recent.chain(older.filter_map(|number| archive.game(number)?.replay())).take(take).collect()
    }

    fn progress(&self, game: GameId) -> Option<&Progress> {
        self.shown.save.progress.get(game.id())
    }

    pub fn lesson_done(&self, game: GameId, id: &str) -> bool {
        self.progress(game).is_some_and(|progress| progress.lessons.contains(id))
    }

    pub fn finish_lesson(&mut self, game: GameId, id: &str) {
        self.change(Change::Lesson(game, id.to_owned()));
    }

    pub fn visited(&self, game: GameId) -> bool {
        self.progress(game).is_some_and(|progress| progress.visited)
    }

    pub fn note_visit(&mut self, game: GameId) {
        self.change(Change::Visit(game));
    }

    /// Days are counted from 1970.
    pub fn solve_daily(&mut self, game: GameId, day: i64) {
        self.change(Change::Daily(game, day));
    }

    pub fn daily_solved(&self, game: GameId, day: i64) -> bool {
        self.progress(game).is_some_and(|progress| progress.run_up_to(day).is_some())
    }

    /// Takes one more puzzle besides the daily one, and gives its number: 1, 2, 3 and on, across visits.
    pub fn next_extra_puzzle(&mut self, game: GameId) -> u32 {
        self.change(Change::ExtraPuzzle(game));
        self.progress(game).map_or(1, |progress| progress.extra_puzzles)
    }

    /// A streak lives until a whole day is missed, so today's puzzle may still be unsolved.
    pub fn daily_streak(&self, game: GameId, today: i64) -> u32 {
        let run_up_to = |day| self.progress(game)?.run_up_to(day);
        run_up_to(today).or_else(|| run_up_to(today.saturating_sub(1))).unwrap_or(0)
    }
}
