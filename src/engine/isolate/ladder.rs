//! The rungs of the adaptive level. Low ones look less far ahead and judge the ice less well.

use rand::RngExt;

use super::hard::{self, Thinker};
use super::lookahead::{Lookahead, TURN};
use super::{Move, Position};
use crate::engine::brain::{Basis, Choice};
use crate::engine::level::Level;
use crate::engine::search::{Control, Rng};

enum Rung {
    /// The selective search alone. See [`Lookahead::blur`].
    Glance { turns: i32, blur: i32 },
    /// Hard, with a budget of its own.
    Think { nodes: u64 },
}

const LADDER: [Rung; Level::RUNGS as usize] = [
    Rung::Glance { turns: 1, blur: 1500 },
    Rung::Glance { turns: 1, blur: 800 },
    Rung::Glance { turns: 1, blur: 500 },
    Rung::Glance { turns: 1, blur: 320 },
    Rung::Glance { turns: 2, blur: 260 },
    Rung::Glance { turns: 2, blur: 160 },
    Rung::Glance { turns: 3, blur: 110 },
    Rung::Glance { turns: 4, blur: 60 },
    Rung::Glance { turns: 5, blur: 20 },
    Rung::Think { nodes: hard::NODES / 100 },
    Rung::Think { nodes: hard::NODES / 10 },
    Rung::Think { nodes: hard::NODES },
];

/// Far more than a few turns of lookahead take.
const GLANCE_NODES: u64 = 100_000;

pub fn choose(position: &Position, rung: u8, rng: &mut Rng, control: &Control) -> Choice<Move> {
    let (turns, blur) = match LADDER[usize::from(rung).min(LADDER.len() - 1)] {
        Rung::Glance { turns, blur } => (turns, blur),
        Rung::Think { nodes } => {
            return Thinker::new(nodes, control).varied(position, rng).choose(position);
        }
    };
    let mut lookahead = Lookahead::new(GLANCE_NODES, control);
    (lookahead.blur, lookahead.salt) = (blur, rng.random());
    let pick = lookahead.pick(position, turns * TURN, None);
    let mv = pick.expect("a game that is not over has a turn").mv;
    let (depth, nodes) = (turns as u32, lookahead.meter.nodes());
    Choice { mv, basis: Basis::Search, runner_up: None, proof: None, depth, nodes }
}
