//! What all searches share: cancelling, seeding and hashing.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use rand::SeedableRng;

/// The same sequence on every platform, which `SmallRng` is not.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// The generator for one move: a function of the game's seed and the position alone.
pub fn rng_for(seed: u64, position_key: u64) -> Rng {
    Rng::seed_from_u64(mix(seed) ^ position_key)
}

/// The SplitMix64 finaliser: each bit of the result depends on every bit of `value`.
pub const fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

/// Links a search to whoever waits for it. Clones share their state.
///
/// A search calls [`Control::report`] every few thousand nodes and unwinds when told to. What it
/// returns after that is thrown away.
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<(AtomicBool, AtomicU64, Option<u64>)>);

impl Control {
    /// One that stops by itself once more than `limit` nodes have been reported.
    pub fn with_limit(limit: Option<u64>) -> Self {
        Control(Arc::new((AtomicBool::new(false), AtomicU64::new(0), limit)))
    }

    pub fn stop(&self) {
        self.0.0.store(true, Ordering::Relaxed);
    }

    pub fn stopped(&self) -> bool {
        self.0.0.load(Ordering::Relaxed)
    }

    /// Counts `nodes` more as searched, and returns whether to stop.
    pub fn report(&self, nodes: u64) -> bool {
        let total = self.0.1.fetch_add(nodes, Ordering::Relaxed) + nodes;
        if self.0.2.is_some_and(|limit| total > limit) {
            self.stop();
        }
        self.stopped()
    }

    /// The nodes reported so far, for a progress display.
    pub fn nodes(&self) -> u64 {
        self.0.1.load(Ordering::Relaxed)
    }
}
