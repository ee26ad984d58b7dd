//! The members of a family, and what each of them has.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::mistakes::Mistakes;
use super::names::clean_name;
use super::progress::Progress;
use super::records::Records;
use super::runs::Runs;
use super::settings::Settings;
use super::written_settings;
use crate::engine::games::GameId;

pub const ANIMALS: [&str; 8] = ["cat", "dog", "panda", "lion", "koala", "mouse", "pig", "elephant"];

/// It stays the same when the name changes.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct ProfileId(u64);

impl ProfileId {
    /// That of the profile which every save begins with.
    pub(super) const FIRST: ProfileId = ProfileId(0);

    /// Ids follow from the first name, so that two windows or machines agree on them.
    pub(super) fn of(name: &str) -> ProfileId {
        if name.is_empty() { ProfileId::FIRST } else { ProfileId(digest(name) >> 32 | 1) }
    }

    /// This id, or the next that is not taken.
    pub(super) fn or_next(self, is_taken: impl Fn(ProfileId) -> bool) -> ProfileId {
        let mut ids = (0..).map(|step| ProfileId(self.0.wrapping_add(step)));
        ids.find(|&id| !is_taken(id)).expect("the ids outlast the profiles")
    }
}

/// FNV-1a. Saves hold these, so it must never change, as the standard library's hash may.
pub(super) fn digest(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub id: ProfileId,
    /// May be empty.
    pub name: String,
    /// One of [`ANIMALS`].
    pub animal: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Member {
    pub id: ProfileId,
    pub name: String,
    pub animal: String,
    #[serde(skip_serializing_if = "is_default")]
    pub deleted: bool,
    /// The first day on which it was seen to be deleted.
    #[serde(skip_serializing_if = "is_default")]
    pub deleted_on: Option<i64>,
    #[serde(with = "written_settings::own")]
    pub settings: Settings,
    pub records: Records,
    /// By the name of the game.
    pub progress: BTreeMap<String, Progress>,
    #[serde(skip_serializing_if = "is_default")]
    pub mistakes: Mistakes,
    /// The ids of its latest games whose mistakes are still to be found.
    #[serde(skip_serializing_if = "is_default")]
    pub to_review: Vec<u64>,
    /// The numbers of its games in the archive.
    pub past: Runs,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Member {
    pub fn new(id: ProfileId, name: &str, animal: &str) -> Member {
        Member { id, name: name.into(), animal: animal.into(), ..Member::default() }
    }

    pub fn profile(&self) -> Profile {
        let animal = ANIMALS.into_iter().find(|&animal| animal == self.animal);
        let (name, animal) = (clean_name(&self.name), animal.unwrap_or(ANIMALS[0]).into());
        Profile { id: self.id, name, animal }
    }

    pub fn progress_mut(&mut self, game: GameId) -> &mut Progress {
        self.progress.entry(game.id().into()).or_default()
    }
}
