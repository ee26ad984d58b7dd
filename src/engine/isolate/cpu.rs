//! Lets the hottest loops use the processor's newer instructions, which changes no answer.
#![allow(unsafe_code)]

/// Runs `work`, compiled for the best that this processor has. Only what is inlined into it gains.
#[inline(always)]
pub fn at_full_speed<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
        // SAFETY: both features were just found.
        return unsafe { with_avx2(work) };
    }
    work()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,popcnt")]
fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}
