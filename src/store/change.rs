//! The changes that a window can make, and what it sees after them.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::archive::Archive;
use super::merge::Merge;
use super::rivals::Rivals;
use super::save::Save;
use super::saved_game::SavedGame;
use super::settings::Settings;
use crate::engine::games::GameId;

/// Kept until it is written, so that it can be made again on top of another window's save.
#[derive(Clone)]
pub(super) enum Change {
    Settings { before: Settings, after: Settings },
    Game(SavedGame),
    VisitWins(u32),
    Visit(GameId),
    Lesson(GameId, String),
    Daily(GameId, i64),
    ExtraPuzzle(GameId),
    Restore(Arc<Merge>),
}

impl Change {
    /// Whether making `earlier` just before this change would add nothing.
    pub fn supersedes(&self, earlier: &Change) -> bool {
        matches!((earlier, self), (Change::Game(earlier), Change::Game(later))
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
}

impl State {
    pub fn apply(&mut self, change: &Change, archive: &Archive) {
        let save = &mut self.save;
        match change {
            Change::Settings { before, after } => save.settings.merge(before, after),
            Change::Game(game) => {
                if let Some(game) = self.rivals.reconcile(game, save, archive) {
                    save.put_game(&game, archive);
                    self.unwritten_games.insert(game.id);
                }
            }
            Change::VisitWins(wins) => save.records.best_visit = save.records.best_visit.max(*wins),
            Change::Visit(game) => save.progress_mut(*game).visited = true,
            Change::Lesson(game, id) => _ = save.progress_mut(*game).lessons.insert(id.clone()),
            Change::Daily(game, day) => save.progress_mut(*game).solve(*day),
            Change::ExtraPuzzle(game) => save.progress_mut(*game).take_extra_puzzle(),
            Change::Restore(merge) => _ = merge.apply(save, archive),
        }
    }
}
