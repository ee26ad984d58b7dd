//! The moves of a position near the end of the game, with those that leave few replies first.

use super::Cpu;
use crate::engine::flip::bits::{CORNERS, EDGES, bit, by_empty_corners, lone, squares};
use crate::engine::flip::board::Board;

/// The most moves that there is room for.
pub const MOST_MOVES: usize = 12;
/// A key is a move's cost times this, plus its place.
pub(super) const PLACES: usize = 16;

/// A move's cost grows with each reply, and again if that is a corner or the last of its area.
pub(super) const REPLY: u8 = 12;
pub(super) const GOOD_REPLY: u8 = 8;
/// It grows if the move is beside an empty corner, is no corner, and is not on an edge.
pub(super) const RISK: u8 = 3;
pub(super) const NO_CORNER: u8 = 4;
pub(super) const NO_EDGE: u8 = 4;

pub struct Brood {
    /// By place: the square of a move with its flips, and the replies to it.
    pub(super) won: [u64; MOST_MOVES],
    pub(super) replies: [u64; MOST_MOVES],
    pub(super) keys: [u16; PLACES],
    /// The key of the move in hand.
    pub(super) least: u16,
}

impl Brood {
    pub const EMPTY: Brood =
        Brood { won: [0; _], replies: [0; _], keys: [u16::MAX; _], least: u16::MAX };

    /// [`Cpu::fill`], one move at a time.
    #[inline(always)]
    pub(super) fn fill(&mut self, cpu: impl Cpu, board: Board, moves: u64, soon: impl Fn(Board)) {
        static SQUARE_COSTS: [u8; 64] = {
            let (mut costs, mut square) = ([0; 64], 0);
            while square < 64 {
                let (corner, edge) = ((CORNERS >> square & 1) as u8, (EDGES >> square & 1) as u8);
                costs[square] = NO_CORNER * (1 - corner) + NO_EDGE * (1 - edge);
                square += 1;
            }
            costs
        };
        let (empty, risky) = (board.empty(), by_empty_corners(board.empty()));
        for (place, square) in squares(moves).enumerate() {
            let flips = cpu.flips(board, square);
            let after = board.after(square, flips);
            soon(after);
            let replies = cpu.moves(after);
            let good = replies & (CORNERS | lone(empty ^ bit(square)));
            let cost = u32::from(REPLY) * replies.count_ones()
                + u32::from(GOOD_REPLY) * good.count_ones()
                + u32::from(RISK) * (risky >> square & 1) as u32
                + u32::from(SQUARE_COSTS[usize::from(square & 63)]);
            let key = (cost as usize * PLACES + place) as u16;
            (self.won[place], self.replies[place]) = (flips | bit(square), replies);
            (self.keys[place], self.least) = (key, self.least.min(key));
        }
    }

    /// What the move in hand makes of `board`, and the replies there.
    #[inline(always)]
    pub fn child(&self, board: Board) -> (Board, u64) {
        let place = usize::from(self.least) % PLACES;
        (board.after_winning(self.won[place]), self.replies[place])
    }

    /// Takes the next cheapest move in hand. There must be one.
    #[inline(always)]
    pub fn advance(&mut self) {
        // The keys that are done with wrap round to the top.
        let floor = self.least + 1;
        let gap = self.keys.iter().fold(u16::MAX, |gap, key| gap.min(key.wrapping_sub(floor)));
        self.least = floor + gap;
    }
}
