//! A whole turn, written `d2xd6`: step to d2, then sink d6.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::tiles::{SIZE, Square};
use crate::engine::game::{Cell, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub step: Square,
    pub removal: Square,
}

impl Move {
    pub fn new(step: Cell, removal: Cell) -> Move {
        Move { step: Square::of_cell(step), removal: Square::of_cell(removal) }
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.step, self.removal)
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Move, Refusal> {
        match leading_turn(text) {
            Some(([a, b, _, c, d], rest)) if rest.trim().is_empty() => {
                Ok(Move { step: square(a, b)?, removal: square(c, d)? })
            }
            _ => Err(Refusal("isolate.refusal.notation")),
        }
    }
}

/// Splits off what has the shape of a turn, or else the first word, for an error to quote.
pub fn split(text: &str) -> (&str, &str) {
    let end = match leading_turn(text) {
        Some((_, rest)) if !rest.starts_with(|c: char| c.is_ascii_digit()) => {
            text.len() - rest.len()
        }
        _ => text.find(char::is_whitespace).unwrap_or(text.len()),
    };
    text.split_at(end)
}

/// The five characters of a turn at the start of `text`, spaces aside, and what follows them.
fn leading_turn(text: &str) -> Option<([char; 5], &str)> {
    let mut rest = text.chars();
    let turn = [(); 5].map(|()| rest.find(|c| !c.is_whitespace()).unwrap_or(' '));
    matches!(turn, ['a'..='z', '0'..='9', 'x' | '×', 'a'..='z', '0'..='9'])
        .then_some((turn, rest.as_str()))
}

fn square(letter: char, digit: char) -> Result<Square, Refusal> {
    let (file, rank) = (letter as u8 - b'a', (digit as u8).wrapping_sub(b'1'));
    if file < SIZE && rank < SIZE {
        Ok(Square::new(file, rank))
    } else {
        Err(Refusal("isolate.refusal.off-board"))
    }
}
