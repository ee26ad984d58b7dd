//! The solver behind `solve`, which has no budget.

use super::{Ending, Prover};
use crate::engine::brain::{Solution, SolveOptions, Solver};
use crate::engine::game::Game;
use crate::engine::isolate::meter::Meter;
use crate::engine::isolate::{Move, Position};
use crate::engine::search::Control;

/// It works on one thread, and there is no book.
pub struct Exact(Prover);

impl Default for Exact {
    fn default() -> Exact {
        Exact(Prover::new(Meter::default(), Meter::UNLIMITED))
    }
}

impl Solver<Position> for Exact {
    fn solve(
        &mut self,
        position: &Position,
        options: SolveOptions,
        control: &Control,
    ) -> Solution<Move> {
        let Exact(prover) = self;
        prover.meter = Meter::new(Meter::UNLIMITED, control);
        // Only a stopped search finds no ending, and then its answer is thrown away.
        let ending = prover.ending(position).unwrap_or(Ending(1));
        let mv = prover.best_turn(position, ending);
        let moves = if options.all { position.legal_moves() } else { Vec::new() };
        let endings = if ending.is_win() {
            prover.endings(position, &moves)
        } else {
            vec![None; moves.len()]
        };
        let scores = endings.into_iter().map(|own| own.unwrap_or(ending).score());
        let scores = moves.into_iter().zip(scores).collect();
        Solution { mv, score: ending.score(), nodes: prover.meter.nodes(), scores }
    }
}
