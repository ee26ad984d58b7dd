//! Which move to search first: the one likeliest to give a short proof.
//!
//! The weights were found by nudging them at random and keeping what cut the node count on random
//! openings. They decide only how long a search takes, and which of several equal moves it finds.

use super::node::Node;
use crate::engine::four::bits::{self, BOARD, Cells, EVEN_ROWS};
use crate::engine::four::score::Bounds;

/// A set of lines of four, other than upright ones, each as one bit.
type Lines = u64;

/// The lines across start in the left four columns, so they can move up out of the way. So do the
/// diagonals, but the rising ones start in the lower half and the falling ones in the upper.
#[inline(always)]
const fn pack([across, falling, rising]: [Cells; 3]) -> Lines {
    across << 32 | falling | rising
}

#[inline(always)]
const fn within(cells: Cells) -> Lines {
    pack([bits::line_starts(cells, 8), bits::line_starts(cells, 7), bits::line_starts(cells, 9)])
}

/// The lines that hold at least two of `discs`.
#[inline(always)]
fn with_two(discs: Cells) -> Lines {
    let starts = |step: u32| {
        let (either, both) = (discs | discs >> step, discs & discs >> step);
        (both | both >> (2 * step) | either & either >> (2 * step)) & bits::line_starts(BOARD, step)
    };
    pack([starts(8), starts(7), starts(9)])
}

/// The lines through each cell.
const THROUGH: [Lines; 64] = {
    let mut lines = [0; 64];
    let mut bit = 0;
    while bit < 64 {
        lines[bit] = within(BOARD) & !within(BOARD & !(1 << bit));
        bit += 1;
    }
    lines
};

/// What the moves of one node have in common.
pub struct Order {
    /// The rows that fall to the mover if the board fills up in pairs.
    my_rows: Cells,
    their_threats: Cells,
    /// Lines that one side has begun and can still finish.
    mine: Lines,
    theirs: Lines,
    /// Those of them that are half made.
    my_halves: Lines,
    their_halves: Lines,
    /// Lines whose gaps are all playable or on that side's own rows.
    my_prospects: Lines,
    their_prospects: Lines,
}

impl Order {
    #[inline(always)]
    pub fn new(node: &Node) -> Order {
        let position = &node.position;
        let (empty, playable) = (position.empty(), position.playable());
        let my_rows = position.own_rows();
        let mine = within(position.mine | empty) & !within(empty);
        let theirs = within(position.theirs | empty) & !within(empty);
        Order {
            my_rows,
            their_threats: node.threats,
            mine,
            theirs,
            my_halves: mine & with_two(position.mine),
            their_halves: theirs & with_two(position.theirs),
            my_prospects: within(position.mine | empty & my_rows | playable),
            their_prospects: within(position.theirs | empty & !my_rows | playable),
        }
    }

    /// How promising it is to take `cell`, which leads to `child`.
    #[inline(always)]
    pub fn promise(&self, cell: Cells, child: &Node) -> i32 {
        let count = |set: u64| set.count_ones() as i32;
        let bit = cell.trailing_zeros() as usize;
        let (here, next) = (THROUGH[bit % 64], THROUGH[(bit + 1) % 64]);
        let playable = child.position.playable();
        // A threat just above one of theirs can never be carried out.
        let threats = child.threats & !(self.their_threats << 1);
        let from_edge = 3 - (bit as i32 / 8 - 3).abs();

        115 * count(threats)
            + 225 * count(threats & playable)
            + 255 * count(threats & playable << 1)
            + 52 * count(threats & playable << 2)
            + 100 * count(threats & self.my_rows & !playable)
            + 155 * count(threats & threats << 1)
            - 15 * count(child.safe)
            + 47 * count(here & self.mine)
            + 30 * count(here & self.theirs)
            + 12 * count(here & self.my_halves)
            + 17 * count(here & self.their_halves)
            + 32 * count(here & self.my_prospects)
            + 22 * count(here & self.their_prospects)
            + 16 * count(next & self.their_prospects)
            - 9 * count(next & self.my_halves)
            + 21 * from_edge
            + 24 * count(cell & EVEN_ROWS)
            + 11 * (bit % 8) as i32
    }
}

/// What to add to a move's promise for how it did against other targets.
#[inline(always)]
pub fn record(known: Bounds) -> i32 {
    14 * i32::from(known.lower > Bounds::UNKNOWN.lower)
        - 33 * i32::from(known.upper < Bounds::UNKNOWN.upper)
}
