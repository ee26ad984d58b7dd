//! The sound and the confetti at the end of a game.

use bevy::prelude::*;
use owls_parlour::engine::game::{Game, Outcome, Verdict};

use crate::stage::Celebrate;
use crate::turn::Turn;
use crate::ui::Cues;

pub fn fanfare(turn: &Turn, cues: &mut Cues, cheers: &mut MessageWriter<Celebrate>) {
    let sound = match (turn.history().verdict(), turn.position().outcome()) {
        (Some(Verdict::Loss), _) => "lose",
        (_, Some(Outcome::Draw)) => "draw",
        _ => {
            cheers.write(Celebrate);
            "win"
        }
    };
    cues.add(sound, 0.7);
}
