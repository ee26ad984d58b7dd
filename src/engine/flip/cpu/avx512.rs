//! [`Avx2`] with what AVX-512 adds to 256-bit vectors: a count of leading zeros, which finds the
//! stop of a ray towards a1. The compiler adds three-way logic and twice the registers. Wider
//! vectors would slow some processors' clocks.
#![allow(unsafe_code)]

use std::arch::x86_64::{
    __m256i, _mm256_add_epi64 as add, _mm256_and_si256 as and, _mm256_andnot_si256 as not_and,
    _mm256_lzcnt_epi64, _mm256_or_si256 as or, _mm256_srlv_epi64 as right,
    _mm256_sub_epi64 as subtract,
};

use super::avx2::{Avx2, forwards, lanes, union};
use super::{Brood, Cpu};
use crate::engine::flip::bits::RAYS;
use crate::engine::flip::board::Board;

/// Only [`Cpu::detect`] makes one, so holding it proves that the processor has the instructions.
#[derive(Clone, Copy, Debug)]
pub struct Avx512(Avx2);

impl Cpu for Avx512 {
    fn detect() -> Option<Avx512> {
        let found = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512cd");
        Avx2::detect().filter(|_| found).map(Avx512)
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        self.0.moves(board)
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u8) -> u64 {
        // SAFETY: `self` proves the features.
        let leading_zeros = |sets| unsafe { _mm256_lzcnt_epi64(sets) };
        flips(self.0, board, square, leading_zeros)
    }

    #[inline(always)]
    fn fill(self, brood: &mut Brood, board: Board, moves: u64, soon: impl Fn(Board)) {
        self.0.fill(brood, board, moves, soon);
    }

    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        self.0.prefetch(value);
    }

    #[inline(always)]
    fn call<R>(self, body: impl FnOnce() -> R) -> R {
        // SAFETY: `self` proves the features.
        unsafe { call(body) }
    }
}

#[target_feature(enable = "avx512f,avx512vl,avx512cd,avx2,bmi1,bmi2,lzcnt,popcnt")]
fn call<R>(body: impl FnOnce() -> R) -> R {
    body()
}

/// The one new instruction is an argument, so that tests can run the rest where it is missing.
#[inline(always)]
fn flips(_: Avx2, board: Board, square: u8, leading_zeros: impl Fn(__m256i) -> __m256i) -> u64 {
    let square = usize::from(square & 63);
    let [.., e, f, g, h] = RAYS[square];
    // SAFETY: the first argument proves the features.
    unsafe {
        let (mine, theirs) = (lanes([board.mine; 4]), lanes([board.theirs; 4]));
        let rays = lanes([e, f, g, h]);
        // A ray with no stop counts 64, and that shift leaves nothing.
        let closer = and(right(lanes([1 << 63; 4]), leading_zeros(not_and(theirs, rays))), mine);
        let back = and(subtract(lanes([0; 4]), add(closer, closer)), rays);
        union(or(forwards(mine, theirs, square), back))
    }
}

#[cfg(test)]
mod tests {
    use std::mem::transmute;

    use super::*;
    use crate::engine::flip::cpu::tests::agrees_with_portable;

    /// [`Avx512`] with its one instruction in software.
    #[derive(Clone, Copy)]
    struct Model(Avx2);

    impl Cpu for Model {
        fn detect() -> Option<Model> {
            Avx2::detect().map(Model)
        }

        fn flips(self, board: Board, square: u8) -> u64 {
            // SAFETY: any 256 bits are both a vector and four numbers.
            flips(self.0, board, square, |sets| unsafe {
                let sets = transmute::<__m256i, [u64; 4]>(sets);
                transmute::<[u64; 4], __m256i>(sets.map(|set| set.leading_zeros().into()))
            })
        }
    }

    #[test]
    fn avx512_and_its_model_agree_with_the_portable_twin() {
        agrees_with_portable::<Model>();
        agrees_with_portable::<Avx512>();
    }
}
