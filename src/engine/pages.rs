//! Memory for the solvers' tables.
#![allow(unsafe_code)]

use std::mem::MaybeUninit;

/// Asks for large pages, with which a table is quicker both to clear and to reach at random.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub fn prefer_large_pages<T>(memory: &mut [MaybeUninit<T>]) {
    #[cfg(target_os = "linux")]
    {
        use std::ffi::{c_int, c_void};
        const LARGE_PAGE: usize = 2 << 20;
        const MADV_HUGEPAGE: c_int = 14;
        unsafe extern "C" {
            fn madvise(start: *mut c_void, length: usize, advice: c_int) -> c_int;
        }
        let start = memory.as_mut_ptr().cast::<u8>();
        let skip = start.align_offset(LARGE_PAGE);
        if let Some(length) = size_of_val(memory).checked_sub(skip) {
            // SAFETY: the range lies inside `memory`, and this advice leaves its contents alone.
            // A refusal only means ordinary pages.
            unsafe { madvise(start.add(skip).cast(), length, MADV_HUGEPAGE) };
        }
    }
}
