//! The Easy level, which plans nothing.

use rand::RngExt;

use super::tiles::{Square, Tiles};
use super::{Move, Position};
use crate::engine::brain::{Basis, Choice};
use crate::engine::search::Rng;

/// How many times in four Easy sinks a tile beside the other penguin.
const AIM: u32 = 3;

/// Steps somewhere roomy, and usually sinks a tile beside the other penguin.
pub fn choose(position: &Position, rng: &mut Rng) -> Choice<Move> {
    let room = |step| position.room(step);
    let most = position.steps().squares().map(room).max().unwrap_or(0);
    let roomy = position.steps().squares().filter(|&step| room(step) + 1 >= most);
    let step = any_of(roomy.collect(), rng).unwrap_or(position.me);

    let stepped = position.stepped(step);
    let beside = if rng.random_ratio(AIM, 4) { stepped.their_steps() } else { Tiles::NONE };
    // Otherwise any tile will do, though even a beginner spares its own exits if it can.
    let choices = [beside, stepped.free - stepped.steps() - stepped.their_steps(), stepped.free];
    let removal = choices.into_iter().find_map(|tiles| any_of(tiles, rng));
    let mv = Move { step, removal: removal.unwrap_or(position.me) };
    Choice { mv, basis: Basis::Chance, runner_up: None, proof: None, depth: 0, nodes: 0 }
}

fn any_of(tiles: Tiles, rng: &mut Rng) -> Option<Square> {
    tiles.squares().nth(rng.random_range(0..tiles.len().max(1)) as usize)
}
