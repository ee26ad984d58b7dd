//! How each level picks its move.

use rand::RngExt;

use super::bits::{bit, squares};
use super::board::Board;
use super::eval::{DISC, Weights};
use super::owl;
use super::rules::Move;
use super::search::{Reach, Search, Tables};
use crate::engine::brain::{Basis, Choice};
use crate::engine::level::Level;
use crate::engine::search::{Control, Rng};

/// A player who errs as people do: by looking only so far ahead, by liking discs too much, and now
/// and then by not looking at all.
#[derive(Clone, Copy)]
pub struct Learner {
    plies: u32,
    /// It is exact with so few empty squares.
    exact: u32,
    /// See [`Search::greed`].
    greed: i32,
    /// Moves within so many discs of each other may swap places, so that no two games need be alike.
    whim: i32,
    /// The percentage of its moves that are the first to catch its eye.
    lapses: u32,
}

const MEDIUM: Learner = Learner { plies: 3, exact: 10, greed: 55, whim: 2, lapses: 0 };
/// It looks far enough ahead for a close game with tidy edges. The daily puzzles come from its games,
/// so it is no rung: a change to it changes them all.
pub const PUZZLE_MAKER: Learner = Learner { plies: 4, exact: 12, greed: 33, whim: 2, lapses: 0 };

/// The adaptive ladder, but for its top rung, which is Hard. The first is a shade greedier than a
/// plain count of the discs, which makes it a match for random play. The steps are smallest where
/// children are.
const RUNGS: [Learner; Level::RUNGS as usize - 1] = [
    Learner { plies: 1, exact: 1, greed: 103, whim: 8, lapses: 70 },
    Learner { plies: 1, exact: 1, greed: 96, whim: 8, lapses: 15 },
    Learner { plies: 1, exact: 2, greed: 90, whim: 6, lapses: 5 },
    Learner { plies: 1, exact: 2, greed: 84, whim: 5, lapses: 3 },
    Learner { plies: 1, exact: 3, greed: 80, whim: 4, lapses: 1 },
    Learner { plies: 1, exact: 3, greed: 74, whim: 4, lapses: 0 },
    Learner { plies: 1, exact: 4, greed: 68, whim: 4, lapses: 0 },
    Learner { plies: 2, exact: 6, greed: 63, whim: 3, lapses: 0 },
    Learner { plies: 3, exact: 8, greed: 60, whim: 2, lapses: 0 },
    Learner { plies: 3, exact: 10, greed: 42, whim: 2, lapses: 0 },
    Learner { plies: 5, exact: 14, greed: 10, whim: 2, lapses: 0 },
];

pub fn choose(board: Board, level: Level, rng: &mut Rng, control: &Control) -> Choice<Move> {
    let learner = match level {
        Level::Low => return easy(board, rng),
        Level::Middle => Some(&MEDIUM),
        Level::High => None,
        Level::Adaptive(rung) => RUNGS.get(usize::from(rung)),
    };
    match learner {
        Some(learner) => learner.choose(board, rng, control),
        None => owl::choose(board, control),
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
    any_of(&moves, basis, rng)
}

fn any_of(moves: &[u8], basis: Basis, rng: &mut Rng) -> Choice<Move> {
    let mv = Move(moves[rng.random_range(0..moves.len() as u32) as usize]);
    Choice { mv, basis, runner_up: None, proof: None, depth: 0, nodes: 0 }
}

impl Learner {
    pub fn choose(self, board: Board, rng: &mut Rng, control: &Control) -> Choice<Move> {
        let lapses = self.lapses > 0 && rng.random_ratio(self.lapses, 100);
        if lapses && owl::win_in_one(board).is_none() {
            return any_of(&Vec::from_iter(squares(board.moves())), Basis::Chance, rng);
        }
        let exact = board.empties() <= self.exact;
        let reach = if exact { Reach::EXACT } else { Reach::Plies(self.plies) };
        let tables = Tables::new(2 * self.plies.min(7), self.exact.min(12));
        let mut search = Search::new(Weights::trained(), &tables, control);
        (search.selective, search.greed) = (false, self.greed);

        let rank = |square| {
            let ending = owl::ending(board, square);
            let found = ending.unwrap_or_else(|| search.think(board, bit(square), reach));
            let wins_now = ending.is_some() && found.value > 0;
            // Proven scores are two discs apart, so a bonus of up to one only breaks ties.
            let bonus = match (wins_now, exact) {
                (true, true) => DISC,
                (true, false) => 100 * DISC,
                (false, true) => rng.random_range(0..DISC),
                (false, false) => rng.random_range(0..self.whim * DISC),
            };
            (found.value + bonus, found)
        };
        let liked = squares(board.moves()).map(rank).min_by_key(|&(liking, _)| -liking);
        owl::choice(board, liked.expect("the mover has a move").1, search.nodes)
    }
}
