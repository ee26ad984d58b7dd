//! What every game's searches provide.
//!
//! Each function takes a position that is not over and where no pass is due, and its answer depends
//! on its arguments alone: limits are node counts, arithmetic is on integers, and no table carries
//! anything over from an earlier call. Only a [`Solver`] remembers.

use serde::{Deserialize, Serialize};

use super::coach::puzzle::Sorting;
use super::game::{Game, Verdict};
use super::games::GameId;
use super::level::Level;
use super::owl::{Harm, Tutor};
use super::reason::{Explanation, Idea};
use super::search::{Control, Rng};
use crate::text::Phrase;

/// A result that holds against every defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    pub verdict: Verdict,
    /// The exact score, as `solve` gives it, where that is known too.
    pub score: Option<i32>,
}

/// How a move was arrived at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    Search,
    /// A rule of thumb with no lookahead.
    Habit,
    Chance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice<M> {
    pub mv: M,
    pub basis: Basis,
    /// The next best move, where the search knows it.
    pub runner_up: Option<M>,
    /// The result after the move, for its player.
    pub proof: Option<Proof>,
    pub depth: u32,
    pub nodes: u64,
}

/// What a move is worth to its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Value {
    /// Winning chances in thousandths. Proven results are 0, 500 and 1000; estimates lie between
    /// 10 and 990.
    pub chance: u16,
    pub proof: Option<Proof>,
    /// A small number to show a player, in the game's own unit. Higher is better.
    pub estimate: i32,
}

impl Value {
    /// In a game with no margin, a proven win's estimate is this less the plies that it takes, and
    /// a loss's is the opposite.
    pub const PROVEN: i32 = 100;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SolveOptions {
    /// Score every legal move.
    pub all: bool,
    pub threads: usize,
    pub book: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution<M> {
    pub mv: M,
    pub score: i32,
    pub nodes: u64,
    /// Every legal move with its score, if asked for.
    pub scores: Vec<(M, i32)>,
}

/// An exact solver. It keeps its table from one position to the next.
pub trait Solver<G: Game>: Default + Send {
    /// Where to give up unless told otherwise, if the game has positions that no search finishes.
    const DEFAULT_NODES: Option<u64> = None;

    fn solve(
        &mut self,
        position: &G,
        options: SolveOptions,
        control: &Control,
    ) -> Solution<G::Move>;
}

pub trait Brain: Game + Default {
    const GAME: GameId;
    const PUZZLES: Sorting = Sorting::PLAIN;

    type Idea: Idea;
    type Harm: Harm;
    type Tutor: Tutor<Self>;
    type Solver: Solver<Self>;

    /// The computer's move.
    fn choose(&self, level: Level, rng: &mut Rng, control: &Control) -> Choice<Self::Move>;

    /// The owl's move, at full strength.
    fn hint(&self, control: &Control) -> Choice<Self::Move>;

    /// The true reason that best explains the computer's `choice`, with no survey of the others.
    fn explain(&self, choice: &Choice<Self::Move>) -> Explanation<Self::Idea>;

    /// The move as a sentence names it. It names each of the move's cells.
    fn spoken(mv: Self::Move) -> Phrase {
        mv.to_string().into()
    }

    /// A position that the mover can win, as the moves to it from the start without passes, and
    /// every winning move. At most a quarter of the legal moves win, and none ends the game.
    fn puzzle(rng: &mut Rng, control: &Control) -> Puzzle<Self::Move>;

    /// Whether it is worth valuing the moves here in search of a puzzle with a theme.
    fn may_be_puzzle(&self) -> bool {
        true
    }

    /// The number of leaves `depth` plies from here.
    fn perft(&self, depth: u32) -> u64;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle<M> {
    pub moves: Vec<M>,
    pub answers: Vec<M>,
}
