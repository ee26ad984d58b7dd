//! WebAssembly shifts both lanes of a vector alike. So one lane holds the board and the other holds
//! it upside down, and one shift runs both down and up it. Rows are left to plain numbers.

use std::arch::wasm32::{
    i8x16_shuffle, i64x2_eq, u64x2, u64x2_extract_lane, u64x2_shl as left, u64x2_splat, u64x2_sub,
    v128, v128_and as and, v128_andnot as and_not, v128_or as or,
};

use super::Cpu;
use crate::engine::flip::bits::{INNER_FILES, RAYS};
use crate::engine::flip::board::Board;

#[derive(Clone, Copy, Debug)]
pub struct Simd128;

impl Cpu for Simd128 {
    /// A browser without the instructions refuses the whole module.
    fn detect() -> Option<Simd128> {
        Some(Simd128)
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        let (mine, theirs) = (both_ways(board.mine), both_ways(board.theirs));
        let inner = and(theirs, u64x2_splat(INNER_FILES));
        let diagonals = or(beyond(mine, inner, 7), beyond(mine, inner, 9));
        let vectors = union(or(beyond(mine, theirs, 8), diagonals));
        (vectors | along_rows(board.mine, board.theirs & INNER_FILES)) & board.empty()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u8) -> u64 {
        let square = usize::from(square & 63);
        let (rays, upended) = (&RAYS[square], &RAYS[square ^ 56]);
        let (mine, theirs) = (both_ways(board.mine), both_ways(board.theirs));
        let mut flips = u64x2_splat(0);
        for direction in 1..4 {
            let ray = u64x2(rays[direction], upended[direction]);
            let below = u64x2_sub(and_not(ray, theirs), u64x2_splat(1));
            let closer = and_not(and(mine, ray), below);
            flips = or(flips, and_not(ray, u64x2_sub(i64x2_eq(closer, u64x2_splat(0)), closer)));
        }
        union(flips) | board.flips_forwards(rays[0]) | board.flips_back(rays[4])
    }
}

/// WebAssembly has no instruction that reverses a number's bytes, but a vector can shuffle them.
#[inline(always)]
fn upend_second(sets: v128) -> v128 {
    i8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 15, 14, 13, 12, 11, 10, 9, 8>(sets, sets)
}

#[inline(always)]
fn both_ways(set: u64) -> v128 {
    upend_second(u64x2_splat(set))
}

#[inline(always)]
fn union(sets: v128) -> u64 {
    let sets = upend_second(sets);
    u64x2_extract_lane::<0>(sets) | u64x2_extract_lane::<1>(sets)
}

/// As [`beyond`], both ways along the rows, with some of `runs` left in. Towards h8 a carry does it.
#[inline(always)]
fn along_rows(from: u64, runs: u64) -> u64 {
    let pairs = runs & runs >> 1;
    let mut back = runs & from >> 1;
    back |= runs & back >> 1;
    for _ in 0..2 {
        back |= pairs & back >> 2;
    }
    back >> 1 | (runs + (runs & from << 1))
}

/// The squares just past each run of `runs` that starts beside `from`, towards h8.
#[inline(always)]
fn beyond(from: v128, runs: v128, step: u32) -> v128 {
    let pairs = and(runs, left(runs, step));
    let mut reached = and(runs, left(from, step));
    reached = or(reached, and(runs, left(reached, step)));
    for _ in 0..2 {
        reached = or(reached, and(pairs, left(reached, 2 * step)));
    }
    left(reached, step)
}
