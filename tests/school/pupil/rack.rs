//! The rules of Connect Four, for players and tests that need to see its lines.

use std::sync::LazyLock;

use owls_parlour::engine::four::{Move, Position};
use owls_parlour::engine::game::{Cell, Game};

use super::count;

/// A byte for each column, from the bottom up.
const BOTTOM: u64 = 0x01_0101_0101_0101;
const RACK: u64 = BOTTOM * 0b11_1111;
const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
/// Up, across, and the two diagonals.
pub const STEPS: [u32; 4] = [1, 8, 7, 9];

pub static LINES: LazyLock<Vec<u64>> = LazyLock::new(|| {
    let line = |cell: u64, step| (0..4).fold(0, |line, index| line | cell << (index * step));
    let lines = cells(RACK).flat_map(|cell| STEPS.map(|step| line(cell, step)));
    lines.filter(|line| count(line & RACK) == 4).collect()
});

/// The discs of the side to move, and of the other.
#[derive(Clone, Copy)]
pub struct Rack {
    pub mine: u64,
    pub theirs: u64,
}

pub fn cells(set: u64) -> impl Iterator<Item = u64> {
    let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest & rest.wrapping_neg())
}

/// The cells that would make four of `discs` along `step`.
pub fn completing(discs: u64, step: u32) -> u64 {
    let (back, on) = (|n: u32| discs << (n * step), |n: u32| discs >> (n * step));
    back(1) & back(2) & (back(3) | on(1)) | on(1) & on(2) & (on(3) | back(1))
}

impl Rack {
    pub fn of(position: &Position) -> Rack {
        let discs = |side| {
            let cell = |bit: u64| Cell::new(bit.ilog2() as u8 / 8, 5 - bit.ilog2() as u8 % 8);
            cells(RACK).filter(|&bit| position.at(cell(bit)) == Some(side)).sum()
        };
        Rack { mine: discs(position.mover()), theirs: discs(position.mover().other()) }
    }

    pub fn empty(self) -> u64 {
        RACK & !(self.mine | self.theirs)
    }

    pub fn playable(self) -> u64 {
        ((self.mine | self.theirs) + BOTTOM) & RACK
    }

    pub fn landing(self, mv: Move) -> u64 {
        self.playable() & 0xff << (8 * mv.column())
    }

    pub fn play(self, cell: u64) -> Rack {
        Rack { mine: self.theirs, theirs: self.mine | cell }
    }

    pub fn passed(self) -> Rack {
        self.play(0)
    }

    /// The empty cells that would give the mover four.
    pub fn gaps(self) -> u64 {
        STEPS.iter().fold(0, |gaps, &step| gaps | completing(self.mine, step)) & self.empty()
    }

    pub fn wins(self) -> u64 {
        self.gaps() & self.playable()
    }

    /// The cells after which the other side cannot win at once.
    pub fn safe(self) -> u64 {
        cells(self.playable()).filter(|&cell| self.play(cell).wins() == 0).sum()
    }

    /// Odd rows for the first player, and even rows for the second.
    pub fn own_rows(self) -> u64 {
        ODD_ROWS << (count(self.empty()) % 2)
    }
}
