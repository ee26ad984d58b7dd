//! The contents of `save.ron`.
//!
//! A game and its result change together in this one file, so no crash can part them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::archive::Archive;
use super::bouts::Scores;
use super::notes::Notes;
use super::profile::{ANIMALS, Member, ProfileId, is_default};
use super::saved_game::{SavedGame, WrittenGame};
use super::settings::Settings;
use super::written_settings;
use crate::engine::games::GameId;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Save {
    /// Goes up with each write, to tell the later of two copies.
    pub serial: u64,
    /// The device's.
    #[serde(with = "written_settings::device")]
    pub settings: Settings,
    /// The profile that was last chosen, in any window.
    pub current: ProfileId,
    pub profiles: Vec<Member>,
    #[serde(skip_serializing_if = "is_default")]
    pub scores: Scores,
    /// The games to continue: for each profile, at most one of each kind.
    pub unfinished: Vec<WrittenGame>,
    /// The latest past games, oldest first, on their way to the archive.
    pub recent: Vec<WrittenGame>,
    /// The archive's games have numbers below this.
    pub archived: u64,
    /// The numbers of those that were taken up again.
    pub reopened: BTreeSet<u64>,
    /// Only a backup has these.
    #[serde(skip_serializing_if = "is_default")]
    pub notes: Notes,
    /// The ids of the recent games that came from a backup since the last write.
    #[serde(skip)]
    pub restored: BTreeSet<u64>,
}

impl Default for Save {
    fn default() -> Self {
        Save {
            serial: 0,
            settings: Settings::default(),
            current: ProfileId::FIRST,
            profiles: vec![Member::new(ProfileId::FIRST, "", ANIMALS[0])],
            scores: Scores::default(),
            unfinished: Vec::new(),
            recent: Vec::new(),
            archived: 0,
            reopened: BTreeSet::new(),
            notes: Notes::new(),
            restored: BTreeSet::new(),
        }
    }
}

/// A game that the store has.
#[derive(Clone)]
pub(super) struct Kept {
    pub game: WrittenGame,
    /// Its number, if it is in the archive.
    pub number: Option<u64>,
}

impl Save {
    /// Adds the game's result, if it has one that counts.
    pub fn count(&mut self, owner: ProfileId, saved: &SavedGame) {
        self.member_named(owner, &saved.player).records.count(saved);
        self.scores.add(saved, 1);
    }

    pub fn withdraw(&mut self, owner: ProfileId, saved: &SavedGame) {
        let member = self.member_mut(owner);
        member.records.withdraw(saved);
        member.to_review.retain(|&id| id != saved.id);
        self.scores.add(saved, -1);
    }

    pub fn to_continue(&self, owner: ProfileId, game: GameId) -> Option<&WrittenGame> {
        self.unfinished.iter().find(|written| written.owner() == owner && written.game == game.id())
    }

    /// The game under its owner's name of today.
    pub fn replay(&self, written: &WrittenGame) -> Option<SavedGame> {
        let player = self.member(written.owner())?.profile().name;
        Some(SavedGame { player, ..written.replay()? })
    }

    /// Whether the game is in this file, which then overrules the archive.
    pub fn holds(&self, id: u64) -> bool {
        self.held().any(|game| game.id == id)
    }

    pub fn held(&self) -> impl DoubleEndedIterator<Item = &WrittenGame> {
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
