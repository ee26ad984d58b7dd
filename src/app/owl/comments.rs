//! The owl's line on each of the computer's moves.

use bevy::prelude::*;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::reason::{Mark, Role};

use super::speech::{Owl, Speech};
use crate::frame::Step;
use crate::turn::{BoardJumped, MovePlayed, Turn};
use crate::ui::Screen;

pub fn plugin(app: &mut App) {
    // Before the modes, which may have something better to say.
    app.add_systems(Update, comment.after(Step::Turn).before(Step::React));
    app.add_systems(OnExit(Screen::Board), |mut owl: ResMut<Owl>| owl.drop_remark());
}

fn comment(
    turn: Res<Turn>,
    mut moves: MessageReader<MovePlayed>,
    mut jumps: MessageReader<BoardJumped>,
    mut owl: ResMut<Owl>,
) {
    if jumps.read().filter(|jump| jump.leaves()).count() > 0 {
        owl.drop_remark();
    }
    for played in moves.read() {
        owl.drop_remark();
        if let Some(line) = played.line.as_ref().filter(|_| !turn.is_over()) {
            let marks = line.marks.iter().copied().filter_map(as_the_player_sees).collect();
            let subject = played.before.move_cells(played.mv).first().copied();
            let speech = Speech { subject, ..Speech::advice(line.text.clone(), marks) };
            owl.remark(turn.position(), speech);
        }
    }
}

/// A mark on the computer's move, with its prizes and areas as the player's dangers and rivals.
fn as_the_player_sees(mark: Mark) -> Option<Mark> {
    let role = match mark.role {
        // The move already bears the mark of the last move.
        Role::Move | Role::Remove => return None,
        Role::Goal => Role::Danger,
        Role::Danger => Role::Goal,
        Role::Mine => Role::Theirs,
        Role::Theirs => Role::Mine,
        role @ (Role::Avoid | Role::Reply) => role,
    };
    Some(Mark { role, ..mark })
}
