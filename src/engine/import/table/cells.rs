//! What a cell of a table looks like.

use crate::engine::games::GameId;
use crate::engine::import::decode;
use crate::engine::import::details::{Field, squash};
use crate::engine::import::list::words::{self, Kind, Token, Word};
use crate::engine::import::list::{numbers, unbroken};
use crate::engine::import::replay::Replay;

/// More digits than any id, rating or time has.
const LONGER_THAN_A_NUMBER: usize = 14;

/// What the name of a column says that it holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    Moves,
    /// One move of a game that has a column for each, as `move_12`.
    NumberedMove,
    /// The move of a game that has a row for each.
    OneMove,
    /// `move`, which is either that or its number.
    MoveOrNumber,
    Number,
    /// A side's player, or its moves.
    Side(usize),
    /// The id of a game, or perhaps its moves.
    Game,
    /// Something that is never moves, though it may be digits.
    Fact,
    Unknown,
}

pub fn label(game: GameId, cell: &str) -> Label {
    let among = |word: &str, list: &str| list.split(' ').any(|known| known == word);
    let name = squash(cell);
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let ends_in = |list: &str| list.split(' ').any(|word| name.ends_with(word));
    let counts = ["num", "count", "total", "legal", "best"].iter().any(|it| name.contains(it));
    let short = cell.split_whitespace().count() <= 3;
    match Field::of(game, cell) {
        _ if among(&name, MOVES) || (ends_in("moves transcript") && short && !counts) => {
            Label::Moves
        }
        _ if stem != name && among(stem, "move m ply turn") => Label::NumberedMove,
        _ if among(&name, "column col square played action") => Label::OneMove,
        _ if name == "move" => Label::MoveOrNumber,
        _ if cell == "#" || among(&name, "no n number ply turn step movenumber moveno") => {
            Label::Number
        }
        _ if among(&name, "game gameid gameno gamenumber match matchid") => Label::Game,
        Some(Field::Player(side)) if !stem.is_empty() => Label::Side(side),
        Some(Field::Date | Field::Result) => Label::Fact,
        _ if among(&name, "id age round table level seed") || ends_in(FACTS) => Label::Fact,
        _ => Label::Unknown,
    }
}

const MOVES: &str = "movelist movesequence movehistory movestring movesplayed sequence columns kifu \
    coups züge zuege zugfolge jugadas movimientos mosse zetten 棋譜";
const FACTS: &str =
    "rating elo score winner result time timestamp date index playerid userid count";

/// Hands the words of `cell` to `judge`, unless it has prose.
fn with_words<T: Default>(game: GameId, cell: &str, judge: impl Fn(&[Word]) -> T) -> T {
    let plain = decode::plain(cell);
    let restored = if game == GameId::Four { numbers::restore(&plain, true).ok() } else { None };
    let plain = restored.as_deref().unwrap_or(&plain);
    let lower = plain.to_ascii_lowercase();
    let words = words::scan(game, &lower, plain);
    let words = words.filter(|words| words.iter().all(|word| word.kind != Kind::Prose));
    words.map(|words| judge(&words)).unwrap_or_default()
}

/// How many moves `cell` seems to be, legal or not. In Connect Four, any digit may be one.
pub fn weight(game: GameId, cell: &str) -> usize {
    let is_date = cell.len() == 8
        && cell.parse().is_ok_and(|n: u32| {
            (19_000_000..21_000_000).contains(&n) && n / 100 % 100 <= 12 && cell.contains('0')
        });
    if game == GameId::Four && numbers::restore(cell, true).is_err() {
        return LONGER_THAN_A_NUMBER;
    }
    with_words(game, cell, |words| {
        let weigh = |word: &Word| match (game, word.token()) {
            (GameId::Four, Some(Token::Slip)) if word.text.parse::<f64>().is_ok() => {
                word.text.len()
            }
            (_, Some(Token::Move(_) | Token::Drop(..))) => usize::from(word.is_plain_move()),
            _ => 0,
        };
        if is_date { 0 } else { words.iter().map(weigh).sum() }
    })
}

/// Whether `cell` is one move or a pass, in any of the game's notations.
pub fn is_one_move(game: GameId, cell: &str) -> bool {
    with_words(game, cell, |words| {
        let mut turns =
            words.iter().filter(|word| word.is_move() || word.token() == Some(Token::Pass));
        turns.next().is_some_and(|word| word.text.len() <= 7) && turns.next().is_none()
    }) && (game != GameId::Four || weight(game, cell) <= 1)
}

/// The legal moves that `cell` opens with, and whether there is no more to it.
pub fn opening(game: GameId, cell: &str) -> Option<(Replay, bool)> {
    if let Some(whole) = unbroken(game, cell) {
        return Some((whole, true));
    }
    with_words(game, cell, |words| {
        let mut replay = Replay::new(game.start());
        let whole = words.iter().filter_map(Word::token).all(|token| match token {
            Token::Move(mv) | Token::Drop(mv, _) if game == GameId::Four => {
                matches!(token, Token::Move(_)) && replay.play(mv).is_ok()
            }
            Token::Move(mv) => replay.play(mv).is_ok(),
            token => !token.is_move(),
        });
        Some((replay, whole))
    })
}

/// Whether `cell` is a game beyond what chance would make of an id or a name.
pub fn is_surely_moves(game: GameId, cell: &str) -> bool {
    if game == GameId::Four && numbers::restore(cell, true).is_err() {
        return true;
    }
    opening(game, cell).is_some_and(|(replay, whole)| match game {
        GameId::Four => replay.next_number() > LONGER_THAN_A_NUMBER || (whole && replay.is_over()),
        _ => replay.next_number() > 3,
    })
}

/// Whether some word of `cell` is a square or a column, whatever else is there.
pub fn mentions_move(game: GameId, cell: &str) -> bool {
    let lower = cell.to_ascii_lowercase();
    // A turn of Isolate is made of squares too.
    let game = if game == GameId::Four { game } else { GameId::Flip };
    let is_move =
        |word: &Word| word.is_plain_move() && (game == GameId::Four || word.text.len() <= 3);
    words::scan(game, &lower, cell).is_none_or(|words| words.iter().any(is_move))
}

/// How many moves there are in `cell`, among any other words.
pub fn moves_in_prose(game: GameId, cell: &str) -> usize {
    let lower = cell.to_ascii_lowercase();
    let words = words::scan(game, &lower, cell).unwrap_or_default();
    words.iter().filter(|word| word.is_plain_move() && word.token() != Some(Token::Slip)).count()
}
