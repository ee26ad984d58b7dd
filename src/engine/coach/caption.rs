//! A move's value in words that a player can read on the board.

use crate::engine::brain::Value;
use crate::engine::game::Side;
use crate::engine::games::GameId;
use crate::text::{self, Phrase, phrase};

/// One or two short lines, such as "Win" over "in 3", for the player of the move.
pub fn caption(game: GameId, value: &Value) -> String {
    let amount = value.estimate.saturating_abs();
    let Some(proof) = value.proof else {
        let key = ["caption.behind", "caption.level", "caption.ahead"];
        return text::say(key[(value.estimate.signum() + 1) as usize], &[("amount", &amount)]);
    };
    let bare = format!("caption.{}", proof.verdict.id());
    let counted = format!("{game}.{bare}");
    match proof.score.filter(|_| text::has(&counted)) {
        Some(score) => {
            let moves = (Value::PROVEN - amount + 1) / 2;
            text::say(&counted, &[("margin", &score.unsigned_abs()), ("moves", &moves)])
        }
        None => text::tr(&bare),
    }
}

/// The line that says whose the captions are, and what their numbers count.
pub fn key(game: GameId, mover: Side) -> Phrase {
    phrase(&format!("{game}.caption.key"), &[("side", &game.side(mover))])
}
