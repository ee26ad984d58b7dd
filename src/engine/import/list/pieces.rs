//! Takes the comments out of a text, and splits the rest by what reads it.

use crate::engine::import::cursor::{Cursor, start_of};
use crate::engine::import::error::{ImportError, Step};
use crate::engine::import::formats::picture::{self, Picture};
use crate::engine::import::formats::{board, grid, link, logistello, pgn, record};
use crate::engine::test_sets::moves_after_board;

pub enum Piece<'a, 'text> {
    /// A line, or the part of one that lies between other pieces.
    Text(&'a str),
    BlankLine,
    Link(&'a str),
    /// A board on one line, with the side to move.
    Board(&'a str),
    Picture(Picture),
    Logistello(&'a str),
    /// The start of a PGN game. Its reader moves the cursor on.
    Tags(&'a mut Cursor<'text>),
    /// The same for an SGF or GGF record.
    Record(&'a mut Cursor<'text>),
    Fault(ImportError),
}

/// Gives `take` each piece of the text with its line number.
pub fn split(at: Cursor, take: &mut dyn FnMut(usize, Piece) -> Step) -> Step {
    let mut splitter =
        Splitter { at, text: String::new(), above: [""; 2], used_caption: 0, pgn: false, take };
    while !splitter.at.rest.is_empty() {
        splitter.read_line()?;
    }
    splitter.flush()
}

struct Splitter<'a, 'text> {
    at: Cursor<'text>,
    /// The text of this line so far.
    text: String,
    /// The text from each of the last two lines on, where a picture's caption may be.
    above: [&'text str; 2],
    /// How much text is left at the caption below the last picture, which is not the next one's.
    used_caption: usize,
    /// After a tag, `;` and brackets mean what they do in PGN. Elsewhere they may just part moves.
    pgn: bool,
    take: &'a mut dyn FnMut(usize, Piece) -> Step,
}

impl Splitter<'_, '_> {
    fn read_line(&mut self) -> Step {
        self.at.take_while(|byte| byte == b' ');
        let Cursor { rest, line } = self.at;
        if rest.starts_with('\n') || rest.is_empty() {
            (self.take)(line, Piece::BlankLine)?;
        } else if rest.len() == self.used_caption {
            self.at.take_line();
            self.above = [""; 2];
        } else if let Some(grid) = grid::find(rest) {
            self.read_picture(grid)?;
        } else {
            self.above = [rest, self.above[0]];
            if rest.starts_with(['%', ';']) {
                self.at.take_line();
            } else if logistello::is_game(rest) {
                (self.take)(line, Piece::Logistello(self.at.take_line()))?;
            }
        }
        while !self.at.rest.is_empty() && !self.at.rest.starts_with('\n') {
            self.read_next()?;
        }
        let next = self.at.rest.get(1..).unwrap_or_default();
        let carried = self.text.split_off(self.text.len() - broken_move(&self.text, next));
        self.flush()?;
        self.text += &carried;
        self.at.take(self.at.rest.len() - next.len());
        Ok(())
    }

    /// Its caption may be beside it, above it or below it.
    fn read_picture(&mut self, grid: grid::Grid) -> Step {
        let line = self.at.line;
        let beside = self.at.take(grid.length).lines();
        let above = std::mem::take(&mut self.above).map(|text| start_of(text, 300).lines().next());
        let mut mover = beside.chain(above.into_iter().flatten()).find_map(picture::caption);
        let mut below = self.at;
        for _ in 0..2 {
            below.next_mark();
            let (left, caption) = (below.rest.len(), below.take_line());
            // One that goes on with moves is for the list reader.
            let squares = caption
                .as_bytes()
                .windows(2)
                .filter(|it| it[0].is_ascii_alphabetic() && it[1].is_ascii_digit());
            if mover.is_none()
                && squares.count() < 2
                && let Some(side) = picture::caption(caption)
            {
                (mover, self.used_caption) = (Some(side), left);
            }
        }
        (self.take)(line, Piece::Picture(Picture { grid, mover }))
    }

    fn read_next(&mut self) -> Step {
        let Cursor { rest, line } = self.at;
        match rest.as_bytes() {
            [b'(', ..] if record::opens(rest) => {
                // The GGS server starts a line with the number of its games.
                if self.text.trim().bytes().all(|byte| byte.is_ascii_digit()) {
                    self.text.clear();
                }
                self.flush()?;
                (self.take)(line, Piece::Record(&mut self.at))
            }
            [b'{', ..] => self.skip_aside(),
            [b'(', ..] if self.pgn || opens_with_number(&rest[1..]) => self.skip_aside(),
            [b'(', ..] if let Some(length) = remark_length(rest) => self.skip(length),
            [b'[', ..] if pgn::tag_name(rest).is_some() => {
                self.flush()?;
                self.pgn = true;
                (self.take)(line, Piece::Tags(&mut self.at))
            }
            // "#1" numbers a game.
            [b'#', b'0'..=b'9', ..] => self.read_word(),
            [b'#', ..] | [b'/', b'/', ..] => self.skip(rest.find('\n').unwrap_or(rest.len())),
            [b';', ..] if self.pgn => self.skip(rest.find('\n').unwrap_or(rest.len())),
            _ => self.read_word(),
        }
    }

    fn read_word(&mut self) -> Step {
        let Cursor { rest, line } = self.at;
        let ends = |byte| {
            matches!(
                byte,
                b' ' | b'\n' | b'{' | b'}' | b'(' | b')' | b'[' | b']' | b'<' | b'>' | b'"'
            ) || (byte == b';' && self.pgn)
        };
        let word = &rest[..rest.bytes().position(ends).unwrap_or(rest.len()).max(1)];
        if link::is_link(word) {
            let (before, link) = word.split_at(word.find("http").unwrap_or(0));
            self.text += before;
            self.flush()?;
            self.at.take(word.len());
            return (self.take)(line, Piece::Link(link));
        }
        if let Some(length) = board::length(rest) {
            self.flush()?;
            (self.take)(line, Piece::Board(self.at.take(length)))?;
            if self.at.rest.trim_start_matches(' ').starts_with(';') {
                self.text += moves_after_board(&self.at.take_line().trim_start()[1..]);
            }
            return Ok(());
        }
        self.text += word;
        self.at.rest = &rest[word.len()..];
        Ok(())
    }

    /// Passes over a comment or a variation.
    fn skip_aside(&mut self) -> Step {
        let Cursor { rest, line } = self.at;
        match pgn::aside_length(rest) {
            Ok(length) => self.skip(length),
            Err(length) => {
                self.flush()?;
                self.at.take(length);
                (self.take)(line, Piece::Fault(ImportError::unclosed(&rest[..1]).on_line(line)))
            }
        }
    }

    fn skip(&mut self, length: usize) -> Step {
        if self.at.rest[..length].contains('\n') {
            self.flush()?;
        }
        self.at.take(length);
        self.text.push(' ');
        Ok(())
    }

    fn flush(&mut self) -> Step {
        if !self.text.trim().is_empty() {
            (self.take)(self.at.line, Piece::Text(self.text.trim()))?;
        }
        self.text.clear();
        Ok(())
    }
}

/// "12. " and "12..." begin a variation, which a date such as "12.3.2026" does not.
fn opens_with_number(text: &str) -> bool {
    let after = text.trim_start_matches(|c: char| c.is_ascii_digit());
    after.len() < text.len()
        && matches!(after.as_bytes(), [b'.', b' ' | b'.' | b'a'..=b'h' | b'A'..=b'H', ..])
}

/// The length of a remark in brackets, such as "(a bold move)". Brackets round moves, a labelled
/// game or a link are no remark.
fn remark_length(text: &str) -> Option<usize> {
    let end = 1 + text[1..].find(['(', ')', '\n', ':', '='])?;
    let mut words = text[1..end].split(|c: char| !c.is_alphanumeric());
    let wordy = |word: &str| {
        word.len() > 2
            && word.chars().all(char::is_alphabetic)
            && word.chars().any(|c| c.to_ascii_lowercase() > 'g')
    };
    (text[end..].starts_with(')') && words.any(wordy)).then_some(end + 1)
}

/// How many bytes at the end of `line` are the start of a move that was wrapped onto `next`.
fn broken_move(line: &str, next: &str) -> usize {
    let in_word = |byte: &u8| byte.is_ascii_alphanumeric();
    let tail = line.bytes().rev().take(6).take_while(in_word).count();
    let head = next.bytes().take(6).take_while(in_word).count();
    let mut both = [0; 12];
    both[..tail].copy_from_slice(&line.as_bytes()[line.len() - tail..]);
    both[tail..tail + head].copy_from_slice(&next.as_bytes()[..head]);
    both.make_ascii_lowercase();
    let is_turn = matches!(both, [b'a'..=b'g', b'1'..=b'7', b'x', b'a'..=b'g', b'1'..=b'7', 0, ..]);
    match both[..tail + head].split_at(tail) {
        ([_, ..], [_, ..]) if is_turn => tail,
        ([.., b'a'..=b'h', b'1'..=b'8', b'a'..=b'h'], [b'1'..=b'8', ..]) => 1,
        _ => 0,
    }
}
