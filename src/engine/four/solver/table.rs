//! The transposition tables: a large one that threads share without locks, and a small one of each
//! thread's own.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::cpu;
use crate::engine::four::bits::{self, Cells};
use crate::engine::four::score::Bounds;
use crate::engine::pages::prefer_large_pages;

/// Where a position is kept, and 47 independent bits that tell it from others kept there.
#[derive(Clone, Copy, Debug, Default)]
pub struct Key {
    place: u32,
    check: u64,
}

impl Key {
    /// The same key for a pair of cell sets and for its mirror image.
    #[inline(always)]
    pub fn new(a: Cells, b: Cells) -> Key {
        let wide = |a: Cells, b: Cells| u128::from(a) << 64 | u128::from(b);
        let least = wide(a, b).min(wide(bits::mirror(a), bits::mirror(b)));
        let (a, b) = ((least >> 64) as u64, least as u64);
        let stir = |value: u64, odd: u64| (value ^ value >> 29).wrapping_mul(odd);
        let (a, b) = (stir(a, 0xbf58_476d_1ce4_e5b9), stir(b, 0x94d0_49bb_1331_11eb));
        let check = stir(a ^ b.rotate_left(32), 0x9e37_79b9_7f4a_7c15);
        Key { place: (a.wrapping_add(b) >> 32) as u32, check: check >> CHECK_SHIFT }
    }

    /// A number below 2 to the power of `bits`, and a tag that is never 0.
    pub fn slot_and_tag(self, bits: u32) -> (usize, u64) {
        ((self.place >> (32 - bits)) as usize, self.check + 1)
    }
}

// An entry, from its high bits down: check (47), lower bound (6), upper bound (6), work (5).
// The work is the length in bits of the node count behind the entry, so only a free entry has 0.
const CHECK_SHIFT: u32 = 17;
const LOWER_SHIFT: u32 = 11;
const UPPER_SHIFT: u32 = 5;
const WORK_MASK: u64 = 31;
const SCORE_OFFSET: i32 = 32;

#[inline(always)]
fn bounds_of(entry: u64) -> Bounds {
    let score = |shift: u32| (entry >> shift & 63) as i32 - SCORE_OFFSET;
    Bounds { lower: score(LOWER_SHIFT), upper: score(UPPER_SHIFT) }
}

#[inline(always)]
fn entry(key: Key, bounds: Bounds, work: u64) -> u64 {
    let field = |score: i32, shift: u32| ((score + SCORE_OFFSET) as u64) << shift;
    let scores = field(bounds.lower, LOWER_SHIFT) | field(bounds.upper, UPPER_SHIFT);
    key.check << CHECK_SHIFT | scores | work
}

/// The latest results from late in the game. Those are the most numerous, and quicker to work out
/// again than to fetch from main memory, so they get a table that stays in the processor's cache.
pub struct Recent(Vec<u64>);

impl Recent {
    /// The results of moves from this ply on belong here.
    pub const FIRST_PLY: u32 = 23;
    const SLOTS: usize = 1 << 16;

    pub fn new() -> Recent {
        Recent(vec![0; Recent::SLOTS])
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Bounds {
        let entry = self.0[key.place as usize % Recent::SLOTS];
        let found = entry != 0 && entry >> CHECK_SHIFT == key.check;
        std::hint::select_unpredictable(found, bounds_of(entry), Bounds::UNKNOWN)
    }

    #[inline(always)]
    pub fn put(&mut self, key: Key, bounds: Bounds) {
        self.0[key.place as usize % Recent::SLOTS] = entry(key, bounds, 1);
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

pub struct Table {
    buckets: Vec<Bucket>,
}

impl Table {
    pub fn new(bytes: usize) -> Table {
        let count = (bytes / size_of::<Bucket>()).max(1);
        let mut buckets = Vec::with_capacity(count);
        prefer_large_pages(buckets.spare_capacity_mut());
        buckets.resize_with(count, Bucket::default);
        Table { buckets }
    }

    #[inline(always)]
    fn bucket(&self, key: Key) -> &Bucket {
        &self.buckets[((u64::from(key.place) * self.buckets.len() as u64) >> 32) as usize]
    }

    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        cpu::prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Bounds {
        let mut found = 0;
        for slot in &self.bucket(key).0 {
            let entry = slot.load(Relaxed);
            found =
                std::hint::select_unpredictable(entry >> CHECK_SHIFT == key.check, entry, found);
        }
        std::hint::select_unpredictable(found == 0, Bounds::UNKNOWN, bounds_of(found))
    }

    /// Keeps `bounds` in place of the position's own entry, or else of the cheapest in its bucket.
    #[inline(always)]
    pub fn put(&self, key: Key, bounds: Bounds, nodes: u64) {
        let slots = &self.bucket(key).0;
        let mut work = u64::from(u64::BITS - (nodes | 1).leading_zeros()).min(WORK_MASK);
        let mut cheapest = u64::MAX;
        for (index, slot) in slots.iter().enumerate() {
            let entry = slot.load(Relaxed);
            if entry >> CHECK_SHIFT == key.check {
                work = work.max(entry & WORK_MASK);
                cheapest = index as u64;
                break;
            }
            cheapest = cheapest.min((entry & WORK_MASK) << 2 | index as u64);
        }
        slots[cheapest as usize % 4].store(entry(key, bounds, work), Relaxed);
    }
}
