//! The owl plays her line on the board, a move to a beat.

use bevy::prelude::*;
use owls_parlour::engine::coach::lessons::Kind;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::games::{AnyMove, AnyPosition};
use owls_parlour::engine::reason::{Mark, Role};
use owls_parlour::store::Pace;

use super::{Lesson, SETTLE_SECONDS, Stage};
use crate::host::Saves;
use crate::modes::exercise::Examiner;
use crate::turn::MoveChosen;

/// The seconds between two moves, at the slowest pace.
pub const BEAT: f32 = 2.2;

pub fn play(
    mut lesson: ResMut<Lesson>,
    mut at: Examiner,
    saves: Res<Saves>,
    mut chosen: MessageWriter<MoveChosen>,
) {
    let Stage::Showing(played) = lesson.stage else { return };
    let beat = match saves.settings().pace {
        Pace::Slow => BEAT,
        Pace::Normal => 1.5,
        Pace::Quick => 0.9,
    };
    match lesson.step().shown(lesson.game).get(played) {
        Some(&(position, mv)) if lesson.age >= beat => {
            chosen.write(MoveChosen { position, mv, line: None });
            lesson.go_to(&mut at, Stage::Showing(played + 1));
        }
        None if lesson.age >= SETTLE_SECONDS => lesson.go_to(&mut at, Stage::Shown),
        _ => {}
    }
}

/// The marks on `position`: first the move in question, then what it does, and later only what
/// was at stake.
pub fn marks(lesson: &Lesson, position: AnyPosition) -> Vec<Mark> {
    let (step, shown) = (lesson.step(), lesson.step().shown(lesson.game));
    let Kind::Show { right, at, .. } = step.kind else { return Vec::new() };
    let played = shown.iter().position(|it| it.0 == position).unwrap_or(shown.len());
    if played <= at {
        return move_marks(&position, shown[played].1, right).filter(|_| played != 1).collect();
    }
    let mut marks = step.judge(&shown[at].0, shown[at].1).marks;
    marks.retain(|mark| played == at + 1 || matches!(mark.role, Role::Goal | Role::Danger));
    marks
}

pub fn move_marks(
    position: &AnyPosition,
    mv: AnyMove,
    is_right: bool,
) -> impl Iterator<Item = Mark> + use<> {
    let roles = [if is_right { Role::Move } else { Role::Avoid }, Role::Remove];
    position.move_cells(mv).into_iter().zip(roles).map(|(cell, role)| Mark { cell, role })
}
