//! Where each of the engine's questions about Flip Discs is answered.

use super::rules::{Move, Position};
use super::{appraise, levels, owl, puzzle, reasons, solver};
use crate::engine::brain::{Appraisal, Brain, Choice, Puzzle};
use crate::engine::games::GameId;
use crate::engine::level::Level;
use crate::engine::owl::{NoHarm, Simple};
use crate::engine::reason::{Contrast, Explanation};
use crate::engine::search::{Control, Rng};

impl Brain for Position {
    const GAME: GameId = GameId::Flip;

    type Idea = reasons::Idea;
    type Harm = NoHarm;
    type Tutor = Simple<Position>;
    type Solver = solver::Exact;

    fn choose(&self, level: Level, rng: &mut Rng, control: &Control) -> Choice<Move> {
        levels::choose(self.board(), level, rng, control)
    }

    fn hint(&self, control: &Control) -> Choice<Move> {
        owl::choose(self.board(), owl::BUDGET, control)
    }

    fn explain(&self, choice: &Choice<Move>) -> Explanation<Self::Idea> {
        reasons::explain(self, choice)
    }

    fn appraise(&self, moves: Option<&[Move]>, control: &Control) -> Appraisal<Move> {
        appraise::appraise(self.board(), moves, control)
    }

    fn contrast(&self, played: Move, better: Move) -> Contrast {
        reasons::contrast(self, played, better)
    }

    fn puzzle(rng: &mut Rng, control: &Control) -> Puzzle<Move> {
        puzzle::puzzle(rng, control)
    }

    fn perft(&self, depth: u32) -> u64 {
        self.board().perft(depth)
    }
}
