//! What a game supplies so that the owl can tell its good moves from its bad ones.

use std::fmt::Debug;

use serde::Serialize;

use crate::engine::brain::{Brain, Choice, Value};
use crate::engine::line::Line;
use crate::engine::reason::Mark;
use crate::engine::search::Control;

/// The most moves in a line that the owl shows.
pub const LONGEST_LINE: usize = 10;

/// The study of one position, which may keep its tables warm from call to call. Every call has a
/// node budget.
///
/// [`Tutor::survey`] comes first and once, then [`Tutor::ideas`] for some moves, at most one
/// [`Tutor::refute`], and at most one [`Tutor::show`]. A hint's foil and the answer to "why not?"
/// take the same steps, and so agree.
pub trait Tutor<G: Brain> {
    fn new(position: &G, control: &Control) -> Self;

    /// Values the moves within the budget for `scope`.
    fn survey(&mut self, scope: Scope<G::Move>) -> Survey<G::Move>;

    /// Every idea that is true of `mv`, the one that teaches most first. It is asked of good and bad
    /// moves alike. The survey serves only for an `outcome`, and an `instead`, which must not hold.
    fn ideas(&mut self, mv: G::Move, survey: &Survey<G::Move>) -> Vec<G::Idea>;

    /// The cells of `idea`, without those of the move itself.
    fn marks(&self, mv: G::Move, idea: &G::Idea) -> Vec<Mark>;

    /// The moves after `mv`, without passes, that it takes to see `idea`. Best play if it is `None`.
    fn show(&mut self, mv: G::Move, idea: Option<&G::Idea>) -> Vec<G::Move>;

    /// How much `mv` appeals to a learner. The failing move with the most is the foil.
    fn appeal(&self, mv: G::Move) -> i32;

    /// What goes wrong after `mv`, which is worth less than `better`. In a review the two may have
    /// the same result, as when `mv` hastens a loss or misses a win in one.
    fn refute(&mut self, mv: G::Move, better: G::Move) -> Refutation<G>;

    /// What a move gave away in discs, speed or the like, whether or not the result changed. It is
    /// on the scale of winning chances: up to 60 is good, over 150 a mistake, over 300 a blunder.
    fn waste(played: Value, best: Value) -> u16;

    /// What decided a finished game that somebody won, in a second at most.
    fn decider(game: &Line<G>, control: &Control) -> Option<Decider>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope<M> {
    /// Every legal move, beside the move of [`Brain::hint`]. Standings matter more than values.
    Hint,
    /// Every legal move, with values that a player will read.
    Values,
    /// The best move, the one played, and any others that come cheap. A whole game of these, each
    /// with a refutation, takes under ten seconds.
    Review { played: M },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey<M> {
    /// The best move.
    pub choice: Choice<M>,
    /// Other moves that are just as strong. The owl gives one if only that has a telling idea.
    pub equals: Vec<M>,
    /// The best move is among them.
    pub moves: Vec<Rated<M>>,
}

impl<M: Copy + Eq> Survey<M> {
    pub fn rating(&self, mv: M) -> Option<Rated<M>> {
        self.moves.iter().copied().find(|rated| rated.mv == mv)
    }

    /// Whether `mv` was valued, and does not hold.
    pub fn is_worse(&self, mv: M) -> bool {
        self.rating(mv).is_some_and(|rated| rated.standing != Standing::Holds)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rated<M> {
    pub mv: M,
    pub value: Value,
    pub standing: Standing,
}

/// Ordered from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// It keeps the result and costs little. A slower win holds, and so does a quicker loss.
    Holds,
    /// It costs too much to hold, and yet does not fail.
    Slips,
    /// It gives the result away or, where that is unknown, costs a lot.
    Fails,
}

/// A game's own kind of harm. Serialises with `#[serde(tag = "kind")]`.
///
/// Its sentences are `<game>.harm.<kind>.warning`, `.review` and `.fault`, with its fields as gaps.
pub trait Harm: Serialize + Debug {
    /// Whether the line puts it on the board. Otherwise it is a chance that the move let slip.
    fn is_shown(&self) -> bool;

    /// What stands for the kind in the keys of its sentences, where it has several sets of them.
    fn wording(&self) -> Option<&'static str> {
        None
    }
}

#[derive(Debug)]
pub struct Refutation<G: Brain> {
    /// The moves that follow, without passes, until the harm is on the board.
    pub line: Vec<G::Move>,
    pub harm: Option<G::Harm>,
    /// Drawn on the position before the move. The two moves' own cells are added by the caller.
    pub marks: Vec<Mark>,
}

/// What decided a game that somebody won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decider {
    /// Its sentences are `<game>.decided.<name>.won`, `.lost` and `.named`.
    pub name: &'static str,
    /// Besides `winner` and `loser`.
    pub gaps: Vec<(&'static str, crate::text::Value)>,
    /// Drawn on the final position, with the winner's cells as `Role::Mine`.
    pub marks: Vec<Mark>,
}
