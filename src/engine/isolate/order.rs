//! Squares in order of promise, with no allocation.

use super::tiles::{Square, Tiles};

/// Yields the best first. Most searches stop after one or two, so the rest are never sorted.
pub struct Ranked {
    /// A score in the high bits and a square in the low byte.
    entries: [i32; 48],
    len: usize,
}

impl Ranked {
    #[inline]
    pub fn new(tiles: Tiles, mut score: impl FnMut(Square) -> i32) -> Ranked {
        let mut ranked = Ranked { entries: [0; 48], len: 0 };
        for square in tiles.squares() {
            ranked.entries[ranked.len] = score(square) << 8 | square.index() as i32;
            ranked.len += 1;
        }
        ranked
    }

    /// As [`Ranked::new`], but a lone tile is not scored.
    #[inline]
    pub fn lazily(tiles: Tiles, mut score: impl FnMut(Square) -> i32) -> Ranked {
        let lone = !tiles.has_several();
        Ranked::new(tiles, |square| if lone { 0 } else { score(square) })
    }
}

impl Iterator for Ranked {
    type Item = (Square, i32);

    fn next(&mut self) -> Option<(Square, i32)> {
        self.len = self.len.checked_sub(1)?;
        let mut best = self.entries[self.len];
        for entry in &mut self.entries[..self.len] {
            (best, *entry) = (best.max(*entry), best.min(*entry));
        }
        Some((Square::new(best as u8 % 8, best as u8 / 8), best >> 8))
    }
}
