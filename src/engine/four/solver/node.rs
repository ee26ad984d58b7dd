//! A position as the search sees it: forced moves played, and what a glance proves.

use super::parity;
use super::table::Key;
use crate::engine::four::bits::{self, BOTTOM, Cells};
use crate::engine::four::rules::Position;
use crate::engine::four::score::{Bounds, win_with};

/// A position where the mover cannot win at once.
#[derive(Clone, Copy, Debug, Default)]
pub struct Node {
    pub position: Position,
    /// The threats of the side that is not to move.
    pub threats: Cells,
    pub safe: Cells,
}

impl Node {
    #[inline(always)]
    pub fn new(position: Position) -> Node {
        let threats = position.their_threats();
        Node { position, threats, safe: position.safe_from(threats) }
    }

    /// Plays on while there is just one safe move. Also says whether the mover changed.
    #[inline(always)]
    pub fn past_forced_moves(mut self) -> (Node, bool) {
        let mut swapped = false;
        while self.safe != 0 && !bits::several(self.safe) {
            self = Node::new(self.position.fill(self.safe));
            swapped = !swapped;
        }
        (self, swapped)
    }

    /// The bounds that follow from how soon the game can end.
    #[inline(always)]
    pub fn bounds_by_length(&self) -> Bounds {
        let ply = self.position.ply();
        if self.safe == 0 {
            Bounds::exactly(-win_with(ply + 2))
        } else {
            Bounds { lower: -win_with(ply + 4), upper: win_with(ply + 3) }
        }
    }

    /// Bounds that need no search, and unless they answer for `target`, the key for the table.
    /// The node has no forced move.
    #[inline(always)]
    pub fn glance(&self, target: i32) -> (Bounds, Key) {
        /// Counting rows never proves a quicker loss than this.
        const LOWEST_CEILING: i32 = -3;

        let position = &self.position;
        let mut bounds = self.bounds_by_length();
        if bounds.answer(target).is_some() {
            return (bounds, Key::default());
        }
        if target > LOWEST_CEILING
            && let Some(ceiling) = parity::ceiling(position, self.threats)
        {
            bounds.upper = bounds.upper.min(ceiling);
            if ceiling < target {
                return (bounds, Key::default());
            }
        }
        let my_lines = bits::in_fours(position.mine | position.empty());
        let their_lines = bits::in_fours(position.theirs | position.empty());
        if my_lines == 0 {
            bounds.upper = bounds.upper.min(0);
        }
        if their_lines == 0 {
            bounds.lower = bounds.lower.max(0);
        }
        // A disc that can be in no four only fills its cell, so its colour is left out of the key.
        let heights = position.discs() + BOTTOM;
        (bounds, Key::new(heights | position.mine & my_lines, position.theirs & their_lines))
    }
}
