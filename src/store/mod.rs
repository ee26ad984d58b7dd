//! Settings, records and games, kept between visits. The format is in `docs/saves.md`.

mod archive;
mod backend;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod files;
mod keeper;
mod memory;
mod notices;
mod progress;
mod records;
mod rivals;
mod save;
mod saved_game;
mod settings;

use self::archive::Archive;
pub use self::backend::{Backend, BackendError, Lock};
#[cfg(not(target_arch = "wasm32"))]
pub use self::disk::DiskBackend;
use self::keeper::Keeper;
pub use self::memory::MemoryBackend;
use self::progress::Progress;
pub use self::records::{Standing, Tally, points_for};
use self::rivals::Rivals;
use self::save::{Change, Save};
pub use self::saved_game::SavedGame;
use self::saved_game::WrittenGame;
pub use self::settings::{GameSettings, LONGEST_NAME, Pace, Settings, clean_name};
use crate::engine::games::GameId;
use crate::engine::level::Level;

/// Every change is saved at once, on top of whatever other windows have saved. A change that cannot
/// be saved holds in memory, and is saved with the next one that can.
pub struct Store {
    keeper: Keeper,
    rivals: Rivals,
}

impl Store {
    /// Never fails: trouble is reported through [`Store::take_notices`].
    pub fn open(backend: Box<dyn Backend>) -> Store {
        let mut store = Store { keeper: Keeper::new(backend), rivals: Rivals::default() };
        store.refresh();
        store
    }

    /// Messages for the player. Each is given once in a visit.
    pub fn take_notices(&mut self) -> Vec<String> {
        self.keeper.archive.files.notices().take()
    }

    /// Picks up other windows' changes, and tries again to save any that failed.
    pub fn refresh(&mut self) {
        self.update(|_, _, _| None);
    }

    fn change(&mut self, change: Change) {
        self.update(|_, _, _| Some(change));
    }

    /// `decide` sees the save as it is now, with other windows' changes.
    fn update(&mut self, decide: impl FnOnce(&Save, &Archive, &mut Rivals) -> Option<Change>) {
        self.keeper.update(|save, archive| decide(save, archive, &mut self.rivals));
        self.rivals.notice_unfinished(&self.keeper.save);
    }

    pub fn settings(&self) -> &Settings {
        &self.keeper.save.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.update(|save, _, _| {
            let (before, mut after) = (save.settings.clone(), save.settings.clone());
            change(&mut after);
            Some(Change::Settings { before, after: after.tidied() })
        });
    }

    /// Call after every move, undo and redo. Saving the same thing again changes nothing.
    ///
    /// An unfinished game becomes the one to continue, and any other that it replaces goes to the
    /// past games. A finished one goes there too, and is counted once; saving it unfinished again
    /// withdraws a loss or a draw.
    pub fn save_game(&mut self, game: &SavedGame) {
        self.update(|save, archive, rivals| {
            Some(Change::Game(rivals.reconcile(game.clone(), save, archive)))
        });
    }

    /// The game of this kind to continue.
    pub fn unfinished(&self, game: GameId) -> Option<SavedGame> {
        self.keeper.save.unfinished.iter().find(|written| written.game == game.id())?.replay()
    }

    /// With no level, all levels together. The adaptive rungs are one level.
    pub fn tally(&self, game: GameId, level: Option<Level>) -> Tally {
        self.keeper.save.records.tally(game, level)
    }

    /// The most wins at Connect Four in one visit.
    pub fn best_visit(&self) -> u32 {
        self.keeper.save.records.best_visit
    }

    pub fn note_visit_wins(&mut self, wins: u32) {
        self.change(Change::VisitWins(wins));
    }

    /// Isolate's players, best first.
    pub fn leaderboard(&self) -> Vec<Standing> {
        self.keeper.save.records.leaderboard()
    }

    pub fn past_count(&self) -> usize {
        let Keeper { save, archive, .. } = &self.keeper;
        save.recent.len() + archive.numbers(save).len()
    }

    /// Newest first. Only the games asked for are read.
    pub fn past_games(&self, skip: usize, take: usize) -> Vec<SavedGame> {
        let Keeper { save, archive, .. } = &self.keeper;
        let recent = save.recent.iter().rev().skip(skip).filter_map(WrittenGame::replay);
        let numbers = std::iter::once_with(|| archive.numbers(save).into_iter().rev()).flatten();
        let older = numbers.skip(skip.saturating_sub(save.recent.len()));
        recent.chain(older.filter_map(|number| archive.game(number))).take(take).collect()
    }

    fn progress(&self, game: GameId) -> Option<&Progress> {
        self.keeper.save.progress.get(game.id())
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

    /// A streak lives until a whole day is missed, so today's puzzle may still be unsolved.
    pub fn daily_streak(&self, game: GameId, today: i64) -> u32 {
        let run_up_to = |day| self.progress(game)?.run_up_to(day);
        run_up_to(today).or_else(|| run_up_to(today.saturating_sub(1))).unwrap_or(0)
    }
}

impl Drop for Store {
    /// A last try for changes that could not be saved when they were made.
    fn drop(&mut self) {
        if self.keeper.has_unwritten_changes() {
            self.refresh();
        }
    }
}
