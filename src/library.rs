//! Whatever a player pastes or opens, held where it was read and listed a part at a time. The
//! window runs it on a thread of its own, and the browser in a worker.

use serde::{Deserialize, Serialize};

use crate::engine::games::GameId;
use crate::engine::import::{self, Collection, Entry, Source};
use crate::store;
use crate::text::{Phrase, phrase};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Query {
    /// Words to look for among the players, events and dates.
    pub words: String,
    pub leaf: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Opened {
    Games(Listing),
    /// The answer to a [`Query`].
    Leaf(Listing),
    Backup(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub game: GameId,
    pub query: Query,
    /// How many games there are, and how many of them the query finds.
    pub total: usize,
    pub found: usize,
    /// Each with its index in the whole collection.
    pub entries: Vec<(u32, Entry)>,
    /// The first few causes, a sentence each.
    pub left_out: Vec<Phrase>,
    pub left_out_count: usize,
}

pub const GAMES_PER_LEAF: usize = 8;

#[derive(Default)]
pub struct Library(Option<Collection>);

impl Library {
    /// A source that is refused leaves the last collection open.
    pub fn open(&mut self, source: &Source) -> Result<Opened, Phrase> {
        if store::is_backup(&source.bytes) {
            return Ok(Opened::Backup(String::from_utf8_lossy(&source.bytes).into_owned()));
        }
        let collection = self.0.insert(import::open(source, None)?);
        Ok(Opened::Games(listing(collection, Query::default())))
    }

    pub fn list(&self, query: Query) -> Result<Opened, Phrase> {
        let collection = self.0.as_ref().ok_or_else(|| phrase("share.closed", &[]))?;
        Ok(Opened::Leaf(listing(collection, query)))
    }
}

fn listing(collection: &Collection, query: Query) -> Listing {
    let found = collection.search(&query.words);
    let leaf = found.chunks(GAMES_PER_LEAF).nth(query.leaf).unwrap_or_default();
    Listing {
        game: collection.game(),
        query,
        total: collection.len(),
        found: found.len(),
        entries: leaf.iter().map(|&index| (index, collection.entry(index as usize))).collect(),
        left_out: collection.left_out().to_vec(),
        left_out_count: collection.left_out_count(),
    }
}
