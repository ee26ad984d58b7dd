//! Splits a line into moves, numbers and prose.

use crate::engine::game::Game;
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

/// The words of a line that has no comments, unless there are over [`MAX_WORDS`].
pub fn scan(game: GameId, line: &str) -> Option<Vec<Word<'_>>> {
    let mut scanner = Scanner { game, line, rest: line, words: Vec::new() };
    while !scanner.rest.is_empty() && scanner.has_room() {
        scanner.read_next();
    }
    scanner.rest.is_empty().then_some(scanner.words)
}

struct Scanner<'a> {
    game: GameId,
    line: &'a str,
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
        } else if self.read_number() || self.read_moves(word) {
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

    /// Reads `12.`, `12)` or `12:`, or a bare `12` where that cannot be columns.
    fn read_number(&mut self) -> bool {
        let (written, after) = self.rest.split_at(digits(self.rest));
        let Ok(number) = written.parse::<u32>() else { return false };
        let marked = after.starts_with(['.', ')', ':']);
        let is_number = if self.game == GameId::Four {
            // "4 4 5 3." ends with a full stop, where "1. 4 4 2." was wrapped after a number.
            let numbered = |word: &Word| matches!(word.kind, Kind::Token(Token::Number(_)));
            let ends_line = || !after.contains(in_word) && !self.words.iter().any(numbered);
            marked && written.len() <= 2 && !ends_line()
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

/// A letter that did not survive decoding counts, so that a damaged move is not just left out.
fn in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == char::REPLACEMENT_CHARACTER
}

fn first_word(text: &str) -> &str {
    &text[..text.find(|c| !in_word(c)).unwrap_or(text.len())]
}

/// How many digits `text` starts with.
fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// As in "1.f52.d6", once the spaces are lost.
fn numbers_next_move(text: &str) -> bool {
    let count = digits(text);
    (1..=2).contains(&count) && text[count..].strip_prefix('.').and_then(square).is_some()
}

/// A letter and one digit, on the board or off it.
fn square(text: &str) -> Option<&str> {
    let opens = matches!(text.as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..]);
    let ends = |after: &str| {
        let count = after.bytes().take(3).take_while(u8::is_ascii_digit).count();
        count == 0 || (count < 3 && after[count..].starts_with('.'))
    };
    (opens && ends(&text[2..])).then(|| &text[..2])
}

/// The move that `text` opens with, and its length.
fn read_move(game: GameId, text: &str) -> Option<(Token, usize)> {
    let parse = |written: &str| game.start().parse_move(written).ok();
    match game {
        GameId::Flip => match square(text) {
            Some(square) => Some((Token::Move(parse(square)?), 2)),
            None => {
                let pass = ["pass", "pa", "ps"].into_iter().find(|pass| text.starts_with(pass))?;
                Some((Token::Pass, pass.len()))
            }
        },
        GameId::Four => {
            let column = |letter: u8| parse(str::from_utf8(&[letter - b'a' + b'1']).ok()?);
            match *text.as_bytes() {
                [letter @ b'a'..=b'g', row @ b'0'..=b'9', ..] => {
                    Some((Token::Drop(column(letter)?, row - b'0'), 2))
                }
                [letter @ b'a'..=b'g', ..] => Some((Token::Move(column(letter)?), 1)),
                [b'0'..=b'9', ..] => Some((Token::Move(parse(&text[..1])?), 1)),
                _ => None,
            }
        }
        GameId::Isolate => {
            let step = square(text)?;
            let after = text[2..].trim_start_matches([' ', 'x', '/', '-', ',', ':', '(', '*']);
            let removal = square(after)?;
            // In "d2 c6xd3" it is d2 that lacks its other half.
            let belongs_to_next = after[2..].trim_start().starts_with('x');
            let turn = parse(&format!("{step}x{removal}")).filter(|_| !belongs_to_next)?;
            Some((Token::Move(turn), text.len() - after.len() + 2))
        }
    }
}

/// Whether a word that is not moves was probably meant to be.
fn resembles_moves(game: GameId, word: &str) -> bool {
    let length = word.chars().count();
    let count = |test: fn(&u8) -> bool| word.bytes().filter(test).count();
    let squares = word.as_bytes().windows(2).filter(|w| matches!(w, [b'a'..=b'h', b'1'..=b'8']));
    let opens_as_square = matches!(word.as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..]);
    let ordinal = ["st", "nd", "rd", "th"].iter().any(|ending| word.ends_with(ending));
    let mostly_digits = count(u8::is_ascii_digit) * 2 >= length && !ordinal;
    let mostly_columns = count(|b| (b'a'..=b'g').contains(b)) * 4 >= length * 3 && length >= 4;
    let letters = game == GameId::Four && mostly_columns && !is_among(word, "game date each back");
    opens_as_square || mostly_digits || squares.count() >= 2 || letters
}

/// The length of the date or the time of day that `text` opens with.
fn date_or_time(text: &str) -> Option<usize> {
    let part_of_it = |c: &u8| c.is_ascii_digit() || b"-./:".contains(c);
    let written = &text[..text.bytes().take(12).take_while(part_of_it).count()];
    let written = written.trim_end_matches(['-', '.', '/', ':']);
    if written.len() < "0:00".len() {
        return None;
    }
    let groups: Vec<_> = written.split(['-', '.', '/', ':']).collect();
    let is_year = |group: &str| group.len() == 4 && ["19", "20"].contains(&&group[..2]);
    let found = match groups[..] {
        [_, minutes] | [_, minutes, _] if written.contains(':') => minutes.len() == 2,
        [a, b, c] => is_year(a) || is_year(c) || (b.len() == 2 && b.starts_with('0')),
        _ => false,
    };
    found.then_some(written.len())
}

/// The length of the score that `text` opens with.
fn score(game: GameId, text: &str) -> Option<usize> {
    let known = ["1/2-1/2", "1-0", "0-1"].into_iter().find(|score| text.starts_with(score));
    let counts = || {
        let first = Some(digits(text)).filter(|&count| count > 0 && game != GameId::Four)?;
        let second = text[first..].trim_start().strip_prefix('-')?.trim_start();
        (digits(second) > 0).then(|| text.len() - second.len() + digits(second))
    };
    let ends = |&length: &usize| !text[length..].starts_with(|c| in_word(c) || c == '-');
    known.map(str::len).filter(ends).or_else(counts).filter(ends)
}
