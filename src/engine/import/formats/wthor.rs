//! The WTHOR base of the French Othello Federation.
//!
//! ```text
//! header  0 century  4 games (u32)  8 names (u16)  10 year (u16)  12 board  13 kind
//! game    0 tournament  2 Black  4 White (u16 each)  6 Black's discs  7 best play's  8 moves
//! ```
//!
//! Numbers are little-endian. A move is 10 x row + column, and passes are left out.

use super::{expect_eight, unknown_game};
use crate::engine::flip::Move;
use crate::engine::game::{Cell, Refusal};
use crate::engine::games::GameId;
use crate::engine::import::Source;
use crate::engine::import::details::{Details, tidy};
use crate::engine::import::error::{ImportError, Step};
use crate::engine::import::output::Output;
use crate::engine::import::replay::Replay;

const HEADER: usize = 16;
const GAME: usize = 68;
const PLAYER: usize = 20;
const TOURNAMENT: usize = 26;

/// No text starts with a century. Some writers leave the date out, and then the length must fit.
pub fn is_base(bytes: &[u8]) -> bool {
    match *bytes {
        [19..=21, 0..=99, 0..=12, 0..=31, ..] => true,
        [_, _, _, _, a, b, c, 0, ..] => {
            let games = u32::from_le_bytes([a, b, c, 0]) as usize;
            games > 0 && bytes.len() == HEADER + games * GAME
        }
        _ => false,
    }
}

pub fn read(source: &Source, output: &mut Output) -> Step {
    output.claim(GameId::Flip)?;
    let (header, body) = source
        .bytes
        .split_first_chunk::<HEADER>()
        .ok_or_else(|| ImportError::plain("import.wthor-header"))?;
    let count = u32::from_le_bytes([header[4], header[5], header[6], header[7]]) as usize;
    if count == 0 && number(header, 8) > 0 && !body.is_empty() {
        return Err(ImportError::plain("import.wthor-names"));
    }
    if header[13] == 1 {
        return Err(unknown_game("solitaires"));
    }
    expect_eight(if header[12] == 0 { 8 } else { header[12] })?;

    let (games, _) = body.as_chunks::<GAME>();
    let spare = body.get(count.saturating_mul(GAME)..);
    let counts: crate::text::Args = &[("count", &count), ("found", &games.len())];
    match spare {
        None => output.skip(ImportError::new("import.wthor-short", counts))?,
        // Old programs pad a file, or mark its end.
        Some(spare) if spare.iter().all(|byte| matches!(byte, 0 | 0x1a)) => {}
        Some(_) => output.skip(ImportError::new("import.wthor-long", counts))?,
    }

    let players = names(source.players.as_deref(), PLAYER);
    let events = names(source.events.as_deref(), TOURNAMENT);
    let year = Some(number(header, 10)).filter(|&year| year > 0);
    let date = year.map(|year| year.to_string()).unwrap_or_default();
    for (game, place) in games.iter().take(count).zip(1..) {
        let name = |names: &[String], at| names.get(number(game, at)).cloned().unwrap_or_default();
        let details = |replay: &Replay| Details {
            players: [name(&players, 2), name(&players, 4)],
            event: name(&events, 0),
            date: date.clone(),
            result: match game[6] {
                discs @ 0..=64 if !replay.is_over() => format!("{discs}-{}", 64 - discs),
                _ => String::new(),
            },
        };
        match replay(&game[8..]) {
            Ok(replay) => output.add(&replay, details(&replay))?,
            Err(why) => output.skip(why.in_game(place))?,
        }
    }
    Ok(())
}

fn number(bytes: &[u8], at: usize) -> usize {
    u16::from_le_bytes([bytes[at], bytes[at + 1]]).into()
}

fn replay(moves: &[u8]) -> Result<Replay, ImportError> {
    let last = moves.iter().rposition(|&code| code != 0);
    let last = last.ok_or_else(|| ImportError::foreign("import.no-moves", &[]))?;
    let mut replay = Replay::new(GameId::Flip.start());
    for &code in &moves[..=last] {
        let cell = Cell::new((code % 10).wrapping_sub(1), (code / 10).wrapping_sub(1));
        let mv = Move::at(cell).ok_or_else(|| {
            replay.refuse(&code.to_string(), Refusal("flip.refusal.not-a-square"))
        })?;
        replay.play(mv.into()).map_err(|cause| replay.refuse(&mv.to_string(), cause))?;
    }
    Ok(replay)
}

/// The names in a list: Latin-1, each padded with zeros to `width`.
fn names(list: Option<&[u8]>, width: usize) -> Vec<String> {
    let body = list.and_then(|list| list.get(HEADER..)).unwrap_or_default();
    let name = |padded: &[u8]| {
        let name = padded.split(|&byte| byte == 0).next().unwrap_or_default();
        str::from_utf8(name).map_or_else(|_| tidy(&encoding_rs::WINDOWS_1252.decode(name).0), tidy)
    };
    body.chunks_exact(width).take(1 << u16::BITS).map(name).collect()
}
