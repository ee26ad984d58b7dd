//! Hands each of the parlour's questions to the module that answers it.

use super::hard::{self, Thinker};
use super::{
    Move, Position, appraise, contrast, easy, ladder, plain, puzzle, reasons, rules, solver,
};
use crate::engine::brain::{Appraisal, Brain, Choice, Puzzle};
use crate::engine::games::GameId;
use crate::engine::level::Level;
use crate::engine::owl::{NoHarm, Simple};
use crate::engine::reason::{Contrast, Explanation};
use crate::engine::search::{Control, Rng};
use crate::text;

/// Its own turn and the answer.
const NORMAL_TURNS: u32 = 2;

impl Brain for Position {
    const GAME: GameId = GameId::Isolate;

    type Idea = reasons::Idea;
    type Harm = NoHarm;
    type Tutor = Simple<Position>;
    type Solver = solver::Exact;

    fn choose(&self, level: Level, rng: &mut Rng, control: &Control) -> Choice<Move> {
        match level {
            Level::Low => easy::choose(self, easy::AIM, rng),
            Level::Middle => plain::search(self, NORMAL_TURNS, rng, |nodes| control.report(nodes)),
            Level::High => Thinker::new(hard::NODES, control).varied(self, rng).choose(self),
            Level::Adaptive(rung) => ladder::choose(self, rung, rng, control),
        }
    }

    fn hint(&self, control: &Control) -> Choice<Move> {
        Thinker::new(hard::NODES, control).choose(self)
    }

    fn explain(&self, choice: &Choice<Move>) -> Explanation<Self::Idea> {
        reasons::explain(self, choice)
    }

    fn spoken(mv: Move) -> String {
        text::say("isolate.turn", &[("turn", &mv), ("step", &mv.step), ("tile", &mv.removal)])
    }

    fn appraise(&self, moves: Option<&[Move]>, control: &Control) -> Appraisal<Move> {
        appraise::appraise(self, moves, control)
    }

    fn contrast(&self, played: Move, better: Move) -> Contrast {
        contrast::contrast(self, played, better)
    }

    fn puzzle(rng: &mut Rng, control: &Control) -> Puzzle<Move> {
        puzzle::puzzle(rng, control)
    }

    fn perft(&self, depth: u32) -> u64 {
        rules::perft(self, depth)
    }
}
