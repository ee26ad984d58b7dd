//! Versioned RON files on a backend, and what becomes of the bad ones.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::backend::{Backend, BackendError};
use super::notices::{Notice, Notices};

/// The version of the format in `docs/saves.md`.
const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    data: T,
}

/// What a key turned out to hold.
pub(super) enum Found<T> {
    Good(T),
    Missing,
    Damaged,
    Newer,
}

impl<T> Found<T> {
    pub fn good(self) -> Option<T> {
        match self {
            Found::Good(data) => Some(data),
            _ => None,
        }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Found<U> {
        match self {
            Found::Good(data) => Found::Good(change(data)),
            Found::Missing => Found::Missing,
            Found::Damaged => Found::Damaged,
            Found::Newer => Found::Newer,
        }
    }
}

pub(super) fn encode(data: &impl Serialize) -> String {
    let layout = PrettyConfig::new().new_line("\n").indentor("  ").depth_limit(5);
    ron::ser::to_string_pretty(&Versioned { version: VERSION, data }, layout)
        .expect("saves hold only numbers, strings, lists and maps")
}

pub(super) fn decode<T: DeserializeOwned>(text: &str) -> Found<T> {
    decode_with_version(text).map(|(_, data)| data)
}

pub(super) fn decode_with_version<T: DeserializeOwned>(text: &str) -> Found<(u64, T)> {
    let (version, data) = match ron::from_str(text.trim_start_matches('\u{feff}')) {
        Ok(Versioned { version, data }) => (version, Some(data)),
        Err(_) => (stated_version(text).unwrap_or(0), None),
    };
    match data {
        _ if version > VERSION => Found::Newer,
        Some(data) if version > 0 => Found::Good((version, data)),
        _ => Found::Damaged,
    }
}

/// The version of a file that does not parse, as a later format need not.
fn stated_version(text: &str) -> Option<u64> {
    let rest = text.split_once("version")?.1.trim_start().strip_prefix(':')?.trim_start();
    let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
    (!digits.is_empty()).then(|| digits.parse().unwrap_or(u64::MAX))
}

#[derive(Clone)]
pub(super) struct Files {
    pub backend: Arc<dyn Backend>,
    /// Whether damage is dealt with where it is found. Not so on a thread that must never wait.
    pub mends: bool,
    /// Behind a lock because merely reading past games can turn up damage.
    notices: Arc<Mutex<Notices>>,
}

impl Files {
    pub fn new(backend: Box<dyn Backend>) -> Self {
        Files { backend: backend.into(), mends: true, notices: Arc::default() }
    }

    pub fn notices(&self) -> MutexGuard<'_, Notices> {
        self.notices.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn tell(&self, notice: Notice) {
        self.notices().give(notice);
    }

    pub fn read<T: DeserializeOwned>(&self, key: &str) -> Result<Found<T>, BackendError> {
        self.read_with(key, decode)
    }

    pub fn read_with<T>(
        &self,
        key: &str,
        decode: fn(&str) -> Found<T>,
    ) -> Result<Found<T>, BackendError> {
        match self.backend.read(key) {
            Ok(text) => Ok(text.map_or(Found::Missing, |text| decode(&text))),
            Err(BackendError::NotText) => Ok(Found::Damaged),
            Err(error) => Err(error),
        }
    }

    /// Reads `key`, and if it is damaged, says so and sets it aside.
    pub fn read_or_set_aside<T: DeserializeOwned>(
        &self,
        key: &str,
    ) -> Result<Found<T>, BackendError> {
        let found = self.read(key)?;
        if let Found::Damaged = found {
            self.tell(Notice::Damaged);
            self.set_aside(key)?;
        }
        Ok(found)
    }

    /// Moves a file into `damaged/`, under a name that no other has.
    pub fn set_aside(&self, key: &str) -> Result<(), BackendError> {
        if !self.mends {
            return Ok(());
        }
        let taken = self.backend.keys("damaged/")?;
        let name = key.replace('/', "-");
        let mut names = (1..).map(|number: u64| format!("damaged/{number}-{name}"));
        let free = names.find(|name| !taken.contains(name)).expect("the numbers outlast the names");
        self.backend.rename(key, &free)
    }
}
