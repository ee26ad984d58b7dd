//! The owl's terms, worked out on the plain board.

use crate::plain::{Board, LINES, Spot, spots};

/// Whether each disc of an attack needs a block, needs none, or may do either.
pub type Threatening = Option<bool>;

impl Board {
    /// Whether the mover has won by their `discs`th disc against every defence, starting in `column`.
    pub fn forces(&self, column: usize, discs: u64, threatening: Threatening) -> bool {
        if self.landing(column).is_none() || discs < 2 || !self.is_safe(column) {
            return false;
        }
        let after = self.play(column);
        let threatens = !after.passed().winning_columns().is_empty();
        let is_beaten = |reply| {
            let next = after.play(reply);
            (0..7).any(|c| next.wins(c)) || (0..7).any(|c| next.forces(c, discs - 1, threatening))
        };
        threatening.is_none_or(|wanted| wanted == threatens)
            && after.discs < 42
            && after.legal().into_iter().all(is_beaten)
    }

    /// The fewest discs, up to `most`, in which `column` forces a win.
    pub fn length(&self, column: usize, most: u64, threatening: Threatening) -> Option<u64> {
        (2..=most).find(|&discs| self.forces(column, discs, threatening))
    }

    pub fn has_attack(&self) -> bool {
        (0..7).any(|column| self.forces(column, 4, None))
    }

    pub fn is_trap(&self, column: usize) -> bool {
        self.forces(column, 2, Some(true))
    }

    pub fn has_trap(&self) -> bool {
        (0..7).any(|column| self.is_trap(column))
    }

    /// The board after a safe move and the one safe block that it forces.
    pub fn after_block(&self, column: usize) -> Option<Board> {
        let after = self.play(column);
        let [block] = after.passed().winning_columns()[..] else { return None };
        (self.is_safe(column) && after.is_safe(block)).then(|| after.play(block))
    }

    /// The winning gaps that a safe move makes for its player.
    pub fn new_gaps(&self, column: usize) -> Vec<Spot> {
        if self.landing(column).is_none() || !self.is_safe(column) {
            return Vec::new();
        }
        let after = self.play(column);
        spots().filter(|&at| after.is_gap(self.mover, at) && !self.is_gap(self.mover, at)).collect()
    }

    pub fn waiting_gaps(&self, column: usize) -> Vec<Spot> {
        let mut gaps = self.new_gaps(column);
        gaps.retain(|&(at, row)| {
            let after = self.play(column);
            let is_gap = |row| after.is_gap(0, (at, row)) || after.is_gap(1, (at, row));
            after.landing(at) != Some((at, row)) && !(0..row).any(is_gap)
        });
        gaps
    }

    pub fn strong_gaps(&self, column: usize) -> Vec<Spot> {
        let is_own = |&(_, row): &Spot| row % 2 == usize::from(self.mover);
        self.waiting_gaps(column).into_iter().filter(is_own).collect()
    }

    /// The columns that would give the mover a strong gap.
    pub fn strong_moves(&self) -> Vec<usize> {
        (0..7).filter(|&column| !self.strong_gaps(column).is_empty()).collect()
    }

    /// The lower gap of each pair that the move completes.
    pub fn stacks(&self, column: usize) -> Vec<Spot> {
        let pairs = |(at, row): Spot| [(at, row), (at, row.wrapping_sub(1))];
        let is_pair = |&(at, row): &Spot| {
            let after = self.play(column);
            after.is_gap(self.mover, (at, row)) && after.is_gap(self.mover, (at, row + 1))
        };
        self.new_gaps(column)
            .into_iter()
            .flat_map(pairs)
            .filter(|at| at.1 < 5)
            .filter(is_pair)
            .collect()
    }

    /// Whether `side` has three across and three slanting that meet beside this stack.
    pub fn is_seven(&self, side: u8, (column, row): Spot) -> bool {
        let run = |row: usize, right: isize, up: isize| {
            (1..4).all(|n| {
                let at = self.cells.get(column.wrapping_add_signed(n * right));
                at.and_then(|at| *at.get(row.wrapping_add_signed(n * up))?) == Some(side)
            })
        };
        let meets =
            |to| run(row, to, 0) && run(row + 1, to, -1) || run(row + 1, to, 0) && run(row, to, 1);
        meets(-1) || meets(1)
    }

    /// Whether the side that has just moved wins by always playing on top, if that never loses.
    pub fn follow_up(&self) -> Option<bool> {
        let (mut filled, me) = (*self, 1 - self.mover);
        for column in 0..7 {
            let lowest = self.landing(column).map_or(6, |at| at.1);
            for row in (lowest..6).step_by(2) {
                filled.cells[column][row] = Some(self.mover);
                *filled.cells[column].get_mut(row + 1)? = Some(me);
                if self.is_gap(me, (column, row + 1)) {
                    break;
                }
            }
        }
        (self.discs < 42 && !filled.has_four(self.mover)).then(|| filled.has_four(me))
    }

    pub fn has_four(&self, side: u8) -> bool {
        LINES.iter().any(|line| self.share(side, line) == Some(4))
    }

    /// Whether the move lands just under one of the mover's own winning gaps.
    pub fn is_under_own_gap(&self, column: usize) -> bool {
        self.landing(column).is_some_and(|(_, row)| self.is_gap(self.mover, (column, row + 1)))
    }

    /// The lines that the move lands in and that hold no disc of `side`'s opponent.
    pub fn open_lines(&self, column: usize, side: u8) -> Vec<[Spot; 4]> {
        let spot = self.landing(column).unwrap();
        let is_open = |line: &[Spot; 4]| line.contains(&spot) && self.share(side, line).is_some();
        LINES.iter().copied().filter(is_open).collect()
    }

    pub fn spoils(&self, column: usize) -> bool {
        let other = 1 - self.mover;
        self.open_lines(column, other).iter().any(|line| self.share(other, line) == Some(2))
    }
}
