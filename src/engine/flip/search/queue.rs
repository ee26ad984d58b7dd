//! Moves that wait their turn to be searched.

use super::table::Entry;
use crate::engine::flip::bits::{bit, squares};

/// Gives the cheapest move first. It sorts only as far as it is read, since one move often settles
/// a position.
pub struct Queue<const CAPACITY: usize> {
    /// The cost above six bits of square.
    keys: [i32; CAPACITY],
    len: usize,
}

impl<const CAPACITY: usize> Queue<CAPACITY> {
    #[inline(always)]
    pub fn empty() -> Self {
        Queue { keys: [0; CAPACITY], len: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, square: u8, cost: i32) {
        self.keys[self.len] = cost << 6 | i32::from(square);
        self.len += 1;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<u8> {
        self.len = self.len.checked_sub(1)?;
        let mut least = self.keys[self.len];
        for key in &mut self.keys[..self.len] {
            (least, *key) = (least.min(*key), least.max(*key));
        }
        Some((least & 63) as u8)
    }
}

/// The table's move first. The others are costed only if that one does not settle the position.
pub struct Order {
    pub queue: Queue<64>,
    unsorted: u64,
}

impl Order {
    #[inline(always)]
    pub fn new(moves: u64, known: Option<Entry>) -> Order {
        let first = known.map_or(0, |known| moves & bit(known.square));
        let first = if moves.is_power_of_two() { moves } else { first };
        let mut queue = Queue::empty();
        squares(first).for_each(|square| queue.push(square, 0));
        Order { queue, unsorted: moves ^ first }
    }

    /// The moves that must be pushed before the next is popped.
    #[inline(always)]
    pub fn unsorted(&mut self) -> impl Iterator<Item = u8> + use<> {
        squares(if self.queue.len == 0 { std::mem::take(&mut self.unsorted) } else { 0 })
    }
}
