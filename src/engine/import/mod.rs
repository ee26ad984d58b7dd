//! Reads games as people and programs save them. `docs/files.md` lists the formats.
//!
//! The format is recognised first, and has a strict reader in `formats` or `table`. What is none of
//! them goes to the forgiving reader in `list`. Each plays its moves through the rules (`replay`)
//! and hands over one game at a time (`output`). Whatever might be a move is played or refused.

mod collection;
mod cursor;
mod decode;
mod details;
mod error;
mod formats;
mod list;
mod output;
mod replay;
mod table;

use std::borrow::Cow;
use std::cmp::Reverse;

pub use collection::{Collection, Entry};
pub use details::Details;
pub use error::ImportError;
pub use output::Found;

use collection::Collector;
use cursor::{Cursor, SAMPLE};
use error::Step;
use formats::{json, record, wthor};
use output::{Fit, Output};

use super::games::GameId;
use crate::text::Phrase;

/// Larger input is refused before any of it is read.
pub const MAX_BYTES: usize = 64 << 20;

/// The most games in a [`Collection`]. [`read`] has no such limit.
pub const MAX_GAMES: usize = 1_500_000;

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

/// Hands over each part of `source` as it is read, with at least one game unless an error follows.
/// The first damaged game is the error, unless it is to `keep_going`.
pub fn read(source: &Source, game: GameId, keep_going: bool, take: &mut dyn FnMut(Found)) -> Step {
    let mut take = |found: Found| {
        take(found);
        Ok(())
    };
    Content::of(source)?.read(&mut Output::new(game, keep_going, &mut take))
}

/// The games in `source`, of whichever game they are. `prefer` decides if they could be of two.
pub fn open(source: &Source, prefer: Option<GameId>) -> Result<Collection, Phrase> {
    let collect = || {
        let content = Content::of(source)?;
        let game = content.game(prefer)?;
        let mut collector = Collector::new(game);
        let result = content.read(&mut Output::new(game, false, &mut |it| collector.take(it)));
        collector.finish(result)
    };
    collect().map_err(Phrase::from)
}

/// One GGF record of Flip Discs in canonical text, and whether it stops just before a pass.
pub fn ggf_record(text: &str) -> Result<(String, bool), ImportError> {
    let mut take = |_: Found| Ok(());
    let mut output = Output::new(GameId::Flip, false, &mut take);
    if !record::opens(text) {
        return Err(ImportError::plain("import.no-game"));
    }
    let (game, _) = record::read(&mut Cursor::new(text), &mut output)?;
    Ok((game.text().to_owned(), game.is_pass_unwritten()))
}

enum Content<'a> {
    Wthor(&'a Source),
    Json(Cow<'a, str>),
    Text(Cow<'a, str>),
}

impl<'a> Content<'a> {
    fn of(source: &'a Source) -> Result<Self, ImportError> {
        if source.bytes.len() > MAX_BYTES {
            return Err(ImportError::too_big());
        }
        if wthor::is_base(&source.bytes) {
            return Ok(Content::Wthor(source));
        }
        let text = decode::text(&source.bytes)?;
        Ok(if json::start(&text).is_some() { Content::Json(text) } else { Content::Text(text) })
    }

    fn read(&self, output: &mut Output) -> Step {
        match self {
            Content::Wthor(source) => wthor::read(source, output),
            Content::Json(text) => json::read(text, output),
            Content::Text(text) => match table::Layout::of(output.game, text) {
                Some(layout) => table::read(text, layout, output),
                None => list::read(text, output),
            },
        }?;
        output.finish()
    }

    /// The game that makes sense of the most of the first parts.
    fn game(&self, prefer: Option<GameId>) -> Result<GameId, ImportError> {
        let ranks = |length| match self {
            Content::Text(text) => Content::Text(cursor::sample(text, length).into()).ranks(prefer),
            _ => self.ranks(prefer),
        };
        // The games may come after a long preface.
        let short = Some(ranks(SAMPLE)).filter(|ranks| ranks[0].1.0 != Fit::default());
        let ranks = short.unwrap_or_else(|| ranks(16 * SAMPLE));
        let [(game, rank), (rival, rival_rank)] = [ranks[0], ranks[1]];
        if rank == rival_rank && rank.1 && prefer != Some(game) {
            let names: crate::text::Args = &[("one", &game.name()), ("other", &rival.name())];
            return Err(ImportError::new("import.which-game", names));
        }
        Ok(game)
    }

    /// Each game, best first, with how far it gets and whether it meets no error.
    fn ranks(&self, prefer: Option<GameId>) -> Vec<(GameId, (Fit, bool))> {
        const ENOUGH_GAMES: usize = 200;
        const ENOUGH_PARTS: usize = 20_000;
        let attempt = |&game| {
            let (mut games, mut parts) = (0, 0);
            let mut count = |found: Found| {
                (games, parts) = (games + usize::from(matches!(found, Found::Game(..))), parts + 1);
                let goes_on = games < ENOUGH_GAMES && parts < ENOUGH_PARTS;
                goes_on.then_some(()).ok_or_else(|| Phrase::default().into())
            };
            let mut output = Output::new(game, false, &mut count);
            let (result, fit) = (self.read(&mut output), output.fit);
            (game, (fit, result.is_ok() || games == ENOUGH_GAMES))
        };
        let mut ranks: Vec<_> = GameId::ALL.iter().map(attempt).collect();
        ranks.sort_by_key(|&(game, rank)| Reverse((rank, prefer == Some(game))));
        ranks
    }
}
