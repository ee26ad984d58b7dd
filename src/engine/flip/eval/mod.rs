//! An estimate of the final margin: one weight for each pattern of discs on the board, and one for
//! the moves of each side. `examples/flip_train` makes the weights.

pub mod patterns;
pub mod weights;

use super::bits::by_empty_corners;
use super::board::Board;
use super::cpu::Cpu;
use patterns::{MOBILITY_SLOTS, PATTERNS, Readings};
pub use weights::Weights;

/// Estimates are in this fraction of a disc.
pub const DISC: i32 = 128;
/// How many weights add up to one estimate.
pub const SLOTS_USED: usize = PATTERNS + 2;

/// A board that keeps its patterns up to date as moves are played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub board: Board,
    readings: Readings,
}

impl Node {
    pub fn new(board: Board) -> Node {
        Node { board, readings: Readings::of(board) }
    }

    #[inline(always)]
    pub fn play(&self, cpu: impl Cpu, square: u8) -> Node {
        let flips = cpu.flips(self.board, square);
        Node {
            board: self.board.after(square, flips),
            readings: self.readings.after(square, flips),
        }
    }

    #[inline(always)]
    pub fn pass(&self) -> Node {
        Node { board: self.board.pass(), readings: self.readings.pass() }
    }

    /// The estimate for the mover, who has `moves` while the other side would have `replies`.
    /// It stays short of a wipe-out, so that a real one is always preferred.
    #[inline(always)]
    pub fn estimate(&self, weights: &Weights, moves: u64, replies: u64) -> i32 {
        let table = weights.table(self.board.empties());
        let mut sum = 0;
        self.visit_slots(
            moves,
            replies,
            #[inline(always)]
            |slot| sum += i32::from(table[slot]),
        );
        (sum * (DISC / weights::ENTRY_UNIT)).clamp(-63 * DISC, 63 * DISC)
    }

    /// Calls `visit` with each of the [`SLOTS_USED`] slots whose weights make up the estimate.
    #[inline(always)]
    pub fn visit_slots(&self, moves: u64, replies: u64, mut visit: impl FnMut(usize)) {
        // A move beside an empty corner is seldom one that a player can use, so those count apart.
        let risky = by_empty_corners(self.board.empty());
        for (start, moves) in [(0, moves), (MOBILITY_SLOTS / 2, replies)] {
            let (safe, risky) = ((moves & !risky).count_ones(), (moves & risky).count_ones());
            visit(start + (safe.min(15) * 8 + risky.min(7)) as usize);
        }
        self.readings.visit_slots(visit);
    }
}
