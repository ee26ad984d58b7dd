//! The discs as the side to move sees them, and the rules in portable code.

use super::bits::{INNER_FILES, RAYS, bit, squares, turned};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    pub mine: u64,
    pub theirs: u64,
}

impl Board {
    pub const START: Board = Board { mine: 0x0000_0008_1000_0000, theirs: 0x0000_0010_0800_0000 };

    #[inline(always)]
    pub fn empty(self) -> u64 {
        !(self.mine | self.theirs)
    }

    #[inline(always)]
    pub fn empties(self) -> u32 {
        self.empty().count_ones()
    }

    /// The same discs with the other side to move.
    #[inline(always)]
    pub fn pass(self) -> Board {
        Board { mine: self.theirs, theirs: self.mine }
    }

    /// The squares where the mover can play.
    #[inline(always)]
    pub fn moves(self) -> u64 {
        let inner = self.theirs & INNER_FILES;
        let beyond = beyond_runs(self.mine, inner, 1)
            | beyond_runs(self.mine, self.theirs, 8)
            | beyond_runs(self.mine, inner, 9)
            | beyond_runs(self.mine, inner, 7);
        beyond & self.empty()
    }

    /// The discs that a move on the empty `square` turns over. None, if it is not legal.
    #[inline(always)]
    pub fn flips(self, square: u8) -> u64 {
        let rays = &RAYS[usize::from(square & 63)];
        (0..4).fold(0, |all, i| all | self.flips_forwards(rays[i]) | self.flips_back(rays[i + 4]))
    }

    /// The flips along a ray towards h8.
    #[inline(always)]
    pub fn flips_forwards(self, ray: u64) -> u64 {
        let stops = ray & !self.theirs;
        let closer = stops & stops.wrapping_neg() & self.mine;
        closer.saturating_sub(1) & ray
    }

    /// The flips along a ray towards a1.
    #[inline(always)]
    pub fn flips_back(self, ray: u64) -> u64 {
        let stops = ray & !self.theirs;
        let closer = 1 << (stops | 1).ilog2() & self.mine & ray;
        (closer << 1).wrapping_neg() & ray
    }

    /// The board after a move whose flips are known.
    #[inline(always)]
    pub fn after(self, square: u8, flips: u64) -> Board {
        Board { mine: self.theirs ^ flips, theirs: self.mine ^ flips ^ bit(square) }
    }

    /// The same, where `won` is the square and its flips together.
    #[inline(always)]
    pub fn after_winning(self, won: u64) -> Board {
        Board { mine: self.theirs & !won, theirs: self.mine | won }
    }

    pub fn play(self, square: u8) -> Board {
        self.after(square, self.flips(square))
    }

    pub fn is_over(self) -> bool {
        self.moves() == 0 && self.pass().moves() == 0
    }

    /// The mover's lead in discs.
    #[inline(always)]
    pub fn lead(self) -> i32 {
        self.mine.count_ones() as i32 - self.theirs.count_ones() as i32
    }

    /// The mover's margin in a finished game, with the empty squares going to the winner.
    #[inline(always)]
    pub fn final_score(self) -> i32 {
        self.lead() + self.lead().signum() * self.empties() as i32
    }

    /// The board under one of its eight symmetries.
    pub fn turned(self, symmetry: usize) -> Board {
        Board { mine: turned(self.mine, symmetry), theirs: turned(self.theirs, symmetry) }
    }

    /// The number of leaves, where a pass is a ply and a finished game is one leaf.
    pub fn perft(self, depth: u32) -> u64 {
        let moves = self.moves();
        match depth {
            0 => 1,
            1 => u64::from(moves.count_ones().max(1)),
            _ if moves != 0 => {
                squares(moves).map(|square| self.play(square).perft(depth - 1)).sum()
            }
            _ if self.is_over() => 1,
            _ => self.pass().perft(depth - 1),
        }
    }
}

/// The squares just past each run of `runs` that starts beside `from`, both ways along one line.
#[inline(always)]
fn beyond_runs(from: u64, runs: u64, step: u32) -> u64 {
    let pairs = runs & runs << step;
    let mut forwards = runs & from << step;
    let mut back = runs & from >> step;
    forwards |= runs & forwards << step;
    back |= runs & back >> step;
    // A run is at most six long: two squares so far, then two more at a time.
    for _ in 0..2 {
        forwards |= pairs & forwards << (2 * step);
        back |= pairs >> step & back >> (2 * step);
    }
    forwards << step | back >> step
}
