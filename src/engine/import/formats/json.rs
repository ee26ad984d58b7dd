//! JSON: games from Othello Quest, replays from Kaggle's ConnectX, and any object with `moves`.
//!
//! Lists are read an item at a time, so a long one is never in memory as a whole.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Deserializer, Map, Value};

use super::sites;
use crate::engine::import::cursor::Cursor;
use crate::engine::import::details::{Details, Field, squash};
use crate::engine::import::error::{ImportError, Step};
use crate::engine::import::list;
use crate::engine::import::output::Output;

/// With its keys in plain lower case.
pub type Object = Map<String, Value>;

/// The most bytes that are kept of one game.
const LARGEST: usize = 4 << 20;
const DEEPEST: usize = 8;
/// The keys under which programs put their games.
const WRAPPERS: [&str; 7] = ["games", "args", "data", "results", "records", "episodes", "game"];

/// Where the JSON in `text` starts, if that is what it is. A plain list is left to the list reader.
pub fn start(text: &str) -> Option<Cursor<'_>> {
    let mut start = Cursor::new(text);
    skip_wrapping(&mut start);
    let marks = start.rest.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let marks: Vec<_> = marks.take(6).collect();
    let has_key = || {
        let mut key = start;
        key.take_while(|byte| byte != b'"');
        next::<IgnoredAny>(&mut key).is_ok() && key.next_mark().is_none_or(|mark| mark == b':')
    };
    let is_json = match marks[..] {
        [b'{', b'"', ..] | [b'[', b'{', b'"', ..] => has_key(),
        // Lists of columns, but not a list of pairs of moves.
        [b'[', b'[', b'1'..=b'7', b',', b'0'..=b'9', b',', ..] => true,
        _ => false,
    };
    is_json.then_some(start)
}

/// Passes over the fence and the comments that come with a copy from a page.
fn skip_wrapping(cursor: &mut Cursor) {
    while cursor.next_mark().is_some() && ["```", "//"].iter().any(|it| cursor.rest.starts_with(it))
    {
        cursor.take_line();
    }
}

/// After broken JSON, a reading that keeps going resumes at the next line that opens an object.
pub fn read(text: &str, output: &mut Output) -> Step {
    let mut cursor = start(text).unwrap_or(Cursor::new(text));
    while !cursor.rest.is_empty() {
        let mut next = cursor;
        match item(&mut next, 0, output) {
            Ok(()) => cursor = next,
            Err(why) if output.keep_going => {
                output.skip(why)?;
                if next.line == cursor.line || !next.rest.starts_with('{') {
                    next.take(next.rest.find("\n{").unwrap_or(next.rest.len()));
                }
                cursor = next;
            }
            Err(why) => return Err(why),
        }
        skip_wrapping(&mut cursor);
    }
    Ok(())
}

/// Reads the value at `cursor`: a game, or something that holds games.
fn item(cursor: &mut Cursor, depth: usize, output: &mut Output) -> Step {
    let opening = cursor.next_mark();
    let (line, parts) = (cursor.line, output.parts());
    let holds_games = || cursor.rest[1..].trim_start().starts_with(['{', '[', ']']);
    match opening {
        _ if depth > DEEPEST => Err(broken(cursor)),
        Some(b'[') if holds_games() => members(cursor, b']', |at| item(at, depth + 1, output)),
        Some(b'{') => {
            let (mut object, mut room) = (Object::new(), LARGEST);
            members(cursor, b'}', |cursor| {
                let key = squash(&next::<String>(cursor)?);
                (cursor.next_mark() == Some(b':')).then_some(()).ok_or_else(|| broken(cursor))?;
                cursor.take(1);
                let opening = cursor.next_mark();
                if WRAPPERS.contains(&key.as_str()) && matches!(opening, Some(b'[' | b'{')) {
                    return item(cursor, depth + 1, output);
                }
                object.insert(key, bounded(cursor, &mut room)?);
                Ok(())
            })?;
            if output.parts() > parts { Ok(()) } else { record(&object, line, output) }
        }
        _ => moves(&bounded(cursor, &mut { LARGEST })?, Details::default(), line, output),
    }
}

/// Calls `each` at every member of the list or object at `cursor`.
fn members(cursor: &mut Cursor, close: u8, mut each: impl FnMut(&mut Cursor) -> Step) -> Step {
    cursor.take(1);
    while cursor.next_mark() != Some(close) {
        each(cursor)?;
        match cursor.next_mark() {
            Some(b',') => drop(cursor.take(1)),
            mark if mark == Some(close) => {}
            _ => return Err(broken(cursor)),
        }
    }
    cursor.take(1);
    Ok(())
}

/// The value at `cursor`, if there is `room` for it.
fn bounded(cursor: &mut Cursor, room: &mut usize) -> Result<Value, ImportError> {
    let mut start = *cursor;
    next::<IgnoredAny>(cursor)?;
    let too_long = || ImportError::plain("import.long-game").on_line(start.line);
    *room = room.checked_sub(start.rest.len() - cursor.rest.len()).ok_or_else(too_long)?;
    next(&mut start)
}

/// After an error, `cursor` is at the start of the line where the JSON breaks, or further.
fn next<T: DeserializeOwned>(cursor: &mut Cursor) -> Result<T, ImportError> {
    let mut values = Deserializer::from_str(cursor.rest).into_iter();
    match values.next() {
        Some(Ok(value)) => {
            cursor.take(values.byte_offset());
            Ok(value)
        }
        Some(Err(error)) => {
            let lines = cursor.rest.split_inclusive('\n').take(error.line().saturating_sub(1));
            cursor.take(if error.is_eof() { cursor.rest.len() } else { lines.map(str::len).sum() });
            Err(broken(cursor))
        }
        None => Err(broken(cursor)),
    }
}

fn broken(cursor: &Cursor) -> ImportError {
    let key = if cursor.rest.trim_start().is_empty() { "import.json-short" } else { "import.json" };
    ImportError::plain(key).on_line(cursor.line)
}

fn record(object: &Object, line: usize, output: &mut Output) -> Step {
    let mut details = Details::default();
    for (key, value) in object {
        if let (Some(field), Some(text)) = (Field::of(output.game, key), value.as_str()) {
            details.set(field, text);
        }
    }
    let get = |key: &str| object.get(key).unwrap_or(&Value::Null);
    let game = if let Some(steps) = get("steps").as_array() {
        sites::connect_x(object, steps, details, output)
    } else if let Some(moves) = get("position")["moves"].as_array() {
        sites::quest(object, moves, details, output)
    } else if let Some(found) =
        ["moves", "transcript", "kifu"].iter().find_map(|&it| object.get(it))
    {
        return moves(found, details, line, output);
    } else {
        Err(ImportError::foreign("import.no-moves", &[]))
    };
    output.add_or_skip(game.map_err(|why| why.on_line(line)))
}

/// Reads moves that are one text, or a list of them.
fn moves(value: &Value, details: Details, line: usize, output: &mut Output) -> Step {
    let word = |value: &Value| match value.get("move").unwrap_or(value) {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    };
    let words = match value {
        Value::Array(items) if items.is_empty() => Some(vec!["-".to_owned()]),
        Value::Array(items) => items.iter().map(word).collect(),
        _ => word(value).map(|word| vec![word]),
    };
    match words {
        Some(words) => list::read_cell(&words.join(" "), line, details, output),
        None => output.skip(ImportError::plain("import.json-moves").on_line(line)),
    }
}
