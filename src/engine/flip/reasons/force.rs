//! What a side can bring about in a few moves, whatever the other side does. Every line is tried,
//! so the answer is a fact about the board and no estimate.

use super::play::Play;
use crate::engine::flip::bits::{CORNERS, bit, squares};
use crate::engine::flip::board::Board;

/// The most moves that the owl looks ahead for a corner: more are too many for a player to follow.
pub const CORNER_MOVES: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// To take one of these corners.
    Corner(u64),
    /// The same, while the other side gets no chance of any corner.
    FreeCorner(u64),
    /// To make the other side pass.
    Pass,
    /// To play the last disc of the game.
    LastMove,
    /// To end the game ahead.
    Win,
}

impl Aim {
    pub fn is_met_by(self, play: &Play) -> bool {
        match self {
            Aim::Corner(corners) | Aim::FreeCorner(corners) => play.square & corners != 0,
            Aim::Pass => play.forces_pass(),
            Aim::LastMove => play.after.is_over(),
            Aim::Win => play.finishes(),
        }
    }

    /// Whether the player of `play` gets there with that move, or with `more` moves after it.
    pub fn is_kept_by(self, play: &Play, more: u32) -> bool {
        self.is_met_by(play) || self.follows(play.after, more)
    }

    /// Whether the side that is waiting on `board` gets there within `moves`.
    pub fn follows(self, board: Board, moves: u32) -> bool {
        match self {
            _ if moves == 0 && self != Aim::Win => false,
            Aim::FreeCorner(_) if board.moves() & CORNERS != 0 => false,
            _ if board.moves() == 0 => self.is_reached(board.pass(), moves),
            _ => Play::all(board).all(|reply| self.is_reached(reply.after, moves)),
        }
    }

    /// Whether the side to move on `board` gets there within `moves`.
    pub fn is_reached(self, board: Board, moves: u32) -> bool {
        match self {
            Aim::Corner(set) | Aim::FreeCorner(set) if moves <= 1 || set & board.empty() == 0 => {
                moves > 0 && board.moves() & set != 0
            }
            Aim::Corner(set) | Aim::FreeCorner(set) if board.moves() & set != 0 => true,
            Aim::Win | Aim::LastMove if board.moves() == 0 => match board.is_over() {
                true => self == Aim::Win && board.lead() > 0,
                false => self.follows(board.pass(), moves),
            },
            _ => moves > 0 && Play::all(board).any(|play| self.is_kept_by(&play, moves - 1)),
        }
    }

    /// The fewest moves that the side to move needs, if `most` are enough.
    pub fn distance(self, board: Board, most: u32) -> Option<u32> {
        (0..=most).find(|&moves| self.is_reached(board, moves))
    }
}

/// The corner that `play` wins soonest, out of those that it could not have taken, and in how many
/// more moves.
pub fn corner_won(play: &Play) -> Option<(u8, u32)> {
    let corners = play.empty_corners() & !play.before.moves();
    (1..=CORNER_MOVES).find_map(|moves| {
        let is_won = |&corner: &u8| Aim::FreeCorner(bit(corner)).follows(play.after, moves);
        Some((squares(corners).find(is_won)?, moves))
    })
}
