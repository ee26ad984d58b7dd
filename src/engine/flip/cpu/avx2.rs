//! The four lines through a square, one in each lane of a 256-bit vector.
#![allow(unsafe_code)]

use std::arch::x86_64::{
    __m256i, _MM_HINT_T0, _mm_cvtsi128_si64, _mm_or_si128, _mm_prefetch, _mm_unpackhi_epi64,
    _mm256_add_epi64 as add, _mm256_and_si256 as and, _mm256_andnot_si256 as not_and,
    _mm256_castsi256_si128, _mm256_cmpeq_epi64 as equal, _mm256_extracti128_si256,
    _mm256_or_si256 as or, _mm256_setr_epi64x, _mm256_shuffle_epi8, _mm256_sllv_epi64 as left,
    _mm256_srlv_epi64 as right, _mm256_sub_epi64 as subtract,
};

use super::{Brood, Cpu, avx2_brood};
use crate::engine::flip::bits::{INNER_FILES, RAYS};
use crate::engine::flip::board::Board;

/// Only [`Cpu::detect`] makes one, so holding it proves that the processor has the instructions.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Cpu for Avx2 {
    fn detect() -> Option<Avx2> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        found.then_some(Avx2(()))
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        // SAFETY: `self` proves the features.
        unsafe { moves(board) }
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u8) -> u64 {
        // SAFETY: `self` proves the features.
        unsafe { flips(board, square) }
    }

    #[inline(always)]
    fn fill(self, brood: &mut Brood, board: Board, moves: u64, soon: impl Fn(Board)) {
        avx2_brood::fill(self, brood, board, moves, soon);
    }

    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        // SAFETY: every x86-64 processor has the instruction, and it changes no memory.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
    }

    #[inline(always)]
    fn call<R>(self, body: impl FnOnce() -> R) -> R {
        // SAFETY: `self` proves the features.
        unsafe { call(body) }
    }
}

/// In the order of [`RAYS`].
const STEPS: [u64; 4] = [1, 8, 9, 7];

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn call<R>(body: impl FnOnce() -> R) -> R {
    body()
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn lanes([a, b, c, d]: [u64; 4]) -> __m256i {
    _mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64)
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn union(sets: __m256i) -> u64 {
    let half = _mm_or_si128(_mm256_castsi256_si128(sets), _mm256_extracti128_si256::<1>(sets));
    _mm_cvtsi128_si64(_mm_or_si128(half, _mm_unpackhi_epi64(half, half))) as u64
}

#[inline]
#[target_feature(enable = "avx2")]
fn moves(board: Board) -> u64 {
    let (step, mine) = (lanes(STEPS), lanes([board.mine; 4]));
    let stride = add(step, step);
    let runs = and(lanes([board.theirs; 4]), lanes([INNER_FILES, !0, INNER_FILES, INNER_FILES]));
    let pairs = and(runs, left(runs, step));
    let mut forwards = and(runs, left(mine, step));
    let mut back = and(runs, right(mine, step));
    forwards = or(forwards, and(runs, left(forwards, step)));
    back = or(back, and(runs, right(back, step)));
    for _ in 0..2 {
        forwards = or(forwards, and(pairs, left(forwards, stride)));
        back = or(back, and(right(pairs, step), right(back, stride)));
    }
    union(or(left(forwards, step), right(back, step))) & board.empty()
}

/// The flips along the four rays from `square` towards h8.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn forwards(mine: __m256i, theirs: __m256i, square: usize) -> __m256i {
    let [a, b, c, d, ..] = RAYS[square];
    let rays = lanes([a, b, c, d]);
    // The nearest stop is the lowest bit, which subtracting one finds.
    let closer = not_and(add(not_and(theirs, rays), lanes([!0; 4])), and(mine, rays));
    not_and(subtract(equal(closer, lanes([0; 4])), closer), rays)
}

#[inline]
#[target_feature(enable = "avx2")]
fn upend(sets: __m256i) -> __m256i {
    let (low, high) = (0x0001_0203_0405_0607, 0x0809_0a0b_0c0d_0e0f);
    _mm256_shuffle_epi8(sets, lanes([low, high, low, high]))
}

/// The flips along seven of the eight rays.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn but_back_along_row(mine: __m256i, theirs: __m256i, square: usize) -> __m256i {
    // Upside down, every ray towards a1 runs forwards, but for the one along the row.
    let back = upend(forwards(upend(mine), upend(theirs), square ^ 56));
    or(forwards(mine, theirs, square), back)
}

#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
fn flips(board: Board, square: u8) -> u64 {
    let square = usize::from(square & 63);
    let (mine, theirs) = (lanes([board.mine; 4]), lanes([board.theirs; 4]));
    union(but_back_along_row(mine, theirs, square)) | board.flips_back(RAYS[square][4])
}
