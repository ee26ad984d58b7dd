//! Where each of the engine's questions about Flip Discs is answered.

use super::rules::{Move, Position};
use super::{levels, owl, puzzle, reasons, solver, tutor};
use crate::engine::brain::{Brain, Choice, Puzzle};
use crate::engine::coach::puzzle::Sorting;
use crate::engine::games::GameId;
use crate::engine::level::Level;
use crate::engine::reason::Explanation;
use crate::engine::search::{Control, Rng};

impl Brain for Position {
    const GAME: GameId = GameId::Flip;
    const PUZZLES: Sorting = puzzle::SORTING;

    type Idea = reasons::Idea;
    type Harm = tutor::Harm;
    type Tutor = tutor::Teacher;
    type Solver = solver::Exact;

    fn choose(&self, level: Level, rng: &mut Rng, control: &Control) -> Choice<Move> {
        levels::choose(self.board(), level, rng, control)
    }

    fn hint(&self, control: &Control) -> Choice<Move> {
        owl::choose(self.board(), control)
    }

    fn explain(&self, choice: &Choice<Move>) -> Explanation<Self::Idea> {
        tutor::explain(self.board(), choice)
    }

    fn puzzle(rng: &mut Rng, control: &Control) -> Puzzle<Move> {
        puzzle::puzzle(rng, control)
    }

    fn perft(&self, depth: u32) -> u64 {
        self.board().perft(depth)
    }
}
