//! The last six empty squares, where most of a solver's time goes. There is no table and no
//! sorting here: a move comes first if it is in a quarter with an odd number of empty squares.

use super::stable::ceiling_under;
use super::{INFINITY, Search};
use crate::engine::flip::bits::{CORNERS, RAYS, bit};
use crate::engine::flip::board::Board;
use crate::engine::flip::cpu::Cpu;

pub const LAST_SQUARES: u32 = 6;
const A1_QUARTER: u64 = 0x0f0f_0f0f;

/// The quarter of the board that holds `square`.
#[inline(always)]
fn quarter(square: u8) -> u64 {
    A1_QUARTER << (square & 0b100_100)
}

/// The quarters where the mover can hope for the last move.
#[inline(always)]
pub fn odd_quarters(empty: u64) -> u64 {
    let if_odd = |quarter: u64| quarter * u64::from((empty & quarter).count_ones() % 2);
    if_odd(quarter(0)) | if_odd(quarter(7)) | if_odd(quarter(56)) | if_odd(quarter(63))
}

/// Defines the search of one number of empty squares, which hands on to `$next`. Each level has
/// its own code so that the processor predicts its branches apart.
macro_rules! level {
    ($name:ident, $next:ident, stable: $stable:literal) => {
        #[inline(always)]
        fn $name(&mut self, cpu: impl Cpu, board: Board, bar: i32, odd: u64) -> i32 {
            self.nodes += 1;
            if $stable && let Some(ceiling) = ceiling_under(board, bar) {
                return ceiling;
            }
            let (mut board, mut moves, mut sign) = (board, cpu.moves(board), 1);
            if moves == 0 {
                (board, moves, sign) = (board.pass(), cpu.moves(board.pass()), -1);
                if moves == 0 {
                    return -board.final_score();
                }
            }
            let (bar, mut best) = (sign * bar, -INFINITY);
            loop {
                let square = preferring(preferring(moves, odd), CORNERS).trailing_zeros() as u8;
                let after = board.after(square, cpu.flips(board, square));
                best = best.max(-self.$next(cpu, after, -bar, odd ^ quarter(square)));
                moves ^= bit(square);
                if best > bar || moves == 0 {
                    return sign * best;
                }
            }
        }
    };
}

#[inline(always)]
fn preferring(moves: u64, liked: u64) -> u64 {
    std::hint::select_unpredictable(moves & liked == 0, moves, moves & liked)
}

impl Search<'_> {
    /// [`Search::endgame`] for just [`LAST_SQUARES`] empty squares.
    #[inline(always)]
    pub(super) fn last_squares(&mut self, cpu: impl Cpu, board: Board, bar: i32) -> i32 {
        cpu.call(
            #[inline(always)]
            move || self.last_six(cpu, board, bar, odd_quarters(board.empty())),
        )
    }

    level!(last_six, last_five, stable: true);
    level!(last_five, last_four, stable: true);
    level!(last_four, last_three, stable: true);
    level!(last_three, last_two, stable: false);

    #[inline(always)]
    fn last_two(&mut self, cpu: impl Cpu, board: Board, bar: i32, _odd: u64) -> i32 {
        self.nodes += 1;
        if let Some(score) = self.either_square(cpu, board, bar) {
            score
        } else if let Some(score) = self.either_square(cpu, board.pass(), -bar) {
            -score
        } else {
            board.final_score()
        }
    }

    /// `None` if the mover can play on neither of the two empty squares.
    #[inline(always)]
    fn either_square(&mut self, cpu: impl Cpu, board: Board, bar: i32) -> Option<i32> {
        let (low, high) = (board.empty().trailing_zeros(), 63 - board.empty().leading_zeros());
        let mut best = None;
        for (square, other) in [(low as u8, high as u8), (high as u8, low as u8)] {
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
    let lead = 2 * board.mine.count_ones() as i32 - 63;
    let (mine, theirs) = (count_flips(board.mine, square), count_flips(board.theirs, square));
    let gain = std::hint::select_unpredictable(mine > 0, mine, -theirs);
    // Whoever moves gains the square too. If nobody can, it goes to the leader.
    lead + 2 * gain + std::hint::select_unpredictable(gain == 0, lead, gain).signum()
}

/// How many discs the owner of `discs` would flip from `square`, on a board that is otherwise full.
#[inline(always)]
fn count_flips(discs: u64, square: u8) -> i32 {
    const A_FILE: u64 = 0x0101_0101_0101_0101;
    let (column, row) = (usize::from(square & 7), usize::from(square >> 3 & 7));
    let rays = &RAYS[usize::from(square & 63)];
    // Each product gathers a line into the top byte.
    let diagonal = |line: u64| ((discs & line).wrapping_mul(A_FILE) >> 56) as usize;
    let file = (discs >> column & A_FILE).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let count = LINE_FLIPS[column][(discs >> (8 * row)) as usize & 0xff]
        + LINE_FLIPS[row][file as usize]
        + LINE_FLIPS[column][diagonal(rays[2] | rays[6])]
        + LINE_FLIPS[column][diagonal(rays[3] | rays[7])];
    i32::from(count)
}

/// The flips along a full line, by the place of the new disc and its owner's other discs.
static LINE_FLIPS: [[u8; 256]; 8] = {
    let mut counts = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let (place, discs) = (index / 256, index % 256);
        let (above, below) = (discs >> (place + 1), (discs << (8 - place)) as u8);
        let up = if above == 0 { 0 } else { (above as u8).trailing_zeros() };
        let down = if below == 0 { 0 } else { below.leading_zeros() };
        counts[place][discs] = (up + down) as u8;
        index += 1;
    }
    counts
};
