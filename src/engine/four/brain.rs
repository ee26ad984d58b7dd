//! Hands each of the parlour's questions to the module that answers it.

use super::rules::{Move, Position};
use super::{contrast, levels, perfect, puzzle, reasons, solver};
use crate::engine::brain::{Appraisal, Brain, Choice, Puzzle};
use crate::engine::games::GameId;
use crate::engine::level::Level;
use crate::engine::owl::{NoHarm, Simple};
use crate::engine::reason::{Contrast, Explanation};
use crate::engine::search::{Control, Rng};
use crate::text;

impl Brain for Position {
    const GAME: GameId = GameId::Four;

    type Idea = reasons::Idea;
    type Harm = NoHarm;
    type Tutor = Simple<Position>;
    type Solver = solver::Exact;

    fn choose(&self, level: Level, rng: &mut Rng, control: &Control) -> Choice<Move> {
        match level {
            Level::Low => levels::easy(self, rng),
            Level::Middle => levels::classic(self, rng),
            Level::High => perfect::choose(self, control),
            Level::Adaptive(rung) => levels::adaptive(self, rung, rng, control),
        }
    }

    fn hint(&self, control: &Control) -> Choice<Move> {
        perfect::choose(self, control)
    }

    fn explain(&self, choice: &Choice<Move>) -> Explanation<Self::Idea> {
        reasons::explain(self, choice)
    }

    fn spoken(mv: Move) -> String {
        text::say("four.column", &[("column", &mv)])
    }

    fn appraise(&self, moves: Option<&[Move]>, control: &Control) -> Appraisal<Move> {
        perfect::appraise(self, moves, control)
    }

    fn contrast(&self, played: Move, better: Move) -> Contrast {
        contrast::contrast(self, played, better)
    }

    fn puzzle(rng: &mut Rng, control: &Control) -> Puzzle<Move> {
        puzzle::puzzle(rng, control)
    }

    fn perft(&self, depth: u32) -> u64 {
        self.count_leaves(depth)
    }
}
