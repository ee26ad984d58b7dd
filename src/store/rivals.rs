//! Two windows that continue the same game.
//!
//! Once one has moved on or finished, the other's next save would look like an undo, and erase those
//! moves or withdraw the result. So a save that is merely behind is ignored, and a window that plays
//! otherwise goes on with a copy, which is saved like any game but does not count again.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::archive::Archive;
use super::save::Save;
use super::saved_game::SavedGame;

#[derive(Clone, Default)]
pub(super) struct Rivals {
    /// From the id of a game that went on elsewhere to the id of this window's copy.
    pub copies: BTreeMap<u64, u64>,
    /// For each game, a digest of the moves that this window last saved.
    own: BTreeMap<u64, u64>,
}

impl Rivals {
    /// The game as it should be saved: itself, this window's copy, or not at all.
    pub fn reconcile(
        &mut self,
        game: &SavedGame,
        save: &Save,
        archive: &Archive,
    ) -> Option<SavedGame> {
        let stored = save.find(game.id, archive).and_then(|kept| kept.game.replay());
        if let Some(stored) = stored
            && self.own.get(&game.id) != Some(&digest(&stored))
            && !game.continues(&stored.history.played())
        {
            if stored.continues(game.history.whole_line()) {
                return None;
            }
            let copy = game.copy();
            return Some(SavedGame { id: *self.copies.entry(game.id).or_insert(copy.id), ..copy });
        }
        self.copies.remove(&game.id);
        self.own.insert(game.id, digest(game));
        Some(game.clone())
    }
}

fn digest(game: &SavedGame) -> u64 {
    let mut hasher = DefaultHasher::new();
    game.history.whole_line().to_string().hash(&mut hasher);
    hasher.finish()
}
