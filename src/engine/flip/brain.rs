//! A plain alpha-beta search for every level.

use rand::seq::IndexedRandom;

use super::bits::{CORNERS, squares};
use super::board::Board;
use super::reasons;
use super::rules::{Move, Position};
use crate::engine::brain::*;
use crate::engine::game::{Game, Verdict};
use crate::engine::level::Level;
use crate::engine::reason::{Contrast, Explanation};
use crate::engine::search::{Control, Rng};

fn negamax(board: Board, depth: u32, mut alpha: i32, beta: i32, nodes: &mut u64) -> i32 {
    *nodes += 1;
    let moves = board.moves();
    if board.is_over() {
        return board.final_score();
    } else if moves == 0 {
        return -negamax(board.pass(), depth, -beta, -alpha, nodes);
    } else if depth == 0 {
        let worth = |b: Board| b.moves().count_ones() + 8 * (b.mine & CORNERS).count_ones();
        return worth(board) as i32 - worth(board.pass()) as i32;
    }
    for square in squares(moves) {
        alpha = alpha.max(-negamax(board.play(square), depth - 1, -beta, -alpha, nodes));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

fn scores(board: Board, depth: u32, nodes: &mut u64) -> Vec<(Move, i32)> {
    let score = |square| (Move(square), -negamax(board.play(square), depth - 1, -99, 99, nodes));
    let mut scores: Vec<_> = squares(board.moves()).map(score).collect();
    scores.sort_by_key(|&(_, score)| -score);
    scores
}

fn proof(board: Board, score: i32) -> Option<Proof> {
    (board.empties() <= 10).then(|| Proof { verdict: Verdict::of_score(score), score: Some(score) })
}

fn search(board: Board, depth: u32) -> Choice<Move> {
    let depth = if board.empties() <= 10 { 10 } else { depth };
    let mut nodes = 0;
    let (mv, score) = scores(board, depth, &mut nodes)[0];
    Choice { mv, basis: Basis::Search, runner_up: None, proof: proof(board, score), depth, nodes }
}

#[derive(Default)]
pub struct Exact;

impl Solver<Position> for Exact {
    fn solve(&mut self, position: &Position, options: SolveOptions, _: &Control) -> Solution<Move> {
        let mut nodes = 0;
        let mut scores = scores(position.board(), 64, &mut nodes);
        let (mv, score) = scores[0];
        scores.retain(|_| options.all);
        Solution { mv, score, nodes, scores }
    }
}

impl Brain for Position {
    type Idea = reasons::Idea;
    type Solver = Exact;

    fn choose(&self, level: Level, rng: &mut Rng, control: &Control) -> Choice<Move> {
        match level {
            Level::Low => {
                let mv = *self.legal_moves().choose(rng).expect("a legal move");
                Choice {
                    mv,
                    basis: Basis::Chance,
                    runner_up: None,
                    proof: None,
                    depth: 0,
                    nodes: 0,
                }
            }
            Level::Middle => search(self.board(), 3),
            Level::High => self.hint(control),
            Level::Adaptive(rung) => search(self.board(), u32::from(rung) / 2 + 1),
        }
    }

    fn hint(&self, _: &Control) -> Choice<Move> {
        search(self.board(), 6)
    }

    fn explain(&self, choice: &Choice<Move>) -> Explanation<Self::Idea> {
        reasons::explain(self, choice)
    }

    fn appraise(&self, _: Option<&[Move]>, _: &Control) -> Appraisal<Move> {
        let board = self.board();
        let scores = scores(board, if board.empties() <= 10 { 10 } else { 6 }, &mut 0);
        let value = |estimate: i32| match proof(board, estimate) {
            None => {
                Value { chance: (500 + 25 * estimate).clamp(10, 990) as u16, proof: None, estimate }
            }
            proof => Value { chance: (500 + 500 * estimate.signum()) as u16, proof, estimate },
        };
        let values = scores.iter().map(|&(mv, score)| (mv, value(score))).collect();
        Appraisal { best: scores[0].0, values }
    }

    fn contrast(&self, played: Move, better: Move) -> Contrast {
        reasons::contrast(self, played, better)
    }

    fn puzzle(rng: &mut Rng, _: &Control) -> Puzzle<Move> {
        loop {
            let (mut position, mut moves) = (Position::default(), Vec::new());
            while let (9.., Some(&mv)) =
                (position.board().empties(), position.legal_moves().choose(rng))
            {
                position = position.play(mv);
                moves.extend(mv.cell().map(|_| mv));
            }
            let scores = scores(position.board(), 10, &mut 0);
            let answers: Vec<_> = scores.iter().filter(|s| s.1 > 0).map(|s| s.0).collect();
            if (1..=scores.len() / 4).contains(&answers.len()) {
                return Puzzle { moves, answers };
            }
        }
    }

    fn perft(&self, depth: u32) -> u64 {
        self.board().perft(depth)
    }
}
