//! What the start of a text looks like: a move, a date, a score.

use super::words::{Token, is_among};
use crate::engine::game::Game;
use crate::engine::games::GameId;

/// A letter that did not survive decoding counts, so that a damaged move is not just left out.
pub fn in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == char::REPLACEMENT_CHARACTER
}

pub fn first_word(text: &str) -> &str {
    &text[..text.find(|c| !in_word(c)).unwrap_or(text.len())]
}

/// How many digits `text` starts with.
pub fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// As in "1.f52.d6", once the spaces are lost.
pub fn numbers_next_move(text: &str) -> bool {
    let count = digits(text);
    (1..=2).contains(&count) && text[count..].strip_prefix('.').and_then(square).is_some()
}

/// A letter and one digit, on the board or off it.
pub fn square(text: &str) -> Option<&str> {
    let opens = matches!(text.as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..]);
    let ends = |after: &str| {
        let count = after.bytes().take(3).take_while(u8::is_ascii_digit).count();
        count == 0 || (count < 3 && after[count..].starts_with('.'))
    };
    (opens && ends(&text[2..])).then(|| &text[..2])
}

/// The move that `text` opens with, and its length.
pub fn read_move(game: GameId, text: &str) -> Option<(Token, usize)> {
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
        _ if game == GameId::Isolate => {
            let step = square(text)?;
            let after = text[2..].trim_start_matches([' ', 'x', '/', '-', ',', ':', '(', '*']);
            let removal = square(after)?;
            // In "d2 c6xd3" it is d2 that lacks its other half.
            let belongs_to_next = after[2..].trim_start().starts_with('x');
            let turn = parse(&format!("{step}x{removal}")).filter(|_| !belongs_to_next)?;
            Some((Token::Move(turn), text.len() - after.len() + 2))
        }
        _ => {
            let (word, _) = game.start().split_move(text);
            Some((Token::Move(parse(word)?), word.len()))
        }
    }
}

/// Whether a word that is not moves was probably meant to be.
pub fn resembles_moves(game: GameId, word: &str) -> bool {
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
pub fn date_or_time(text: &str) -> Option<usize> {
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
pub fn score(game: GameId, text: &str) -> Option<usize> {
    let known = ["1/2-1/2", "1-0", "0-1"].into_iter().find(|score| text.starts_with(score));
    let counts = || {
        let first = Some(digits(text)).filter(|&count| count > 0 && game != GameId::Four)?;
        let second = text[first..].trim_start().strip_prefix('-')?.trim_start();
        (digits(second) > 0).then(|| text.len() - second.len() + digits(second))
    };
    let ends = |&length: &usize| !text[length..].starts_with(|c| in_word(c) || c == '-');
    known.map(str::len).filter(ends).or_else(counts).filter(ends)
}
