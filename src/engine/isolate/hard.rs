//! Hard and the owl: a proof where one is in reach, and otherwise the selective search.

use rand::RngExt;

use super::judge::UNIT;
use super::lookahead::{Lookahead, Pick, TURN};
use super::meter::Meter;
use super::solver::{Ending, Prover, SWEPT_TILES, by_looks};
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
/// With no more tiles than this in reach, every rung that thinks plays perfectly,
const EXACT_TILES: u32 = 15;
/// in this many nodes, which is twice what the most tiles out of reach can make it take.
const EXACT_NODES: u64 = 16_000_000;

/// The nodes for one turn.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    /// For both searches, on open ice.
    pub open: u64,
    /// For the proof, on a patch that can be swept.
    pub patch: u64,
    /// The same with no more than [`EXACT_TILES`] in reach.
    pub exact: u64,
}

impl Budget {
    pub const fn of(nodes: u64) -> Budget {
        Budget { open: nodes, patch: nodes / 4 * 3, exact: EXACT_NODES }
    }

    pub fn for_proof(self, position: &Position) -> u64 {
        match position.in_reach().len() {
            tiles if tiles <= EXACT_TILES => self.exact,
            tiles if tiles <= SWEPT_TILES => self.patch,
            tiles if tiles <= PROVABLE_TILES => self.open / 4,
            _ => self.open / 32,
        }
    }
}

/// The two searches, which the owl goes on to use with their tables warm.
pub struct Thinker {
    pub(super) prover: Prover,
    pub(super) lookahead: Lookahead<'static>,
    pub(super) budget: Budget,
}

impl Thinker {
    pub fn new(nodes: u64, control: &Control) -> Thinker {
        let prover = Prover::new(Meter::new(0, control), nodes / 4);
        Thinker { prover, lookahead: Lookahead::new(nodes, control), budget: Budget::of(nodes) }
    }

    /// Lets `rng` settle close calls in the opening.
    pub fn varied(mut self, position: &Position, rng: &mut Rng) -> Thinker {
        if position.free.len() > OPENING_TILES {
            (self.lookahead.blur, self.lookahead.salt) = (OPENING_BLUR, rng.random());
        }
        self
    }

    /// With a proof, the choice's depth is its [`ending`].
    pub fn choose(&mut self, position: &Position) -> Choice<Move> {
        let start = self.nodes();
        let (mv, proof, depth) = match self.prove(position) {
            Ok((mv, ending)) => (mv, Some(ending.proof()), ending.0.into()),
            Err(plies) => {
                self.lookahead.meter.allow(self.budget.open.saturating_sub(self.nodes() - start));
                let Pick { mv, depth, .. } = self.lookahead.pick(position, i32::MAX);
                let mv = self.made_safe(position, mv, plies);
                match self.made_sound(position, mv) {
                    Some((mv, ending)) => (mv, Some(ending.proof()), ending.0.into()),
                    None => (mv, None, (depth / TURN) as u32),
                }
            }
        };
        let nodes = self.nodes() - start;
        Choice { mv, basis: Basis::Search, runner_up: None, proof, depth, nodes }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.prover.meter.nodes() + self.lookahead.meter.nodes()
    }

    /// The best turn and its ending, or else the longest race that was finished.
    fn prove(&mut self, position: &Position) -> Result<(Move, Ending), u8> {
        let nodes = self.budget.for_proof(position);
        self.prover.meter.allow(nodes);
        let ending = self.prover.ending(position)?;
        // That race has been run once, so its first turn seldom takes long to find.
        self.prover.meter.allow(nodes.max(self.budget.open));
        let mv = self.prover.best_turn(position, ending).map_err(|_| ending.0 - 1)?;
        Ok((mv, ending))
    }

    /// A turn that keeps the result, if the budget was enough to find that but not its distance.
    fn made_sound(&mut self, position: &Position, mv: Move) -> Option<(Move, Ending)> {
        self.prover.meter.allow(0);
        let winners = self.prover.winners(position)?;
        let winner = [mv].into_iter().chain(by_looks(position)).find(|mv| winners.contains(mv));
        Some((winner.unwrap_or(mv), Ending::latest(position, winner.is_some())))
    }

    /// `mv`, unless it overlooks a trap that the races of up to `plies` showed a way round.
    fn made_safe(&mut self, position: &Position, mv: Move, plies: u8) -> Move {
        let survival = plies.saturating_sub(1) | 1;
        self.prover.meter.allow(self.budget.open / 8);
        if self.prover.wins_with(position, mv, survival) == Ok(false) {
            self.prover.winning_turn(position, survival).ok().flatten().unwrap_or(mv)
        } else {
            mv
        }
    }
}

/// The ending that a [`Thinker`] has proven for its `choice`: exact if it is a near one.
pub(super) fn ending(choice: &Choice<Move>) -> Option<Ending> {
    choice.proof.map(|_| Ending(choice.depth as u8))
}
