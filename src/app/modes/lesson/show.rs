//! The owl plays her line on the board, a move to a beat.

use bevy::prelude::*;
use owls_parlour::engine::coach::lessons::{Finding, Kind, Step};
use owls_parlour::engine::game::{Game, Side};
use owls_parlour::engine::games::{AnyMove, AnyPosition, GameId};
use owls_parlour::engine::reason::{Mark, Role};
use owls_parlour::store::Pace;

use super::{Lesson, SETTLE_SECONDS, Stage};
use crate::host::Saves;
use crate::modes::exercise::Examiner;
use crate::turn::MoveChosen;

/// The marks of the move that she speaks of get this many beats to be seen.
const MARK_BEATS: f32 = 2.0;

/// The moves that she plays in a step. Empty if it is the learner's.
#[derive(Default)]
pub struct Script {
    moves: Vec<(AnyPosition, AnyMove)>,
    /// Which of them she speaks of, and what it does.
    at: usize,
    finding: Finding,
}

impl Script {
    pub fn of(game: GameId, step: &Step) -> Script {
        let Kind::Show { at, .. } = step.kind else { return Script::default() };
        let moves = step.shown(game);
        Script { finding: step.judge(&moves[at].0, moves[at].1), moves, at }
    }

    /// The marks on `position`: first the move to come, then what it does, and later only
    /// what is still at stake.
    pub fn marks(&self, position: AnyPosition) -> Vec<Mark> {
        let played = self.moves.iter().position(|it| it.0 == position).unwrap_or(self.moves.len());
        if played <= self.at {
            let marks = move_marks(&position, self.moves[played].1, self.finding.is_right);
            return marks.filter(|_| position.mover() == Side::First).collect();
        }
        let later = self.moves[self.at + 1..played].iter();
        let taken: Vec<_> = later.flat_map(|(before, mv)| before.move_cells(*mv)).collect();
        let stays = |mark: &Mark| {
            matches!(mark.role, Role::Goal | Role::Danger) && !taken.contains(&mark.cell)
        };
        self.finding.marks.iter().copied().filter(|it| played == self.at + 1 || stays(it)).collect()
    }
}

pub fn play(
    mut lesson: ResMut<Lesson>,
    mut at: Examiner,
    saves: Res<Saves>,
    mut chosen: MessageWriter<MoveChosen>,
) {
    let Stage::Showing(played) = lesson.stage else { return };
    let beat = match saves.settings().pace {
        Pace::Slow => 2.2,
        Pace::Normal => 1.5,
        Pace::Quick => 0.9,
    };
    let beat = if played == lesson.script.at + 1 { MARK_BEATS * beat } else { beat };
    match lesson.script.moves.get(played) {
        Some(&(position, mv)) if lesson.age >= beat => {
            chosen.write(MoveChosen { position, mv, line: None });
            lesson.go_to(&mut at, Stage::Showing(played + 1));
        }
        None if lesson.age >= SETTLE_SECONDS => lesson.go_to(&mut at, Stage::Shown),
        _ => {}
    }
}

pub fn move_marks(
    position: &AnyPosition,
    mv: AnyMove,
    is_right: bool,
) -> impl Iterator<Item = Mark> + use<> {
    let roles = [if is_right { Role::Move } else { Role::Avoid }, Role::Remove];
    position.move_cells(mv).into_iter().zip(roles).map(|(cell, role)| Mark { cell, role })
}
