//! One patch of ice, and one ply of a race on it for 64 sets of holes at a time.
//!
//! The patch's squares are numbered, and a set of holes is a number with one bit for each. Its low
//! six bits pick a bit in a word, and the rest pick a *block*. A block has a row for each square
//! that the other penguin could be on, and in the row a word for each square of the mover's.

use crate::engine::isolate::Position;
use crate::engine::isolate::tiles::{Square, Tiles};

pub const LOW_BITS: usize = 6;
/// For each of the first six squares, the bits of a word where it is still afloat.
const AFLOAT: [u64; LOW_BITS] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];
/// For each count, the bits of a word where at least that many of those squares are holes.
const WITH_HOLES: [u64; LOW_BITS + 1] = {
    let mut words = [0; LOW_BITS + 1];
    let mut index = 0;
    while index < 64 * words.len() {
        let (count, bit) = (index / 64, index % 64);
        words[count] |= ((bit.count_ones() as usize >= count) as u64) << bit;
        index += 1;
    }
    words
};

pub struct Patch {
    squares: Vec<Square>,
    /// For each square, a bit for the number of each that touches it.
    neighbours: Vec<u32>,
    /// The tiles out of reach. Sinking one leaves the patch as it is.
    pub spare: usize,
}

impl Patch {
    pub fn new(position: &Position) -> Patch {
        let reach = position.in_reach();
        let squares: Vec<_> =
            (reach | position.me.tile() | position.them.tile()).squares().collect();
        let numbered = |tiles: Tiles| {
            squares.iter().rfold(0, |bits, &square| bits << 1 | u32::from(tiles.contains(square)))
        };
        Patch {
            neighbours: squares.iter().map(|square| numbered(square.neighbours())).collect(),
            spare: (position.free - reach).len() as usize,
            squares,
        }
    }

    pub fn size(&self) -> usize {
        self.squares.len()
    }

    pub fn number(&self, square: Square) -> Option<usize> {
        self.squares.iter().position(|&own| own == square)
    }

    /// A bit for each square that has a row in `block`.
    #[inline(always)]
    pub fn rows(&self, block: u32) -> u32 {
        ((1 << self.size()) - 1) & !(block << LOW_BITS)
    }

    /// Fills `wins`, by the square stepped to and then the other penguin's, for a race's last ply.
    #[inline(always)]
    pub fn any_step_wins<const W: usize>(&self, block: u32, wins: &mut [[u64; W]]) {
        for (step, row) in bits(self.rows(block)).zip(wins) {
            *row = [afloat(step); W];
            row[step] = 0;
        }
    }

    /// The same for an earlier ply, from the next one's losses: `lost` in this block, and
    /// `lost_in` those with one more hole.
    #[inline(always)]
    pub fn some_sinking_wins<'a, const W: usize>(
        &self,
        (block, ply): (u32, usize),
        lost: &[[u64; W]],
        lost_in: impl Fn(u32) -> &'a [[u64; W]],
        wins: &mut [[u64; W]],
    ) {
        let holes_needed = ply.saturating_sub(self.spare + block.count_ones() as usize);
        let spare_left = WITH_HOLES.get(holes_needed).copied().unwrap_or(0);
        for (win, &lost) in wins.as_flattened_mut().iter_mut().zip(lost.as_flattened()) {
            *win = lost & spare_left;
            for (square, afloat) in AFLOAT.into_iter().enumerate() {
                *win |= lost >> (1 << square) & afloat;
            }
        }
        for (row, hole) in bits(self.rows(block)).enumerate().skip(LOW_BITS) {
            // That block has no row for its new hole.
            let (before, after) = lost_in(block | 1 << (hole - LOW_BITS)).split_at(row);
            add(&mut wins[..row], before);
            add(&mut wins[row + 1..], after);
        }
    }

    /// Turns the wins after a step into the losses before it.
    #[inline(always)]
    pub fn no_step_wins<const W: usize>(
        &self,
        block: u32,
        wins: &[[u64; W]],
        lost: &mut [[u64; W]],
    ) {
        let rows = self.rows(block);
        for mover in bits(rows) {
            let mut won = [!afloat(mover); W];
            for step in bits(self.neighbours[mover] & rows) {
                add(std::slice::from_mut(&mut won), &wins[row_of(step, rows)..][..1]);
            }
            won[mover] = u64::MAX;
            for (other, row) in bits(rows).zip(&mut *lost) {
                row[mover] = afloat(other) & !won[other];
            }
        }
    }
}

#[inline(always)]
pub fn row_of(square: usize, rows: u32) -> usize {
    (rows & ((1 << square) - 1)).count_ones() as usize
}

#[inline(always)]
fn add<const W: usize>(rows: &mut [[u64; W]], more: &[[u64; W]]) {
    for (word, more) in rows.as_flattened_mut().iter_mut().zip(more.as_flattened()) {
        *word |= more;
    }
}

/// The bits of a word where `square`, which has a row, is afloat.
#[inline(always)]
fn afloat(square: usize) -> u64 {
    AFLOAT.get(square).copied().unwrap_or(u64::MAX)
}

#[inline(always)]
fn bits(set: u32) -> impl Iterator<Item = usize> {
    Tiles(set.into()).squares().map(Square::index)
}
