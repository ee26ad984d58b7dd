//! One thread's bounds for the late positions that it saw last.

use crate::engine::flip::board::Board;
use crate::engine::flip::cpu::Cpu;

/// The bits of a note that hold its two bounds. There are at least as many in its place.
const BOUND_BITS: u32 = 14;
const BOUNDS: u64 = (1 << BOUND_BITS) - 1;

/// A note is the waiting side's discs, and a word of hash and bounds. Given those discs no two
/// boards hash alike, and the place tells the bits that the bounds push out. So a match is certain.
pub struct Memo(Vec<[u64; 2]>);

/// Where a board's note belongs, and what the note must say to be that board's.
#[derive(Clone, Copy)]
pub struct Spot {
    place: usize,
    blank: [u64; 2],
}

impl Memo {
    /// Room for at least two to the power of `bits` positions, of 16 bytes each.
    pub fn new(bits: u32) -> Memo {
        Memo(vec![[0; 2]; 1 << bits.max(BOUND_BITS)])
    }

    #[inline(always)]
    pub fn spot(&self, board: Board) -> Spot {
        let theirs = board.theirs.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32);
        let hash = (theirs ^ board.mine).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let place = (hash >> (self.0.len().leading_zeros() + 65 - usize::BITS)) as usize;
        Spot { place, blank: [board.theirs, hash << BOUND_BITS] }
    }

    #[inline(always)]
    pub fn prefetch(&self, cpu: impl Cpu, board: Board) {
        cpu.prefetch(&self.0[self.spot(board).place]);
    }

    /// The least and the most that the final score can be.
    #[inline(always)]
    pub fn bounds(&self, Spot { place, blank }: Spot) -> (i32, i32) {
        let [theirs, word] = self.0[place];
        let same = (theirs ^ blank[0]) | (word & !BOUNDS ^ blank[1]) == 0;
        let bounds = std::hint::select_unpredictable(same, word & BOUNDS, 0) as i32;
        (2 * (bounds & 127) - 64, 64 - 2 * (bounds >> 7))
    }

    #[inline(always)]
    pub fn put(&mut self, Spot { place, blank }: Spot, (lower, upper): (i32, i32)) {
        let bounds = (lower + 64) >> 1 | (64 - upper) << 6;
        self.0[place] = [blank[0], blank[1] | bounds as u64];
    }
}
