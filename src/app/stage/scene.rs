//! What a board is asked to show: the game, or a line that is only imagined.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use owls_parlour::engine::game::{Cell, Game};
use owls_parlour::engine::games::{AnyMove, AnyPosition};
use owls_parlour::engine::line::Line;

use super::board::{Board, Boards};
use crate::turn::Turn;

/// A line that is shown in place of the game, with its moves in ghost pieces.
#[derive(Resource, Default, PartialEq)]
pub struct Vision(pub Option<Line<AnyPosition>>);

#[derive(Clone, PartialEq)]
pub struct Scene {
    pub position: AnyPosition,
    pub draft: Option<Cell>,
    /// The last move that was not a pass, with the position before it.
    pub last: Option<(AnyPosition, AnyMove)>,
    /// Where each imagined move ended, with its number.
    pub imagined: Vec<(Cell, usize)>,
    pub motion: Motion,
}

/// How the board came to be as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// By undo, or by opening a game: there is nothing to animate.
    Jump,
    /// By the first half of a turn.
    Draft,
    /// By the second half.
    Finish,
    /// By a whole move.
    Move,
}

impl Scene {
    pub fn is_imagined(&self) -> bool {
        !self.imagined.is_empty()
    }

    /// How much of a piece on `cell` can be seen.
    pub fn solidity(&self, cell: Cell) -> f32 {
        if self.imagined.iter().any(|&(ghost, _)| ghost == cell) { 0.68 } else { 1.0 }
    }
}

/// The board as the player sees it.
#[derive(SystemParam)]
pub struct Sight<'w> {
    pub turn: Res<'w, Turn>,
    vision: Res<'w, Vision>,
    boards: Res<'w, Boards>,
}

impl Sight<'_> {
    pub fn board(&self) -> &'static dyn Board {
        self.boards.of(self.turn.game_id())
    }

    pub fn is_vision(&self) -> bool {
        self.vision.0.is_some()
    }

    pub fn scene(&self) -> Scene {
        let played = self.turn.history().played();
        let line = self.vision.0.as_ref().unwrap_or(&played);
        let moves = self.vision.0.iter().flat_map(Line::choices);
        let ends = moves.filter_map(|(_, before, mv)| before.move_cells(mv).pop());
        Scene {
            position: line.position(),
            draft: self.turn.draft().filter(|_| !self.is_vision()),
            last: line.choices().next_back().map(|(_, before, mv)| (before, mv)),
            imagined: ends.zip(1..).collect(),
            motion: Motion::Jump,
        }
    }
}
