//! The sounds that every game has. A board adds its own as it animates a move.

use bevy::prelude::*;

use crate::frame::Step;
use crate::turn::{BoardJumped, MovePlayed, MoveRefused};
use crate::ui::{Cues, Screen};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, listen.after(Step::Turn).before(Step::React));
    app.add_systems(OnExit(Screen::Board), |mut cues: ResMut<Cues>| cues.cut_short());
}

fn listen(
    mut moves: MessageReader<MovePlayed>,
    mut jumps: MessageReader<BoardJumped>,
    mut refusals: MessageReader<MoveRefused>,
    mut cues: ResMut<Cues>,
) {
    for jump in jumps.read() {
        match jump {
            BoardJumped::Laid | BoardJumped::Sought => cues.cut_short(),
            BoardJumped::Undone | BoardJumped::Redone | BoardJumped::StepUndone => {
                cues.clear();
                cues.add("undo", 0.0);
            }
        }
    }
    if refusals.read().count() > 0 {
        cues.add("refuse", 0.0);
    }
    if moves.read().filter(|played| played.passer.is_some()).count() > 0 {
        cues.add("pass", 0.5);
    }
}
