//! The scale that turns are valued on, and which of them hold.

use crate::engine::brain::Value;
use crate::engine::game::Verdict;
use crate::engine::isolate::Position;
use crate::engine::isolate::judge::{UNIT, WON, chance};
use crate::engine::isolate::solver::{Ending, LONGEST_ONE_BY_ONE};
use crate::engine::owl::{SMALL_COST, Standing, cost};

/// An estimate is shown in points, each about as good as one more tile of territory.
pub const POINT: i32 = UNIT / 8;
pub const MOST_POINTS: i32 = 40;
/// A turn that costs more thousandths than this fails.
const LARGE_COST: u16 = 150;

/// The score on the scale of an estimate. Its top is kept for traps, so that a sooner one still
/// counts for more in a lopsided game.
pub fn tamed(position: &Position, score: i32) -> i32 {
    const FOR_TRAPS: i32 = 12;
    let plies = position.free.len() as i32 - (score.abs() - WON);
    let most = MOST_POINTS - (plies - 1).clamp(0, FOR_TRAPS);
    score.clamp(-most * POINT, most * POINT)
}

pub fn proven(ending: Ending) -> Value {
    let chance = if ending.is_win() { 1000 } else { 0 };
    let estimate = ending.score() * (Value::PROVEN - i32::from(ending.0));
    Value { chance, proof: Some(ending.proof()), estimate }
}

pub fn estimated(score: i32) -> Value {
    let estimate = (score / POINT).clamp(-MOST_POINTS, MOST_POINTS);
    Value { chance: chance(score), proof: None, estimate }
}

fn verdict(value: Value) -> Option<Verdict> {
    value.proof.map(|proof| proof.verdict)
}

pub fn standing(value: Value, best: Value) -> Standing {
    let cost = cost::<Position>(value, best);
    match (verdict(value), verdict(best)) {
        (Some(Verdict::Win), _) | (_, Some(Verdict::Loss)) => Standing::Holds,
        _ if cost > LARGE_COST => Standing::Fails,
        (None, _) if cost <= SMALL_COST => Standing::Holds,
        _ => Standing::Slips,
    }
}

/// What a turn gave away where the winning chances hardly show it: turns in a game that is proven,
/// and points in one that is lopsided.
pub fn waste(played: Value, best: Value) -> u16 {
    /// In an even game a point is worth 31 in winning chances.
    const PER_POINT: i32 = 22;
    const MOST: i32 = 600;
    /// Beyond this a lead is as good as a win.
    const WINNING: i32 = 24;
    // Nobody can tell one distant ending from another.
    let plies = |value: Value| {
        (Value::PROVEN - value.estimate.abs()).clamp(1, i32::from(LONGEST_ONE_BY_ONE))
    };
    let points = |value: Value| match verdict(value) {
        Some(Verdict::Loss) => plies(value) - i32::from(LONGEST_ONE_BY_ONE) - MOST_POINTS,
        _ => value.estimate.min(WINNING),
    };
    let waste = match (verdict(played), verdict(best)) {
        (Some(Verdict::Win), Some(Verdict::Win)) => {
            let turns = (plies(played) - plies(best)) / 2;
            // Only a trap in one or two turns is a fault to miss.
            if plies(best) <= 4 { (50 * turns).min(150) } else { (20 * turns).min(60) }
        }
        (Some(Verdict::Loss), Some(Verdict::Loss)) => MOST - MOST * plies(played) / plies(best),
        // In hindsight a review sets the owl's turn just above a loss that came to light later.
        (_, None) if best.estimate < -MOST_POINTS => PER_POINT * (best.estimate - played.estimate),
        _ => PER_POINT * (points(best) - points(played)),
    };
    waste.clamp(0, MOST) as u16
}
