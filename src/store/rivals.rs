//! Two windows that continue the same game.
//!
//! Once one has moved on or finished, the other's next move would look like an undo, and erase those
//! moves or withdraw the result. So that window goes on with a copy, which is saved like any game but
//! does not count again.

use std::collections::{BTreeMap, BTreeSet};

use super::archive::Archive;
use super::save::Save;
use super::saved_game::{SavedGame, WrittenGame};
use crate::engine::game::Game;

#[derive(Default)]
pub(super) struct Rivals {
    /// Games that this window has seen unfinished, and has not itself finished since.
    open: BTreeSet<u64>,
    /// From the id of a game that went on elsewhere to the id of this window's copy.
    copies: BTreeMap<u64, u64>,
    /// The moves that this window last saved for each unfinished game.
    saved: BTreeMap<u64, String>,
}

impl Rivals {
    pub fn notice_unfinished(&mut self, save: &Save) {
        self.open.extend(save.unfinished.iter().map(|game| game.id));
    }

    /// The game as it should be saved: itself, or this window's copy.
    pub fn reconcile(&mut self, game: SavedGame, save: &Save, archive: &Archive) -> SavedGame {
        let moves = WrittenGame::new(&game).moves;
        let stored = save.unfinished.iter().find(|stored| stored.id == game.id);
        if stored.is_some_and(|stored| stored.moves == moves) {
            self.copies.remove(&game.id);
        }
        let went_otherwise = stored
            .zip(self.saved.get(&game.id))
            .is_some_and(|(stored, own)| stored.moves != *own && !moves.starts_with(&stored.moves));
        if went_otherwise || (self.open.contains(&game.id) && ended_otherwise(&game, save, archive))
        {
            self.copies.entry(game.id).or_insert(game.id ^ (game.history.position().key() | 1));
        }
        let game = match self.copies.get(&game.id) {
            Some(&id) => SavedGame { id, counts: false, ..game },
            None => game,
        };
        if game.is_finished() {
            self.open.remove(&game.id);
            self.saved.remove(&game.id);
        } else {
            self.saved.insert(game.id, moves);
        }
        game
    }
}

fn ended_otherwise(game: &SavedGame, save: &Save, archive: &Archive) -> bool {
    let past = save.past_game(game.id, archive).and_then(|(past, _)| past.replay());
    past.is_some_and(|past| {
        past.is_finished() && past.history.whole_line() != game.history.whole_line()
    })
}
