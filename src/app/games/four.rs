//! Connect Four: a rack with holes, and discs that fall behind it and bounce.

use std::f32::consts::PI;

use bevy::prelude::*;
use owls_parlour::engine::four::Position;
use owls_parlour::engine::game::{Cell, Game, Side};
use owls_parlour::engine::games::AnyPosition;
use owls_parlour::text::{listed, phrase, say};

use crate::stage::{Board, Motion, Painter, Scene, Shape};
use crate::ui::pose::Pose;
use crate::ui::theme::{CREAM, rgb};

/// Where the next disc waits.
const WAITING_Y: f32 = 56.0;
/// In units a second squared.
const GRAVITY: f32 = 7500.0;
/// The seconds and height of each bounce, in time with the sound.
const BOUNCES: [(f32, f32); 2] = [(0.13, 18.0), (0.075, 6.0)];
const DISCS: f32 = 2.0;
const RACK: f32 = 3.0;

/// Each board's rack, and the light on the rims of its holes.
const STYLES: [(&str, Color); 3] = [
    ("four/rack-0", rgb(0x8cc4ff)),
    ("four/rack-1", rgb(0xf0c890)),
    ("four/rack-2", rgb(0xb49cf4)),
];

pub struct FourBoard;

fn own(position: &AnyPosition) -> Position {
    if let AnyPosition::Four(position) = position { *position } else { Position::default() }
}

impl Board for FourBoard {
    fn shape(&self) -> Shape {
        let (size, origin) = (Vec2::new(760.0, 800.0), Vec2::new(30.0, 125.0));
        Shape {
            size,
            origin,
            columns: 7,
            rows: 6,
            labels_at: 768.0,
            legend_at: 122.0,
            by_column: true,
        }
    }

    fn token(&self, side: Side) -> &'static str {
        ["four/red", "four/yellow"][side.index()]
    }

    fn color(&self, side: Side) -> Color {
        [rgb(0xd92f2a), rgb(0xffdf60)][side.index()]
    }

    fn home(&self, _: &AnyPosition, _: Side) -> Cell {
        Cell::new(3, 0)
    }

    fn scores_the_visit(&self) -> bool {
        true
    }

    fn standing(&self, _: &Scene, _: Side) -> Option<String> {
        None
    }

    fn has_disc(&self, position: &AnyPosition, cell: Cell) -> bool {
        own(position).at(cell).is_some()
    }

    fn describe(&self, scene: &Scene, cell: Cell) -> String {
        let position = own(&scene.position);
        let discs =
            (0..self.shape().rows).rev().filter_map(|row| position.at(Cell { row, ..cell }));
        let discs: Vec<_> = discs.map(|side| scene.position.game().side(side)).collect();
        let what = if discs.is_empty() { phrase("place.empty", &[]) } else { listed(discs) };
        say("place.column", &[("place", &position.cell_name(cell)), ("what", &what)])
    }

    fn furnish(&self, painter: &mut Painter) {
        let ((rack, gleam), dimmed) = (painter.styled(STYLES), painter.dimmed());
        painter.put(painter.shadow(Rect::from_corners(Vec2::Y * 112.0, painter.shape.size)));
        painter.put(painter.whole("soft/rack-back", 0.0).tinted(dimmed));
        painter.put(painter.whole(rack, RACK).tinted(dimmed));
        for cell in self.shape().cells() {
            painter.put(painter.on(cell, "four/hollow", 0.1).tinted(dimmed));
            painter.put(painter.on(cell, "four/rim", RACK + 0.2).tinted(gleam));
        }
    }

    fn paint(&self, painter: &mut Painter, scene: &Scene) {
        let position = own(&scene.position);
        let last = scene.last.and_then(|(before, mv)| before.move_cells(mv).pop());
        let line = position.winning_cells();
        let mut settled = None;
        for cell in self.shape().cells() {
            let Some(side) = position.at(cell) else { continue };
            let disc = painter.on(cell, self.token(side), DISCS).faded(scene.solidity(cell));
            if last == Some(cell) && scene.motion != Motion::Jump {
                settled = Some(drop_in(painter, disc));
            } else {
                painter.put(disc);
            }
        }
        if let Some(cell) = last.filter(|_| !scene.is_imagined() && line.is_empty()) {
            let seconds = settled.map_or(0.0..0.0, |settled| settled - 0.1..settled + 0.1);
            let mark = Pose { picture: "four/last", ..painter.last_move(cell, RACK + 0.3) };
            painter.animate(mark, seconds, EaseFunction::Linear, |pose, t| pose.tint.set_alpha(t));
        }
        // The rest step back, so that the line stands out.
        let others = self
            .shape()
            .cells()
            .filter(|cell| position.at(*cell).is_some() && !line.contains(cell));
        for cell in others.filter(|_| !line.is_empty()) {
            let shade = painter.on(cell, "marks/badge", DISCS + 0.5).tinted(Color::BLACK);
            let seconds = settled.map_or(0.0..0.0, |settled| settled..settled + 0.5);
            painter.animate(shade, seconds, EaseFunction::SineOut, |pose, t| {
                pose.tint.set_alpha(0.72 * t)
            });
        }
        for (index, &cell) in line.iter().enumerate() {
            let delay = settled.map(|settled| settled + 0.14 * index as f32);
            delay.inspect(|&delay| painter.note("tick", delay, 3.0 * index as f32));
            painter.pop(
                painter.on(cell, "marks/glow", RACK + 0.5).scaled(1.7).tinted(CREAM).faded(0.14),
                delay,
            );
            painter.pop(painter.on(cell, "marks/ring", RACK + 1.0).scaled(1.06), delay);
        }
    }

    fn diagram(&self, position: &AnyPosition) -> Vec<(&'static str, Option<Cell>)> {
        let position = own(position);
        let discs =
            self.shape().cells().filter_map(|it| Some((self.token(position.at(it)?), Some(it))));
        [("soft/rack-back", None)].into_iter().chain(discs).chain([(STYLES[0].0, None)]).collect()
    }

    fn picks_out(&self, position: &AnyPosition) -> Vec<Cell> {
        own(position).winning_cells()
    }

    fn invite(&self, painter: &mut Painter, scene: &Scene, aimed: Option<Cell>, _: &[Cell]) {
        let position = own(&scene.position);
        let token = self.token(position.mover());
        for landing in position.legal_moves().into_iter().flat_map(|mv| position.move_cells(mv)) {
            let above = |pose: Pose| Pose { at: pose.at.with_y(WAITING_Y), ..pose };
            if aimed.is_some_and(|aimed| aimed.column == landing.column) {
                let waiting = above(painter.on(landing, token, DISCS)).scaled(0.92);
                painter.put(waiting.swaying(Vec2::Y * 2.0, 0.0));
                painter.put(painter.on(landing, token, DISCS - 0.5).faded(0.25));
            } else {
                let arrow = above(painter.on(landing, "marks/arrow", 1.0)).scaled(0.34);
                painter.put(arrow.moved(0.0, 22.0).tinted(CREAM).faded(0.5));
            }
        }
    }
}

/// Returns the seconds until the disc lies still.
fn drop_in(painter: &mut Painter, disc: Pose) -> f32 {
    let distance = disc.at.y - WAITING_Y;
    let falling = (2.0 * distance / GRAVITY).sqrt();
    let seconds = falling + BOUNCES.iter().map(|bounce| bounce.0).sum::<f32>();
    painter.animate(disc, 0.0..seconds, EaseFunction::Linear, move |pose, t| {
        let mut time = t * seconds;
        pose.at.y -= (distance - GRAVITY * time * time / 2.0).max(0.0);
        time -= falling;
        for (length, height) in BOUNCES {
            if (0.0..length).contains(&time) && t < 1.0 {
                pose.at.y -= height * (PI * time / length).sin();
            }
            time -= length;
        }
    });
    painter.sound("drop", falling);
    seconds
}
