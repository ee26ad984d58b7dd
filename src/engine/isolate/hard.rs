//! Hard and the owl: a proof where one is in reach, and otherwise the selective search.

use rand::RngExt;

use super::judge::UNIT;
use super::lookahead::{Lookahead, Pick, TURN};
use super::meter::Meter;
use super::solver::{EXACT_TILES, Prover};
use super::{Move, Position};
use crate::engine::brain::{Basis, Choice};
use crate::engine::search::{Control, Rng};

/// About a third of a second.
pub const NODES: u64 = 4_500_000;
/// With more tiles than this in reach a proof is rare, and gets less of the budget.
const PROVABLE_TILES: u32 = 36;
/// While more tiles than this are free, Hard varies its play, so that no one game beats it for ever.
const OPENING_TILES: u32 = 43;
const OPENING_BLUR: i32 = UNIT / 8;
/// How far the search for the next best turn looks.
const RUNNER_UP_DEPTH: i32 = 4 * TURN;

/// The two searches, which an appraisal goes on to use with their tables warm.
pub struct Thinker {
    pub(super) prover: Prover,
    pub(super) lookahead: Lookahead<'static>,
    budget: u64,
}

impl Thinker {
    pub fn new(budget: u64, control: &Control) -> Thinker {
        let prover = Prover::new(Meter::new(0, control), budget / 4);
        Thinker { prover, lookahead: Lookahead::new(budget, control), budget }
    }

    /// Lets `rng` settle close calls in the opening.
    pub fn varied(mut self, position: &Position, rng: &mut Rng) -> Thinker {
        if position.free.len() > OPENING_TILES {
            (self.lookahead.blur, self.lookahead.salt) = (OPENING_BLUR, rng.random());
        }
        self
    }

    pub fn choose(&mut self, position: &Position) -> Choice<Move> {
        let early = position.in_reach().len() > PROVABLE_TILES;
        self.allow_proof(position, self.budget / if early { 32 } else { 4 });
        let (mv, proof, depth) = match self.prover.ending(position) {
            Ok(ending) => {
                (self.prover.best_turn(position, ending), Some(ending.proof()), ending.0.into())
            }
            Err(plies) => {
                let Pick { mv, depth, .. } = self.estimate(position);
                (self.made_safe(position, mv, plies), None, (depth / TURN) as u32)
            }
        };
        self.lookahead.meter.allow(self.budget / 16);
        let runner_up =
            self.lookahead.pick(position, RUNNER_UP_DEPTH, Some(mv)).map(|pick| pick.mv);
        let nodes = self.prover.meter.nodes() + self.lookahead.meter.nodes();
        Choice { mv, basis: Basis::Search, runner_up, proof, depth, nodes }
    }

    pub(super) fn allow_proof(&mut self, position: &Position, budget: u64) {
        let exact = position.in_reach().len() <= EXACT_TILES;
        self.prover.meter.allow(if exact { Meter::UNLIMITED } else { budget });
    }

    fn estimate(&mut self, position: &Position) -> Pick {
        self.lookahead.meter.allow(self.budget.saturating_sub(self.prover.meter.nodes()));
        self.lookahead.pick(position, i32::MAX, None).expect("a game that is not over has a turn")
    }

    /// `mv`, unless it overlooks a trap that the races of up to `plies` showed a way round.
    fn made_safe(&mut self, position: &Position, mv: Move, plies: u8) -> Move {
        let survival = plies.saturating_sub(1) | 1;
        self.prover.meter.allow(self.budget / 8);
        if self.prover.wins_with(position, mv, survival) == Ok(false) {
            self.prover.winning_turn(position, survival).ok().flatten().unwrap_or(mv)
        } else {
            mv
        }
    }
}
