//! Moves and flips in the best instructions that the processor has. The choice changes a search's
//! speed and never its answers or its node count.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx2_brood;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod brood;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(test)]
mod tests;

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
pub use neon::Neon as Vector;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub use simd128::Simd128 as Vector;
#[cfg(target_arch = "x86_64")]
pub use {avx2::Avx2 as Vector, avx512::Avx512};

pub use brood::{Brood, MOST_MOVES};

use super::board::Board;

/// One set of instructions. Each search is compiled once for each.
pub trait Cpu: Copy {
    /// These instructions, if this processor has them.
    fn detect() -> Option<Self>;

    /// As [`Board::moves`].
    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        board.moves()
    }

    /// As [`Board::flips`].
    #[inline(always)]
    fn flips(self, board: Board, square: u8) -> u64 {
        board.flips(square)
    }

    /// Fills an empty `brood` with `moves`. `soon` is told of each board that may soon be searched,
    /// and perhaps of others.
    #[inline(always)]
    fn fill(self, brood: &mut Brood, board: Board, moves: u64, soon: impl Fn(Board)) {
        brood.fill(self, board, moves, soon);
    }

    /// Starts to load `value` into the cache.
    #[inline(always)]
    fn prefetch<T>(self, _value: &T) {}

    /// Runs `body` as a function of its own, in which whatever is inlined may use these
    /// instructions. So every recursive search wraps its body in this.
    #[inline(never)]
    fn call<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }
}

/// The twin that runs anywhere, and that tests hold the others to.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Cpu for Portable {
    fn detect() -> Option<Portable> {
        Some(Portable)
    }
}

#[cfg(not(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_feature = "neon"),
    all(target_arch = "wasm32", target_feature = "simd128")
)))]
pub type Vector = Portable;

/// A [`Cpu`] that is chosen at run time.
#[derive(Clone, Copy, Debug)]
pub enum Instructions {
    Portable,
    Vector(Vector),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
}

impl Instructions {
    /// All that this processor has, the fastest first.
    pub fn available() -> impl Iterator<Item = Instructions> {
        let found = [
            #[cfg(target_arch = "x86_64")]
            Avx512::detect().map(Instructions::Avx512),
            Vector::detect().map(Instructions::Vector),
            Some(Instructions::Portable),
        ];
        found.into_iter().flatten()
    }

    pub fn fastest() -> Instructions {
        Instructions::available().next().unwrap_or(Instructions::Portable)
    }
}
