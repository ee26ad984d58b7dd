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

use super::judge::TRAINED;
use super::meter::{Meter, Spent};
use super::{Move, Position};
use crate::engine::brain::Proof;
use crate::engine::game::{Game, Verdict};
use race::Race;
use table::Table;

/// With no more tiles than this in reach, any race is over in a fraction of a second and 5 MB.
pub const EXACT_TILES: u32 = 15;
/// A shorter race is quicker to search.
const SHORTEST_SWEEP: u8 = 9;
/// A small patch that outlasts this is a waiting game, which can use up every tile on the board.
const LONGEST_ONE_BY_ONE: u8 = 12;

/// How a game ends when the winner hurries and the loser holds out: the ply that cannot be made,
/// counting the mover's turn as the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending(pub u8);

impl Ending {
    /// The ending, if the mover's result in a race of `plies` shows one and no shorter race did.
    fn shown_by(plies: u8, won: bool) -> Option<Ending> {
        Some(Ending(plies)).filter(|ending| ending.is_win() == won)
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
    table: Table,
    /// The winning turns of the races that were swept in one position.
    swept: Vec<(Race, Vec<Move>)>,
}

impl Prover {
    /// The table is made to suit a search of about `nodes`.
    pub fn new(meter: Meter, nodes: u64) -> Prover {
        let table = Table::new((nodes / 16).clamp(1 << 10, 1 << 20) as usize);
        Prover { meter, sweep_tiles: EXACT_TILES, table, swept: Vec::new() }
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
    pub fn best_turn(&mut self, position: &Position, ending: Ending) -> Move {
        // That race has been run once, so finding its first turn needs no budget.
        self.meter.allow(Meter::UNLIMITED);
        let plies = if ending.is_win() { ending.0 } else { ending.0.saturating_sub(2) };
        let found = self.winning_turn(position, plies);
        found.ok().flatten().unwrap_or_else(|| by_looks(position)[0])
    }

    /// Runs longer and longer races. If the budget ends first, gives the longest that was finished.
    pub fn ending(&mut self, position: &Position) -> Result<Ending, u8> {
        let mut plies = 1;
        loop {
            if plies > LONGEST_ONE_BY_ONE && self.is_small(position) {
                return self.distant_ending(position, plies).map_err(|Spent| plies - 1);
            }
            let won = self.wins(position, plies).map_err(|Spent| plies - 1)?;
            match Ending::shown_by(plies, won) {
                Some(ending) => return Ok(ending),
                None => plies += 1,
            }
        }
    }

    /// An ending that no race shorter than `shortest` showed, found by halving.
    fn distant_ending(&mut self, position: &Position, shortest: u8) -> Result<Ending, Spent> {
        let longest = Prover::whole_game(position);
        let won = self.wins(position, longest)?;
        let endings: Vec<_> =
            (shortest..=longest).map(Ending).filter(|end| end.is_win() == won).collect();
        let first = endings.partition_point(|end| self.wins(position, end.0) == Ok(!won));
        self.meter.check().map(|()| endings[first])
    }

    /// The ending that each of `moves` leads to, as far as the budget goes.
    pub fn endings(&mut self, position: &Position, moves: &[Move]) -> Vec<Option<Ending>> {
        let mut endings = vec![None; moves.len()];
        for plies in 2..=Prover::whole_game(position) {
            for (&mv, ending) in moves.iter().zip(&mut endings).filter(|pair| pair.1.is_none()) {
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

    /// The turns that win `race`, unless it is better searched.
    fn sweep(&mut self, race: Race) -> Result<Option<&[Move]>, Spent> {
        if race.plies < SHORTEST_SWEEP || !self.is_small(&race.position) {
            return Ok(None);
        }
        self.swept.retain(|(swept, _)| swept.position == race.position);
        if self.swept.iter().all(|(swept, _)| *swept != race) {
            let wins = sweep::winning_turns(&race.position, race.plies, 1, &mut self.meter)?;
            self.swept.push((race, wins));
        }
        Ok(self.swept.iter().find(|(swept, _)| *swept == race).map(|(_, wins)| wins.as_slice()))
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
