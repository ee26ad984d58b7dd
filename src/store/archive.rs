//! Past games, one to a numbered file, so that their number slows neither start-up nor a save.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::backend::BackendError;
use super::files::{Files, Found, encode};
use super::notices::Notice;
use super::runs::Runs;
use super::save::{Kept, Save};
use super::saved_game::WrittenGame;

const PAST: &str = "past/";
pub(super) const INDEX: &str = "index/";
/// A prime, so that ids made from a clock spread evenly.
const INDEX_FILES: u64 = 61;

/// From a game's id to its number. Only a pointer: the game's own file has the last word.
type Index = BTreeMap<u64, u64>;

fn game_key(number: u64) -> String {
    format!("{PAST}{number:06}.ron")
}

fn index_key(id: u64) -> String {
    format!("{INDEX}{:02}.ron", id % INDEX_FILES)
}

pub(super) struct Archive {
    pub files: Files,
    /// The numbers of the files, in order. Listed when first wanted.
    listing: Mutex<Option<Vec<u64>>>,
    /// The numbers of games that could not be read, and were left where they are.
    unreadable: Mutex<Vec<u64>>,
}

impl Archive {
    pub fn new(files: Files) -> Self {
        Archive { files, listing: Mutex::default(), unreadable: Mutex::default() }
    }

    fn listing(&self) -> MutexGuard<'_, Option<Vec<u64>>> {
        self.listing.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn forget_listing(&self) {
        *self.listing() = None;
    }

    fn list(&self) -> Vec<u64> {
        let keys = self.files.backend.keys(PAST).unwrap_or_default();
        let number = |key: &String| key.strip_prefix(PAST)?.strip_suffix(".ron")?.parse().ok();
        let mut numbers: Vec<u64> = keys.iter().filter_map(number).collect();
        numbers.sort_unstable();
        numbers
    }

    /// The numbers of the games that `save` counts as archived, oldest first.
    pub fn numbers(&self, save: &Save) -> Vec<u64> {
        let mut listing = self.listing();
        let all = listing.get_or_insert_with(|| self.list()).iter().copied();
        all.filter(|&number| is_archived(number, save)).collect()
    }

    /// A game that cannot be read drops out of [`Archive::numbers`].
    pub fn game(&self, number: u64) -> Option<WrittenGame> {
        let game = self.read_game(&game_key(number));
        if game.is_none()
            && let Some(listing) = &mut *self.listing()
        {
            listing.retain(|&other| other != number);
        }
        if game.is_none() && !self.files.mends {
            self.unreadable.lock().unwrap_or_else(PoisonError::into_inner).push(number);
        }
        game
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn take_unreadable(&self) -> Vec<u64> {
        std::mem::take(&mut self.unreadable.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn read_game(&self, key: &str) -> Option<WrittenGame> {
        match self.files.read_or_set_aside::<WrittenGame>(key).ok()? {
            Found::Good(game) if game.replay().is_some() => Some(game),
            Found::Good(_) => {
                self.files.tell(Notice::ImpossibleGame);
                // If it cannot be moved it is just as safe, since a number is never used twice.
                self.files.set_aside(key).ok();
                None
            }
            Found::Newer => {
                self.files.tell(Notice::NewerPastGame);
                None
            }
            Found::Missing | Found::Damaged => None,
        }
    }

    pub fn find(&self, id: u64, save: &Save) -> Option<Kept> {
        let index = self.index(id).ok()??;
        let number = *index.get(&id).filter(|&&number| is_archived(number, save))?;
        let game: WrittenGame = self.files.read(&game_key(number)).ok()?.good()?;
        (game.id == id && game.replay().is_some()).then_some(Kept { game, number: Some(number) })
    }

    /// Moves the oldest of the recent games to a file of its own. Until `save` is written that file
    /// is ignored, so a crash in between neither loses the game nor doubles it.
    pub fn take_oldest(&self, save: &mut Save) -> Result<(), BackendError> {
        self.catch_up(save);
        self.forget_listing();
        let (game, number) = (&save.recent[0], save.archived);
        let text = encode(game);
        self.with_room(|| self.files.backend.write(&game_key(number), &text))?;
        self.add_to_index(game.id, number)?;
        let owner = save.recent.remove(0).owner();
        save.member_mut(owner).past.insert(number);
        save.archived = number.saturating_add(1);
        Ok(())
    }

    /// The part of the index where `id` belongs, made again if it is damaged. `None` if a newer
    /// version wrote it.
    fn index(&self, id: u64) -> Result<Option<Index>, BackendError> {
        let key = index_key(id);
        Ok(match self.files.read_or_set_aside(&key)? {
            Found::Good(index) => Some(index),
            Found::Missing => Some(Index::new()),
            Found::Newer => None,
            Found::Damaged => {
                let all = self.ids(self.list());
                let index: Index = all.filter(|&(other, _)| index_key(other) == key).collect();
                if self.files.mends {
                    self.files.backend.write(&key, &encode(&index))?;
                }
                Some(index)
            }
        })
    }

    /// The id and number of each of these games that can be read.
    fn ids(&self, numbers: Vec<u64>) -> impl Iterator<Item = (u64, u64)> {
        numbers.into_iter().filter_map(|number| Some((self.game(number)?.id, number)))
    }

    fn add_to_index(&self, id: u64, number: u64) -> Result<(), BackendError> {
        let Some(mut index) = self.index(id)? else { return Ok(()) };
        if self.files.backend.has_quota() {
            let kept = self.list();
            index.retain(|_, number| kept.binary_search(number).is_ok());
        }
        index.insert(id, number);
        let text = encode(&index);
        self.with_room(|| self.files.backend.write(&index_key(id), &text))
    }

    /// Takes in the files that an older copy of the save does not know, lest they be overwritten.
    pub fn catch_up(&self, save: &mut Save) {
        let is_behind = match self.files.read::<WrittenGame>(&game_key(save.archived)) {
            Ok(Found::Missing) => save.archived == 0,
            Ok(Found::Good(game)) => !save.holds(game.id),
            _ => true,
        };
        if !is_behind {
            return;
        }
        let known = save.archived;
        for number in self.list().into_iter().filter(|&number| number >= known) {
            // Damage is left for whoever asks for the game.
            let game = self.files.read::<WrittenGame>(&game_key(number)).ok().and_then(Found::good);
            let owner = match game {
                Some(game) => save.member_named(game.owner(), &game.player),
                None => save.member_mut(save.living_or_first(save.current).id),
            };
            owner.past.insert(number);
            save.archived = number.saturating_add(1);
        }
    }

    /// Removes the games of a profile that is gone for good.
    pub fn discard(&self, numbers: &Runs) {
        self.forget_listing();
        for number in self.list().into_iter().filter(|&number| numbers.contains(number)) {
            // One that stays is nobody's, so it is not shown or backed up.
            self.files.backend.remove(&game_key(number)).ok();
        }
    }

    /// A save with the records that the archive alone can vouch for.
    pub fn rebuild(&self) -> Save {
        let mut save = Save::default();
        self.catch_up(&mut save);
        // Only the last copy of a game that was taken up again stands.
        let mut latest = Index::new();
        for (id, number) in self.ids(self.list()) {
            save.reopened.extend(latest.insert(id, number));
        }
        for written in self.numbers(&save).into_iter().filter_map(|number| self.game(number)) {
            written.replay().inspect(|game| save.count(written.owner(), game));
            save.member_mut(written.owner()).name.clone_from(&written.player);
        }
        save
    }

    /// Tries `write`, dropping reviews and then the oldest games while a quota is in its way.
    pub fn with_room(
        &self,
        write: impl Fn() -> Result<(), BackendError>,
    ) -> Result<(), BackendError> {
        let mut result = self.in_place_of_reviews(&write);
        if result == Err(BackendError::Full) && self.files.backend.has_quota() {
            self.forget_listing();
            let mut oldest_first = self.list().into_iter();
            while result == Err(BackendError::Full)
                && let Some(number) = oldest_first.next()
            {
                self.files.backend.remove(&game_key(number))?;
                self.files.tell(Notice::DroppedOldGames);
                result = write();
            }
        }
        result
    }
}

pub(super) fn is_archived(number: u64, save: &Save) -> bool {
    number < save.archived && !save.reopened.contains(&number)
}
