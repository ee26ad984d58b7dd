//! What comes of the learner's moves.

use bevy::prelude::*;
use owls_parlour::engine::coach::lessons::Kind;
use owls_parlour::engine::games::AnyMove;
use owls_parlour::engine::protocol::{Reply, Request, Task};

use super::{Lesson, Stage};
use crate::host::Saves;
use crate::modes::exercise::Examiner;
use crate::owl::Owl;
use crate::stage::Finale;
use crate::thinker::{Answer, reply_to, request};
use crate::turn::{MovePlayed, Turn};

pub fn answer(
    In(attempt): In<Option<(usize, AnyMove)>>,
    mut lesson: ResMut<Lesson>,
    mut at: Examiner,
) {
    let Some((_, mv)) = attempt.filter(|_| lesson.step().kind == Kind::Find) else { return };
    let before = at.referee.history().played().positions()[lesson.start];
    let finding = lesson.step().judge(&before, mv);
    at.cues.add(if finding.is_right { "correct" } else { "refuse" }, 0.4);
    if finding.is_right {
        return lesson.go_to(&mut at, Stage::Found(finding));
    }
    lesson.miss(0);
    lesson.go_to(&mut at, Stage::Missed(finding, None));
}

/// The owl looks for a harm where the task's own rule has no line to show. In the first lesson
/// the learner would not know her words yet.
pub fn wanted(lesson: &Lesson, turn: &Turn) -> Option<Request> {
    let Stage::Missed(finding, None) = &lesson.stage else { return None };
    let asks = finding.line.is_empty() && lesson.index > 0;
    asks.then(|| request(&turn.history().played(), Task::WhyNot))
}

pub fn listen(mut answers: MessageReader<Answer>, mut lesson: ResMut<Lesson>, turn: Res<Turn>) {
    if let Some(Reply::WhyNot(reply)) = reply_to(wanted(&lesson, &turn).as_ref(), &mut answers)
        && let Stage::Missed(_, why) = &mut lesson.stage
    {
        *why = Some(reply);
    }
}

/// Her comment on the computer's move would hide the task.
pub fn hush(mut moves: MessageReader<MovePlayed>, mut owl: ResMut<Owl>) {
    if moves.read().count() > 0 {
        owl.drop_remark();
    }
}

/// Ends the closing game, once its goal is reached or missed.
pub fn finish(
    mut lesson: ResMut<Lesson>,
    mut at: Examiner,
    (mut saves, mut finale): (ResMut<Saves>, ResMut<Finale>),
) {
    let (Kind::Play(goal), Stage::Asking) = (&lesson.step().kind, &lesson.stage) else { return };
    let game = at.referee.history().played();
    let Some(is_reached) = goal.result(&game, lesson.start) else { return };
    match at.referee.is_over() {
        true => finale.begin(),
        false => at.cues.add(if is_reached { "win" } else { "refuse" }, 0.4),
    }
    if is_reached {
        saves.finish_lesson(lesson.game, &lesson.unit().id);
        return lesson.go_to(&mut at, Stage::Won);
    }
    let first = lesson.step().judge(&game.positions()[lesson.start], game.moves()[lesson.start]);
    lesson.miss(0);
    lesson.go_to(&mut at, Stage::Lost(Some(first).filter(|first| !first.is_right)));
}
