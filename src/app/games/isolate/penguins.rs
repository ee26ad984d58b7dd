//! Penguins that waddle, cheer and slump.

use std::f32::consts::PI;

use bevy::prelude::*;
use owls_parlour::engine::game::{Cell, Game, Side};

use super::ice::go_under;
use super::{PENGUINS, REACTING, WALKING};
use crate::stage::{Painter, Scene};
use crate::ui::pose::Pose;

#[derive(Clone, Copy)]
pub enum Stance {
    Front,
    Back,
    Side,
    Cheer,
    Slump,
}

pub fn picture(side: Side, stance: Stance) -> &'static str {
    macro_rules! stances {
        ($who:literal: $($stance:literal)*) => { [$(concat!("isolate/", $who, "-", $stance)),*] };
    }
    let blue = stances!("blue": "front" "back" "side" "cheer" "slump");
    let crested = stances!("crested": "front" "back" "side" "cheer" "slump");
    [blue, crested][side.index()][stance as usize]
}

pub fn standing(painter: &Painter, side: Side, cell: Cell) -> Pose {
    let at = painter.shape.centre(cell) - Vec2::Y * 20.0;
    let layer = PENGUINS + f32::from(cell.row) * 0.01;
    Pose::new(picture(side, Stance::Front), at, Vec2::new(95.0, 114.0), layer)
}

/// It waddles in `from` a cell, and once the tile has `sunk` it cheers or slumps at a result.
pub fn penguin(
    painter: &mut Painter,
    scene: &Scene,
    side: Side,
    cell: Cell,
    from: Option<Cell>,
    sunk: Option<f32>,
) {
    let way =
        from.map_or(Vec2::ZERO, |from| painter.shape.centre(cell) - painter.shape.centre(from));
    let won = scene.position.outcome().map(|outcome| outcome.winner() == Some(side));
    let (walk, reacts_at) = (if from.is_some() { WALKING } else { 0.0 }, sunk.unwrap_or(0.0));
    let seconds = if won.is_some() && sunk.is_some() { reacts_at + REACTING } else { walk };
    let rest = standing(painter, side, cell).faded(if scene.is_imagined() { 0.8 } else { 1.0 });
    painter.animate(rest, 0.0..seconds, EaseFunction::Linear, move |pose, t| {
        let time = t * seconds;
        if time < walk {
            let (along, swing) = (time / walk, (time / walk * PI * 4.0).sin());
            pose.at += way * (along - 1.0) - Vec2::Y * 5.0 * swing.abs();
            pose.angle = 0.17 * swing;
            pose.stretch.x = if way.x < 0.0 { -1.0 } else { 1.0 };
            let upright = if way.y < 0.0 { Stance::Back } else { Stance::Front };
            pose.picture = picture(side, if way.x == 0.0 { upright } else { Stance::Side });
        } else if let Some(won) = won.filter(|_| time >= reacts_at) {
            pose.picture = picture(side, if won { Stance::Cheer } else { Stance::Slump });
            let hop = ((time - reacts_at) / REACTING * PI * 3.0).sin().abs();
            if won {
                pose.at.y -= 20.0 * hop;
            } else if t < 1.0 {
                go_under(pose, (time - reacts_at) / REACTING);
            }
        }
    });
    if from.is_some() {
        painter.sound("step", 0.0);
        painter.sound("step", WALKING / 2.0);
    }
}
