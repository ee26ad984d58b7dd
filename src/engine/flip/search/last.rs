//! The last five empty squares, where half of a solver's time goes. There is no table and no sorting
//! here: a move comes first if it takes a corner or the last square of an area.

use std::hint::select_unpredictable;

use super::stable::ceiling_among;
use super::{INFINITY, Search};
use crate::engine::flip::bits::{CORNERS, EDGES, RAYS, bit, lone};
use crate::engine::flip::board::Board;
use crate::engine::flip::cpu::Cpu;

pub const LAST_SQUARES: u32 = 5;

/// Defines the search of `$empties` empty squares, which hands on to `$next`. Each level has its
/// own code so that the processor predicts its branches apart.
macro_rules! level {
    ($name:ident, $empties:literal, $next:ident) => {
        /// The mover's moves are among `tries`. Most searches end with the first, so it is quicker
        /// to try an empty square than to find out which are legal.
        #[inline(always)]
        fn $name(&mut self, cpu: impl Cpu, mut board: Board, mut tries: u64, mut bar: i32) -> i32 {
            self.nodes += 1;
            if $empties > 3
                && let Some(ceiling) = ceiling_among::<$empties>(board, bar)
            {
                return ceiling;
            }
            let empty = board.empty();
            let (liked, mut sign, mut best) = (lone(empty) | CORNERS, 1, -INFINITY);
            loop {
                while tries != 0 {
                    let square = preferring(tries, liked);
                    let square = if $empties > 3 { preferring(square, EDGES) } else { square };
                    let square = square.trailing_zeros() as u8;
                    tries ^= bit(square);
                    let flips = cpu.flips(board, square);
                    if flips != 0 {
                        let after = board.after(square, flips);
                        best = best.max(-self.$next(cpu, after, empty ^ bit(square), -bar));
                        tries = select_unpredictable(best > bar, 0, tries);
                    }
                }
                if best > -INFINITY {
                    return sign * best;
                } else if sign < 0 {
                    return -board.final_score();
                }
                (board, tries, bar, sign) = (board.pass(), empty, -bar, -1);
            }
        }
    };
}

#[inline(always)]
fn preferring(moves: u64, liked: u64) -> u64 {
    select_unpredictable(moves & liked == 0, moves, moves & liked)
}

impl Search<'_> {
    /// [`Search::late`] for just [`LAST_SQUARES`] empty squares.
    #[inline(always)]
    pub(super) fn last_squares(
        &mut self,
        cpu: impl Cpu,
        board: Board,
        moves: u64,
        bar: i32,
    ) -> i32 {
        cpu.call(
            #[inline(always)]
            move || self.last_five(cpu, board, moves, bar),
        )
    }

    level!(last_five, 5, last_four);
    level!(last_four, 4, last_three);
    level!(last_three, 3, last_two);

    #[inline(always)]
    fn last_two(&mut self, cpu: impl Cpu, board: Board, empty: u64, bar: i32) -> i32 {
        self.nodes += 1;
        if let Some(score) = self.either_square(cpu, board, empty, bar) {
            score
        } else if let Some(score) = self.either_square(cpu, board.pass(), empty, -bar) {
            -score
        } else {
            board.final_score()
        }
    }

    /// `None` if the mover can play on neither of the two `empty` squares.
    #[inline(always)]
    fn either_square(&mut self, cpu: impl Cpu, board: Board, empty: u64, bar: i32) -> Option<i32> {
        let (low, high) = (empty.trailing_zeros() as u8, (63 - empty.leading_zeros()) as u8);
        let mut best = None;
        for (square, other) in [(low, high), (high, low)] {
            let flips = cpu.flips(board, square);
            if flips != 0 {
                self.nodes += 1;
                let score = -last_one(board.after(square, flips), other);
                if score > bar {
                    return Some(score);
                }
                best = best.max(Some(score));
            }
        }
        best
    }
}

/// The final score of a board whose one empty square is `square`.
#[inline(always)]
pub fn last_one(board: Board, square: u8) -> i32 {
    const A_FILE: u64 = 0x0101_0101_0101_0101;
    let discs = board.mine;
    let (column, row) = (usize::from(square & 7), usize::from(square >> 3 & 7));
    let (along, across) = (&LINE_FLIPS[column], &LINE_FLIPS[row]);
    // Each product gathers a line into the top byte.
    let file = (discs >> column & A_FILE).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let rank = (discs >> (8 * row)) as u8;
    let [falling, rising] = DIAGONALS[usize::from(square & 63)];
    let diagonal = |discs: u64, line: u64| {
        i32::from(along[((discs & line).wrapping_mul(A_FILE) >> 56) as usize] as u8)
    };
    let both = i32::from(along[usize::from(rank)]) + i32::from(across[file as usize]);
    let mine = (both & 255) + diagonal(discs, falling) + diagonal(discs, rising);
    let theirs = (both >> 8) + diagonal(!discs, falling) + diagonal(!discs, rising);
    // Whoever moves gains the square too. If nobody can, it goes to the leader.
    let without = 2 * discs.count_ones() as i32 - 64;
    let unplayed = select_unpredictable(without >= 0, without + 2, without);
    let passed = select_unpredictable(theirs > 0, without - theirs, unplayed);
    select_unpredictable(mine > 0, without + 2 + mine, passed)
}

/// The two diagonals through each square.
static DIAGONALS: [[u64; 2]; 64] = {
    let mut lines = [[0; 2]; 64];
    let mut square = 0;
    while square < 64 {
        let rays = RAYS[square];
        lines[square] = [rays[2] | rays[6], rays[3] | rays[7]];
        square += 1;
    }
    lines
};

/// Twice the flips along a full line, by the place of the new disc and the mover's discs. The low
/// byte is for the mover, and the high byte for the other side if the line has all eight squares.
static LINE_FLIPS: [[u16; 256]; 8] = {
    const fn count(place: usize, discs: usize) -> u16 {
        let (above, below) = (discs >> (place + 1), (discs << (8 - place)) as u8);
        let up = if above == 0 { 0 } else { (above as u8).trailing_zeros() };
        let down = if below == 0 { 0 } else { below.leading_zeros() };
        2 * (up + down) as u16
    }
    let mut counts = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let (place, discs) = (index / 256, index % 256);
        counts[place][discs] = count(place, discs) | count(place, 255 - discs) << 8;
        index += 1;
    }
    counts
};
