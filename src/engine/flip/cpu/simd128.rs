//! WebAssembly shifts both lanes of a vector alike. So one lane holds the board and the other holds
//! it upside down, and one shift runs both down and up it. Rows are left to the portable code.

use std::arch::wasm32::{
    i64x2_eq, i64x2_neg, u64x2, u64x2_extract_lane, u64x2_shl as left, u64x2_splat, u64x2_sub,
    v128, v128_and as and, v128_andnot as and_not, v128_or as or,
};

use super::Cpu;
use crate::engine::flip::bits::{INNER_FILES, RAYS, upend};
use crate::engine::flip::board::{Board, beyond_runs};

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
        let rows = beyond_runs(board.mine, board.theirs & INNER_FILES, 1);
        (union(or(beyond(mine, theirs, 8), diagonals)) | rows) & board.empty()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u8) -> u64 {
        let square = usize::from(square & 63);
        let (rays, upended) = (&RAYS[square], &RAYS[square ^ 56]);
        let (mine, theirs) = (both_ways(board.mine), both_ways(board.theirs));
        let mut flips = u64x2_splat(0);
        for direction in 1..4 {
            let ray = u64x2(rays[direction], upended[direction]);
            let stops = and_not(ray, theirs);
            let closer = and(and(stops, i64x2_neg(stops)), mine);
            let run = and(u64x2_sub(closer, u64x2_splat(1)), ray);
            flips = or(flips, and_not(run, i64x2_eq(closer, u64x2_splat(0))));
        }
        union(flips) | board.flips_forwards(rays[0]) | board.flips_back(rays[4])
    }
}

#[inline(always)]
fn both_ways(set: u64) -> v128 {
    u64x2(set, upend(set))
}

#[inline(always)]
fn union(sets: v128) -> u64 {
    u64x2_extract_lane::<0>(sets) | upend(u64x2_extract_lane::<1>(sets))
}

/// The forward half of [`beyond_runs`].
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
