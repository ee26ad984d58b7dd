//! The rungs of the adaptive level. Low ones look less far ahead and judge the ice less well.

use rand::RngExt;

use super::hard::{self, Thinker};
use super::lookahead::{Lookahead, TURN};
use super::{Move, Position, easy};
use crate::engine::brain::{Basis, Choice};
use crate::engine::level::Level;
use crate::engine::search::{Control, Rng};

enum Rung {
    /// Easy, with a poorer aim.
    Wander { aim: u32 },
    /// The selective search alone, so many tenths of a turn deep: 17 looks two turns ahead seven
    /// times in ten, and otherwise one. With no turns it plays as Easy. See [`Lookahead::blur`].
    Glance { tenths: i32, blur: i32 },
    /// Hard, with a budget of its own.
    Think { nodes: u64 },
}

const LADDER: [Rung; Level::RUNGS as usize] = [
    Rung::Wander { aim: 2 },
    Rung::Glance { tenths: 1, blur: 900 },
    Rung::Glance { tenths: 5, blur: 750 },
    Rung::Glance { tenths: 8, blur: 600 },
    Rung::Glance { tenths: 10, blur: 450 },
    Rung::Glance { tenths: 12, blur: 250 },
    Rung::Glance { tenths: 19, blur: 180 },
    Rung::Glance { tenths: 27, blur: 120 },
    Rung::Glance { tenths: 37, blur: 70 },
    Rung::Think { nodes: hard::NODES / 100 },
    Rung::Think { nodes: hard::NODES / 10 },
    Rung::Think { nodes: hard::NODES },
];

/// Far more than a few turns of lookahead take.
const GLANCE_NODES: u64 = 100_000;

pub fn choose(position: &Position, rung: u8, rng: &mut Rng, control: &Control) -> Choice<Move> {
    let (turns, blur) = match LADDER[usize::from(rung).min(LADDER.len() - 1)] {
        Rung::Wander { aim } => return easy::choose(position, aim, rng),
        Rung::Glance { tenths, blur } => ((tenths + rng.random_range(0..10)) / 10, blur),
        Rung::Think { nodes } => {
            return Thinker::new(nodes, control).varied(position, rng).choose(position);
        }
    };
    if turns == 0 {
        return easy::choose(position, easy::AIM, rng);
    }
    let mut lookahead = Lookahead::new(GLANCE_NODES, control);
    (lookahead.blur, lookahead.salt) = (blur, rng.random());
    let mv = lookahead.pick(position, turns * TURN).mv;
    let (depth, nodes) = (turns as u32, lookahead.meter.nodes());
    Choice { mv, basis: Basis::Search, runner_up: None, proof: None, depth, nodes }
}
