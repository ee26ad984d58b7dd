//! How each level picks its move.

use rand::RngExt;

use super::bits::{bit, squares};
use super::board::Board;
use super::eval::{DISC, Weights};
use super::rules::Move;
use super::search::{Reach, Search, Tables};
use super::{ladder, owl};
use crate::engine::brain::{Basis, Choice};
use crate::engine::level::Level;
use crate::engine::search::{Control, Rng};

/// A player who errs as people do: by looking only so far ahead, by liking discs too much, and by
/// judging roughly.
#[derive(Clone, Copy)]
pub struct Learner {
    pub plies: u32,
    /// It is exact with so few empty squares.
    pub exact: u32,
    /// See [`Search::greed`].
    pub greed: i32,
    /// Moves within so many discs of each other may swap places, so that no two games need be alike.
    pub whim: i32,
}

const MEDIUM: Learner = Learner { plies: 3, exact: 10, greed: 55, whim: 2 };
/// It looks far enough ahead for a close game with tidy edges. The daily puzzles come from its games,
/// so it is no rung: a change to it changes them all.
pub const PUZZLE_MAKER: Learner = Learner { plies: 4, exact: 12, greed: 33, whim: 2 };
/// A glance that settles on a move this far below its best has not chosen it on its merits.
const CARELESS: i32 = 2 * DISC;

pub fn choose(board: Board, level: Level, rng: &mut Rng, control: &Control) -> Choice<Move> {
    match level {
        Level::Low => easy(board, rng),
        Level::Middle => MEDIUM.choose(board, rng, control),
        Level::High => owl::choose(board, control),
        Level::Adaptive(rung) => ladder::choose(board, rung, rng, control),
    }
}

/// On a coin toss a move that flips most, and otherwise any move.
fn easy(board: Board, rng: &mut Rng) -> Choice<Move> {
    let basis = if rng.random() { Basis::Habit } else { Basis::Chance };
    let mut moves: Vec<_> = squares(board.moves()).collect();
    if basis == Basis::Habit {
        let flips = |&square: &u8| board.flips(square).count_ones();
        let most = moves.iter().map(flips).max();
        moves.retain(|square| Some(flips(square)) == most);
    }
    let mv = Move(moves[rng.random_range(0..moves.len() as u32) as usize]);
    Choice { mv, basis, runner_up: None, proof: None, depth: 0, nodes: 0 }
}

impl Learner {
    pub fn choose(self, board: Board, rng: &mut Rng, control: &Control) -> Choice<Move> {
        self.leaning(board, 0, 0, rng, control)
    }

    /// Its move, if it values the `liked` squares `pull` discs too highly until it is exact.
    pub fn leaning(
        self,
        board: Board,
        liked: u64,
        pull: i32,
        rng: &mut Rng,
        control: &Control,
    ) -> Choice<Move> {
        let exact = board.empties() <= self.exact;
        let reach = if exact { Reach::EXACT } else { Reach::Plies(self.plies) };
        let tables = Tables::new(2 * self.plies.min(7), self.exact.min(12));
        let mut search = Search::new(Weights::trained(), &tables, control);
        (search.selective, search.greed) = (false, self.greed);

        let mut best = i32::MIN;
        let rank = |square| {
            let ending = owl::ending(board, square);
            let found = ending.unwrap_or_else(|| search.think(board, bit(square), reach));
            let wins_now = ending.is_some() && found.value > 0;
            // Proven scores are two discs apart, so a bonus of up to one only breaks ties.
            let bonus = match (wins_now, exact) {
                (true, true) => DISC,
                (true, false) => 100 * DISC,
                (false, true) => rng.random_range(0..DISC),
                (false, false) => {
                    rng.random_range(0..self.whim * DISC)
                        + pull * DISC * i32::from(liked & bit(square) != 0)
                }
            };
            best = best.max(found.value);
            (found.value + bonus, found)
        };
        let ranked = squares(board.moves()).map(rank).min_by_key(|&(liking, _)| -liking);
        let (_, found) = ranked.expect("the mover has a move");
        let choice = owl::choice(board, found, search.nodes);
        let is_careless =
            self.plies == 1 && choice.proof.is_none() && found.value < best - CARELESS;
        Choice { basis: if is_careless { Basis::Chance } else { Basis::Search }, ..choice }
    }
}
