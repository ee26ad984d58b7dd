//! Finished races, each kept whole, so that a proof never rests on a hash.
//!
//! They are filed between the step and the removal, when it no longer matters where the penguin
//! came from. One position's steps lie close together in memory.

use super::race::{Finish, Race};
use crate::engine::isolate::tiles::{Square, Tiles};
use crate::engine::search::mix;

/// 24 bytes. An empty entry has no ice, so it matches nothing.
#[derive(Clone, Copy, Default)]
struct Entry {
    ice: Tiles,
    needs: Tiles,
    rest: [u8; 4],
    plies: u8,
    won: bool,
}

pub struct Table(Vec<Entry>);

impl Table {
    pub fn new(entries: usize) -> Table {
        Table(vec![Entry::default(); entries.next_power_of_two()])
    }

    #[inline]
    pub fn get(&self, race: &Race, step: Square) -> Option<Finish> {
        let (slot, ice, rest) = self.place(race, step);
        let Entry { needs, plies, won, .. } = self.0[slot];
        // A trap stands in any longer race, and an escape in any shorter one.
        let trapped = won == plies.is_multiple_of(2);
        let stands = if trapped { race.plies >= plies } else { race.plies <= plies };
        let same = self.0[slot].ice == ice && self.0[slot].rest == rest;
        (same && stands).then_some(Finish { won, needs })
    }

    pub fn put(&mut self, race: &Race, step: Square, Finish { won, needs }: Finish) {
        let (slot, ice, rest) = self.place(race, step);
        self.0[slot] = Entry { ice, needs, rest, plies: race.plies, won };
    }

    /// The slot, and the two parts of the key.
    #[inline]
    fn place(&self, race: &Race, step: Square) -> (usize, Tiles, [u8; 4]) {
        let Race { position, plies, afloat } = *race;
        let ice = position.free | position.me.tile();
        let rest = |step| [step, position.them.index() as u8, plies % 2, afloat];
        let hash = mix(ice.0 ^ mix(u32::from_le_bytes(rest(0)).into()));
        let slot = (hash as usize).wrapping_add(step.index()) & (self.0.len() - 1);
        (slot, ice, rest(step.index() as u8))
    }
}
