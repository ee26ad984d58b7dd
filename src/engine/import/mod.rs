//! Reads games as people save and paste them. `docs/command-line.md` lists the forms.
//!
//! Text goes through these steps, and whatever might be a move is either played or refused:
//!
//! ```text
//! decode     bytes to plain lower-case text
//! pieces     comments out; tags, links, boards and GGF records apart from lines of text
//! words      a line to moves, numbers and prose
//! sentence   which of those words are a game's, and which a title or a note
//! layout     which lines make up one game
//! replay     the moves through the rules
//! ```

mod collection;
mod decode;
mod error;
mod layout;
mod pieces;
mod reader;
mod records;
mod replay;
mod sentence;
mod table;
mod words;

use std::cmp::Reverse;

pub use collection::{Collection, Entry};
pub use error::ImportError;

pub use super::line::shorten;

use super::games::{AnyPosition, GameId};
use super::line::Line;

/// Larger input is refused before any of it is read.
pub const MAX_BYTES: usize = 64 << 20;

/// The most games that are returned together. A [`Line`] keeps every position, so it is many times
/// the size of its text. [`for_each`] has no such limit.
pub const MAX_GAMES: usize = 100_000;

/// A file or a paste.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Source {
    pub bytes: Vec<u8>,
    /// WTHOR's list of players, a `.JOU` file.
    pub players: Option<Vec<u8>>,
    /// WTHOR's list of tournaments, a `.TRN` file.
    pub events: Option<Vec<u8>>,
}

impl From<Vec<u8>> for Source {
    fn from(bytes: Vec<u8>) -> Self {
        Source { bytes, players: None, events: None }
    }
}

/// The games in `source`, of whichever game they are. `prefer` decides if they could be of two.
pub fn open(source: &Source, prefer: Option<GameId>) -> Result<Collection, String> {
    let found = detect(&source.bytes).or_else(|error| {
        prefer.and_then(|game| Some((game, read(game, &source.bytes).ok()?))).ok_or(error)
    });
    let (game, lines) = found.map_err(|error| error.to_string())?;
    let mut collector = collection::Collector::new(game);
    lines.iter().for_each(|line| collector.add(&line.to_string(), &Default::default()));
    Ok(collector.finish())
}

/// Every game of `game` in `bytes`: at least one.
pub fn read(game: GameId, bytes: &[u8]) -> Result<Vec<Line<AnyPosition>>, ImportError> {
    collect(game, &decode::plain_text(bytes)?)
}

/// Hands over each game as it is read. An error may still follow.
pub fn for_each(
    game: GameId,
    bytes: &[u8],
    keep: &mut dyn FnMut(Line<AnyPosition>),
) -> Result<(), ImportError> {
    reader::read(game, &decode::plain_text(bytes)?, keep).1
}

/// Like [`read`], for whichever game makes sense of the most of the text.
pub fn detect(bytes: &[u8]) -> Result<(GameId, Vec<Line<AnyPosition>>), ImportError> {
    let text = decode::plain_text(bytes)?;
    let attempt = |&game| {
        let (fit, result) = reader::read(game, &text, &mut drop);
        (game, (fit, result.is_ok()))
    };
    let mut attempts: Vec<_> = GameId::ALL.iter().map(attempt).collect();
    attempts.sort_by_key(|&(_, rank)| Reverse(rank));
    let [(game, rank), (rival, rival_rank)] = [attempts[0], attempts[1]];
    if rank == rival_rank && rank.1 {
        let names: crate::text::Args = &[("one", &game.title()), ("other", &rival.title())];
        return Err(ImportError::whole("import.which-game", names));
    }
    Ok((game, collect(game, &text)?))
}

fn collect(game: GameId, text: &str) -> Result<Vec<Line<AnyPosition>>, ImportError> {
    let mut games = Vec::new();
    let mut keep = |line| {
        if games.len() <= MAX_GAMES {
            games.push(line);
        }
    };
    reader::read(game, text, &mut keep).1?;
    if games.len() > MAX_GAMES {
        return Err(ImportError::whole("import.too-many", &[("limit", &MAX_GAMES)]));
    }
    Ok(games)
}
