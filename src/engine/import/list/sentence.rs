//! Tells the moves on a line from the title, label or note round them.

use super::words::{Kind, Token, Word, are_run_together, is_among};
use crate::engine::games::GameId;

/// Labels of a heading, whose value is no move even when it looks like one.
const HEADINGS: &str = "date time year round table score result rating elo id number no page \
    level depth seed event site total version count";

/// A line in three parts, any of which may be empty.
pub struct Sentence<'a> {
    pub lead: &'a [Word<'a>],
    pub moves: &'a [Word<'a>],
    pub tail: &'a [Word<'a>],
    /// Whether the lead names what follows it, as "Round: 3" and "Game 2: f5d6" do.
    pub labelled: bool,
}

pub fn parse<'a>(game: GameId, words: &'a [Word<'a>]) -> Sentence<'a> {
    let label = label_length(game, words);
    let is_heading = label > 0 && is_among(words[label - 2].text, HEADINGS);
    let body = &words[label..];
    let start = if opens_with_moves(game, body) && !is_heading {
        Some(0)
    } else {
        long_run(game, body).filter(|_| !is_heading || game != GameId::Four)
    };
    let (lead, rest) = words.split_at(start.map_or(words.len(), |start| label + start));
    let (moves, tail) = rest.split_at(rest.iter().position(is_text).unwrap_or(rest.len()));
    Sentence { lead, moves, tail, labelled: label > 0 }
}

fn is_text(word: &Word) -> bool {
    matches!(word.kind, Kind::Prose | Kind::Ending | Kind::Score)
}

/// How many words a label takes with its colon.
fn label_length(game: GameId, words: &[Word]) -> usize {
    let before_moves = &words[..long_run(game, words).unwrap_or(words.len())];
    let Some(first_text) = before_moves.iter().position(is_text) else { return 0 };
    if words[..first_text].iter().any(Word::is_plain_move) {
        return 0;
    }
    let is_colon = |&at: &usize| words[at].kind == Kind::Colon;
    let mut colons = (first_text + 1..before_moves.len()).filter(is_colon);
    // In "Game 2: Ann: f5" both are labels, but in "Game 2: Black: f5" the second is the move's.
    let colon = colons.clone().rfind(|&at| is_text(&words[at - 1])).or_else(|| colons.next());
    colon.map_or(0, |colon| colon + 1)
}

/// Whether `words` are moves from the first, and not a title such as "4 in a row".
fn opens_with_moves(game: GameId, words: &[Word]) -> bool {
    let (opening, rest) = words.split_at(words.iter().position(is_text).unwrap_or(words.len()));
    let has = |test: fn(Token) -> bool| opening.iter().filter_map(Word::token).any(test);
    let numbered = has(|token| matches!(token, Token::Number(_)));
    let plain_moves = opening.iter().filter(|word| word.is_plain_move()).count();
    let spelt_out = opening.len() > 1 && !opening.windows(2).any(are_run_together);

    let remark = &rest[..long_run(game, rest).unwrap_or(rest.len())];
    match remark.iter().filter(|word| matches!(word.kind, Kind::Prose | Kind::Ending)).count() {
        0 => has(|token| !matches!(token, Token::Number(_))),
        1 => plain_moves > 0 || ((numbered || spelt_out) && has(Token::is_move)),
        _ => {
            let enough = match game {
                _ if numbered => 1,
                GameId::Flip => 2,
                GameId::Four => 3,
                _ => 1,
            };
            let clean = !has(|token| token == Token::Slip);
            (clean && plain_moves >= enough) || long_run(game, opening).is_some()
        }
    }
}

/// Where the first run of moves starts that is too long to be in a title by chance.
pub fn long_run(game: GameId, words: &[Word]) -> Option<usize> {
    let enough = match game {
        GameId::Flip => 3,
        GameId::Four => 5,
        _ => 2,
    };
    let (mut start, mut moves) = (0, 0);
    for (at, word) in words.iter().enumerate() {
        match word.token() {
            None => (start, moves) = (at + 1, 0),
            // A year or a rating is not evidence of a game.
            Some(token) => moves += usize::from(token.is_move() && token != Token::Slip),
        }
        if moves == enough {
            return Some(start);
        }
    }
    None
}

/// The word that makes it unsafe to pass over `words` in the middle of a game, if there is one:
/// it looks like a move, or it is all there is and too short to be a remark.
pub fn stray_move<'a>(words: &'a [Word<'a>]) -> Option<&'a Word<'a>> {
    let scrap = |word: &Word| word.kind == Kind::Prose && word.text.chars().count() <= 2;
    let only_scraps = words.first().filter(|_| words.iter().all(scrap));
    words.iter().find(|word| word.is_plain_move()).or(only_scraps)
}
