//! Many games in little memory, for the window to list and search.

use std::collections::HashMap;
use std::fmt::{Display, Write};

use serde::{Deserialize, Serialize};

use super::error::{ImportError, Step};
use super::{Details, Found, MAX_GAMES};
use crate::engine::games::GameId;
use crate::text::Phrase;

/// How many of the parts that were left out are named. The rest are only counted.
const MOST_NAMED: usize = 100;

/// One game of a [`Collection`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// In canonical text.
    pub moves: String,
    /// The first side's player, then the second's.
    pub players: [Option<String>; 2],
    pub event: Option<String>,
    pub date: Option<String>,
    /// The first side's share comes first: `33-31`, `1-0` or `1/2-1/2`.
    pub result: Option<String>,
}

/// Texts laid end to end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Texts {
    joined: String,
    ends: Vec<u32>,
}

impl Texts {
    fn push(&mut self, text: impl Display) -> u32 {
        write!(self.joined, "{text}").expect("a string takes any text");
        self.ends.push(self.joined.len() as u32);
        self.ends.len() as u32 - 1
    }

    fn get(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.joined[start as usize..self.ends[index] as usize]
    }
}

/// The games of one file or paste: at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collection {
    game: GameId,
    moves: Texts,
    /// Each name, event, date and result once.
    labels: Texts,
    /// For each game, the labels of its two players, event, date and result.
    details: Vec<[u32; 5]>,
    left_out: Vec<Phrase>,
    left_out_count: usize,
}

#[expect(clippy::len_without_is_empty, reason = "it never is")]
impl Collection {
    pub fn game(&self) -> GameId {
        self.game
    }

    pub fn len(&self) -> usize {
        self.details.len()
    }

    /// The game at `index`, which is below [`Collection::len`].
    pub fn entry(&self, index: usize) -> Entry {
        let [first, second, event, date, result] = self.details[index].map(|label| {
            Some(self.labels.get(label as usize)).filter(|text| !text.is_empty()).map(str::to_owned)
        });
        let moves = self.moves.get(index).to_owned();
        Entry { moves, players: [first, second], event, date, result }
    }

    /// The games that have every word of `query` in a name, the event or the date, in any case.
    pub fn search(&self, query: &str) -> Vec<u32> {
        let mut found: Vec<_> = (0..self.len() as u32).collect();
        let query = query.to_lowercase();
        let labels = (0..self.labels.ends.len()).map(|label| self.labels.get(label));
        let mut lower = Texts::default();
        for label in labels.filter(|_| !query.is_empty()) {
            lower.push(label.to_lowercase());
        }
        for word in query.split_whitespace() {
            let has_word: Vec<_> =
                (0..lower.ends.len()).map(|label| lower.get(label).contains(word)).collect();
            found.retain(|&game| {
                self.details[game as usize][..4].iter().any(|&label| has_word[label as usize])
            });
        }
        found
    }

    /// A sentence for each of the first parts that were left out, which says what and why.
    pub fn left_out(&self) -> &[Phrase] {
        &self.left_out
    }

    pub fn left_out_count(&self) -> usize {
        self.left_out_count
    }
}

/// A [`Collection`] that is being filled.
pub(super) struct Collector {
    collection: Collection,
    known: HashMap<String, u32>,
}

impl Collector {
    pub fn new(game: GameId) -> Self {
        let mut labels = Texts::default();
        labels.push("");
        let (moves, details, left_out) = Default::default();
        let collection = Collection { game, moves, labels, details, left_out, left_out_count: 0 };
        Collector { collection, known: HashMap::new() }
    }

    pub fn take(&mut self, found: Found) -> Step {
        match found {
            Found::Game(moves, details) => self.add(moves, details),
            Found::LeftOut(why) | Found::Damaged(why) => self.leave_out(why),
        }
        let fits = self.collection.len() + self.collection.left_out_count <= MAX_GAMES;
        fits.then_some(())
            .ok_or_else(|| ImportError::new("import.too-many", &[("limit", &MAX_GAMES)]))
    }

    fn add(&mut self, moves: &str, details: &Details) {
        let Details { players: [first, second], event, date, result } = details;
        let labels = [first, second, event, date, result].map(|text| self.label(text));
        self.collection.details.push(labels);
        self.collection.moves.push(moves);
    }

    fn label(&mut self, text: &str) -> u32 {
        if text.is_empty() {
            return 0;
        }
        self.known.get(text).copied().unwrap_or_else(|| {
            let label = self.collection.labels.push(text);
            self.known.insert(text.to_owned(), label);
            label
        })
    }

    fn leave_out(&mut self, why: &ImportError) {
        self.collection.left_out_count += 1;
        if self.collection.left_out.len() < MOST_NAMED {
            self.collection.left_out.push(why.clone().into());
        }
    }

    /// The collection, if the reading ended well. If every part was left out, the first says why.
    pub fn finish(self, reading: Step) -> Result<Collection, ImportError> {
        match (reading, self.collection.left_out.first()) {
            (Err(error), Some(first)) if self.collection.details.is_empty() => {
                let error = Phrase::from(error);
                Err(ImportError::new("import.first-cause", &[("error", &error), ("first", first)]))
            }
            (reading, _) => reading.map(|()| self.collection),
        }
    }
}
