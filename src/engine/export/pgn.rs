//! Portable Game Notation.

use std::collections::BTreeMap;

use super::{Tags, escape, is_break, record_name, result};
use crate::engine::game::Game;
use crate::engine::games::{AnyPosition, GameId};
use crate::engine::line::Line;

const LINE_WIDTH: usize = 79;

/// One game, ending in a blank line. Each of `comments` follows the move at its index of
/// [`Line::moves`].
pub fn pgn(
    game: GameId,
    moves: &str,
    tags: &Tags,
    comments: &BTreeMap<usize, String>,
) -> Result<String, String> {
    let line = Line::parse(game.start(), moves)?;
    let result = result(line.position());
    let [first, second] = tags.players.each_ref().map(String::as_str);
    // Black opens in Othello. Elsewhere PGN takes White to be the side that does.
    let (white, black) = if game == GameId::Flip { (second, first) } else { (first, second) };
    let date = tags.date.as_deref().map_or("????.??.??".to_owned(), dotted);
    let setup = line.positions()[0].setup_text();
    let roster = [
        ("Event", tags.event.as_deref().unwrap_or_default()),
        ("Site", ""),
        ("Date", &date),
        ("Round", "-"),
        ("White", white),
        ("Black", black),
        ("Result", &result),
        ("Variant", record_name(game)),
    ];
    let start = setup.iter().flat_map(|board| [("SetUp", "1"), ("FEN", board)]);
    let mut text = String::new();
    for (name, value) in roster.into_iter().chain(start) {
        let value = if value.is_empty() { "?" } else { value };
        text += &format!("[{name} \"{}\"]\n", escape(value, '"'));
    }
    let mut words = movetext(&line, comments);
    words.push(result);
    Ok(format!("{text}\n{}\n\n", wrap(&words)))
}

/// 2027-01-31 as 2027.01.31, and any other text as it is.
fn dotted(date: &str) -> String {
    let numeric = date.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
    if numeric { date.replace('-', ".") } else { date.to_owned() }
}

/// The pieces between which a line may break.
fn movetext(line: &Line<AnyPosition>, comments: &BTreeMap<usize, String>) -> Vec<String> {
    let skipped = line.positions()[0].mover().index();
    let mut words = Vec::new();
    let mut interrupted = true;
    for (ply, mv) in line.moves().iter().enumerate() {
        let number = (ply + skipped) / 2 + 1;
        words.push(match (ply + skipped) % 2 {
            0 => format!("{number}. {mv}"),
            _ if interrupted => format!("{number}... {mv}"),
            _ => mv.to_string(),
        });
        interrupted = comments.contains_key(&ply);
        if let Some(comment) = comments.get(&ply) {
            // A comment has no way to hold a brace.
            let comment = comment.replace('{', "(").replace('}', ")").replace(is_break, " ");
            words.extend(format!("{{{}}}", comment.trim()).split_whitespace().map(str::to_owned));
        }
    }
    words
}

fn wrap(words: &[String]) -> String {
    let (mut text, mut width) = (String::new(), 0);
    for word in words {
        let length = word.chars().count();
        // At the start of a line, readers take these for an escape and a tag.
        if width + 1 + length > LINE_WIDTH && width > 0 && !word.starts_with(['%', '[']) {
            text.push('\n');
            width = 0;
        } else if width > 0 {
            text.push(' ');
            width += 1;
        }
        text += word;
        width += length;
    }
    text
}
