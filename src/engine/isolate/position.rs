//! The ice and the two penguins, and what can be measured on them.

use super::notation::Move;
use super::tiles::{Square, Tiles};
use crate::engine::game::{Cell, Game, Refusal, Side};

/// A position as the side to move sees it.
///
/// Whose turn it is needs no field: the game opens with 47 free tiles and each turn sinks one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The tiles that are afloat and have no penguin on them.
    pub free: Tiles,
    pub me: Square,
    pub them: Square,
}

impl Default for Position {
    fn default() -> Self {
        let (me, them) = (Square::new(3, 0), Square::new(3, 6));
        Position { free: Tiles::ALL - me.tile() - them.tile(), me, them }
    }
}

impl Position {
    /// Whether `cell` is afloat, with or without a penguin.
    pub fn has_tile(&self, cell: Cell) -> bool {
        (self.free | self.me.tile() | self.them.tile()).contains(Square::of_cell(cell))
    }

    pub fn penguin(&self, side: Side) -> Cell {
        self.square_of(side).cell()
    }

    /// Where that side's penguin could step if it were its turn.
    pub fn exits(&self, side: Side) -> Vec<Cell> {
        self.exits_from(self.square_of(side)).squares().map(Square::cell).collect()
    }

    /// Why the mover cannot step to `to`.
    pub fn check_step(&self, to: Cell) -> Result<(), Refusal> {
        let to = Square::of_cell(to);
        if to == self.me {
            return Err(Refusal("isolate.refusal.still"));
        }
        self.check_free(to)?;
        self.steps().contains(to).then_some(()).ok_or(Refusal("isolate.refusal.far"))
    }

    pub(super) fn check_free(&self, square: Square) -> Result<(), Refusal> {
        if self.free.contains(square) {
            Ok(())
        } else if square == self.me || square == self.them {
            Err(Refusal("isolate.refusal.occupied"))
        } else if square == Square::OFF_BOARD {
            Err(Refusal("isolate.refusal.off-board"))
        } else {
            Err(Refusal("isolate.refusal.sunk"))
        }
    }

    fn square_of(&self, side: Side) -> Square {
        if side == self.mover() { self.me } else { self.them }
    }

    fn exits_from(&self, square: Square) -> Tiles {
        square.tile().spread() & self.free
    }

    /// The mover's exits.
    pub fn steps(&self) -> Tiles {
        self.exits_from(self.me)
    }

    pub fn their_steps(&self) -> Tiles {
        self.exits_from(self.them)
    }

    /// The mover's exits after `step`.
    pub fn room(&self, step: Square) -> u32 {
        self.stepped(step).steps().len()
    }

    /// The first half of a turn. The same side is still to move, and may sink any free tile.
    pub fn stepped(&self, to: Square) -> Position {
        Position { free: (self.free | self.me.tile()) - to.tile(), me: to, them: self.them }
    }

    /// The second half of a turn, which hands over to the other side.
    pub fn sunk(&self, tile: Square) -> Position {
        Position { free: self.free - tile.tile(), me: self.them, them: self.me }
    }

    /// Hands over with no removal, which the rules forbid and a search finds useful.
    pub fn passed(&self) -> Position {
        Position { free: self.free, me: self.them, them: self.me }
    }

    /// Whether `mv` is legal.
    pub fn allows(&self, mv: Move) -> bool {
        self.steps().contains(mv.step) && self.stepped(mv.step).free.contains(mv.removal)
    }

    /// The free tiles that the mover, and the other penguin, could walk to.
    pub fn regions(&self) -> [Tiles; 2] {
        [self.me, self.them].map(|penguin| penguin.tile().flood(self.free))
    }

    /// The free tiles that either penguin could walk to.
    pub fn in_reach(&self) -> Tiles {
        (self.me.tile() | self.them.tile()).flood(self.free)
    }

    /// Whether the penguins can never meet again. Two that touch are not cut off, even with no
    /// free tile in common, because one can follow the other.
    pub fn cut_off(&self) -> bool {
        !(self.me.tile().flood(self.free) | self.me.tile()).meets(self.them.neighbours())
    }

    /// The free tiles that the mover, and the other penguin, reach in strictly fewer steps.
    pub fn territories(&self) -> [Tiles; 2] {
        let (mut my_walk, mut their_walk) = (self.me.tile(), self.them.tile());
        let (mut mine, mut theirs) = (Tiles::NONE, Tiles::NONE);
        let mut open = self.free;
        loop {
            my_walk = my_walk.spread() & open;
            their_walk = their_walk.spread() & open;
            if my_walk == their_walk {
                // Whatever lies beyond is a tie as well.
                return [mine, theirs];
            }
            mine |= my_walk - their_walk;
            theirs |= their_walk - my_walk;
            open -= my_walk | their_walk;
        }
    }

    /// The free tiles within `steps` steps of the other penguin.
    pub fn near_them(&self, steps: u32) -> Tiles {
        (0..steps).fold(self.them.tile(), |near, _| near.spread() & self.free)
    }

    /// A turn that leaves the other penguin with no step, if there is one.
    pub fn trap(&self) -> Option<Move> {
        // A step can fill one exit and the removal another.
        if self.their_steps().without_first().has_several() {
            return None;
        }
        self.steps().squares().find_map(|step| {
            let exits = self.stepped(step).their_steps();
            let removal = exits.first().unwrap_or(self.me);
            (!exits.has_several()).then_some(Move { step, removal })
        })
    }
}
