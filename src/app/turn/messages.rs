//! What goes into the game, and what comes out of it.

use bevy::prelude::*;
use owls_parlour::engine::game::{Cell, Game, Refusal, Side};
use owls_parlour::engine::games::{AnyMove, AnyPosition};
use owls_parlour::engine::protocol::Advice;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<MoveChosen>().add_message::<MovePointed>().add_message::<MoveRefused>();
    app.add_message::<MovePlayed>().add_message::<StepTaken>().add_message::<BoardJumped>();
    app.add_message::<GameEnded>().add_message::<GameNoted>();
}

#[derive(Message)]
pub struct MoveChosen {
    /// The move is dropped if the board has left this position.
    pub position: AnyPosition,
    pub mv: AnyMove,
    /// The owl's line about it.
    pub line: Option<Advice>,
}

/// A move that the player asks about.
#[derive(Message)]
pub struct MovePointed(pub AnyMove);

#[derive(Message)]
pub struct MoveRefused {
    pub cell: Cell,
    pub cause: Refusal,
}

#[derive(Message)]
pub struct MovePlayed {
    pub before: AnyPosition,
    pub mv: AnyMove,
    pub ply: usize,
    /// The owl's line about it.
    pub line: Option<Advice>,
    /// Whether its first half was already on the board.
    pub was_begun: bool,
    /// The side that then had to pass.
    pub passer: Option<Side>,
}

impl MovePlayed {
    pub fn mover(&self) -> Side {
        self.before.mover()
    }
}

/// The first half of a turn was made.
#[derive(Message)]
pub struct StepTaken;

/// The board changed by something other than a move.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardJumped {
    /// Another game was put on it.
    Laid,
    Undone,
    Redone,
    /// The first half of a turn was taken back.
    StepUndone,
    /// It went to another point of a game that is being looked through.
    Sought,
}

impl BoardJumped {
    /// Whether the board is now at another position, and not just back from half a turn.
    pub fn leaves(&self) -> bool {
        *self != BoardJumped::StepUndone
    }
}

/// A move has just ended the game.
#[derive(Message)]
pub struct GameEnded;

/// The game has a new line of the owl's, or was marked as helped.
#[derive(Message)]
pub struct GameNoted;
