//! The legal moves of a position side by side, since most ideas are about how a move compares.

use std::cell::OnceCell;
use std::cmp::Reverse;

use super::force::{Aim, CORNER_MOVES};
use super::ideas::Kind;
use super::play::{Play, marks};
use crate::engine::flip::Move;
use crate::engine::flip::bits::{bit, squares};
use crate::engine::flip::board::Board;
use crate::engine::reason::{Mark, Role};

/// An idea that is true of a move, with the cells that show it.
pub struct Case {
    pub kind: Kind,
    pub marks: Vec<Mark>,
}

impl Case {
    pub fn new(kind: Kind, shown: &[(u64, Role)]) -> Case {
        Case { kind, marks: marks(shown) }
    }
}

pub struct Field {
    pub plays: Vec<Play>,
    /// The moves that a line may warn of, the likeliest error first.
    pub errors: Vec<Play>,
    /// Whether the values are estimates, so that a line may wave an objection away.
    pub is_estimated: bool,
    trap: OnceCell<Option<(Move, Move)>>,
}

impl Field {
    /// `errors` are moves that do not hold, as sets from the gravest to the slightest.
    pub fn new(board: Board, errors: &[u64], is_estimated: bool) -> Field {
        let by_appeal = |&set: &u64| {
            let mut plays: Vec<_> =
                Play::all(board).filter(|play| play.square & set != 0).collect();
            plays.sort_by_key(|play| Reverse(play.appeal()));
            plays
        };
        let errors = errors.iter().flat_map(by_appeal).collect();
        Field { plays: Play::all(board).collect(), errors, is_estimated, trap: OnceCell::new() }
    }

    /// The `count` of `play`, if no move has less and some move has more.
    pub fn least(&self, play: &Play, count: impl Fn(&Play) -> u32) -> Option<u32> {
        least_of(self.plays.iter(), play, count)
    }

    /// The `count` of `play`, if no move has more and some move has less.
    pub fn most(&self, play: &Play, count: impl Fn(&Play) -> u32) -> Option<u32> {
        self.least(play, |play| !count(play)).map(|inverse| !inverse)
    }

    /// Like [`Field::least`] among the moves that risk no corner, where a risky one does as well.
    pub fn least_of_safe(&self, play: &Play, count: impl Fn(&Play) -> u32) -> Option<u32> {
        let own = least_of(self.plays.iter().filter(|play| !play.is_risky()), play, &count)?;
        let is_rivalled = self.plays.iter().any(|other| other.is_risky() && count(other) <= own);
        (is_rivalled && !play.is_risky()).then_some(own)
    }

    /// An error after which the other side can win a corner by force, with that corner.
    pub fn trap(&self) -> Option<(Move, Move)> {
        let lost = |error: &Play| {
            let is_lost =
                |&corner: &u8| Aim::Corner(bit(corner)).is_reached(error.after, CORNER_MOVES);
            Some((error.mv, Move(squares(error.empty_corners()).find(is_lost)?)))
        };
        // A corner that is lost at once has a plainer warning.
        let slow = self.errors.iter().filter(|error| error.open_corners() == 0);
        *self.trap.get_or_init(|| slow.into_iter().find_map(lost))
    }
}

fn least_of<'a>(
    plays: impl Iterator<Item = &'a Play>,
    play: &Play,
    count: impl Fn(&Play) -> u32,
) -> Option<u32> {
    let (own, mut beats_one) = (count(play), false);
    for other in plays.map(count) {
        if other < own {
            return None;
        }
        beats_one |= other > own;
    }
    beats_one.then_some(own)
}
