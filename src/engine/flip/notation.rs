//! Moves such as `f5`, and boards as Edax writes them.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::bits::bit;
use super::board::Board;
use super::rules::{Move, Position, cell_of};
use crate::engine::game::{Cell, Game, Refusal, Side};
use crate::text::{self, Phrase, phrase};

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.cell() {
            Some(cell) => write!(f, "{}{}", char::from(b'a' + cell.column), cell.row + 1),
            None => f.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Move, Refusal> {
        let square = match *text.as_bytes() {
            [column @ b'a'..=b'h', row @ b'1'..=b'8'] => {
                Move::at(Cell::new(column - b'a', row - b'1'))
            }
            _ => (text == "pass").then_some(Move::PASS),
        };
        square.ok_or(Refusal("flip.refusal.not-a-square"))
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A move runs to the end of its digits, so that an error quotes all of `a10` or `hello`.
pub fn split_move(text: &str) -> (&str, &str) {
    let digits = text.trim_start_matches(|c: char| !c.is_ascii_digit() && !c.is_whitespace());
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    text.split_at(text.len() - rest.len())
}

/// No move starts with two of a board's marks, so text that does is a board, perhaps a faulty one.
pub fn opens_with_board(text: &str) -> bool {
    matches!(text.as_bytes(), [b'x' | b'o' | b'-', b'x' | b'o' | b'-', ..])
}

/// Reads 64 marks and the side to move, and returns what follows them.
pub fn parse_setup(text: &str) -> Result<(Position, &str), Phrase> {
    let (marks, rest) = split_word(text);
    let count = marks.chars().count();
    if count != 64 {
        return Err(phrase("flip.error.board-size", &[("count", &count)]));
    }
    let mut dark = Board { mine: 0, theirs: 0 };
    for (mark, square) in marks.chars().zip(0..) {
        match mark {
            'x' => dark.mine |= bit(square),
            'o' => dark.theirs |= bit(square),
            '-' => {}
            _ => {
                let (mark, square) = (mark.escape_debug().to_string(), Move(square));
                let args: text::Args = &[("mark", &mark), ("square", &square)];
                return Err(phrase("flip.error.board-mark", args));
            }
        }
    }
    let (mover, rest) = split_word(rest);
    // Edax's problem files end a position with a semicolon.
    match mover.trim_end_matches(';') {
        "x" => Ok((Position::new(dark, Side::First), rest)),
        "o" => Ok((Position::new(dark.pass(), Side::Second), rest)),
        _ => Err(phrase("flip.error.board-mover", &[])),
    }
}

fn split_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

pub fn setup_text(position: &Position) -> String {
    let mark = |side: Option<Side>| side.map_or('-', |side| ['X', 'O'][side.index()]);
    let marks = (0..64).map(|square| mark(position.at(cell_of(square))));
    marks.chain([' ', mark(Some(position.mover()))]).collect()
}
