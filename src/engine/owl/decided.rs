//! The one line on what decided a game.

use super::tutor::Tutor;
use super::words::Words;
use crate::engine::brain::Brain;
use crate::engine::game::Side;
use crate::engine::line::Line;
use crate::engine::reason::{Mark, Role};
use crate::engine::search::Control;
use crate::text::{Phrase, phrase};

/// The line, spoken to `player` or else to both, and its cells on the final position.
pub fn decided<G: Brain>(
    game: &Line<G>,
    player: Option<Side>,
    control: &Control,
) -> Result<(Phrase, Vec<Mark>), Phrase> {
    let outcome = game.position().outcome().ok_or_else(|| phrase("error.not-over", &[]))?;
    let words = Words::new(&game.position());
    let Some(winner) = outcome.winner() else {
        return Ok((words.say("owl.decided.draw"), Vec::new()));
    };
    let voice = match player {
        None => "named",
        Some(player) if player == winner => "won",
        Some(_) => "lost",
    };
    let words = words.with("winner", G::GAME.side(winner));
    let words = words.with("loser", G::GAME.side(winner.other()));
    let Some(decider) = G::Tutor::decider(game, control) else {
        return Ok((words.say(&format!("owl.decided.{voice}")), Vec::new()));
    };
    let words = decider.gaps.iter().fold(words, |words, (name, value)| words.with(name, value));
    let text = words.say(&format!("decided.{}.{voice}", decider.name));
    let for_player = |mark| if voice == "lost" { turned_round(mark) } else { mark };
    Ok((text, decider.marks.into_iter().map(for_player).collect()))
}

/// The mark as the other side sees it.
fn turned_round(mark: Mark) -> Mark {
    let role = match mark.role {
        Role::Mine => Role::Theirs,
        Role::Theirs => Role::Mine,
        Role::Goal => Role::Danger,
        Role::Danger => Role::Goal,
        same => same,
    };
    Mark { role, ..mark }
}
