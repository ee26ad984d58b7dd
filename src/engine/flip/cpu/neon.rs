//! ARM reverses a word's bits in one instruction. So one lane holds the board and the other holds it
//! turned half round, and all eight directions run towards h8.
#![allow(unsafe_code)]

use std::arch::aarch64::{
    uint64x2_t, vaddq_u64 as add, vandq_u64 as and, vbicq_u64 as and_not, vcombine_u64,
    vcreate_u64, vdupq_n_u64, vgetq_lane_u64, vorrq_u64 as or, vqsubq_u64 as saturating_sub,
    vshlq_n_u64 as left, vsubq_u64 as subtract,
};
use std::arch::asm;

use super::Cpu;
use crate::engine::flip::bits::{INNER_FILES, RAYS};
use crate::engine::flip::board::Board;

#[derive(Clone, Copy, Debug)]
pub struct Neon;

impl Cpu for Neon {
    /// This module is built only for targets that always have the instructions.
    fn detect() -> Option<Neon> {
        Some(Neon)
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        // SAFETY: the target has the feature.
        unsafe { moves(board) }
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u8) -> u64 {
        // SAFETY: the target has the feature.
        unsafe { flips(board, square) }
    }

    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        let address = std::ptr::from_ref(value);
        // SAFETY: every 64-bit ARM processor has the instruction, and it changes no memory.
        unsafe {
            asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
        }
    }
}

/// [`RAYS`], with each ray towards h8 beside its opposite as the turned board has it.
static PAIRS: [[[u64; 2]; 4]; 64] = {
    let (mut pairs, mut index) = ([[[0; 2]; 4]; 64], 0);
    while index < 64 * 4 {
        let (square, line) = (index / 4, index % 4);
        pairs[square][line] = [RAYS[square][line], RAYS[63 - square][line]];
        index += 1;
    }
    pairs
};

#[inline]
#[target_feature(enable = "neon")]
fn lanes([a, b]: [u64; 2]) -> uint64x2_t {
    vcombine_u64(vcreate_u64(a), vcreate_u64(b))
}

#[inline]
#[target_feature(enable = "neon")]
fn both_ways(set: u64) -> uint64x2_t {
    lanes([set, set.reverse_bits()])
}

#[inline]
#[target_feature(enable = "neon")]
fn union(sets: uint64x2_t) -> u64 {
    vgetq_lane_u64::<0>(sets) | vgetq_lane_u64::<1>(sets).reverse_bits()
}

/// The squares just past each run of `runs` that starts beside `from`. A `STRIDE` is two steps.
#[inline]
#[target_feature(enable = "neon")]
fn beyond<const STEP: i32, const STRIDE: i32>(from: uint64x2_t, runs: uint64x2_t) -> uint64x2_t {
    let pairs = and(runs, left::<STEP>(runs));
    let mut reached = and(runs, left::<STEP>(from));
    reached = or(reached, and(runs, left::<STEP>(reached)));
    for _ in 0..2 {
        reached = or(reached, and(pairs, left::<STRIDE>(reached)));
    }
    left::<STEP>(reached)
}

#[inline]
#[target_feature(enable = "neon")]
fn moves(board: Board) -> u64 {
    let (mine, theirs) = (both_ways(board.mine), both_ways(board.theirs));
    let inner = and(theirs, vdupq_n_u64(INNER_FILES));
    // Along a row, a carry runs to the end of the run.
    let rows = add(and(left::<1>(mine), inner), inner);
    let diagonals = or(beyond::<7, 14>(mine, inner), beyond::<9, 18>(mine, inner));
    union(or(or(rows, beyond::<8, 16>(mine, theirs)), diagonals)) & board.empty()
}

#[inline]
#[target_feature(enable = "neon")]
fn flips(board: Board, square: u8) -> u64 {
    let (mine, theirs) = (both_ways(board.mine), both_ways(board.theirs));
    let (one, mut flips) = (vdupq_n_u64(1), vdupq_n_u64(0));
    for &pair in &PAIRS[usize::from(square & 63)] {
        let rays = lanes(pair);
        // The nearest stop is the lowest bit, which subtracting one finds.
        let closer = and_not(and(mine, rays), subtract(and_not(rays, theirs), one));
        flips = or(flips, and(saturating_sub(closer, one), rays));
    }
    union(flips)
}
