//! Portable Game Notation: tags, and moves as the standard writes them.

use super::{board, expect_eight, named_game, unknown_game};
use crate::engine::games::{AnyPosition, GameId};
use crate::engine::import::ImportError;
use crate::engine::import::cursor::{Cursor, start_of};
use crate::engine::import::details::{Details, Field, is_result, unescape};
use crate::engine::import::output::Output;
use crate::engine::import::replay::Replay;

/// What the tags above a game say.
#[derive(Default)]
pub struct Tags {
    pub details: Details,
    pub start: Option<AnyPosition>,
}

const QUOTES: [char; 3] = ['"', '“', '”'];

/// The name of the tag that `text` opens with.
pub fn tag_name(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('[')?;
    let length = inside.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?;
    let (name, after) = inside.split_at(length);
    (!name.is_empty() && after.trim_start_matches(' ').starts_with(QUOTES)).then_some(name)
}

/// Reads one game's tags. After an error, the cursor is past the game's moves too.
pub fn tags(cursor: &mut Cursor, output: &mut Output) -> Result<Tags, ImportError> {
    let (mut tags, mut fault, mut has_event) = (Tags::default(), None, false);
    let mut next = *cursor;
    while let Some(name) = tag_name(next.rest) {
        // A game has one event, so a second is the next game's.
        if name.eq_ignore_ascii_case("event") && std::mem::replace(&mut has_event, true) {
            break;
        }
        let line = next.line;
        let read = value(&mut next, name).and_then(|value| tags.take(name, value, output));
        fault = fault.or(read.err().map(|why| why.on_line(line)));
        *cursor = next;
        next.next_mark();
    }
    let Some(fault) = fault else { return Ok(tags) };
    while tag_name(cursor.rest).is_none() && !cursor.rest.is_empty() {
        cursor.take_line();
        cursor.next_mark();
    }
    Err(fault)
}

/// Takes the tag at `cursor`, and gives its value. Many writers do not escape a quote in a name.
fn value<'a>(cursor: &mut Cursor<'a>, name: &str) -> Result<&'a str, ImportError> {
    cursor.take(1 + name.len());
    cursor.take_while(|byte| byte == b' ');
    cursor.take(cursor.rest.chars().next().map_or(0, char::len_utf8));
    let line = start_of(cursor.rest, 4096).split('\n').next().unwrap_or_default();
    let ends = line.match_indices(']').filter_map(|(at, _)| {
        Some((line[..at].trim_end_matches(' ').strip_suffix(QUOTES)?, at + 1))
    });
    let mut found = None;
    for (value, length) in ends {
        found = Some((value, length));
        let escaped = value.bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1;
        let after = &line[length..];
        let has_tag = || after.match_indices('[').any(|(at, _)| tag_name(&after[at..]).is_some());
        if !escaped && (!after.trim_end().ends_with(']') || has_tag()) {
            break;
        }
    }
    cursor.take(found.map_or(line.len(), |(_, length)| length));
    found.map(|(value, _)| value).ok_or_else(|| ImportError::unclosed("["))
}

impl Tags {
    fn take(&mut self, name: &str, value: &str, output: &mut Output) -> Result<(), ImportError> {
        let is = |known: &str| name.eq_ignore_ascii_case(known);
        if is("fen") {
            output.claim(GameId::Flip)?;
            self.start = Some(board::read(value)?.into());
        } else if is("variant") || is("game") {
            // Sites have their own words for the usual game, so only a known one counts.
            match named_game(value) {
                Ok(game) => output.claim(game)?,
                Err(_) if is("variant") && is_other_rules(value) => {
                    return Err(unknown_game(value));
                }
                Err(_) => {}
            }
        } else if (is("size") || is("boardsize")) && output.game == GameId::Flip {
            expect_eight(value)?;
        } else if let Some(field) = Field::of(output.game, name) {
            self.details.set(field, &unescape(value, '"'));
        }
        Ok(())
    }
}

fn is_other_rules(variant: &str) -> bool {
    let variant = variant.to_ascii_lowercase();
    ["anti", "chess", "10", "octagon"].iter().any(|sign| variant.contains(sign))
}

/// The game whose moves follow `cursor`, if they are legal and in standard PGN up to a result or
/// the next tag. Otherwise the cursor stays, for the list reader, which has the words for a fault.
pub fn moves(cursor: &mut Cursor, start: AnyPosition) -> Option<Replay> {
    let (mut at, mut replay) = (*cursor, Replay::new(start));
    // "4 4 5 2." may end with a full stop, and not with a number.
    let mut ends_in_number = false;
    loop {
        match at.next_mark() {
            None | Some(b'[') => {
                let ends = at.rest.is_empty() || tag_name(at.rest).is_some();
                (ends && replay.next_number() > 1).then_some(())?;
                break;
            }
            Some(b'{' | b'(') => drop(at.take(aside_length(at.rest).ok()?)),
            Some(b';') => drop(at.take_line()),
            Some(b'$') => drop(at.take_while(|byte| byte == b'$' || byte.is_ascii_digit())),
            Some(b'!' | b'?') => drop(at.take(1)),
            Some(_) => {
                let ends = |byte| {
                    matches!(byte, 0..=b' ' | b'{' | b'(' | b'$' | b';' | b'[' | b'!' | b'?')
                };
                let word = at.take_while(|byte| !ends(byte));
                if word == "*" || is_end(start.game(), word) {
                    break;
                }
                play(&mut replay, word)?;
                ends_in_number = word.ends_with('.');
            }
        }
    }
    (!ends_in_number).then(|| {
        *cursor = at;
        replay
    })
}

/// In Connect Four, `4-4` is two moves.
fn is_end(game: GameId, word: &str) -> bool {
    word.len() > 2
        && !word.ends_with('.')
        && is_result(word)
        && (game != GameId::Four || word.contains(['0', '/']))
}

/// Plays a move, checks a number, or both, as in `12.f5`.
fn play(replay: &mut Replay, word: &str) -> Option<()> {
    let Some(stop) = word.bytes().position(|byte| byte == b'.') else {
        return replay.play_word(Some(word).filter(|word| !word.is_empty())?, None).ok();
    };
    let (number, after): (u16, _) = (word[..stop].parse().ok()?, &word[stop + 1..]);
    // Another first move starts a game that has no tags.
    (number != 1 || replay.next_number() == 1 || after.starts_with("..")).then_some(())?;
    if !after.starts_with("..") {
        replay.check_number(number.into()).ok()?;
    }
    match after.trim_start_matches('.') {
        "" => Some(()),
        mv => replay.play_word(mv, None).ok(),
    }
}

/// The length of the comment or the variation that `text` opens with. If it is never closed, the
/// error is how far it goes: to the next game or to the end.
pub fn aside_length(text: &str) -> Result<usize, usize> {
    let (mut depth, mut in_comment) = (0_usize, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'\n' if tag_name(&text[at + 1..]).is_some() => return Err(at),
            b'{' | b'}' => in_comment = byte == b'{',
            b'(' if !in_comment => depth += 1,
            b')' if !in_comment => depth -= 1,
            _ => continue,
        }
        if depth == 0 && !in_comment {
            return Ok(at + 1);
        }
    }
    Err(text.len())
}
