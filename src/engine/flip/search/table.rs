//! What searches have found out about positions, shared between threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::INFINITY;
use crate::engine::flip::board::Board;
use crate::engine::flip::cpu::Cpu;
use crate::engine::pages::prefer_large_pages;
use crate::engine::search::mix;

/// Two hashes of a board. The place adds to the 64 bits that an entry is checked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub place: u32,
    pub check: u64,
}

impl Key {
    #[inline(always)]
    pub fn of(board: Board) -> Key {
        let (mine, theirs) = (mix(board.mine), mix(!board.theirs).rotate_left(23));
        Key { place: (mine.wrapping_add(theirs.swap_bytes()) >> 32) as u32, check: mine ^ theirs }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub lower: i16,
    pub upper: i16,
    /// The best move that is known.
    pub square: u8,
    /// How far the bounds can be trusted: a depth in the midgame, a confidence in the endgame.
    pub draft: u8,
    /// The logarithm of the nodes that it took. The cheapest entry makes room for a new one.
    pub cost: u8,
}

impl Entry {
    /// For a search between `alpha` and `beta` that found `value`.
    #[inline(always)]
    pub fn new(value: i32, (alpha, beta): (i32, i32), square: u8, draft: u8, nodes: u64) -> Entry {
        let lower = if value > alpha { value } else { -INFINITY } as i16;
        let upper = if value < beta { value } else { INFINITY } as i16;
        Entry { lower, upper, square, draft, cost: (nodes | 2).ilog2() as u8 }
    }

    /// A value that makes a search between `alpha` and `beta` needless.
    #[inline(always)]
    pub fn settles(self, draft: u8, alpha: i32, beta: i32) -> Option<i32> {
        let (lower, upper) = (i32::from(self.lower), i32::from(self.upper));
        if self.draft < draft {
            None
        } else if lower >= beta || lower == upper {
            Some(lower)
        } else {
            (upper <= alpha).then_some(upper)
        }
    }

    /// This entry with whatever an `old` one for the same position adds to it.
    #[inline(always)]
    fn merged(mut self, old: Entry) -> Entry {
        if old.draft > self.draft {
            return old;
        }
        // A search in which every move failed has not found a best one.
        if i32::from(self.lower) == -INFINITY {
            self.square = old.square;
        }
        if old.draft == self.draft && old.lower <= self.upper && self.lower <= old.upper {
            (self.lower, self.upper) = (self.lower.max(old.lower), self.upper.min(old.upper));
        }
        Entry { cost: self.cost.max(old.cost), ..self }
    }

    #[inline(always)]
    fn pack(self) -> u64 {
        let ([a, b], [c, d]) = (self.lower.to_le_bytes(), self.upper.to_le_bytes());
        u64::from_le_bytes([a, b, c, d, self.square, self.draft, self.cost, 0])
    }

    #[inline(always)]
    fn unpack(data: u64) -> Entry {
        let [a, b, c, d, square, draft, cost, _] = data.to_le_bytes();
        let (lower, upper) = (i16::from_le_bytes([a, b]), i16::from_le_bytes([c, d]));
        Entry { lower, upper, square, draft, cost }
    }
}

/// The check is stored XOR the data, so halves written by two threads match no position.
#[derive(Default)]
struct Slot {
    seal: AtomicU64,
    data: AtomicU64,
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub struct Table(Vec<Bucket>);

impl Table {
    /// A table of `1 << bits` buckets of 64 bytes.
    pub fn new(bits: u32) -> Table {
        let mut buckets = Vec::with_capacity(1 << bits);
        prefer_large_pages(buckets.spare_capacity_mut());
        buckets.resize_with(1 << bits, Bucket::default);
        Table(buckets)
    }

    #[inline(always)]
    fn bucket(&self, key: Key) -> &Bucket {
        &self.0[key.place as usize & (self.0.len() - 1)]
    }

    #[inline(always)]
    pub fn prefetch(&self, cpu: impl Cpu, key: Key) {
        cpu.prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<Entry> {
        self.bucket(key).0.iter().find_map(|slot| {
            let data = slot.data.load(Relaxed);
            (slot.seal.load(Relaxed) ^ data == key.check && data != 0).then(|| Entry::unpack(data))
        })
    }

    #[inline(always)]
    pub fn put(&self, key: Key, mut entry: Entry) {
        let slots = &self.bucket(key).0;
        let (mut chosen, mut cheapest) = (&slots[0], u8::MAX);
        for slot in slots {
            let data = slot.data.load(Relaxed);
            let old = Entry::unpack(data);
            if slot.seal.load(Relaxed) ^ data == key.check && data != 0 {
                (chosen, entry) = (slot, entry.merged(old));
                break;
            } else if old.cost < cheapest {
                (chosen, cheapest) = (slot, old.cost);
            }
        }
        chosen.data.store(entry.pack(), Relaxed);
        chosen.seal.store(entry.pack() ^ key.check, Relaxed);
    }
}
