//! The owl's reason for a turn. `docs/owl-isolate.md` gives each kind's condition.

use std::fmt::Display;

use serde::{Serialize, Serializer};

use super::solver::by_looks;
use super::tiles::Square;
use super::turn::{Turn, marks, room};
use super::{Move, Position};
use crate::engine::brain::{Basis, Choice};
use crate::engine::game::{Game, Verdict};
use crate::engine::reason::{self, Explanation, Mark, Plain, Reason, Role, Voice};
use crate::text;

/// A penguin with no more exits than this is in trouble, whatever else the turn does.
const FEW_EXITS: u32 = 2;
/// A penguin with this many exits hardly misses one.
const MANY_EXITS: u32 = 6;
/// With fewer exits than this a tile is not roomy, even if it is the best there is.
const ROOMY: u32 = 3;
/// A smaller lead in territory is hard to see, and means little.
const CLEAR_LEAD: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Kind {
    Traps,
    Splits {
        mine: u32,
        theirs: u32,
    },
    /// `behind`: the tile is the one just left, which was no exit until the step.
    TakesExit {
        exits: u32,
        behind: bool,
    },
    Room {
        exits: u32,
    },
    Territory {
        mine: u32,
        theirs: u32,
    },
    AvoidsTrap {
        instead: Square,
    },
    BlocksExit {
        exits: u32,
    },
    ClosesIn {
        tiles: u32,
    },
    Waits,
}

pub type Idea = reason::Claim<Kind>;

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl reason::Idea for Idea {
    fn text(&self, spoken_move: &str, voice: Voice, variant: u64) -> String {
        let lost = self.owns_up(voice);
        let say = |name: &str, fields: &[(&str, &dyn Display)]| {
            let key = format!("isolate.{name}.{}", if lost { "lost" } else { voice.id() });
            text::pick(&key, variant, &[fields, &[("move", &spoken_move)]].concat())
        };
        match &self.kind {
            Kind::Traps => say("traps", &[]),
            Kind::Splits { mine, theirs } => say("splits", &[("mine", mine), ("theirs", theirs)]),
            Kind::TakesExit { exits, behind } => {
                say(if *behind { "takes-exit-behind" } else { "takes-exit" }, &[("exits", exits)])
            }
            Kind::Room { exits } => say("room", &[("exits", exits)]),
            Kind::Territory { mine, theirs } => {
                say("territory", &[("mine", mine), ("theirs", theirs)])
            }
            Kind::AvoidsTrap { instead } => say("avoids-trap", &[("instead", instead)]),
            Kind::BlocksExit { exits } => say("blocks-exit", &[("exits", exits)]),
            Kind::ClosesIn { tiles } => say("closes-in", &[("tiles", tiles)]),
            Kind::Waits => say("waits", &[]),
        }
    }
}

pub fn explain(position: &Position, choice: &Choice<Move>) -> Explanation<Idea> {
    let plain = |plain| Explanation { reason: Reason::Plain(plain), marks: Vec::new() };
    let turn = Turn::new(position, choice.mv);
    let outcome = choice.proof.map(|proof| proof.verdict).filter(|&end| end == Verdict::Loss);
    // There is no `only-move`: the game's last possible turn is the only such, and it always traps.
    let kind = if turn.traps() {
        Some(Kind::Traps)
    } else if choice.basis == Basis::Chance {
        return plain(Plain::Casual);
    } else {
        let lost = outcome.is_some();
        // Without a proof, a far-off removal is more likely a slip than a plan.
        let waits = choice.proof.and(turn.waits().then_some(Kind::Waits));
        urgent_idea(&turn, lost).or(waits).or_else(|| telling_idea(&turn, choice.runner_up, lost))
    };
    match (kind, choice.proof) {
        (Some(kind), _) => {
            Explanation { reason: Reason::Idea(Idea { kind, outcome }), marks: show(&turn, kind) }
        }
        (None, Some(proof)) => plain(Plain::Solved { outcome: proof.verdict, score: proof.score }),
        (None, None) => plain(Plain::Lookahead),
    }
}

/// What matters more than any comparison with another turn.
fn urgent_idea(turn: &Turn, lost: bool) -> Option<Kind> {
    let [mine, theirs] = turn.territories().map(|tiles| tiles.len());
    if turn.splits() && mine > theirs && !lost {
        return Some(Kind::Splits { mine, theirs });
    }
    let squeeze = takes_exit(turn).filter(|_| turn.their_exits().len() <= FEW_EXITS);
    let escape = avoids_trap(turn);
    if lost { escape.or(squeeze) } else { squeeze.or(escape) }
}

/// The first idea that holds and in which the turn beats the runner-up. Failing that, one in which
/// it beats a beginner's turn, and failing that any that holds.
fn telling_idea(turn: &Turn, runner_up: Option<Move>, lost: bool) -> Option<Kind> {
    let position = &turn.before;
    // A lead in territory is no comfort in a game that is lost.
    let lead = territory(turn).filter(|_| !lost);
    let (squeeze, space) = (takes_exit(turn).or_else(|| blocks_exit(turn)), roomiest(turn));
    let ideas = if turn.their_exits().len() < MANY_EXITS {
        [squeeze, space, lead, closes_in(turn)]
    } else {
        [space, lead, closes_in(turn), squeeze]
    };
    let ideas = ideas.into_iter().flatten();
    let runner_up = runner_up.or_else(|| by_looks(position).into_iter().find(|&mv| mv != turn.mv));
    let beats = |rival| {
        let rival = Turn::new(position, rival);
        ideas.clone().find(|&kind| merit(turn, kind) > merit(&rival, kind))
    };
    [runner_up, tempting(position)].into_iter().flatten().find_map(beats).or(ideas.clone().next())
}

/// How well `turn` does at the thing that `kind` speaks of.
fn merit(turn: &Turn, kind: Kind) -> i32 {
    match kind {
        Kind::Traps | Kind::TakesExit { .. } | Kind::BlocksExit { .. } => {
            -(turn.their_exits().len() as i32)
        }
        Kind::Room { .. } | Kind::AvoidsTrap { .. } => room(&turn.before, turn.mv.step) as i32,
        Kind::Splits { .. } | Kind::Territory { .. } => turn.lead(),
        Kind::ClosesIn { .. } => -(turn.their_range().len() as i32),
        Kind::Waits => 0,
    }
}

/// A beginner's turn: the one that leaves the best count of exits.
fn tempting(position: &Position) -> Option<Move> {
    position.legal_moves().into_iter().min_by_key(|&mv| {
        let turn = Turn::new(position, mv);
        turn.their_exits().len() as i32 - turn.my_exits().len() as i32
    })
}

fn takes_exit(turn: &Turn) -> Option<Kind> {
    let (exits, behind) = (turn.their_exits().len(), turn.mv.removal == turn.before.me);
    turn.sinks_their_exit().then_some(Kind::TakesExit { exits, behind })
}

fn blocks_exit(turn: &Turn) -> Option<Kind> {
    turn.stands_in_the_way().then(|| Kind::BlocksExit { exits: turn.their_exits().len() })
}

fn roomiest(turn: &Turn) -> Option<Kind> {
    let exits = turn.my_exits().len();
    (turn.is_roomiest() && !turn.sinks_my_exit() && exits >= ROOMY).then_some(Kind::Room { exits })
}

fn territory(turn: &Turn) -> Option<Kind> {
    let [mine, theirs] = turn.territories().map(|tiles| tiles.len());
    (turn.lead() >= CLEAR_LEAD).then_some(Kind::Territory { mine, theirs })
}

fn closes_in(turn: &Turn) -> Option<Kind> {
    turn.sinks_ahead().then(|| Kind::ClosesIn { tiles: turn.their_range().len() })
}

/// Given when every other step walks into a trap. It warns of the roomiest, which tempts most.
fn avoids_trap(turn: &Turn) -> Option<Kind> {
    let others = turn.before.steps() - turn.mv.step.tile();
    let instead = others.squares().max_by_key(|&step| room(&turn.before, step))?;
    let only_way = turn.trapped_by().is_none() && turn.deadly_steps() == others;
    only_way.then_some(Kind::AvoidsTrap { instead })
}

/// The tiles that the line counts or warns of.
fn show(turn: &Turn, kind: Kind) -> Vec<Mark> {
    match kind {
        Kind::Traps => marks(turn.before.them.tile(), Role::Theirs),
        Kind::Splits { .. } | Kind::Territory { .. } => turn.show_territories(),
        Kind::TakesExit { .. } | Kind::BlocksExit { .. } => marks(turn.their_exits(), Role::Reply),
        Kind::Room { .. } => marks(turn.my_exits(), Role::Mine),
        Kind::AvoidsTrap { instead } => marks(instead.tile(), Role::Avoid),
        Kind::ClosesIn { .. } => marks(turn.their_range(), Role::Theirs),
        Kind::Waits => marks(turn.their_exits(), Role::Reply),
    }
}
