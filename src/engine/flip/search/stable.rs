//! Discs that can never be turned over, which put a ceiling on the other side's score.

use crate::engine::flip::bits::INNER_FILES;
use crate::engine::flip::board::Board;

const INNER_ROWS: u64 = 0x00ff_ffff_ffff_ff00;
const INNER: u64 = INNER_FILES & INNER_ROWS;

/// Some of the waiting side's discs that are safe for good: along each of its four lines, such a
/// disc is on the rim, beside another such disc, or in a line with no empty square.
#[inline(always)]
pub fn stable_discs(board: Board) -> u64 {
    let empty = board.empty();
    let [row, column, falling, rising] = [
        !(lines_through(empty, 1, 1) & INNER_FILES),
        !(lines_through(empty, 8, 0) & INNER_ROWS),
        !(lines_through(empty, 9, 1) & INNER),
        !(lines_through(empty, 7, -1) & INNER),
    ];
    let mut stable = 0;
    loop {
        // A shift that wraps round lands on the rim, which is safe in that line anyway.
        let beside = |step: u32| stable << step | stable >> step;
        let straight = (row | beside(1)) & (column | beside(8));
        let grown = board.theirs & straight & (falling | beside(9)) & (rising | beside(7));
        if grown == stable {
            return stable;
        }
        stable = grown;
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

/// The most that the mover can score, if stable discs show it to be under `bar`.
#[inline(always)]
pub fn ceiling_under(board: Board, bar: i32) -> Option<i32> {
    let ceiling = |kept: u64| 64 - 2 * kept.count_ones() as i32;
    // Counting is wasted unless they could spare a loose disc for each empty square.
    if ceiling(board.theirs) + 2 * board.empties() as i32 > bar {
        return None;
    }
    Some(ceiling(stable_discs(board))).filter(|&ceiling| ceiling < bar)
}
