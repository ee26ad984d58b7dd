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

/// A player who errs as people do: by looking only so far ahead, and by liking discs too much.
#[derive(Clone, Copy)]
struct Learner {
    plies: u32,
    /// It is exact with so few empty squares.
    exact: u32,
    /// See [`Search::greed`].
    greed: i32,
    /// Moves within so many discs of each other may swap places, so that no two games need be alike.
    whim: i32,
}

const MEDIUM: Learner = Learner { plies: 3, exact: 10, greed: 55, whim: 2 };

/// The adaptive ladder, but for its top rung, which is Hard. The first is a shade greedier than a
/// plain count of the discs, so that a player as weak as Easy still wins about half.
const RUNGS: [Learner; Level::RUNGS as usize - 1] = [
    Learner { plies: 1, exact: 1, greed: 103, whim: 8 },
    Learner { plies: 1, exact: 1, greed: 98, whim: 8 },
    Learner { plies: 1, exact: 2, greed: 89, whim: 5 },
    Learner { plies: 1, exact: 3, greed: 77, whim: 4 },
    Learner { plies: 2, exact: 4, greed: 74, whim: 3 },
    Learner { plies: 2, exact: 6, greed: 65, whim: 3 },
    Learner { plies: 3, exact: 8, greed: 62, whim: 2 },
    Learner { plies: 3, exact: 10, greed: 48, whim: 2 },
    Learner { plies: 4, exact: 12, greed: 33, whim: 2 },
    Learner { plies: 5, exact: 14, greed: 10, whim: 2 },
    Learner { plies: 8, exact: 16, greed: 0, whim: 1 },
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
    let mv = Move(moves[rng.random_range(0..moves.len() as u32) as usize]);
    Choice { mv, basis, runner_up: None, proof: None, depth: 0, nodes: 0 }
}

impl Learner {
    fn choose(self, board: Board, rng: &mut Rng, control: &Control) -> Choice<Move> {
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
