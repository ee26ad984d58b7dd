//! What a turn does to the board, in the terms that the owl speaks in.

use super::tiles::{Square, Tiles};
use super::{Move, Position};
use crate::engine::game::Game;
use crate::engine::reason::{Mark, Role};

/// "My" and "mine" are the side that plays the turn, and everything is counted after it.
#[derive(Clone, Copy)]
pub struct Turn {
    pub before: Position,
    pub mv: Move,
    after: Position,
}

impl Turn {
    pub fn new(before: &Position, mv: Move) -> Turn {
        Turn { before: *before, mv, after: before.play(mv) }
    }

    pub fn my_exits(&self) -> Tiles {
        self.after.their_steps()
    }

    pub fn their_exits(&self) -> Tiles {
        self.after.steps()
    }

    /// The tiles that my penguin can reach in one or two steps.
    pub fn my_range(&self) -> Tiles {
        self.after.near_them(2)
    }

    pub fn their_range(&self) -> Tiles {
        self.after.passed().near_them(2)
    }

    /// Mine, then theirs. Once the penguins are cut off, these are the two sides of the ice.
    pub fn territories(&self) -> [Tiles; 2] {
        self.after.passed().territories()
    }

    pub fn lead(&self) -> i32 {
        let [mine, theirs] = self.territories();
        mine.len() as i32 - theirs.len() as i32
    }

    pub fn traps(&self) -> bool {
        self.their_exits().is_empty()
    }

    /// The other side's turn that would trap my penguin straight away.
    pub fn trapped_by(&self) -> Option<Move> {
        self.after.trap()
    }

    /// Whether the penguins shared some ice, and now can never meet.
    pub fn splits(&self) -> bool {
        let [mine, theirs] = self.before.regions();
        mine.meets(theirs) && self.after.cut_off()
    }

    pub fn sinks_their_exit(&self) -> bool {
        self.before.them.neighbours().contains(self.mv.removal)
    }

    pub fn sinks_my_exit(&self) -> bool {
        self.mv.step.neighbours().contains(self.mv.removal)
    }

    /// Whether the tile that sinks was two steps from the other penguin.
    pub fn sinks_ahead(&self) -> bool {
        let stepped = self.before.stepped(self.mv.step);
        (stepped.near_them(2) - stepped.their_steps()).contains(self.mv.removal)
    }

    /// Whether the penguins share their ice, and the tile that sinks is no part of it.
    pub fn waits(&self) -> bool {
        let stepped = self.before.stepped(self.mv.step);
        !stepped.cut_off() && !stepped.in_reach().contains(self.mv.removal)
    }

    /// Whether my penguin stands on what was an exit of the other, and has opened none by leaving.
    pub fn stands_in_the_way(&self) -> bool {
        self.before.their_steps().contains(self.mv.step)
            && !self.their_exits().contains(self.before.me)
    }

    /// Whether no step has more free tiles around it, and some step has fewer.
    pub fn is_roomiest(&self) -> bool {
        let own = room(&self.before, self.mv.step);
        let mut rooms = self.before.steps().squares().map(|step| room(&self.before, step));
        rooms.clone().all(|other| other <= own) && rooms.any(|other| other < own)
    }

    /// The steps after which my penguin can be trapped at once, whichever tile I sink.
    pub fn deadly_steps(&self) -> Tiles {
        let is_deadly = |&step: &Square| {
            let stepped = self.before.stepped(step);
            stepped.free.squares().all(|tile| stepped.sunk(tile).trap().is_some())
        };
        self.before.steps().squares().filter(is_deadly).collect()
    }

    pub fn show_territories(&self) -> Vec<Mark> {
        let [mine, theirs] = self.territories();
        [marks(mine, Role::Mine), marks(theirs, Role::Theirs)].concat()
    }
}

/// The free tiles around the mover after `step`.
pub fn room(position: &Position, step: Square) -> u32 {
    position.stepped(step).steps().len()
}

pub fn marks(tiles: Tiles, role: Role) -> Vec<Mark> {
    tiles.squares().map(|square| Mark { cell: square.cell(), role }).collect()
}
