//! The owl in Connect Four. `docs/owl-four.md` gives the condition of each idea and each harm.

mod attack;
mod decider;
mod harm;
mod ideas;
mod lines;
mod marks;
mod plans;
mod reasons;
mod refute;
mod survey;
mod tactics;

pub use harm::Harm;
pub use ideas::clarity;
pub use reasons::{Idea, explain};

use super::lookahead::Lookahead;
use super::perfect;
use super::rules::{Move, Position};
use super::solver::Memory;
use crate::engine::brain::Value;
use crate::engine::game::Verdict;
use crate::engine::line::Line;
use crate::engine::owl::{self, Decider, Refutation, Scope, Survey};
use crate::engine::reason::Mark;
use crate::engine::search::Control;
use lines::Guide;
use reasons::Kind;
use tactics::Play;

pub struct Tutor {
    position: Position,
    memory: Memory,
}

impl owl::Tutor<Position> for Tutor {
    fn new(position: &Position, control: &Control) -> Self {
        Tutor { position: *position, memory: Memory::new(perfect::table_for(position), control) }
    }

    fn survey(&mut self, scope: Scope<Move>) -> Survey<Move> {
        self.memory.search(|search| survey::survey(&self.position, scope, search))
    }

    fn ideas(&mut self, mv: Move, survey: &Survey<Move>) -> Vec<Idea> {
        let play = Play::new(&self.position, mv);
        let verdict = survey.rating(mv).and_then(|rated| Some(rated.value.proof?.verdict));
        let mut worse: Vec<_> = Move::among(self.position.playable()).collect();
        worse.retain(|&other| survey.is_worse(other));
        worse.sort_by_key(|&other| -self.appeal(other));

        let mut kinds = ideas::all(&play, &worse);
        kinds.retain(|&kind| match kind {
            // A plan is no help if following it would throw the result away.
            Kind::GainsTime { then } if verdict > Some(Verdict::Loss) => {
                let next = play.after.fill(play.after.blocks());
                let keeps = |had| self.memory.search(|s| Guide::new(s).keeps(&next, then, had));
                verdict.is_some_and(keeps)
            }
            Kind::FollowUp { wins: false } => verdict != Some(Verdict::Win),
            _ => true,
        });
        kinds.into_iter().map(|kind| reasons::claim(kind, verdict)).collect()
    }

    fn marks(&self, mv: Move, idea: &Idea) -> Vec<Mark> {
        marks::of_idea(&Play::new(&self.position, mv), idea.kind)
    }

    fn show(&mut self, mv: Move, idea: Option<&Idea>) -> Vec<Move> {
        let play = Play::new(&self.position, mv);
        self.memory.search(|search| Guide::new(search).show(&play, idea.map(|idea| idea.kind)))
    }

    /// A learner looks one move ahead, and mostly sees a four coming.
    fn appeal(&self, mv: Move) -> i32 {
        const LOOKS_UNSAFE: i32 = 12;
        let is_safe = Play::new(&self.position, mv).is_safe();
        Lookahead::default().value(&self.position, mv, 1) - if is_safe { 0 } else { LOOKS_UNSAFE }
    }

    fn refute(&mut self, mv: Move, better: Move) -> Refutation<Position> {
        let [played, better] = [mv, better].map(|mv| Play::new(&self.position, mv));
        self.memory.search(|search| refute::refute(&played, &better, &mut Guide::new(search)))
    }

    fn waste(played: Value, best: Value) -> u16 {
        survey::waste(played, best)
    }

    fn decider(game: &Line<Position>, _: &Control) -> Option<Decider> {
        decider::decider(game)
    }
}
