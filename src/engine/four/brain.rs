//! Hands each of the parlour's questions to the module that answers it.

use super::rules::{Move, Position};
use super::{ladder, levels, owl, perfect, puzzle, solver};
use crate::engine::brain::{Brain, Choice, Puzzle};
use crate::engine::coach::puzzle::Sorting;
use crate::engine::games::GameId;
use crate::engine::level::Level;
use crate::engine::reason::Explanation;
use crate::engine::search::{Control, Rng};
use crate::text::{Phrase, phrase};

impl Brain for Position {
    const GAME: GameId = GameId::Four;
    const PUZZLES: Sorting = puzzle::SORTING;

    type Idea = owl::Idea;
    type Harm = owl::Harm;
    type Tutor = owl::Tutor;
    type Solver = solver::Exact;

    fn choose(&self, level: Level, rng: &mut Rng, control: &Control) -> Choice<Move> {
        match level {
            Level::Low => levels::easy(self, rng),
            Level::Middle => levels::classic(self, rng),
            Level::High => perfect::choose(self, control),
            Level::Adaptive(rung) => ladder::choose(self, rung, rng, control),
        }
    }

    fn hint(&self, control: &Control) -> Choice<Move> {
        perfect::choose(self, control)
    }

    fn explain(&self, choice: &Choice<Move>) -> Explanation<Self::Idea> {
        owl::explain(self, choice)
    }

    fn spoken(mv: Move) -> Phrase {
        phrase("four.column", &[("column", &mv)])
    }

    fn puzzle(rng: &mut Rng, control: &Control) -> Puzzle<Move> {
        puzzle::puzzle(rng, control)
    }

    fn may_be_puzzle(&self) -> bool {
        puzzle::looks_promising(self)
    }

    fn perft(&self, depth: u32) -> u64 {
        self.count_leaves(depth)
    }
}
