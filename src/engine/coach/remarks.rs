//! What a review says of a move that held.

use crate::engine::brain::{Brain, Proof};
use crate::engine::owl::words::{Words, as_data, kind};
use crate::engine::owl::{Study, Tutor};
use crate::engine::reason::{Mark, Reason};
use crate::text::Phrase;

/// The idea behind `mv`, or else what is proven of it, and then the owl's own move if that differs.
pub fn on_sound_move<G: Brain>(
    study: &mut Study<G>,
    mv: G::Move,
    proof: Option<Proof>,
    better: Option<G::Move>,
) -> (Phrase, Vec<Mark>) {
    let position = study.position;
    let reason = study.reason(mv);
    let data = as_data(&reason);
    let words = Words::new(&position).with_move("move", &position, mv).with_fields(&data);

    let on_idea = || {
        let Reason::Idea(idea) = &reason else { return None };
        let text = words.own(&format!("{}.review", kind(&data)))?;
        Some((text, study.tutor.marks(mv, idea)))
    };
    let plain = |key: &str| (words.say(key), Vec::new());
    let (text, marks) = match position.play(mv).outcome() {
        Some(end) => plain(&format!("review.ends.{}", end.verdict(position.mover()).id())),
        None if position.legal_moves().len() == 1 => plain("review.only-move"),
        None => on_idea().unwrap_or_else(|| {
            plain(&format!("review.keeps.{}", proof.map_or("unproven", |proof| proof.verdict.id())))
        }),
    };

    let pick = better.map(|it| words.with_move("better", &position, it).say("review.prefers"));
    (text.then_if_room(pick.unwrap_or_default()), marks)
}
