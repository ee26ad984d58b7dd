//! The counts in which a turn can lead the field of all legal turns.

use super::turn::Turn;
use crate::engine::game::Game;
use crate::engine::isolate::Position;

/// A longer walk than this is no hardship, and hard to trace by eye.
pub const SHORT_WALK: u32 = 6;

/// A contest of two counts is settled by the first, and a tie by the second.
#[derive(Clone, Copy)]
pub enum Contest {
    TheirRegion,
    TheirWalk,
    TheirMostRoom,
    TheirRoomy,
    TheirRange,
    MyRoomy,
    TheirExitsThenMine,
    TheirRoomyThenMine,
    TheirMostRoomThenMyIce,
    TheirRangeThenMyExits,
    MyRangeThenTheirMostRoom,
    /// The lead in territory after the step alone.
    StepForIce,
}

use Contest::*;

const CONTESTS: [Contest; 12] = [
    TheirRegion,
    TheirWalk,
    TheirMostRoom,
    TheirRoomy,
    TheirRange,
    MyRoomy,
    TheirExitsThenMine,
    TheirRoomyThenMine,
    TheirMostRoomThenMyIce,
    TheirRangeThenMyExits,
    MyRangeThenTheirMostRoom,
    StepForIce,
];

impl Contest {
    /// More is better for the turn's player.
    fn score(self, turn: &Turn) -> i32 {
        let fewer = |count: u32| -(count as i32);
        let more = |count: u32| count as i32;
        let then = |first: i32, second: i32| 64 * first + second;
        match self {
            TheirRegion => fewer(turn.their_region().len()),
            TheirWalk => fewer(turn.their_walk(SHORT_WALK + 1)),
            TheirMostRoom => fewer(turn.their_most_room()),
            TheirRoomy => fewer(turn.their_roomy_exits().len()),
            TheirRange => fewer(turn.their_range().len()),
            MyRoomy => more(turn.my_roomy_exits().len()),
            TheirExitsThenMine => {
                then(fewer(turn.their_exits().len()), more(turn.my_exits().len()))
            }
            TheirRoomyThenMine => then(TheirRoomy.score(turn), MyRoomy.score(turn)),
            TheirMostRoomThenMyIce => {
                then(TheirMostRoom.score(turn), more(turn.territories()[0].len()))
            }
            TheirRangeThenMyExits => then(TheirRange.score(turn), more(turn.my_exits().len())),
            MyRangeThenTheirMostRoom => {
                then(more(turn.my_range().len()), TheirMostRoom.score(turn))
            }
            StepForIce => {
                let [mine, theirs] = turn.before.stepped(turn.mv.step).territories();
                mine.len() as i32 - theirs.len() as i32
            }
        }
    }
}

pub struct Field {
    pub position: Position,
    /// How many are legal.
    pub turns: usize,
    /// The best score in each contest, unless every turn has it.
    tops: [Option<i32>; CONTESTS.len()],
}

impl Field {
    pub fn new(position: &Position) -> Field {
        let turns: Vec<_> =
            position.legal_moves().into_iter().map(|mv| Turn::new(position, mv)).collect();
        let top = |contest: Contest| {
            let scores: Vec<_> = turns.iter().map(|turn| contest.score(turn)).collect();
            scores.iter().max().copied().filter(|top| scores.iter().any(|score| score < top))
        };
        Field { position: *position, turns: turns.len(), tops: CONTESTS.map(top) }
    }

    /// Whether no turn does better than this one, and some turn does worse.
    pub fn is_led_by(&self, turn: &Turn, contest: Contest) -> bool {
        self.tops[contest as usize] == Some(contest.score(turn))
    }
}
