//! Splits a line into moves, numbers and prose.

use super::shapes::{
    date_or_time, digits, first_word, in_word, numbers_next_move, read_move, resembles_moves,
    score, square,
};
use crate::engine::games::{AnyMove, GameId};

/// What a game is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Move(AnyMove),
    /// A Connect Four move written as a cell, such as `d2`, with the row from the bottom.
    Drop(AnyMove, u8),
    Pass,
    Number(u16),
    /// Something meant for a move that is not one, such as `c9`.
    Slip,
}

impl Token {
    /// Whether it stands where a move does.
    pub fn is_move(self) -> bool {
        !matches!(self, Token::Pass | Token::Number(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Token(Token),
    /// `33-31`, `1-0` or `*`.
    Score,
    /// A word such as "resigns".
    Ending,
    Colon,
    Prose,
}

#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

impl Word<'_> {
    pub fn token(&self) -> Option<Token> {
        match self.kind {
            Kind::Token(token) => Some(token),
            _ => None,
        }
    }

    pub fn is_move(&self) -> bool {
        self.token().is_some_and(Token::is_move)
    }

    /// A move that cannot be an English word, as the column letters in "a bad game" are.
    pub fn is_plain_move(&self) -> bool {
        self.is_move() && self.text.contains(|c: char| c.is_ascii_digit())
    }
}

/// Whether no space or punctuation comes between any of these words of one line.
pub fn are_run_together(words: &[Word]) -> bool {
    words.windows(2).all(|pair| pair[0].text.as_bytes().as_ptr_range().end == pair[1].text.as_ptr())
}

/// The most words on one line, far more than any game has. It bounds the memory that a line takes.
pub const MAX_WORDS: usize = 10_000;

/// Words that stand among moves and change nothing.
const FILLERS: &str = "black white dark light red yellow blue hat crest move moves turn column \
    columns col then and plays played passes";
const ENDINGS: &str = "resign resigns resigned win wins won loses lost draw drawn forfeits";
/// Words that number something, so that the word after them is no move.
const COUNTED: &str = "game round table board match page of player connect no level day week";
/// The number on either side of one of these is a day or a year.
const MONTHS: &str = "january february march april may june july august september october \
    november december jan mar apr jun jul aug sep sept oct nov";

pub fn is_among(word: &str, list: &str) -> bool {
    word.starts_with(char::is_alphabetic) && list.split(' ').any(|known| known == word)
}

/// The words of a line that has no comments, unless there are over [`MAX_WORDS`]. `line` is
/// `written` with its ASCII letters in lower case.
pub fn scan<'a>(game: GameId, line: &'a str, written: &'a str) -> Option<Vec<Word<'a>>> {
    let scan = |letters| {
        let words = Vec::with_capacity(line.len().min(64));
        let mut scanner = Scanner { game, line, written, letters, rest: line, words };
        while !scanner.rest.is_empty() && scanner.has_room() {
            scanner.read_next();
        }
        scanner.rest.is_empty().then_some(scanner.words)
    };
    let words = scan(true)?;
    if game != GameId::Four {
        return Some(words);
    }
    // Beside columns in digits, "bad" is a word.
    let count = |test: fn(&u8) -> bool| {
        words.iter().filter(|word| word.is_move() && word.text.as_bytes().iter().all(test)).count()
    };
    let letters = count(u8::is_ascii_alphabetic);
    if letters > 0 && count(u8::is_ascii_digit) >= letters { scan(false) } else { Some(words) }
}

struct Scanner<'a> {
    game: GameId,
    line: &'a str,
    written: &'a str,
    /// Whether a word of letters may be moves.
    letters: bool,
    rest: &'a str,
    words: Vec<Word<'a>>,
}

impl Scanner<'_> {
    fn has_room(&self) -> bool {
        self.words.len() < MAX_WORDS
    }

    fn read_next(&mut self) {
        let rest = self.rest;
        let before = self.line[..self.line.len() - rest.len()].chars().next_back();
        let apart = before.is_none_or(|c| c == ' ' || c == '(');
        let passes = self.game == GameId::Flip;
        match rest.as_bytes() {
            [b':', ..] => self.push(Kind::Colon, 1),
            [b'*'] if apart => self.push(Kind::Score, 1),
            [b'-', b'-', b'-', ..] => self.rest = rest.trim_start_matches('-'),
            [b'-', b'-', ..] if passes => self.push(Kind::Token(Token::Pass), 2),
            // A PGN annotation, or the number of a game.
            [b'$' | b'#', b'0'..=b'9', ..] if apart => self.skip(1 + digits(&rest[1..])),
            // An evaluation.
            [b'+' | b'-', b'0'..=b'9', ..] if apart && self.game != GameId::Four => {
                self.rest = rest[1..].trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
            }
            _ if rest.starts_with(in_word) => self.read_word(apart),
            _ => self.skip(rest.chars().next().map_or(0, char::len_utf8)),
        }
    }

    fn read_word(&mut self, apart: bool) {
        let word = first_word(self.rest);
        if let Some(length) = date_or_time(self.rest) {
            self.skip(length);
        } else if let Some(length) = score(self.game, self.rest).filter(|_| apart) {
            self.push(Kind::Score, length);
        } else if self.is_count(word) {
            self.push(Kind::Prose, word.len());
        } else if !self.is_name(word) && (self.read_number() || self.read_moves(word)) {
        } else if is_among(word, FILLERS) || (self.game == GameId::Flip && is_among(word, "b w")) {
            self.skip(word.len());
        } else {
            self.push(if is_among(word, ENDINGS) { Kind::Ending } else { Kind::Prose }, word.len());
        }
    }

    /// Whether the next word is a number that belongs to the prose round it.
    fn is_count(&self, word: &str) -> bool {
        let counts = |last: &Word| is_among(last.text, COUNTED) || is_among(last.text, MONTHS);
        let next = || first_word(self.rest[word.len()..].trim_start_matches([' ', '.', '-']));
        word.len() <= 4
            && digits(word) == word.len()
            && (self.words.last().is_some_and(counts) || is_among(next(), MONTHS))
    }

    /// Whether the next word is no Connect Four columns, though like "Dad" it may spell some.
    fn is_name(&self, word: &str) -> bool {
        let written = &self.written.as_bytes()[self.line.len() - self.rest.len()..][..word.len()];
        let capital = matches!(written, [b'A'..=b'Z', b'a'..=b'z', ..]) && word.len() <= 5;
        let spoken = || word.contains(['a', 'e']) && word.as_bytes()[0] != word.as_bytes()[1];
        self.game == GameId::Four
            && word.bytes().all(|byte| byte.is_ascii_alphabetic())
            && (!self.letters || (capital && spoken()))
    }

    /// Reads `12.`, `12)` or `12:`, or a bare `12` where that cannot be columns.
    fn read_number(&mut self) -> bool {
        let (written, after) = self.rest.split_at(digits(self.rest));
        let Ok(number) = written.parse::<u32>() else { return false };
        let marked = after.starts_with(['.', ')', ':']);
        let is_number = if self.game == GameId::Four {
            // "4 4 5 3." ends with a full stop, where "1. 4 4 2." was wrapped after a number.
            let numbered = |word: &Word| matches!(word.kind, Kind::Token(Token::Number(_)));
            let ends_line = || !after.contains(in_word) && !self.words.iter().any(numbered);
            let counts_games = || {
                let game = after[1..].trim_start();
                self.words.is_empty()
                    && game.len() + 1 < after.len()
                    && digits(game) > written.len()
            };
            marked && (written.len() <= 2 || counts_games()) && !ends_line()
        } else {
            !after.starts_with(in_word) || square(after).is_some()
        };
        if is_number && after.starts_with("..") {
            self.skip(written.len());
        } else if is_number {
            let token = Token::Number(number.try_into().unwrap_or(u16::MAX));
            self.push(Kind::Token(token), written.len() + usize::from(marked));
        }
        is_number
    }

    /// Reads `word` as moves run together, up to any slip. False if it is an ordinary word.
    fn read_moves(&mut self, word: &str) -> bool {
        let (start, count) = (self.rest, self.words.len());
        while self.rest.starts_with(in_word) && self.has_room() {
            if let Some((token, length)) = read_move(self.game, self.rest) {
                self.push(Kind::Token(token), length);
            } else if self.words.len() > count && numbers_next_move(self.rest) {
                return true;
            } else if resembles_moves(self.game, word) {
                self.push(Kind::Token(Token::Slip), first_word(self.rest).len());
            } else {
                self.rest = start;
                self.words.truncate(count);
                return false;
            }
        }
        true
    }

    fn push(&mut self, kind: Kind, length: usize) {
        self.words.push(Word { kind, text: &self.rest[..length] });
        self.skip(length);
    }

    fn skip(&mut self, length: usize) {
        self.rest = &self.rest[length..];
    }
}
