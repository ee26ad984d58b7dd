//! Discs that can never be turned over, which put a ceiling on the other side's score.

use crate::engine::flip::bits::{INNER_FILES, RAYS};
use crate::engine::flip::board::Board;

const INNER_ROWS: u64 = 0x00ff_ffff_ffff_ff00;
const INNER: u64 = INNER_FILES & INNER_ROWS;

/// Some of the waiting side's discs that are safe for good: along each of its four lines, such a
/// disc is on the rim, beside another such disc, or in a line with no empty square.
#[inline(always)]
pub fn stable_discs(board: Board) -> u64 {
    let empty = board.empty();
    let open = [
        lines_through(empty, 1, 1) & INNER_FILES,
        lines_through(empty, 8, 0) & INNER_ROWS,
        lines_through(empty, 9, 1) & INNER,
        lines_through(empty, 7, -1) & INNER,
    ];
    stable_among(board.theirs, open)
}

/// The same, where `open` has for each direction the squares between the ends of a line with a gap.
#[inline(always)]
fn stable_among(discs: u64, open: [u64; 4]) -> u64 {
    let [row, column, falling, rising] = open;
    let mut loose = !discs | row | column | falling | rising;
    loop {
        let before = loose;
        for _ in 0..2 {
            // Each line asks for a loose square on both sides. They are spelt differently to keep
            // the compiler from using vectors, which are slower to go round.
            // A shift that wraps round lands on the rim, which is never open in that line.
            loose = !discs
                | row & (loose & loose << 2) >> 1
                | column & loose << 8 & loose >> 8
                | falling & (loose & loose >> 18) << 9
                | rising & (loose & loose.rotate_left(14)).rotate_right(7);
        }
        if loose == before {
            return !loose;
        }
    }
}

/// The whole lines through `set` in one direction: `step` bits, which is `across` columns.
#[inline(always)]
fn lines_through(set: u64, step: u32, across: i32) -> u64 {
    let (mut forwards, mut back) = (set, set);
    for distance in [1, 2, 4] {
        let landing = 0x0101_0101_0101_0101
            * match across {
                1 => 0xff << distance & 0xff,
                -1 => 0xff >> distance,
                _ => 0xff,
            };
        forwards |= forwards << (distance * step) & landing;
        back |= (back & landing) >> (distance * step);
    }
    forwards | back
}

/// The squares that each empty square leaves open, as for [`stable_among`].
static OPENED: [[u64; 4]; 64] = {
    let (mut opened, mut index) = ([[0; 4]; 64], 0);
    while index < 64 * 4 {
        let (square, line) = (index / 4, index % 4);
        let inner = [INNER_FILES, INNER_ROWS, INNER, INNER][line];
        opened[square][line] = (RAYS[square][line] | RAYS[square][line + 4]) & inner;
        index += 1;
    }
    opened
};

/// The most that the mover can score if the other side keeps these discs.
#[inline(always)]
fn ceiling(kept: u64) -> i32 {
    64 - 2 * kept.count_ones() as i32
}

/// Counting is wasted unless they could spare a loose disc for each empty square, and a few more.
#[inline(always)]
fn is_worth_counting(board: Board, empties: u32, bar: i32) -> bool {
    ceiling(board.theirs) + 2 * (empties as i32 + 3) < bar
}

/// The most that the mover can score, if stable discs show it to be under `bar`.
#[inline(always)]
pub fn ceiling_under(board: Board, bar: i32) -> Option<i32> {
    if !is_worth_counting(board, board.empties(), bar) {
        return None;
    }
    Some(ceiling(stable_discs(board))).filter(|&ceiling| ceiling < bar)
}

/// [`ceiling_under`] with just so many empty squares, whose lines are quicker to look up.
#[inline(always)]
pub fn ceiling_among<const EMPTIES: u32>(board: Board, bar: i32) -> Option<i32> {
    if !is_worth_counting(board, EMPTIES, bar) {
        return None;
    }
    let (mut empty, mut open) = (board.empty(), [0; 4]);
    for _ in 0..EMPTIES {
        for (open, opened) in open.iter_mut().zip(&OPENED[empty.trailing_zeros() as usize % 64]) {
            *open |= opened;
        }
        empty &= empty.wrapping_sub(1);
    }
    Some(ceiling(stable_among(board.theirs, open))).filter(|&ceiling| ceiling < bar)
}
