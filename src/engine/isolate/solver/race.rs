//! The full-width search behind every proof.
//!
//! Most removals need no search of their own. A proof records the tiles that its winner steps on,
//! and it still holds when any other tile is gone, since that only takes steps from the loser. So a
//! step is first followed by no removal at all. If that loses, only the removal of a tile that the
//! winner needed can do better.

use super::Prover;
use crate::engine::isolate::Position;
use crate::engine::isolate::judge::{Judge, TRAINED};
use crate::engine::isolate::meter::Spent;
use crate::engine::isolate::order::Ranked;
use crate::engine::isolate::tiles::{Square, Tiles};

/// Stands for every real position that has `afloat` free tiles, and none in reach that is not free
/// in `position`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Race {
    pub position: Position,
    pub plies: u8,
    /// More than `position` shows when tiles are out of reach, and fewer after a skipped removal.
    pub afloat: u8,
}

/// Who wins a race, in each of its real positions that still has the tiles in `needs`.
#[derive(Clone, Copy)]
pub struct Finish {
    /// By the mover.
    pub won: bool,
    pub needs: Tiles,
}

impl Race {
    pub fn new(position: &Position, plies: u8) -> Race {
        let afloat = position.free.len() as u8;
        Race { position: *position, plies: plies.clamp(1, afloat + 1), afloat }
    }

    /// The race one turn on, at `position`.
    pub fn next(self, position: Position) -> Race {
        Race { position, plies: self.plies - 1, afloat: self.afloat - 1 }
    }

    /// Forgets the tiles that nobody can reach in time, so that sinking any of them is one move.
    fn trimmed(mut self) -> Race {
        let Position { free, me, them } = self.position;
        let penguins = me.tile() | them.tile();
        let mut reach = penguins;
        for _ in 0..self.plies.div_ceil(2) {
            reach = reach.spread() & (free | penguins);
        }
        self.position.free &= reach;
        self
    }

    /// The finish, if it can be seen without a search.
    fn plain_finish(&self) -> Option<Finish> {
        let (steps, exits) = (self.position.steps(), self.position.their_steps());
        let finish = |won, needs| Some(Finish { won, needs });
        if steps.is_empty() || self.plies == 1 {
            return finish(!steps.is_empty(), steps.take(1));
        }
        if let Some(trap) = self.position.trap() {
            return finish(true, trap.step.tile());
        }
        match self.plies {
            // A turn sinks one exit, and can stand on another.
            2 if (exits - steps).has_several() => finish(false, (exits - steps).take(2)),
            2 if exits.without_first().has_several() => finish(false, exits.take(3)),
            _ => None,
        }
    }
}

impl Prover {
    pub(super) fn run(&mut self, race: Race) -> Result<Finish, Spent> {
        self.meter.add(1);
        if let Some(finish) = race.plain_finish() {
            return Ok(finish);
        }
        let race = race.trimmed();
        let position = race.position;
        let (mut unknown, mut needs) = (Tiles::NONE, Tiles::NONE);
        for step in position.steps().squares() {
            match self.table.get(&race, step) {
                Some(finish) if finish.won => return Ok(finish),
                Some(finish) => needs |= finish.needs,
                None => unknown |= step.tile(),
            }
        }
        self.meter.check()?;
        for (place, (step, _)) in self.ranked_steps(&position, unknown).enumerate() {
            let mut finish = self.try_removals(race, position.stepped(step), place == 0)?;
            if finish.won {
                finish.needs |= step.tile();
            }
            self.table.put(&race, step, finish);
            if finish.won {
                return Ok(finish);
            }
            needs |= finish.needs;
        }
        Ok(Finish { won: false, needs })
    }

    /// The finish for the side that has just stepped.
    fn try_removals(
        &mut self,
        race: Race,
        stepped: Position,
        hopeful: bool,
    ) -> Result<Finish, Spent> {
        let (mut untried, mut needs) = (stepped.free, Tiles::NONE);
        // On open ice, a win by a good removal is far shorter to prove than a win by none.
        if hopeful
            && is_open(&stepped)
            && let Some((tile, _)) = self.ranked_removals(&stepped, stepped.their_steps()).next()
        {
            let finish = self.try_removal(race, stepped, tile)?;
            if finish.won {
                return Ok(finish);
            }
            (untried, needs) = (untried - tile.tile(), finish.needs);
        }

        let idle = self.run(race.next(stepped.passed()))?;
        if idle.won {
            untried &= idle.needs;
            needs |= idle.needs;
        } else if has_spare(race, stepped, idle.needs) {
            return Ok(Finish { won: true, needs: idle.needs });
        }

        for (tile, _) in self.ranked_removals(&stepped, untried) {
            let finish = self.try_removal(race, stepped, tile)?;
            if finish.won {
                return Ok(finish);
            }
            needs |= finish.needs;
        }
        Ok(Finish { won: false, needs })
    }

    /// The finish for the side that sinks `tile`.
    fn try_removal(
        &mut self,
        race: Race,
        stepped: Position,
        tile: Square,
    ) -> Result<Finish, Spent> {
        let Finish { won: lost, needs } = self.run(race.next(stepped.sunk(tile)))?;
        // Should `tile` be gone already, the winner has to sink a spare one in its place.
        let needs_tile = !lost && !has_spare(race, stepped, needs);
        Ok(Finish { won: !lost, needs: if needs_tile { needs | tile.tile() } else { needs } })
    }

    fn ranked_steps(&mut self, position: &Position, steps: Tiles) -> Ranked {
        let open = is_open(position);
        Ranked::lazily(steps, |step| {
            let stepped = position.stepped(step);
            let exits_lead = || stepped.steps().len() as i32 - stepped.their_steps().len() as i32;
            if open { self.looks(stepped.passed()) } else { exits_lead() }
        })
    }

    fn ranked_removals(&mut self, stepped: &Position, tiles: Tiles) -> Ranked {
        let (open, mine, theirs) = (is_open(stepped), stepped.steps(), stepped.their_steps());
        Ranked::lazily(tiles, |tile| {
            if open {
                return self.looks(stepped.sunk(tile));
            }
            // Their exits first and mine last, and among equals the tile with most room around it.
            let exits = 2 * i32::from(theirs.contains(tile)) - i32::from(mine.contains(tile));
            8 * exits + (tile.neighbours() & stepped.free).len() as i32
        })
    }

    /// How good `after` looks to the side that brought it about.
    fn looks(&mut self, after: Position) -> i32 {
        self.meter.add(1);
        -TRAINED.judge(&after)
    }
}

/// With fewer tiles in play, rules of thumb order the turns as well as the judge does, and sooner.
fn is_open(position: &Position) -> bool {
    position.free.len() > 18
}

/// Whether a tile outside `needs` is sure to be there for sinking.
fn has_spare(race: Race, stepped: Position, needs: Tiles) -> bool {
    (needs & stepped.free).len() < u32::from(race.afloat)
}
