//! A Flip Discs board on one line: 64 marks as Edax and GGF write them, or Edax's FEN.

use crate::engine::flip::Position;
use crate::engine::flip::board::Board;
use crate::engine::game::Side;
use crate::engine::import::ImportError;
use crate::engine::import::cursor::start_of;

/// The length of the board that `text` opens with, with the side to move. One of the wrong size
/// counts too, so that it is refused and not passed over as a title.
pub fn length(text: &str) -> Option<usize> {
    let is_disc = |byte: u8| b"xoXO".contains(&byte);
    let marks = text.bytes().take_while(|&byte| is_disc(byte) || b"*-.".contains(&byte)).count();
    let fen = || {
        let ranks = start_of(text, 80).bytes().take_while(|byte| b"pP12345678/".contains(byte));
        let ranks = &text[..ranks.count()];
        (ranks.len() >= 15 && ranks.matches('/').count() >= 5 && ranks.contains(['p', 'P']))
            .then_some(ranks.len())
    };
    let is_marks = marks >= 32 && text.bytes().take(marks).any(is_disc);
    let after = text[if is_marks { marks } else { fen()? }..].trim_start_matches(' ');
    let mut after = after.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '*');
    if !is_marks {
        // The fields that only chess needs.
        after = after.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ' || c == '-');
    }
    Some(text.len() - after.len())
}

/// A board with the side to move, with any spaces.
pub fn read(written: &str) -> Result<Position, ImportError> {
    let found = if written.contains('/') { fen(written) } else { marks(written) };
    found.ok_or_else(|| ImportError::plain("import.board"))
}

fn marks(written: &str) -> Option<Position> {
    let mut marks = written.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let mut discs = [0; 2];
    for square in 0..64 {
        match marks.next()? {
            b'x' | b'X' | b'*' => discs[0] |= 1 << square,
            b'o' | b'O' => discs[1] |= 1 << square,
            b'-' | b'.' => {}
            _ => return None,
        }
    }
    Some(position(discs, side(&marks.map(char::from).collect::<String>())?))
}

/// As in chess, rank 8 comes first and the small letter is Black's.
fn fen(written: &str) -> Option<Position> {
    let mut fields = written.split_whitespace();
    let (mut ranks, mut discs) = (fields.next()?.split('/'), [0; 2]);
    for row in (0..8).rev() {
        let mut column = 0;
        for mark in ranks.next()?.bytes() {
            match mark {
                _ if column >= 8 => return None,
                b'1'..=b'8' => column += mark - b'1',
                b'p' | b'P' => discs[usize::from(mark == b'P')] |= 1 << (row * 8 + column),
                _ => return None,
            }
            column += 1;
        }
        (column == 8).then_some(())?;
    }
    let mover = side(fields.next()?)?;
    ranks.next().is_none().then(|| position(discs, mover))
}

/// The side that a word or a mark names.
pub fn side(word: &str) -> Option<Side> {
    match word.to_ascii_lowercase().as_str() {
        "x" | "*" | "b" | "black" | "dark" | "●" | "⚫" => Some(Side::First),
        "o" | "w" | "white" | "light" | "○" | "⚪" => Some(Side::Second),
        _ => None,
    }
}

/// The position with these discs of Dark and of Light.
pub fn position(discs: [u64; 2], mover: Side) -> Position {
    let board = Board { mine: discs[mover.index()], theirs: discs[mover.other().index()] };
    Position::new(board, mover)
}
