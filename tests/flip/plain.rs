//! The rules on an array and searches with no tricks, for the fast code to be held to.

use owls_parlour::engine::flip::bits::squares;
use owls_parlour::engine::flip::board::Board;
use owls_parlour::engine::flip::eval::{DISC, Node, Weights};

/// By row and column: 1 for the mover's disc, -1 for the other side's.
pub struct Grid([[i8; 8]; 8]);

impl Grid {
    pub fn of(board: Board) -> Grid {
        let disc =
            |square: usize| (board.mine >> square & 1) as i8 - (board.theirs >> square & 1) as i8;
        Grid(std::array::from_fn(|row| std::array::from_fn(|column| disc(8 * row + column))))
    }

    fn at(&self, row: i32, column: i32) -> Option<i8> {
        self.0.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?).copied()
    }

    /// The discs that a move to `square` turns over.
    pub fn flips(&self, square: u8) -> u64 {
        let (row, column) = (i32::from(square / 8), i32::from(square % 8));
        let mut flips = 0;
        for (down, across) in (-1..=1).flat_map(|down| (-1..=1).map(move |across| (down, across))) {
            let (mut r, mut c, mut run) = (row + down, column + across, 0);
            while self.at(r, c) == Some(-1) && self.at(row, column) == Some(0) {
                run |= 1 << (8 * r + c);
                (r, c) = (r + down, c + across);
            }
            if self.at(r, c) == Some(1) {
                flips |= run;
            }
        }
        flips
    }

    pub fn moves(&self) -> u64 {
        (0..64).filter(|&square| self.flips(square) != 0).map(|square| 1 << square).sum()
    }
}

/// Every line to `plies` deep, where a pass costs none, in parts of a disc.
pub fn negamax(board: Board, plies: u32) -> i32 {
    if board.is_over() {
        board.final_score() * DISC
    } else if board.moves() == 0 {
        -negamax(board.pass(), plies)
    } else if plies == 0 {
        Node::new(board).estimate(Weights::trained(), board.moves(), board.pass().moves())
    } else {
        squares(board.moves()).map(|square| -negamax(board.play(square), plies - 1)).max().unwrap()
    }
}

/// The final score by alpha-beta alone, which reaches a few squares further than [`negamax`].
pub fn final_score(board: Board, mut alpha: i32, beta: i32) -> i32 {
    if board.is_over() {
        return board.final_score();
    } else if board.moves() == 0 {
        return -final_score(board.pass(), -beta, -alpha);
    }
    for square in squares(board.moves()) {
        if alpha < beta {
            alpha = alpha.max(-final_score(board.play(square), -beta, -alpha));
        }
    }
    alpha
}
