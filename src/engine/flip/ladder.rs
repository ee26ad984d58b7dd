//! How the characters of the ladder play. Each is a [`Learner`] with a habit, but the last is Hard.

use super::bits::{CORNERS, EDGES, RAYS, bit, by_empty_corners, spread, squares};
use super::board::Board;
use super::levels::Learner;
use super::owl;
use super::rules::Move;
use crate::engine::brain::{Basis, Choice};
use crate::engine::level::Level;
use crate::engine::search::{Control, Rng};

/// The moves that a character is drawn to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Habit {
    AnythingButCorners,
    MostFlips,
    BesideEmptyCorners,
    Edges,
    /// Those that flip along a row or a column. It tends to overlook the rest.
    Straight,
    /// Those that flip the most discs that touch an empty square.
    Walls,
    Inland,
    /// The squares with the fewest empty neighbours.
    Holes,
    FewestFlips,
    FewestReplies,
    /// Those whose flips touch the fewest empty squares.
    Quiet,
}

#[derive(Clone, Copy)]
pub struct Character {
    pub habit: Habit,
    /// How many discs it would give to indulge the habit.
    pub pull: i32,
    pub mind: Learner,
}

const fn character(habit: Habit, pull: i32, mind: [u8; 4]) -> Character {
    let [plies, exact, greed, whim] = mind;
    let (plies, exact, greed, whim) = (plies as u32, exact as u32, greed as i32, whim as i32);
    Character { habit, pull, mind: Learner { plies, exact, greed, whim } }
}

/// The habit, its pull, and the [`Learner`]'s plies, exact ending, greed and whim.
pub const CHARACTERS: [Character; Level::RUNGS as usize - 1] = [
    character(Habit::AnythingButCorners, 8, [1, 1, 77, 16]),
    character(Habit::MostFlips, 3, [1, 1, 92, 8]),
    character(Habit::BesideEmptyCorners, 3, [1, 2, 75, 6]),
    character(Habit::Edges, 3, [1, 2, 81, 7]),
    character(Habit::Straight, 6, [1, 3, 66, 4]),
    character(Habit::Walls, 3, [1, 3, 62, 4]),
    character(Habit::Inland, 2, [1, 4, 68, 3]),
    character(Habit::Holes, 3, [2, 6, 66, 3]),
    character(Habit::FewestFlips, 3, [3, 8, 64, 2]),
    character(Habit::FewestReplies, 3, [3, 10, 42, 2]),
    character(Habit::Quiet, 3, [5, 14, 10, 2]),
];

/// With more whim than this, even the move that looks best was picked by luck.
const GUESSING: i32 = 7;

pub fn choose(board: Board, rung: u8, rng: &mut Rng, control: &Control) -> Choice<Move> {
    match CHARACTERS.get(usize::from(rung)) {
        Some(character) => character.choose(board, rng, control),
        None => owl::choose(board, control),
    }
}

impl Character {
    pub fn choose(self, board: Board, rng: &mut Rng, control: &Control) -> Choice<Move> {
        let liked = self.habit.moves(board);
        let mut choice = self.mind.leaning(board, liked, self.pull, rng, control);
        let grabs = self.habit == Habit::MostFlips && liked & bit(choice.mv.0) != 0;
        if choice.proof.is_none() && grabs {
            choice.basis = Basis::Habit;
        } else if choice.proof.is_none() && self.mind.whim > GUESSING {
            choice.basis = Basis::Chance;
        }
        choice
    }
}

impl Habit {
    fn moves(self, board: Board) -> u64 {
        let empty = board.empty();
        let count = |set: u64| set.count_ones() as i32;
        let straight = |square: u8| [0, 1, 4, 5].map(|ray| RAYS[usize::from(square)][ray]);
        match self {
            Habit::AnythingButCorners => !CORNERS,
            Habit::MostFlips => most(board, |square| count(board.flips(square))),
            Habit::BesideEmptyCorners => by_empty_corners(empty),
            Habit::Edges => EDGES,
            Habit::Straight => most(board, |square| {
                i32::from(board.flips(square) & straight(square).iter().sum::<u64>() != 0)
            }),
            Habit::Walls => {
                most(board, |square| count(board.flips(square) & spread(empty ^ bit(square))))
            }
            Habit::Inland => !EDGES | CORNERS,
            Habit::Holes => most(board, |square| -count(spread(bit(square)) & empty)),
            Habit::FewestFlips => most(board, |square| -count(board.flips(square))),
            Habit::FewestReplies => most(board, |square| -count(board.play(square).moves())),
            Habit::Quiet => most(board, |square| -count(spread(board.flips(square)) & empty)),
        }
    }
}

/// The moves that have the most of `measure`.
fn most(board: Board, measure: impl Fn(u8) -> i32) -> u64 {
    let top = squares(board.moves()).map(&measure).max();
    squares(board.moves()).filter(|&square| Some(measure(square)) == top).map(bit).sum()
}
