//! [`Brood::fill`] for four moves at once, one in each lane. Most late positions have no more, so the
//! processor seldom has to guess how often to go round.
#![allow(unsafe_code)]

use std::arch::x86_64::{
    __m256i, _mm_cvtsi128_si32, _mm_cvtsi128_si64, _mm_minpos_epu16, _mm_packus_epi32,
    _mm256_add_epi8 as add_bytes, _mm256_add_epi64 as add, _mm256_and_si256 as and,
    _mm256_andnot_si256 as not_and, _mm256_blend_epi32, _mm256_castsi256_si128,
    _mm256_cmpeq_epi64 as equal, _mm256_or_si256 as or, _mm256_permute2x128_si256,
    _mm256_permutevar8x32_epi32, _mm256_sad_epu8, _mm256_shuffle_epi8, _mm256_slli_epi64 as left,
    _mm256_srli_epi64 as right, _mm256_unpackhi_epi64, _mm256_unpacklo_epi64,
};
use std::mem::transmute;

use super::avx2::{Avx2, but_back_along_row, lanes};
use super::brood::{Brood, GOOD_REPLY, NO_CORNER, NO_EDGE, PLACES, REPLY, RISK};
use crate::engine::flip::bits::{CORNERS, EDGES, H_FILE, INNER_FILES, by_empty_corners};
use crate::engine::flip::board::Board;

#[inline(always)]
pub fn fill(_: Avx2, brood: &mut Brood, board: Board, mut moves: u64, soon: impl Fn(Board)) {
    let mut first = 0;
    loop {
        let mut four = [0; 4];
        for rest in &mut four {
            (*rest, moves) = (moves, moves & moves.wrapping_sub(1));
        }
        // SAFETY: the first argument proves the features, and any bits are both a vector and numbers.
        let (won, replies, keys, least): ([u64; 4], [u64; 4], [u16; 4], _) = unsafe {
            let placed = lanes(four.map(|rest| rest & rest.wrapping_neg()));
            let won = won(board, four, placed);
            let replies = replies(board, won);
            let keys = keys(board, placed, replies, first);
            let keys = _mm256_permutevar8x32_epi32(keys, lanes([2 << 32, 6 << 32 | 4, 0, 0]));
            let keys = _mm_packus_epi32(_mm256_castsi256_si128(keys), _mm256_castsi256_si128(keys));
            let least = _mm_cvtsi128_si32(_mm_minpos_epu16(keys)) as u16;
            (
                transmute::<__m256i, [u64; 4]>(won),
                transmute::<__m256i, [u64; 4]>(replies),
                transmute::<i64, [u16; 4]>(_mm_cvtsi128_si64(keys)),
                least,
            )
        };
        brood.won[first..first + 4].copy_from_slice(&won);
        brood.replies[first..first + 4].copy_from_slice(&replies);
        brood.keys[first..first + 4].copy_from_slice(&keys);
        brood.least = brood.least.min(least);
        for won in won {
            soon(board.after_winning(won));
        }
        if moves == 0 {
            return;
        }
        first += 4;
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn all(set: u64) -> __m256i {
    lanes([set; 4])
}

/// The first square of each of `four`, which is `placed`, with its flips.
#[inline]
#[target_feature(enable = "avx2,bmi1")]
fn won(board: Board, four: [u64; 4], placed: __m256i) -> __m256i {
    let (mine, theirs) = (all(board.mine), all(board.theirs));
    let lines =
        |lane: usize| but_back_along_row(mine, theirs, four[lane].trailing_zeros() as usize % 64);
    let halves = |a, b| or(_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b));
    let (low, high) = (halves(lines(0), lines(1)), halves(lines(2), lines(3)));
    let crossed = _mm256_permute2x128_si256::<0x21>(low, high);
    let flips = or(_mm256_blend_epi32::<0xf0>(low, high), crossed);
    let run = run_back::<1, 2>(placed, all(board.theirs & INNER_FILES));
    let is_open = equal(and(right::<1>(run), mine), all(0));
    or(or(flips, placed), not_and(is_open, run))
}

#[inline]
#[target_feature(enable = "avx2")]
fn replies(board: Board, won: __m256i) -> __m256i {
    let (from, runs) = (not_and(won, all(board.theirs)), or(all(board.mine), won));
    let inner = and(runs, all(INNER_FILES));
    // Towards h8 a carry runs along a row.
    let row =
        or(right::<1>(run_back::<1, 2>(from, inner)), add(inner, and(inner, add(from, from))));
    let diagonals = or(beyond::<9, 18>(from, inner), beyond::<7, 14>(from, inner));
    and(or(or(row, beyond::<8, 16>(from, runs)), diagonals), not_and(won, all(board.empty())))
}

/// The runs of `runs` that start beside `from`, towards a1. A stride is two steps.
#[inline]
#[target_feature(enable = "avx2")]
fn run_back<const STEP: i32, const STRIDE: i32>(from: __m256i, runs: __m256i) -> __m256i {
    let pairs = and(runs, right::<STEP>(runs));
    let mut run = and(runs, right::<STEP>(from));
    run = or(run, and(runs, right::<STEP>(run)));
    run = or(run, and(pairs, right::<STRIDE>(run)));
    or(run, and(pairs, right::<STRIDE>(run)))
}

/// The squares just past such runs, both ways along a line.
#[inline]
#[target_feature(enable = "avx2")]
fn beyond<const STEP: i32, const STRIDE: i32>(from: __m256i, runs: __m256i) -> __m256i {
    let pairs = and(runs, left::<STEP>(runs));
    let mut run = and(runs, left::<STEP>(from));
    run = or(run, and(runs, left::<STEP>(run)));
    run = or(run, and(pairs, left::<STRIDE>(run)));
    run = or(run, and(pairs, left::<STRIDE>(run)));
    or(left::<STEP>(run), right::<STEP>(run_back::<STEP, STRIDE>(from, runs)))
}

/// The keys of the places from `first`. A lane with no move has the largest.
#[inline]
#[target_feature(enable = "avx2")]
fn keys(board: Board, placed: __m256i, replies: __m256i, first: usize) -> __m256i {
    let empty = not_and(placed, all(board.empty()));
    let beside = or(add_bytes(empty, empty), and(right::<1>(empty), all(!H_FILE)));
    let row = or(beside, empty);
    let ordinary = not_and(all(CORNERS), or(beside, or(left::<8>(row), right::<8>(row))));
    let by_row =
        add_bytes(weighed(replies, REPLY), weighed(not_and(ordinary, replies), GOOD_REPLY));
    let outside = |set: u64, cost: u64| and(equal(and(placed, all(set)), all(0)), all(cost));
    let by_square = add(
        outside(!by_empty_corners(board.empty()), RISK.into()),
        add(outside(CORNERS, NO_CORNER.into()), outside(EDGES, NO_EDGE.into())),
    );
    let costs = add(_mm256_sad_epu8(by_row, all(0)), by_square);
    let places = add(all(first as u64), lanes([0, 1, 2, 3]));
    or(or(left::<{ PLACES.ilog2() as i32 }>(costs), places), outside(!0, u16::MAX.into()))
}

/// For each byte, `weight` times the number of its bits.
#[inline]
#[target_feature(enable = "avx2")]
fn weighed(sets: __m256i, weight: u8) -> __m256i {
    let low = 0x0302_0201_0201_0100 * u64::from(weight);
    let high = 0x0403_0302_0302_0201 * u64::from(weight);
    let by_half =
        |half| _mm256_shuffle_epi8(lanes([low, high, low, high]), and(half, all(!0 / 0x11)));
    add_bytes(by_half(sets), by_half(right::<4>(sets)))
}
