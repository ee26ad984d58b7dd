//! With two pads in a game for two, each moves its own side.
//!
//! A pad takes the seat that it first plays for. It may play for the other too until a second pad
//! is picked up, so that one pad can be passed round, and an idle one blocks nothing.

use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct PadSeats {
    /// The seat that is to move, in a game for two. It lasts until the next input.
    pub due: Option<usize>,
    owners: [Option<Entity>; 2],
    /// The pads that somebody has used.
    in_hand: Vec<Entity>,
}

impl PadSeats {
    /// Frees the seats, for another pair of players.
    pub fn clear(&mut self) {
        self.owners = [None; 2];
    }

    pub(super) fn forget_unless(&mut self, is_connected: impl Fn(Entity) -> bool) {
        self.in_hand.retain(|&pad| is_connected(pad));
        self.owners = self.owners.map(|owner| owner.filter(|&pad| is_connected(pad)));
    }

    pub(super) fn pick_up(&mut self, pad: Entity) {
        if !self.in_hand.contains(&pad) {
            self.in_hand.push(pad);
        }
    }

    pub(super) fn must_wait(&self, pad: Entity) -> bool {
        self.in_hand.len() > 1 && self.due.is_some_and(|due| self.owners[1 - due] == Some(pad))
    }

    pub(super) fn play(&mut self, pad: Entity) {
        if let Some(due) = self.due.filter(|_| !self.owners.contains(&Some(pad))) {
            self.owners[due].get_or_insert(pad);
        }
    }
}
