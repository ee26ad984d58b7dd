//! Isolate's self-play, and the labelled positions that come of it.

use owls_parlour::engine::brain::Brain;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::isolate::judge::{self, Judge, UNIT};
use owls_parlour::engine::isolate::lookahead::Lookahead;
use owls_parlour::engine::isolate::{Move, Position};
use owls_parlour::engine::level::Level;
use owls_parlour::engine::search::{Control, Rng};
use rand::RngExt;

/// The share of a position's label that comes from how the game went on, not from its own search.
const HINDSIGHT: f32 = 0.7;
/// Now and then a turn is a slip, since a search has to judge the results of poor turns too.
const SLIPS: f64 = 0.15;
/// Games open with up to this many slips.
const OPENING: u32 = 10;

pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

pub fn easy_turn(position: &Position, rng: &mut Rng) -> Move {
    position.choose(Level::Low, rng, &Control::default()).mv
}

/// The positions of one game, from the last to the first, each with the mover's chance of winning.
pub fn play(
    judge: &dyn Judge,
    nodes: u64,
    slip: fn(&Position, &mut Rng) -> Move,
    rng: &mut Rng,
) -> Vec<(Position, f32)> {
    let mut lookahead = Lookahead::new(judge, nodes * 8, &Control::default());
    let opening = rng.random_range(1..=OPENING) as usize;
    let (mut position, mut seen) = (Position::default(), Vec::new());
    while judge::sudden_end(&position).is_none() {
        lookahead.meter.allow(nodes);
        let pick = lookahead.pick(&position, i32::MAX);
        let slips = seen.len() < opening || rng.random_bool(SLIPS);
        seen.push((position, logistic(pick.score as f32 / UNIT as f32), slips));
        position = position.play(if slips { slip(&position, rng) } else { pick.mv });
    }
    let mut label = f32::from(position.outcome().is_none());
    let labelled = |(position, searched, slipped): (Position, f32, bool)| {
        let hindsight = if slipped { 0.0 } else { HINDSIGHT };
        label = hindsight * (1.0 - label) + (1.0 - hindsight) * searched;
        (position, label)
    };
    seen.into_iter().rev().map(labelled).collect()
}
