//! SGF and GGF, which share a grammar: `(;GM[Othello]PB[Fox]B[F5//1.5]W[D6];)`.
//!
//! SGF parts its moves with `;`, may branch, and may write f5 as `fe`.

use std::cmp::Ordering;

use super::{board, expect_eight, named_game, unknown_game};
use crate::engine::flip::board::Board;
use crate::engine::game::Side;
use crate::engine::games::GameId;
use crate::engine::import::ImportError;
use crate::engine::import::cursor::{Cursor, start_of};
use crate::engine::import::details::{Details, Field, unescape};
use crate::engine::import::output::Output;
use crate::engine::import::replay::Replay;

/// The most values that are kept of one record, far more than any game has.
const MOST_VALUES: usize = 10_000;

/// One value of a property.
struct Value<'a> {
    /// In capitals.
    name: [u8; 2],
    text: &'a str,
    line: usize,
}

pub fn opens(text: &str) -> bool {
    text.strip_prefix("(;").is_some_and(|inside| name_length(inside.trim_start()).is_some())
}

/// The length of the property name that `text` opens with.
fn name_length(text: &str) -> Option<usize> {
    let length = text.bytes().take(20).take_while(u8::is_ascii_alphabetic).count();
    (length > 0 && text[length..].trim_start().starts_with('[')).then_some(length)
}

/// Whether a new record starts here, and not a branch of this one.
fn opens_another(text: &str) -> bool {
    let name = text.strip_prefix("(;").map(|inside| start_of(inside.trim_start(), 3));
    name.is_some_and(|name| ["gm[", "ff["].iter().any(|root| name.eq_ignore_ascii_case(root)))
}

/// Reads the record at `cursor`, and moves past it even if it is damaged.
pub fn read(cursor: &mut Cursor, output: &mut Output) -> Result<(Replay, Details), ImportError> {
    let line = cursor.line;
    let values = main_line(cursor);
    // A record is of Flip Discs unless it says otherwise, and so is a damaged one.
    let named = values.iter().flatten().find(|value| &value.name == b"GM");
    let game = match named.map(|value| value.text.trim()) {
        None | Some("2") => Ok(GameId::Flip),
        Some("1") => Err(unknown_game("go")),
        Some(name) => named_game(name),
    };
    let claim = game.and_then(|game| output.claim(game));
    let values = values.map_err(|why| why.on_line(line))?;
    claim.map_err(|why| why.on_line(line))?;
    play(output.game, &values)
}

/// The values down the first branch at each fork.
fn main_line<'a>(cursor: &mut Cursor<'a>) -> Result<Vec<Value<'a>>, ImportError> {
    let (mut values, mut name, mut fault) = (Vec::with_capacity(80), [0; 2], None);
    let (mut depth, mut in_main_line) = (1_usize, true);
    cursor.take(2);
    while depth > 0 {
        let mark = cursor.next_mark().filter(|_| !opens_another(cursor.rest));
        match mark.ok_or_else(|| ImportError::unclosed("(;"))? {
            b'[' => {
                let line = cursor.line;
                let text = value(cursor, matches!(&name, b"B " | b"W "))?;
                if values.len() == MOST_VALUES {
                    fault.get_or_insert_with(|| ImportError::plain("import.long-game"));
                } else if in_main_line && &name != b"C " {
                    values.push(Value { name, text, line });
                }
                continue;
            }
            b'(' => depth += 1,
            b')' => (depth, in_main_line) = (depth - 1, false),
            b';' => {}
            _ => {
                let word = cursor
                    .take_while(|byte| !matches!(byte, b'[' | b'(' | b')' | b';' | b' ' | b'\n'));
                name = match *word.as_bytes() {
                    [one] => [one.to_ascii_uppercase(), b' '],
                    [one, two] => [one, two].map(|letter| letter.to_ascii_uppercase()),
                    _ => *b"??",
                };
                let is_name = word.bytes().all(|byte| byte.is_ascii_alphanumeric());
                if !is_name || cursor.next_mark().is_some_and(|mark| mark != b'[') {
                    fault.get_or_insert_with(|| ImportError::quoting("import.stray", word));
                }
                continue;
            }
        }
        name = *b"??";
        cursor.take(1);
    }
    fault.map_or(Ok(values), Err)
}

/// The text in the square brackets at `cursor`. GGF has no escapes, so a name may hold a bare `]`.
fn value<'a>(cursor: &mut Cursor<'a>, is_move: bool) -> Result<&'a str, ImportError> {
    let text = cursor.rest;
    let goes_on = |after: &str| {
        let after = after.trim_start();
        let forks = after.strip_prefix('(').is_some_and(|it| it.trim_start().starts_with(';'));
        after.is_empty()
            || after.starts_with(['[', ';', ')'])
            || forks
            || name_length(after).is_some()
    };
    let (mut escaped, mut end) = (false, text.len());
    for (at, byte) in text.bytes().enumerate() {
        if byte == b']' && !escaped && (is_move || goes_on(&text[at + 1..])) {
            return Ok(&cursor.take(at + 1)[1..at]);
        } else if byte == b'\n' && opens_another(&text[at + 1..]) {
            end = at;
            break;
        }
        escaped = byte == b'\\' && !escaped;
    }
    cursor.take(end);
    Err(ImportError::unclosed("["))
}

fn play(game: GameId, values: &[Value]) -> Result<(Replay, Details), ImportError> {
    let (mut replay, mut details) = (Replay::new(game.start()), Details::default());
    // Until the first move, SGF may add discs and say who is to move.
    let (mut discs, mut mover) = ([Board::START.mine, Board::START.theirs], None);
    let (mut edited, mut begun) = (false, false);
    let mut take = |&Value { name, text, .. }: &Value| {
        let (text, flip) = (text.trim_ascii(), game == GameId::Flip);
        match &name {
            b"B " | b"W " => {
                let side = if &name == b"B " { Side::First } else { Side::Second };
                if std::mem::take(&mut edited) {
                    replay = Replay::new(board::position(discs, mover.unwrap_or(side)).into());
                }
                begun = true;
                // An evaluation and a time may follow the move.
                let word =
                    text[..text.bytes().take_while(|&byte| byte != b'/').count()].trim_ascii();
                match *word.as_bytes() {
                    [b't', b't'] => replay.play_word("pass", Some(side))?,
                    [column @ b'a'..=b'h', row @ b'a'..=b'h'] if flip => {
                        let square = [column, row - b'a' + b'1'].map(char::from);
                        replay.play_word(&String::from_iter(square), Some(side))?;
                    }
                    _ => replay.play_word(word, Some(side))?,
                }
            }
            b"BO" | b"AB" | b"AW" | b"AE" if begun || !flip => {
                return Err(ImportError::plain("import.late-setup"));
            }
            b"BO" => {
                let marks = text.trim_start_matches(|c: char| c.is_ascii_digit());
                let size = &text[..text.len() - marks.len()];
                expect_eight(if size.is_empty() { "8" } else { size })?;
                replay = Replay::new(board::read(marks)?.into());
            }
            b"AB" | b"AW" | b"AE" => {
                let squares =
                    squares(text).ok_or_else(|| ImportError::quoting("import.stray", text))?;
                discs = [b"AB", b"AW"].map(|adds| {
                    let before = discs[usize::from(adds == b"AW")];
                    if &name == adds { before | squares } else { before & !squares }
                });
                edited = true;
            }
            b"PL" if flip && !begun => (mover, edited) = (board::side(text), true),
            b"SZ" if flip => expect_eight(text)?,
            b"TY" if flip => expect_usual_rules(text)?,
            b"PB" => details.set(Field::Player(0), &unescape(text, ']')),
            b"PW" => details.set(Field::Player(1), &unescape(text, ']')),
            b"EV" => details.set(Field::Event, &unescape(text, ']')),
            b"PC" if details.event.is_empty() => details.set(Field::Event, &unescape(text, ']')),
            b"DT" => details.set(Field::Date, &unescape(text, ']')),
            b"RE" => details.set(Field::Result, result(text)),
            _ => {}
        }
        Ok(())
    };
    values.iter().try_for_each(|value| take(value).map_err(|why| why.on_line(value.line)))?;
    if edited {
        replay = Replay::new(board::position(discs, mover.unwrap_or(Side::First)).into());
    }
    Ok((replay, details))
}

/// A GGF type such as `s8r20` has the size, and an `a` if the side with fewer discs wins.
fn expect_usual_rules(kind: &str) -> Result<(), ImportError> {
    let size = kind.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty());
    expect_eight(size.unwrap_or("8"))?;
    let anti = size.is_some() && kind.contains(['a', 'A']) && !kind.contains("and");
    if anti { Err(unknown_game("anti-othello")) } else { Ok(()) }
}

/// The squares of `de`, `d5` or a rectangle `dd:ee`.
fn squares(text: &str) -> Option<u64> {
    let corner = |text: &str| match *text.to_ascii_lowercase().as_bytes() {
        [column @ b'a'..=b'h', row @ b'a'..=b'h'] => Some((column - b'a', row - b'a')),
        [column @ b'a'..=b'h', row @ b'1'..=b'8'] => Some((column - b'a', row - b'1')),
        _ => None,
    };
    let (from, to) = text.split_once(':').unwrap_or((text, text));
    let ((left, top), (right, bottom)) = (corner(from)?, corner(to)?);
    Some((top..=bottom).flat_map(|row| (left..=right).map(move |at| 1 << (row * 8 + at))).sum())
}

/// Who won, from SGF's `B+12` or GGF's `+12.000:r`.
fn result(text: &str) -> &'static str {
    let margin = text.split(':').next().and_then(|margin| margin.parse::<f32>().ok());
    match (text.split_once('+'), margin.and_then(|margin| margin.partial_cmp(&0.0))) {
        (Some(("B", _)), _) | (_, Some(Ordering::Greater)) => "1-0",
        (Some(("W", _)), _) | (_, Some(Ordering::Less)) => "0-1",
        (_, Some(Ordering::Equal)) => "1/2-1/2",
        _ => "",
    }
}
