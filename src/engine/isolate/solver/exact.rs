//! The solver behind `solve`, which has no budget.

use super::{Ending, Prover, by_looks, sweep};
use crate::engine::brain::{Solution, SolveOptions, Solver};
use crate::engine::game::Game;
use crate::engine::isolate::meter::Meter;
use crate::engine::isolate::{Move, Position};
use crate::engine::search::Control;

/// It works on one thread, and there is no book.
pub struct Exact(Prover);

impl Default for Exact {
    fn default() -> Exact {
        Exact(Prover {
            sweep_tiles: sweep::MOST_TILES,
            ..Prover::new(Meter::default(), Meter::UNLIMITED)
        })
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
        let legal = position.legal_moves();
        let (mv, wins) = if position.in_reach().len() <= prover.sweep_tiles {
            whole_game(prover, position)
        } else {
            race_by_race(prover, position, if options.all { &legal } else { &[] })
        };
        let score = |mv| if wins.contains(&mv) { 1 } else { -1 };
        let scores = legal.into_iter().filter(|_| options.all).map(|mv| (mv, score(mv))).collect();
        Solution { mv, score: score(mv), nodes: prover.meter.nodes(), scores }
    }
}

/// A turn that keeps the result, and every turn that wins.
fn whole_game(prover: &mut Prover, position: &Position) -> (Move, Vec<Move>) {
    let (moves, plies) = (by_looks(position), Prover::whole_game(position));
    let wins = |mv: &Move| prover.wins_with(position, *mv, plies) == Ok(true);
    let wins: Vec<_> = moves.iter().copied().filter(wins).collect();
    (*wins.first().unwrap_or(&moves[0]), wins)
}

/// The same on open ice, where short races settle the most. Other wins are sought among `asked`.
fn race_by_race(prover: &mut Prover, position: &Position, asked: &[Move]) -> (Move, Vec<Move>) {
    // Only a stopped search finds no ending, and then its answer is thrown away.
    let ending = prover.ending(position).unwrap_or(Ending(1));
    let best = prover.best_turn(position, ending);
    if !ending.is_win() {
        return (best, Vec::new());
    }
    let endings = asked.iter().zip(prover.endings(position, asked));
    let wins = endings.filter(|(_, ending)| ending.is_some_and(Ending::is_win));
    (best, wins.map(|(&mv, _)| mv).chain([best]).collect())
}
