//! What a move does for the end of the game, when the columns fill up.

use super::tactics::Play;
use crate::engine::four::bits::{self, BOARD, Cells};

impl Play {
    /// The new gaps that cannot be blocked yet, and have no gap of either side lower in the column.
    pub fn waiting_gaps(&self) -> Cells {
        let gaps = self.after.my_threats() | self.after.their_threats();
        self.new_threats() & !self.after.playable() & !bits::above(gaps)
    }

    /// The waiting gaps on the mover's own rows, which come to the mover as the board fills up.
    pub fn strong_gaps(&self) -> Cells {
        self.waiting_gaps() & self.rows
    }

    /// The new gaps that are directly under one of the other side's, and cannot be blocked yet.
    pub fn undercutting_gaps(&self) -> Cells {
        self.new_threats() & self.after.my_threats() >> 1 & !self.after.playable()
    }

    /// The stacked gaps that the move completes, unless the other side has a gap directly under them.
    pub fn sound_stack(&self) -> Cells {
        let stack = self.stacked_threats();
        if self.is_undercut(stack) { 0 } else { stack }
    }

    /// Whether the stack's gaps lie just past the corner of a 7: three discs across, and three that
    /// slant away from the last of them.
    pub fn is_seven(&self) -> bool {
        let (lower, discs) = (bits::first(self.sound_stack()), self.after.theirs);
        let run = |gap: Cells, step: i32| {
            let at = |distance: i32| gap.rotate_left((distance * step).rem_euclid(64) as u32);
            at(1) | at(2) | at(3)
        };
        // A column is 8 bits on. From the upper gap the slant goes down, and from the lower one up.
        let shape = |side: i32| {
            [
                run(lower, side) | run(lower << 1, side - 1),
                run(lower << 1, side) | run(lower, side + 1),
            ]
        };
        lower != 0 && [-8, 8].into_iter().flat_map(shape).any(|cells| cells & !discs == 0)
    }

    /// If the mover can now answer every disc with one on top of it and never lose: the cells that
    /// this gives the mover, and whether they win.
    pub fn follow_up(&self) -> Option<(Cells, bool)> {
        let (after, gaps) = (&self.after, self.after.their_threats());
        let (mut theirs, mut mine, mut next) = (0, 0, after.playable());
        while next != 0 {
            if next << 1 & !BOARD != 0 {
                return None;
            }
            (theirs, mine) = (theirs | next, mine | next << 1);
            // A column is played no higher than the mover's gap in it.
            next = (next << 1 & !gaps) << 1 & BOARD;
        }
        let holds = self.is_safe() && mine != 0 && !bits::has_four(after.mine | theirs);
        holds.then(|| (mine, bits::has_four(after.theirs | mine)))
    }

    /// The lines through the cell in which the other side has no disc.
    pub fn own_lines(&self) -> impl Iterator<Item = Cells> + use<> {
        let cell = self.cell;
        bits::fours(self.before.mine | self.before.empty()).filter(move |line| line & cell != 0)
    }

    /// Each reply of the other side's, from the centre outwards.
    pub fn replies(&self) -> impl Iterator<Item = Play> + use<> {
        Play::each(self.after, BOARD ^ self.rows)
    }

    /// Each move that the mover would have if the other side passed.
    pub fn second_moves(&self) -> impl Iterator<Item = Play> + use<> {
        Play::each(self.after.passed(), self.rows)
    }

    /// Each move that the other side would have had if the mover had passed.
    pub fn forestalled(&self) -> impl Iterator<Item = Play> + use<> {
        Play::each(self.before.passed(), BOARD ^ self.rows)
    }

    /// The other legal moves.
    pub fn alternatives(&self) -> impl Iterator<Item = Play> + use<> {
        let cell = self.cell;
        Play::each(self.before, self.rows).filter(move |other| other.cell != cell)
    }

    /// Each move of the mover's after the block that this move forces.
    pub fn after_block(&self) -> impl Iterator<Item = Play> + use<> {
        let block = self.after.blocks() & self.after.safe();
        let forces = self.is_safe() && block != 0;
        Play::each(self.after.fill(block), self.rows).filter(move |_| forces)
    }
}
