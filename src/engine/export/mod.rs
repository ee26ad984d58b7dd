//! Writes games for other programs. [`super::import`] reads each back as it was.

mod ggf;
mod pgn;

pub use ggf::ggf;
pub use pgn::pgn;

use super::flip;
use super::game::{Game, Outcome, Side};
use super::games::{AnyPosition, GameId};

/// What a record says about a game besides its moves. An empty name is an unknown one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags {
    /// The first side's player, then the second's.
    pub players: [String; 2],
    pub date: Option<String>,
    pub event: Option<String>,
}

/// The name by which other programs know `game`, in every language.
pub fn record_name(game: GameId) -> &'static str {
    match game {
        GameId::Flip => "Othello",
        GameId::Four => "Connect Four",
        _ => game.id(),
    }
}

/// The result as PGN has it. For Othello that is the discs, with the empty squares to the winner.
pub fn result(end: AnyPosition) -> String {
    match (end.outcome(), end) {
        (None, _) => "*".to_owned(),
        (Some(_), AnyPosition::Flip(board)) => {
            let dark = 32 + dark_margin(board) / 2;
            format!("{dark}-{}", 64 - dark)
        }
        (Some(Outcome::Win(Side::First)), _) => "1-0".to_owned(),
        (Some(Outcome::Win(Side::Second)), _) => "0-1".to_owned(),
        (Some(Outcome::Draw), _) => "1/2-1/2".to_owned(),
    }
}

/// `text` on one line, with a backslash before each backslash and each of `special`.
fn escape(text: &str, special: char) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        if letter == '\\' || letter == special {
            escaped.push('\\');
        }
        escaped.push(if is_break(letter) { ' ' } else { letter });
    }
    escaped
}

fn is_break(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}')
}

/// Dark's lead in a finished game, with the empty squares going to the winner.
fn dark_margin(end: flip::Position) -> i32 {
    end.board().final_score() * if end.mover() == Side::First { 1 } else { -1 }
}
