//! Requests to the processor that change the solver's speed and never its answers.
#![allow(unsafe_code)]

use super::node::Node;
use super::tree::{Cut, Searched, Tree};

/// The instructions that the search is compiled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instructions {
    /// Private, since the soundness of [`Instructions::expand`] rests on it.
    avx2: bool,
}

impl Instructions {
    pub const PORTABLE: Instructions = Instructions { avx2: false };

    /// The fastest that this processor has.
    pub fn detect() -> Instructions {
        #[cfg(target_arch = "x86_64")]
        let avx2 = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        #[cfg(not(target_arch = "x86_64"))]
        let avx2 = false;
        Instructions { avx2 }
    }

    /// [`Tree::expand`], compiled for these instructions.
    #[inline(always)]
    pub(super) fn expand(self, tree: &mut Tree, node: &Node, target: i32) -> Searched<Cut> {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            // SAFETY: only `detect` sets the flag, after finding each of the features.
            return unsafe { expand_avx2(tree, node, target) };
        }
        expand_portable(tree, node, target)
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn expand_avx2(tree: &mut Tree, node: &Node, target: i32) -> Searched<Cut> {
    tree.expand(node, target)
}

#[inline(never)]
fn expand_portable(tree: &mut Tree, node: &Node, target: i32) -> Searched<Cut> {
    tree.expand(node, target)
}

/// Starts to load `value` into the cache.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, and it reads and writes nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
}
