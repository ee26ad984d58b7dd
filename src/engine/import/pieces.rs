//! Takes the comments out of a text, and splits the rest by what reads it.

use super::ImportError;

pub enum Piece<'a> {
    /// A line, or the part of one that lies between other pieces.
    Text(&'a str),
    BlankLine,
    /// `[Name "value"]` in PGN.
    Tag {
        name: &'a str,
        value: &'a str,
    },
    /// A GGF record, from after `(;` to before `;)`.
    Record(&'a str),
    Link(&'a str),
    /// A written-out board with the side to move.
    Board(&'a str),
}

type Step = Result<(), ImportError>;

/// Gives `take` each piece of `text` with its line number.
pub fn split(text: &str, take: &mut dyn FnMut(usize, Piece) -> Step) -> Step {
    let mut splitter = Splitter { rest: text, line: 1, text: String::new(), pgn: false, take };
    while !splitter.rest.is_empty() {
        splitter.read_line()?;
    }
    splitter.flush()
}

struct Splitter<'a> {
    rest: &'a str,
    line: usize,
    /// The text of this line so far.
    text: String,
    /// After a tag, `;` and brackets mean what they do in PGN. Elsewhere they may just part moves.
    pgn: bool,
    take: &'a mut dyn FnMut(usize, Piece) -> Step,
}

impl<'a> Splitter<'a> {
    fn read_line(&mut self) -> Step {
        self.rest = self.rest.trim_start_matches(' ');
        if self.rest.starts_with('\n') {
            (self.take)(self.line, Piece::BlankLine)?;
        } else if self.rest.starts_with(['%', ';']) {
            self.skip_to_line_end();
        }
        while !self.rest.is_empty() && !self.rest.starts_with('\n') {
            self.read_next()?;
        }
        self.rest = self.rest.get(1..).unwrap_or_default();
        let carried = self.text.split_off(self.text.len() - broken_move(&self.text, self.rest));
        self.flush()?;
        self.text = carried;
        self.line += 1;
        Ok(())
    }

    fn read_next(&mut self) -> Step {
        let rest = self.rest;
        let line = self.line;
        let unclosed = |bracket| move || ImportError::unclosed(line, bracket);
        match rest.as_bytes() {
            [b'(', b';', ..] if opens_record(&rest[2..]) => {
                let end = record_end(rest).ok_or_else(unclosed("(;"))?;
                self.emit(Piece::Record(&rest[2..end]), end + 2)
            }
            [b'{', ..] => self.skip(rest.find('}').ok_or_else(unclosed("{"))? + 1),
            [b'(', ..] if self.pgn || opens_with_number(&rest[1..]) => {
                self.skip(variation_length(rest).ok_or_else(unclosed("("))?)
            }
            [b'(', ..] if let Some(length) = aside_length(rest) => self.skip(length),
            [b'[', ..] if let Some(name) = tag_name(rest) => {
                let length = tag_length(rest).ok_or_else(unclosed("["))?;
                let value = rest[1 + name.len()..length - 1].trim_matches([' ', '"']);
                self.pgn = true;
                self.emit(Piece::Tag { name, value }, length)
            }
            // "#1" numbers a game.
            [b'#', b'0'..=b'9', ..] => self.read_word(),
            [b'#', ..] | [b'/', b'/', ..] => {
                self.skip_to_line_end();
                Ok(())
            }
            [b';', ..] if self.pgn => {
                self.skip_to_line_end();
                Ok(())
            }
            _ => self.read_word(),
        }
    }

    fn read_word(&mut self) -> Step {
        let rest = self.rest;
        let length = rest.find(|c| " \n{}()[]<>\"".contains(c) || (c == ';' && self.pgn));
        let word = &rest[..length.unwrap_or(rest.len()).max(1)];
        if is_link(word) {
            let (before, link) = word.split_at(word.find("http").unwrap_or(0));
            self.text += before;
            return self.emit(Piece::Link(link), word.len());
        }
        if let Some(board) = board(rest) {
            self.emit(Piece::Board(board), board.len())?;
            // Edax lists scores for the moves after a semicolon.
            if self.rest.trim_start_matches(' ').starts_with(';') {
                self.skip_to_line_end();
            }
            return Ok(());
        }
        self.text += word;
        self.rest = &rest[word.len()..];
        Ok(())
    }

    fn emit(&mut self, piece: Piece<'a>, length: usize) -> Step {
        self.flush()?;
        (self.take)(self.line, piece)?;
        self.skip(length)
    }

    fn skip(&mut self, length: usize) -> Step {
        let (skipped, rest) = self.rest.split_at(length);
        if skipped.contains('\n') {
            self.flush()?;
            self.line += skipped.matches('\n').count();
        }
        self.text.push(' ');
        self.rest = rest;
        Ok(())
    }

    fn skip_to_line_end(&mut self) {
        self.rest = &self.rest[self.rest.find('\n').unwrap_or(self.rest.len())..];
    }

    fn flush(&mut self) -> Step {
        if !self.text.trim().is_empty() {
            (self.take)(self.line, Piece::Text(self.text.trim()))?;
        }
        self.text.clear();
        Ok(())
    }
}

fn opens_record(inside: &str) -> bool {
    matches!(inside.trim_start().as_bytes(), [b'a'..=b'z', b'a'..=b'z', b'[', ..])
}

/// Where `;)` closes the record. Inside a value it is only a smile.
fn record_end(text: &str) -> Option<usize> {
    let mut in_value = false;
    for (at, pair) in text.as_bytes().windows(2).enumerate().skip(2) {
        match pair {
            [b'[', _] => in_value = true,
            [b']', _] => in_value = false,
            b";)" if !in_value => return Some(at),
            b"(;" if !in_value => return None,
            _ => {}
        }
    }
    None
}

/// "12. " and "12..." begin a variation, which a date such as "12.3.2026" does not.
fn opens_with_number(text: &str) -> bool {
    let after = text.trim_start_matches(|c: char| c.is_ascii_digit());
    after.len() < text.len() && matches!(after.as_bytes(), [b'.', b' ' | b'.' | b'a'..=b'h', ..])
}

/// The length of a variation in brackets, with the variations and comments in it.
fn variation_length(text: &str) -> Option<usize> {
    let (mut depth, mut in_comment) = (0_usize, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'{' | b'}' => in_comment = byte == b'{',
            b'(' if !in_comment => depth += 1,
            b')' if !in_comment && depth == 1 => return Some(at + 1),
            b')' if !in_comment => depth -= 1,
            _ => {}
        }
    }
    None
}

/// The length of a remark in brackets, such as "(a bold move)". Brackets round moves, a labelled
/// game or a link are no remark.
fn aside_length(text: &str) -> Option<usize> {
    let end = 1 + text[1..].find(['(', ')', '\n', ':', '='])?;
    let mut words = text[1..end].split(|c: char| !c.is_alphanumeric());
    let wordy = |word: &str| {
        word.len() > 2 && word.chars().all(char::is_alphabetic) && word.chars().any(|c| c > 'g')
    };
    (text[end..].starts_with(')') && words.any(wordy)).then_some(end + 1)
}

fn tag_name(text: &str) -> Option<&str> {
    let inside = &text[1..];
    let length = inside.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?;
    let (name, after) = inside.split_at(length);
    (!name.is_empty() && after.trim_start_matches(' ').starts_with('"')).then_some(name)
}

fn tag_length(text: &str) -> Option<usize> {
    let mut after_quote = false;
    for (at, byte) in text.bytes().enumerate().take_while(|&(_, byte)| byte != b'\n') {
        match byte {
            b']' if after_quote => return Some(at + 1),
            b' ' => {}
            _ => after_quote = byte == b'"',
        }
    }
    None
}

fn is_link(word: &str) -> bool {
    word.contains("://") || ["pos=", "moves=", "game="].iter().any(|key| word.contains(key))
}

/// The board that `text` opens with, and the word after it. One of the wrong length is returned
/// too, so that it is refused and not passed over as a title.
fn board(text: &str) -> Option<&str> {
    let after = text.trim_start_matches(['x', 'o', '*', '-', '.']);
    let cells = &text[..text.len() - after.len()];
    if cells.len() < 32 || !cells.contains(['x', 'o']) {
        return None;
    }
    let after = after.trim_start_matches(' ');
    let after = after.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '*');
    Some(&text[..text.len() - after.len()])
}

/// How many bytes at the end of `line` are the start of a move that was wrapped onto `next`.
fn broken_move(line: &str, next: &str) -> usize {
    let in_word = |byte: &u8| byte.is_ascii_alphanumeric();
    let tail = line.bytes().rev().take_while(in_word).count();
    let head = next.bytes().take_while(in_word).count();
    let (tail, head) = (&line.as_bytes()[line.len() - tail..], &next.as_bytes()[..head]);
    let is_turn =
        |word: &[u8]| matches!(word, [b'a'..=b'g', b'1'..=b'7', b'x', b'a'..=b'g', b'1'..=b'7']);
    match (tail, head) {
        ([_, ..], [_, ..]) if tail.len() + head.len() == 5 && is_turn(&[tail, head].concat()) => {
            tail.len()
        }
        ([.., b'a'..=b'h', b'1'..=b'8', b'a'..=b'h'], [b'1'..=b'8', ..]) => 1,
        _ => 0,
    }
}
