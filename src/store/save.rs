//! The contents of `save.ron`.
//!
//! A game and its result change together in this one file, so no crash can part them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::archive::Archive;
use super::progress::Progress;
use super::records::Records;
use super::saved_game::WrittenGame;
use super::settings::Settings;
use crate::engine::games::GameId;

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
    /// The ids of the recent games that came from a backup since the last write.
    #[serde(skip)]
    pub restored: BTreeSet<u64>,
}

/// A game that the store has.
#[derive(Clone)]
pub(super) struct Kept {
    pub game: WrittenGame,
    /// Its number, if it is in the archive.
    pub number: Option<u64>,
}

impl Save {
    pub fn progress_mut(&mut self, game: GameId) -> &mut Progress {
        self.progress.entry(game.id().into()).or_default()
    }

    pub fn to_continue(&self, game: GameId) -> Option<&WrittenGame> {
        self.unfinished.iter().find(|written| written.game == game.id())
    }

    /// Whether the game is in this file, which then overrules the archive.
    pub fn holds(&self, id: u64) -> bool {
        self.held().any(|game| game.id == id)
    }

    fn held(&self) -> impl DoubleEndedIterator<Item = &WrittenGame> {
        self.recent.iter().chain(&self.unfinished)
    }

    pub fn find(&self, id: u64, archive: &Archive) -> Option<Kept> {
        match self.held().rfind(|game| game.id == id) {
            Some(game) => Some(Kept { game: game.clone(), number: None }),
            None => archive.find(id, self),
        }
    }

    /// The games in this file, then those under `numbers` in the archive, newest first. Each is read
    /// when it is reached.
    pub fn newest_first<'a>(
        &'a self,
        numbers: impl DoubleEndedIterator<Item = u64> + 'a,
        archive: &'a Archive,
    ) -> impl Iterator<Item = Kept> + 'a {
        let held = self.held().rev().map(|game| Kept { game: game.clone(), number: None });
        let read = |number| Some(Kept { game: archive.game(number)?, number: Some(number) });
        held.chain(numbers.rev().filter_map(read))
    }

    pub fn remove(&mut self, kept: &Kept) {
        self.unfinished.retain(|game| game.id != kept.game.id);
        self.recent.retain(|game| game.id != kept.game.id);
        self.reopened.extend(kept.number);
    }

    /// Drops the games that the rules do not allow, and says whether there were any.
    pub fn drop_impossible_games(&mut self) -> bool {
        let can_go_on = |game: &WrittenGame| game.replay().is_some_and(|game| !game.is_finished());
        let unfinished = self.unfinished.extract_if(.., |game| !can_go_on(game));
        let recent = self.recent.extract_if(.., |game| game.replay().is_none());
        unfinished.chain(recent).count() > 0
    }
}
