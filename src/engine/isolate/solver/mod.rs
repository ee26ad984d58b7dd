//! Proofs that hold against every legal turn.
//!
//! Every question is put as a *race* of so many plies (turns of either side): a penguin that cannot
//! step loses it, and otherwise the one that makes the last ply's step wins it. So the mover wins a
//! race of 4 if it can trap the other in two turns, and one of 5 if it can make three more steps.
//! A race that is longer than the ice can last is the game itself.

mod exact;
mod patch;
mod race;
mod sweep;
mod table;

pub use exact::Exact;

use super::judge::{Judge, TRAINED};
use super::meter::{Meter, Spent};
use super::{Move, Position};
use crate::engine::brain::Proof;
use crate::engine::game::{Game, Verdict};
use race::Race;
use table::Table;

/// In play, a patch with no more tiles than this in reach is swept, in 16 MB at most.
pub const SWEPT_TILES: u32 = 17;
/// A shorter race is quicker to search.
const SHORTEST_SWEEP: u8 = 9;
/// A small patch that outlasts this is a waiting game, which can use up every tile on the board.
pub const LONGEST_ONE_BY_ONE: u8 = 12;

/// How a game ends when the winner hurries and the loser holds out: the ply that cannot be made,
/// counting the mover's turn as the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending(pub u8);

impl Ending {
    /// The ending, if the mover's result in a race of `plies` shows one and no shorter race did.
    fn shown_by(plies: u8, won: bool) -> Option<Ending> {
        Some(Ending(plies)).filter(|ending| ending.is_win() == won)
    }

    /// The last ending with this result that the ice allows.
    pub fn latest(position: &Position, won: bool) -> Ending {
        let plies = Prover::whole_game(position);
        Ending::shown_by(plies, won).unwrap_or(Ending(plies - 1))
    }

    /// The turns that the winner takes.
    pub fn turns(self) -> u32 {
        u32::from(self.0 / 2)
    }

    pub fn is_win(self) -> bool {
        self.0.is_multiple_of(2)
    }

    pub fn score(self) -> i32 {
        if self.is_win() { 1 } else { -1 }
    }

    pub fn proof(self) -> Proof {
        Proof { verdict: Verdict::of_score(self.score()), score: Some(self.score()) }
    }
}

pub struct Prover {
    pub meter: Meter,
    /// A long race is swept, not searched, if no more tiles than this are in reach.
    pub sweep_tiles: u32,
    /// For a sweep. A search has one.
    pub threads: usize,
    table: Table,
    /// The winning turns of the races that were swept in one position.
    swept: Vec<(Race, Vec<Move>)>,
}

impl Prover {
    /// The table is made to suit a search of about `nodes`.
    pub fn new(meter: Meter, nodes: u64) -> Prover {
        let table = Table::new((nodes / 16).clamp(1 << 10, 1 << 20) as usize);
        Prover { meter, sweep_tiles: SWEPT_TILES, threads: 1, table, swept: Vec::new() }
    }

    /// The length of a race that nobody can finish, since each turn sinks a tile.
    pub fn whole_game(position: &Position) -> u8 {
        position.free.len() as u8 + 1
    }

    /// Whether the mover wins the race.
    pub fn wins(&mut self, position: &Position, plies: u8) -> Result<bool, Spent> {
        let race = Race::new(position, plies);
        match self.sweep(race)? {
            Some(wins) => Ok(!wins.is_empty()),
            None => Ok(self.run(race)?.won),
        }
    }

    /// Whether the mover wins the race by starting with `mv`.
    pub fn wins_with(&mut self, position: &Position, mv: Move, plies: u8) -> Result<bool, Spent> {
        if plies <= 1 {
            return Ok(true);
        }
        let (race, stepped) = (Race::new(position, plies), position.stepped(mv.step));
        if let Some(wins) = self.sweep(race)? {
            return Ok(wins.contains(&mv));
        }
        // The table keeps this answer, which settles most of the step's removals.
        let idle = self.run(race.next(stepped.passed()))?;
        if idle.needs.contains(mv.removal) {
            Ok(!self.run(race.next(stepped.sunk(mv.removal)))?.won)
        } else {
            Ok(!idle.won)
        }
    }

    /// The best-looking turn that wins the race.
    pub fn winning_turn(&mut self, position: &Position, plies: u8) -> Result<Option<Move>, Spent> {
        for mv in by_looks(position) {
            if self.wins_with(position, mv, plies)? {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    /// The quickest win or the longest defence, in a position whose `ending` is known.
    pub fn best_turn(&mut self, position: &Position, ending: Ending) -> Result<Move, Spent> {
        let plies = if ending.is_win() { ending.0 } else { ending.0.saturating_sub(2) };
        Ok(self.winning_turn(position, plies)?.unwrap_or_else(|| by_looks(position)[0]))
    }

    /// Every turn that wins the game, on a small patch that is swept already or within the budget.
    pub fn winners(&mut self, position: &Position) -> Option<Vec<Move>> {
        let plies = Prover::whole_game(position);
        let is_tiny = position.in_reach().len() < sweep::FEWEST_TILES || plies < SHORTEST_SWEEP;
        if !is_tiny {
            return self.sweep(Race::new(position, plies)).ok()?.map(<[Move]>::to_vec);
        }
        let mut wins = Vec::new();
        for mv in position.legal_moves() {
            wins.extend(self.wins_with(position, mv, plies).ok()?.then_some(mv));
        }
        Some(wins)
    }

    /// Runs longer and longer races. If the budget ends first, gives the longest that was finished.
    pub fn ending(&mut self, position: &Position) -> Result<Ending, u8> {
        let mut plies = 1;
        loop {
            if plies == SHORTEST_SWEEP
                && let Some(winners) = self.winners(position)
            {
                return self.distant_ending(position, !winners.is_empty()).ok_or(plies - 1);
            }
            let won = self.wins(position, plies).map_err(|Spent| plies - 1)?;
            match Ending::shown_by(plies, won) {
                Some(ending) => return Ok(ending),
                None => plies += 1,
            }
        }
    }

    /// An ending that is too far off to search for: the nearest few in turn, and then by halving.
    fn distant_ending(&mut self, position: &Position, won: bool) -> Option<Ending> {
        let (mut soonest, mut latest) =
            (SHORTEST_SWEEP + u8::from(won), Ending::latest(position, won).0);
        while soonest < latest {
            let skipped = if soonest > LONGEST_ONE_BY_ONE { (latest - soonest) / 4 } else { 0 };
            let plies = soonest + 2 * skipped;
            // Where a sweep is beyond the budget, a search has no hope.
            if self.is_small(position) {
                self.sweep(Race::new(position, plies)).ok()??;
            }
            if self.wins(position, plies).ok()? == won {
                latest = plies;
            } else {
                soonest = plies + 2;
            }
        }
        Some(Ending(latest))
    }

    /// The ending that each of `moves` leads to, if it is within `longest` plies and the budget.
    pub fn endings(
        &mut self,
        position: &Position,
        moves: &[Move],
        longest: u8,
    ) -> Vec<Option<Ending>> {
        let whole_game = Prover::whole_game(position);
        let winners = self.swept(Race::new(position, whole_game)).map(<[Move]>::to_vec);
        let mut endings = vec![None; moves.len()];
        for plies in 2..=longest.min(whole_game) {
            for (&mv, ending) in moves.iter().zip(&mut endings).filter(|pair| pair.1.is_none()) {
                if winners.as_ref().is_some_and(|won| won.contains(&mv) != Ending(plies).is_win()) {
                    continue;
                }
                let Ok(won) = self.wins_with(position, mv, plies) else { return endings };
                *ending = Ending::shown_by(plies, won);
            }
        }
        endings
    }

    fn is_small(&self, position: &Position) -> bool {
        let sizes = sweep::FEWEST_TILES..=self.sweep_tiles.min(sweep::MOST_TILES);
        sizes.contains(&position.in_reach().len())
    }

    fn swept(&self, race: Race) -> Option<&[Move]> {
        self.swept.iter().find(|(swept, _)| *swept == race).map(|(_, wins)| wins.as_slice())
    }

    /// The turns that win `race`, unless it is better searched or too large for the budget.
    fn sweep(&mut self, race: Race) -> Result<Option<&[Move]>, Spent> {
        let Race { position, plies, .. } = race;
        if plies >= SHORTEST_SWEEP
            && self.is_small(&position)
            && self.swept(race).is_none()
            && self.meter.can_afford(sweep::cost(&position, plies))
        {
            let wins = sweep::winning_turns(&position, plies, self.threads, &mut self.meter)?;
            self.swept.retain(|(swept, _)| swept.position == position);
            self.swept.push((race, wins));
        }
        Ok(self.swept(race))
    }
}

/// Every legal turn, the best at a glance first.
pub fn by_looks(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves();
    // The judge cannot tell apart turns that end the game, so the tidier removal goes first.
    let far = |mv: &Move| !position.them.neighbours().contains(mv.removal);
    moves.sort_by_cached_key(|mv| (TRAINED.judge(&position.play(*mv)), far(mv)));
    moves
}
