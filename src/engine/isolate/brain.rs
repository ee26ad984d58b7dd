//! Hands each of the parlour's questions to the module that answers it.

use super::hard::{self, Thinker};
use super::{Move, Position, easy, ladder, owl, plain, puzzle, rules, solver};
use crate::engine::brain::{Brain, Choice, Puzzle};
use crate::engine::coach::puzzle::Sorting;
use crate::engine::games::GameId;
use crate::engine::level::Level;
use crate::engine::reason::Explanation;
use crate::engine::search::{Control, Rng};
use crate::text::{Phrase, phrase};

/// Its own turn and the answer.
const NORMAL_TURNS: u32 = 2;

impl Brain for Position {
    const GAME: GameId = GameId::Isolate;
    const PUZZLES: Sorting = puzzle::SORTING;

    type Idea = owl::Idea;
    type Harm = owl::Harm;
    type Tutor = owl::Owl;
    type Solver = solver::Exact;

    fn choose(&self, level: Level, rng: &mut Rng, control: &Control) -> Choice<Move> {
        match level {
            Level::Low => easy::choose(self, rng),
            Level::Middle => plain::search(self, NORMAL_TURNS, rng, |nodes| control.report(nodes)),
            Level::High => Thinker::play(self, hard::NODES, rng, control),
            Level::Adaptive(rung) => ladder::choose(self, rung, rng, control),
        }
    }

    fn hint(&self, control: &Control) -> Choice<Move> {
        Thinker::new(hard::NODES, control).choose(self)
    }

    fn explain(&self, choice: &Choice<Move>) -> Explanation<Self::Idea> {
        owl::explain(self, choice)
    }

    fn spoken(mv: Move) -> Phrase {
        phrase("isolate.turn", &[("step", &mv.step), ("tile", &mv.removal)])
    }

    fn puzzle(rng: &mut Rng, control: &Control) -> Puzzle<Move> {
        puzzle::puzzle(rng, control)
    }

    fn may_be_puzzle(&self) -> bool {
        puzzle::looks_promising(self)
    }

    fn perft(&self, depth: u32) -> u64 {
        rules::perft(self, depth)
    }
}
