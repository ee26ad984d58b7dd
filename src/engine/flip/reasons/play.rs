//! What a single move does on the board, for the owl to talk about.

use crate::engine::flip::Move;
use crate::engine::flip::bits::{CORNERS, EDGES, RAYS, areas, bit, spread, squares};
use crate::engine::flip::board::Board;
use crate::engine::flip::rules::cell_of;
use crate::engine::flip::search::stable::stable_discs;
use crate::engine::reason::{Mark, Role};

/// b2, g2, b7 and g7.
const DIAGONAL_TO_CORNERS: u64 = 0x0042_0000_0000_4200;
/// With this many empty squares or fewer, it is too late for quiet moves.
const ENDGAME_EMPTIES: u32 = 14;
/// With more empty squares than this, it is too early to count areas.
pub const AREA_EMPTIES: u32 = 24;

/// A legal move, with the boards on either side of it.
#[derive(Clone, Copy)]
pub struct Play {
    pub mv: Move,
    pub square: u64,
    pub flipped: u64,
    pub before: Board,
    /// As the other side sees it.
    pub after: Board,
}

impl Play {
    pub fn new(before: Board, mv: Move) -> Play {
        let flipped = before.flips(mv.0);
        Play { mv, square: bit(mv.0), flipped, before, after: before.after(mv.0, flipped) }
    }

    pub fn all(board: Board) -> impl Iterator<Item = Play> {
        squares(board.moves()).map(move |square| Play::new(board, Move(square)))
    }

    /// How much a beginner likes it: corners most, then many flips and edges.
    pub fn appeal(&self) -> u32 {
        let on = |set: u64| u32::from(self.square & set != 0);
        2 * self.flips() + 40 * on(CORNERS) + 3 * on(EDGES) + on(!DIAGONAL_TO_CORNERS)
    }

    pub fn is_endgame(&self) -> bool {
        self.before.empties() <= ENDGAME_EMPTIES
    }

    pub fn flips(&self) -> u32 {
        self.flipped.count_ones()
    }

    pub fn replies(&self) -> u32 {
        self.after.moves().count_ones()
    }

    pub fn forces_pass(&self) -> bool {
        self.replies() == 0 && !self.after.is_over()
    }

    /// Whether it ends the game with the mover ahead.
    pub fn finishes(&self) -> bool {
        self.after.lead() < 0 && self.after.is_over()
    }

    /// Where the mover could play if it went again.
    pub fn next_moves(&self) -> u64 {
        self.after.pass().moves()
    }

    /// The replies that the other side would not have had without this move.
    pub fn new_replies(&self) -> u64 {
        self.after.moves() & !self.before.pass().moves()
    }

    /// The discs that this move makes safe for good.
    pub fn made_safe(&self) -> u64 {
        stable_discs(self.after) & !stable_discs(self.before.pass())
    }

    /// The empty squares beside the flipped discs.
    pub fn touched(&self) -> u64 {
        spread(self.flipped) & self.after.empty()
    }

    pub fn touching(&self) -> u32 {
        self.touched().count_ones()
    }

    pub fn is_corner(&self) -> bool {
        self.square & CORNERS != 0
    }

    /// The corners that the other side can take at once.
    pub fn open_corners(&self) -> u64 {
        self.after.moves() & CORNERS
    }

    /// The open corners that were out of the other side's reach until this move.
    pub fn opened_corners(&self) -> u64 {
        self.new_replies() & CORNERS
    }

    /// The corners that the mover could have taken instead.
    pub fn corners_passed_up(&self) -> u64 {
        if self.is_corner() { 0 } else { self.before.moves() & CORNERS }
    }

    /// The empty corner that the new disc touches.
    pub fn corner_beside(&self) -> u64 {
        spread(self.square) & CORNERS & self.after.empty()
    }

    /// The empty corner that the new disc is diagonal to.
    pub fn corner_diagonal(&self) -> u64 {
        if self.square & DIAGONAL_TO_CORNERS != 0 { self.corner_beside() } else { 0 }
    }

    pub fn is_risky(&self) -> bool {
        self.open_corners() | self.corner_diagonal() != 0
    }

    /// If the new disc is on an edge between two of the other side's, the empty corners that their
    /// discs join it to.
    pub fn wedge_corners(&self) -> u64 {
        let sides = along_edge(self.square);
        if sides.count_ones() != 2 || sides & !self.after.mine != 0 {
            return 0;
        }
        let joined = areas(self.after.mine & edge_of(self.square)).filter(|run| run & sides != 0);
        joined.fold(0, |all, run| all | spread(run)) & edge_of(self.square) & self.empty_corners()
    }

    pub fn empty_corners(&self) -> u64 {
        self.after.empty() & CORNERS
    }

    /// The mover's unbroken runs along an edge from a corner, if the new disc is in them. Nothing
    /// can flip these discs.
    pub fn safe_run(&self) -> u64 {
        let discs = self.after.theirs;
        let from_corner = |corner: u8| {
            // The first two rays of each half run along a row and a column.
            let edges = [0, 1, 4, 5].map(|ray| RAYS[usize::from(corner)][ray] | bit(corner));
            edges.map(|edge| areas(edge & discs).find(|run| run & bit(corner) != 0).unwrap_or(0))
        };
        let runs = squares(discs & CORNERS).flat_map(from_corner);
        runs.filter(|run| run & self.square != 0).fold(0, |all, run| all | run)
    }

    /// The empty area that the move enters, late in a game with several.
    pub fn area(&self) -> Option<u64> {
        let empty = self.before.empty();
        let area = areas(empty).find(|area| area & self.square != 0)?;
        (area != empty && self.before.empties() <= AREA_EMPTIES).then_some(area)
    }

    /// That area, if taking turns in it ends with the mover and it is small enough to count.
    pub fn odd_area(&self) -> Option<u64> {
        self.area().filter(|area| matches!(area.count_ones(), 1 | 3 | 5 | 7))
    }
}

/// The edge that a square is on, which must be no corner. Nothing, for an inner square.
pub fn edge_of(square: u64) -> u64 {
    let edges = [0xff, 0xff << 56, 0x0101_0101_0101_0101, 0x8080_8080_8080_8080];
    edges.into_iter().find(|edge| edge & square & !CORNERS != 0).unwrap_or(0)
}

/// The two neighbours of a square on its edge.
fn along_edge(square: u64) -> u64 {
    spread(square) & edge_of(square) & !square
}

/// The squares of those `plays` that pass a test.
pub fn set_of(plays: impl IntoIterator<Item = Play>, keep: impl Fn(&Play) -> bool) -> u64 {
    plays.into_iter().filter(keep).fold(0, |all, play| all | play.square)
}

/// The first square of a set that is not empty.
pub fn first(set: u64) -> Move {
    Move(set.trailing_zeros() as u8)
}

pub fn marks(sets: &[(u64, Role)]) -> Vec<Mark> {
    let each = |&(set, role)| squares(set).map(move |square| Mark { cell: cell_of(square), role });
    sets.iter().flat_map(each).collect()
}
