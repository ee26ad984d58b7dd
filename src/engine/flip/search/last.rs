//! The last five empty squares, where a third of a solver's time goes. There is no table and no sorting
//! here: a move comes first if it takes a corner or the last square of an area.

use std::hint::select_unpredictable;

use super::stable::ceiling_among;
use super::{INFINITY, Search};
use crate::engine::flip::bits::{CORNERS, EDGES, RAYS, lone};
use crate::engine::flip::board::Board;
use crate::engine::flip::cpu::Cpu;

pub const LAST_SQUARES: u32 = 5;

/// Defines the search of `$empties` empty squares, which hands on to `$next`. Each level has its
/// own code so that the processor predicts its branches apart.
macro_rules! level {
    ($name:ident, $empties:literal, $next:ident) => {
        /// Only the first level is told its `moves`. The others work out the flips of every empty
        /// square side by side, which is quicker than to guess which is legal, and be wrong.
        #[inline(always)]
        fn $name(&mut self, cpu: impl Cpu, mut board: Board, mut moves: u64, mut bar: i32) -> i32 {
            self.nodes += 1;
            if $empties > 3
                && let Some(ceiling) = ceiling_among::<$empties>(board, bar)
            {
                return ceiling;
            }
            let empty = board.empty();
            let (liked, mut sign, mut best) = (lone(empty) | CORNERS, 1, -INFINITY);
            loop {
                let mut flips = [0; 4];
                if $empties < LAST_SQUARES {
                    (moves, flips) = every_flip::<$empties>(cpu, board, empty);
                }
                while moves != 0 {
                    let square = preferring(moves, liked);
                    let square = if $empties > 3 { preferring(square, EDGES) } else { square };
                    let placed = square & square.wrapping_neg();
                    moves ^= placed;
                    let flips = if $empties < LAST_SQUARES {
                        flips[(empty & (placed - 1)).count_ones() as usize % 4]
                    } else {
                        cpu.flips(board, square.trailing_zeros() as u8)
                    };
                    let after = board.after_winning(flips | placed);
                    best = best.max(-self.$next(cpu, after, empty ^ placed, -bar));
                    moves = select_unpredictable(best > bar, 0, moves);
                }
                if best > -INFINITY {
                    return sign * best;
                } else if sign < 0 {
                    return -board.final_score();
                }
                (board, bar, sign) = (board.pass(), -bar, -1);
                if $empties == LAST_SQUARES {
                    moves = cpu.moves(board);
                }
            }
        }
    };
}

/// The legal moves among up to four `empty` squares, and the flips of each square in turn.
#[inline(always)]
fn every_flip<const EMPTIES: usize>(
    cpu: impl Cpu,
    board: Board,
    mut empty: u64,
) -> (u64, [u64; 4]) {
    let (mut moves, mut flips) = (0, [0; 4]);
    for flips in flips.iter_mut().take(EMPTIES) {
        let placed = empty & empty.wrapping_neg();
        *flips = cpu.flips(board, empty.trailing_zeros() as u8);
        moves |= select_unpredictable(*flips == 0, 0, placed);
        empty ^= placed;
    }
    (moves, flips)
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
        let (low_flips, high_flips) = (cpu.flips(board, low), cpu.flips(board, high));
        if low_flips | high_flips == 0 {
            return None;
        }
        let (first, flips, second, other_flips) = select_unpredictable(
            low_flips == 0,
            (high, high_flips, low, 0),
            (low, low_flips, high, high_flips),
        );
        self.nodes += 1;
        let score = -last_one(board.after(first, flips), second);
        if select_unpredictable(score > bar, 0, other_flips) == 0 {
            return Some(score);
        }
        self.nodes += 1;
        Some(score.max(-last_one(board.after(second, other_flips), first)))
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
