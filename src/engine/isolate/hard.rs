//! Hard and the owl: a proof where one is in reach, and otherwise the selective search.

use rand::RngExt;

use super::costs::Costs;
use super::judge::UNIT;
use super::lookahead::{Lookahead, Pick, TURN};
use super::meter::Meter;
use super::network::NETWORK;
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
/// With a score under this, Hard takes its game for lost, and plays for a mistake. The turn that a
/// deep search prefers gives up ice to put off a win that the other side has seldom seen. So it
/// looks only this far, which is about as far as a good opponent does.
const LOSING: i32 = -3 * UNIT / 2;
const HOPEFUL_DEPTH: i32 = 6 * TURN;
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
    /// Hard's search in a lost game. The other's table knows too much.
    hopeful: Option<Lookahead<'static>>,
}

impl Thinker {
    pub fn new(nodes: u64, control: &Control) -> Thinker {
        let prover = Prover::new(Meter::new(0, control), nodes / 4);
        let lookahead = keen_lookahead(nodes, control);
        Thinker { prover, lookahead, budget: Budget::of(nodes), hopeful: None }
    }

    /// Hard's turn: the owl's, but `rng` settles close calls in the opening, and it plays for a
    /// mistake in a game that looks [lost](LOSING).
    pub fn play(position: &Position, nodes: u64, rng: &mut Rng, control: &Control) -> Choice<Move> {
        let mut thinker = Thinker::new(nodes, control);
        thinker.hopeful = Some(keen_lookahead(nodes / 4, control));
        if position.free.len() > OPENING_TILES {
            (thinker.lookahead.blur, thinker.lookahead.salt) = (OPENING_BLUR, rng.random());
        }
        thinker.choose(position)
    }

    /// With a proof, the choice's depth is its [`ending`].
    pub fn choose(&mut self, position: &Position) -> Choice<Move> {
        let start = self.nodes();
        let (mv, proof, depth) = match self.prove(position) {
            Ok((mv, ending)) => (mv, Some(ending.proof()), ending.0.into()),
            Err(plies) => {
                self.lookahead.meter.allow(self.budget.open.saturating_sub(self.nodes() - start));
                let deep = self.lookahead.pick(position, i32::MAX);
                let hopeful = self.hopeful.as_mut().filter(|_| deep.score < LOSING);
                let Pick { mv, depth, .. } =
                    hopeful.map_or(deep, |it| it.pick(position, HOPEFUL_DEPTH));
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
        let hopeful = self.hopeful.as_ref().map_or(0, |it| it.meter.nodes());
        self.prover.meter.nodes() + self.lookahead.meter.nodes() + hopeful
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

fn keen_lookahead(nodes: u64, control: &Control) -> Lookahead<'static> {
    let mut lookahead = Lookahead::new(&NETWORK, nodes, control);
    lookahead.costs = Costs::KEEN;
    lookahead
}

/// The ending that a [`Thinker`] has proven for its `choice`: exact if it is a near one.
pub(super) fn ending(choice: &Choice<Move>) -> Option<Ending> {
    choice.proof.map(|_| Ending(choice.depth as u8))
}
