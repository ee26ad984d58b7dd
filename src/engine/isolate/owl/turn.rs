//! What a turn does to the board, in the terms that the owl speaks in.

use crate::engine::game::Game;
use crate::engine::isolate::tiles::{Square, Tiles};
use crate::engine::isolate::{Move, Position};
use crate::engine::reason::{Mark, Role};

/// An exit is roomy if a penguin there would have this many exits.
const ROOMY: u32 = 4;

/// "My" and "mine" are the side that plays the turn, and everything is counted after it.
#[derive(Clone, Copy)]
pub struct Turn {
    pub before: Position,
    pub mv: Move,
    pub after: Position,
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

    pub fn my_roomy_exits(&self) -> Tiles {
        roomy_exits(&self.after.passed())
    }

    pub fn their_roomy_exits(&self) -> Tiles {
        roomy_exits(&self.after)
    }

    /// The most exits that the other penguin can have after its next step.
    pub fn their_most_room(&self) -> u32 {
        self.their_exits().squares().map(|step| self.after.room(step)).max().unwrap_or(0)
    }

    pub fn their_region(&self) -> Tiles {
        self.after.me.tile().flood(self.after.free)
    }

    /// The most steps, up to `most`, that the other penguin could take without using a tile twice.
    pub fn their_walk(&self, most: u32) -> u32 {
        longest_walk(self.after.me, self.after.free, most)
    }

    /// The other tiles that the sinking puts out of their reach, wherever my penguin goes next.
    pub fn beyond_the_hole(&self) -> Tiles {
        let reach = |ice: Tiles| self.before.them.tile().flood(ice | self.mv.step.tile());
        let stepped = self.before.stepped(self.mv.step);
        (reach(stepped.free) - reach(self.after.free)) & self.after.free
    }

    /// The tiles that they could reach only by way of the one that my penguin stands on.
    pub fn beyond_me(&self) -> Tiles {
        let through = self.before.them.tile().flood(self.after.free | self.mv.step.tile());
        (through & self.after.free) - self.their_region()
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

    /// The free tiles round the one that sinks, if no exit of theirs has more and some have fewer.
    pub fn sinks_their_best_exit(&self) -> Option<Tiles> {
        self.sinks_exit_among_most(self.before.stepped(self.mv.step).free)
    }

    /// The same for the other exits of theirs round it, where there are several.
    pub fn sinks_their_link(&self) -> Option<Tiles> {
        self.sinks_exit_among_most(self.before.stepped(self.mv.step).their_steps())
            .filter(|linked| linked.has_several())
    }

    fn sinks_exit_among_most(&self, tiles: Tiles) -> Option<Tiles> {
        let exits = self.before.stepped(self.mv.step).their_steps();
        let sizes = exits.squares().map(|exit| (exit.neighbours() & tiles).len());
        let own = self.mv.removal.neighbours() & tiles;
        (self.sinks_their_exit() && tops(own.len(), sizes)).then_some(own)
    }

    /// The free tiles round the one that sinks.
    pub fn round_the_hole(&self) -> Tiles {
        self.mv.removal.neighbours() & self.after.free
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
        let room = |step| self.before.room(step);
        tops(room(self.mv.step), self.before.steps().squares().map(room))
    }

    pub fn show_territories(&self) -> Vec<Mark> {
        let [mine, theirs] = self.territories();
        [marks(mine, Role::Mine), marks(theirs, Role::Theirs)].concat()
    }
}

fn roomy_exits(position: &Position) -> Tiles {
    position.steps().squares().filter(|&step| position.room(step) >= ROOMY).collect()
}

/// The steps after which the mover has a tile to sink that keeps it from being trapped at once.
pub fn safe_steps(position: &Position) -> Tiles {
    let is_safe = |&step: &Square| {
        let stepped = position.stepped(step);
        stepped.free.squares().any(|tile| stepped.sunk(tile).trap().is_none())
    };
    position.steps().squares().filter(is_safe).collect()
}

fn longest_walk(from: Square, ice: Tiles, most: u32) -> u32 {
    let most = most.min(from.tile().flood(ice).len());
    let mut longest = 0;
    for step in (from.neighbours() & ice).squares() {
        if longest < most {
            longest = longest.max(1 + longest_walk(step, ice - step.tile(), most - 1));
        }
    }
    longest
}

/// Whether none of `all` is greater than `own`, and some are less.
fn tops<T: Ord + Copy>(own: T, mut all: impl Iterator<Item = T> + Clone) -> bool {
    all.clone().all(|other| other <= own) && all.any(|other| other < own)
}

pub fn marks(tiles: Tiles, role: Role) -> Vec<Mark> {
    tiles.squares().map(|square| Mark { cell: square.cell(), role }).collect()
}
