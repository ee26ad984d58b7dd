//! The forgiving reader, for moves as people type and paste them. Records, PGN, links and boards
//! may stand among them, and go to their own readers.
//!
//! ```text
//! pieces     comments out; the formats apart from lines of text
//! words      a line to moves, numbers and prose
//! sentence   which of those words are a game's, and which a title or a note
//! reader     the lines of moves into blocks
//! layout     which lines of a block make up one game
//! ```

mod block;
mod columns;
mod layout;
pub mod numbers;
mod pieces;
mod reader;
mod sentence;
mod shapes;
pub mod words;

use super::cursor::{Cursor, SAMPLE, sample};
use super::decode;
use super::details::Details;
use super::error::{ImportError, Step};
use super::output::Output;
use super::replay::Replay;
use crate::engine::game::Game;
use crate::engine::games::GameId;
use columns::Habit;
use reader::Reader;

pub fn read(text: &str, output: &mut Output) -> Step {
    let text = decode::simplify(text);
    let habit =
        if output.game == GameId::Four { Habit::of(sample(&text, SAMPLE)) } else { Habit::None };
    Reader::new(habit, output).read(Cursor::new(&text))
}

/// Reads text on `line` that is meant to be one game, such as a cell of a table.
pub fn read_cell(cell: &str, line: usize, details: Details, output: &mut Output) -> Step {
    let cell = decode::simplify(cell.trim());
    let cell = match output.game {
        GameId::Four => numbers::restore(&cell, true),
        _ => Ok(cell.as_ref().into()),
    };
    let cell = match cell {
        Ok(cell) => cell,
        Err(why) => {
            output.fit.read += 1;
            return output.skip(why.on_line(line));
        }
    };
    if let Some(game) = unbroken(output.game, &cell) {
        return output.add(&game, details);
    }
    let parts = output.parts();
    Reader::new(Habit::None, output).headed(details).read(Cursor { rest: &cell, line })?;
    if output.parts() > parts {
        return Ok(());
    }
    let why = match cell.contains(|c: char| c.is_ascii_digit()) {
        true => ImportError::quoting("import.not-a-game", &cell),
        false => ImportError::foreign("import.no-moves", &[]),
    };
    output.skip(why.on_line(line))
}

/// The game in `text`, if that is legal moves and nothing else, not even a space.
pub fn unbroken(game: GameId, text: &str) -> Option<Replay> {
    let mut replay = Replay::new(game.start());
    let mut rest = Some(text).filter(|text| !text.contains([' ', '-']))?;
    while !rest.is_empty() {
        let (word, after) = replay.position().split_move(rest);
        replay.play(replay.position().parse_move(word).ok()?).ok()?;
        rest = after;
    }
    Some(replay).filter(|_| !text.is_empty())
}
