//! Puzzles: late positions from games between two fair players, where few moves win.

use rand::RngExt;

use super::bits::squares;
use super::board::Board;
use super::levels;
use super::rules::{Move, Position};
use super::solver::Exact;
use crate::engine::brain::{Puzzle, SolveOptions, Solver};
use crate::engine::coach::puzzle::Sorting;
use crate::engine::game::Side;
use crate::engine::search::{Control, Rng};

/// Random moves, so that no two games are alike.
const OPENING: u32 = 6;
const FEWEST_EMPTIES: u32 = 8;
const MOST_EMPTIES: u32 = 12;

pub const SORTING: Sorting = Sorting {
    themes: &[
        "corner",
        "wins-corner",
        "wedge",
        "safe-edge",
        "safe-discs",
        "few-replies",
        "no-safe-reply",
    ],
    misses: [2, 4, 6, 7],
    least_estimate: 0,
    replayers: 1..=4,
};

pub fn puzzle(rng: &mut Rng, control: &Control) -> Puzzle<Move> {
    while !control.stopped() {
        if let Some(puzzle) = from_one_game(rng, control) {
            return puzzle;
        }
    }
    Puzzle { moves: Vec::new(), answers: Vec::new() }
}

fn from_one_game(rng: &mut Rng, control: &Control) -> Option<Puzzle<Move>> {
    let from = rng.random_range(FEWEST_EMPTIES..=MOST_EMPTIES);
    let (mut board, mut moves) = (Board::START, Vec::new());
    while board.empties() >= FEWEST_EMPTIES && !board.is_over() {
        if board.moves() == 0 {
            board = board.pass();
        }
        if board.empties() <= from
            && let Some(answers) = answers(board, control)
        {
            return Some(Puzzle { moves, answers });
        }
        let square = if 60 - board.empties() < OPENING {
            squares(board.moves()).nth(rng.random_range(0..board.moves().count_ones()) as usize)?
        } else {
            levels::PUZZLE_MAKER.choose(board, rng, control).mv.0
        };
        moves.push(Move(square));
        board = board.play(square);
    }
    None
}

/// Every winning move, if they make a puzzle.
fn answers(board: Board, control: &Control) -> Option<Vec<Move>> {
    let options = SolveOptions { all: true, threads: 1, book: false };
    let scores =
        Exact::default().solve(&Position::new(board, Side::First), options, control).scores;
    let wins: Vec<_> = scores.iter().filter(|(_, score)| *score > 0).map(|&(mv, _)| mv).collect();
    let few = (1..=scores.len() / 4).contains(&wins.len());
    (few && !wins.iter().any(|mv| board.play(mv.0).is_over())).then_some(wins)
}
