//! Floes that float, crack and sink.

use std::f32::consts::PI;

use bevy::prelude::*;
use owls_parlour::engine::game::Cell;
use owls_parlour::engine::isolate::Position;

use super::{CRACKING, FLOES, PENGUINS, REACTING, SINKING};
use crate::stage::{CELL, Motion, Painter, Scene, scatter};
use crate::ui::pose::Pose;
use crate::ui::theme::rgb;

const DEEP: Color = rgb(0x0a4676);

pub fn floe(painter: &Painter, cell: Cell) -> Pose {
    let index = u64::from(cell.row * 7 + cell.column);
    let shapes = ["isolate/tile-1", "isolate/tile-2", "isolate/tile-3"];
    let shape = shapes[(scatter(index, 3) * 3.0) as usize];
    let swell = f32::from(cell.column + cell.row) * 0.09;
    painter.on(cell, shape, FLOES).scaled(0.96).swaying(Vec2::Y * 1.3, swell)
}

/// The sea is darker while a removal is due.
pub fn darken_sea(painter: &mut Painter, scene: &Scene) {
    let (from, to) = match (scene.draft, scene.motion) {
        (Some(_), _) => (0.0, 0.85),
        (None, Motion::Finish) => (0.85, 0.0),
        (None, _) => return,
    };
    let shade = Pose::new("", painter.shape.size / 2.0, Vec2::splat(7.2 * CELL), 2.0);
    let seconds = if scene.motion == Motion::Jump { 0.0 } else { 0.3 };
    painter.animate(
        shade.tinted(rgb(0x020a1e)),
        0.0..seconds,
        EaseFunction::SineOut,
        move |pose, t| {
            pose.tint.set_alpha(f32::lerp(from, to, t));
        },
    );
}

/// Where the last turn stepped from, and where its tile was.
pub fn mark_turn(
    painter: &mut Painter,
    from: Cell,
    gone: Cell,
    now: &Position,
    delay: Option<f32>,
) {
    let seconds = delay.map_or(0.0..0.0, |delay| delay..delay + 0.25);
    let mark = painter.last_move(gone, FLOES - 0.5).scaled(0.9);
    painter.animate(mark, seconds, EaseFunction::Linear, |pose, t| pose.tint.set_alpha(t));
    if now.has_tile(from) {
        painter.put(painter.on(from, "isolate/footprints", FLOES + 0.5).faded(0.55));
    }
}

pub fn sink(painter: &mut Painter, cell: Cell, start: f32) {
    let (seconds, cracked) = (CRACKING + SINKING, start + CRACKING);
    let crack = painter.on(cell, "isolate/crack", FLOES + 0.2);
    for (part, grows) in [(floe(painter, cell), false), (crack, true)] {
        painter.animate(part, start..start + seconds, EaseFunction::Linear, move |pose, t| {
            let split = (t * seconds / CRACKING).min(1.0);
            let under = ((t * seconds - CRACKING) / SINKING).clamp(0.0, 1.0).powi(2);
            pose.at += Vec2::new(2.5 * (split * PI * 6.0).sin(), 16.0 * under);
            pose.stretch *= (1.0 - 0.35 * under) * if grows { split.sqrt() } else { 1.0 };
            pose.angle = 0.3 * under;
            pose.tint =
                Color::WHITE.mix(&DEEP, under).with_alpha(if t < 1.0 { 1.0 - under } else { 0.0 });
        });
    }
    painter.sound("crack", start);
    splash(painter, cell, cracked);
}

/// The stranded penguin's floe goes under, and bobs up again.
pub fn duck(painter: &mut Painter, cell: Cell, start: f32) {
    let floe = floe(painter, cell);
    painter.animate(floe, start..start + REACTING, EaseFunction::Linear, go_under);
    splash(painter, cell, start + 0.15);
    painter.sound("call", start);
    for index in 0..12 {
        let drop = painter.on(cell, "marks/dot", PENGUINS + 1.0).scaled(0.8).tinted(rgb(0xc2ecfb));
        let throw =
            Vec2::new(220.0 * scatter(index, 0) - 110.0, -260.0 - 200.0 * scatter(index, 1));
        painter.animate(drop, start + 0.3..start + 1.0, EaseFunction::Linear, move |pose, t| {
            pose.at += throw * t + Vec2::Y * 380.0 * t * t;
            pose.tint.set_alpha((t * 12.0).min((1.0 - t) * 4.0).clamp(0.0, 1.0));
        });
    }
}

pub fn go_under(pose: &mut Pose, t: f32) {
    let depth = (PI * t).sin().max(0.0);
    pose.at.y += 26.0 * depth;
    pose.stretch *= 1.0 - 0.3 * depth;
    pose.tint = pose.tint.mix(&DEEP.with_alpha(0.25), depth);
}

fn splash(painter: &mut Painter, cell: Cell, at: f32) {
    for start in [at + 0.1, at + 0.3] {
        let ripple = painter.on(cell, "isolate/ripple", FLOES + 2.0).scaled(1.5);
        painter.animate(ripple, start..start + 0.6, EaseFunction::QuadraticOut, |pose, t| {
            pose.stretch *= 0.3 + 0.7 * t;
            pose.tint.set_alpha((t * 8.0).min(1.0 - t));
        });
    }
    painter.sound("splash", at);
}
