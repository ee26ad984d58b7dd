//! Flip Discs: a felt board, and discs that turn over in a wave from the new one.

use std::f32::consts::PI;
use std::ops::Range;

use bevy::prelude::*;
use owls_parlour::engine::flip::Position;
use owls_parlour::engine::game::{Cell, Game, Side};
use owls_parlour::engine::games::AnyPosition;
use owls_parlour::text::{phrase, say};

use crate::stage::{Board, CELL, Motion, Painter, Scene, Shape};
use crate::ui::pose::Pose;
use crate::ui::theme::{AMBER, CREAM, rgb};

const LANDING: f32 = 0.14;
const TURNING: f32 = 0.36;
/// The seconds that the wave takes to cross a square.
const WAVE: f32 = 0.06;

/// The discs are counted during these seconds after the last move.
const COUNTING: Range<f32> = 1.0..2.7;

/// The felt, a square and the frame of each board.
const STYLES: [(&str, &str, &str); 3] = [
    ("soft/felt-0", "flip/square-0", "frames/0"),
    ("soft/felt-1", "flip/square-1", "frames/1"),
    ("soft/felt-2", "flip/square-2", "frames/2"),
];

pub struct FlipBoard;

fn own(position: &AnyPosition) -> Position {
    if let AnyPosition::Flip(position) = position { *position } else { Position::default() }
}

fn face(side: Side) -> &'static str {
    ["flip/dark", "flip/light"][side.index()]
}

impl Board for FlipBoard {
    fn shape(&self) -> Shape {
        let (size, origin) = (Vec2::splat(880.0), Vec2::splat(40.0));
        Shape {
            size,
            origin,
            columns: 8,
            rows: 8,
            labels_at: 19.0,
            legend_at: 860.0,
            by_column: false,
        }
    }

    fn token(&self, side: Side) -> &'static str {
        face(side)
    }

    fn color(&self, side: Side) -> Color {
        [rgb(0x15161b), rgb(0xfaf3e3)][side.index()]
    }

    fn home(&self, _: &AnyPosition, _: Side) -> Cell {
        Cell::new(3, 2)
    }

    fn score(&self, position: &AnyPosition) -> Option<[u32; 2]> {
        Some(own(position).counts())
    }

    fn standing(&self, scene: &Scene, side: Side) -> Option<String> {
        Some(own(&scene.position).counts()[side.index()].to_string())
    }

    fn has_disc(&self, position: &AnyPosition, cell: Cell) -> bool {
        own(position).at(cell).is_some()
    }

    fn describe(&self, scene: &Scene, cell: Cell) -> String {
        let what = match own(&scene.position).at(cell) {
            Some(side) => scene.position.game().side(side),
            None if scene.position.pick(None, cell).is_ok() => phrase("place.playable", &[]),
            None => phrase("place.empty", &[]),
        };
        say("place.square", &[("place", &scene.position.cell_name(cell)), ("what", &what)])
    }

    fn furnish(&self, painter: &mut Painter) {
        let (felt, square, frame) = painter.styled(STYLES);
        painter.put(painter.shadow(Rect::from_corners(Vec2::ZERO, painter.shape.size)));
        painter.put(painter.whole(felt, 0.0).tinted(painter.dimmed()));
        for cell in self.shape().cells() {
            // The grain turns from square to square.
            let angle = f32::from((cell.column + cell.row) % 2) * PI / 2.0;
            painter.put(Pose { angle, ..painter.on(cell, square, 0.1) });
        }
        for cell in [(1, 1), (1, 5), (5, 1), (5, 5)].map(|(column, row)| Cell::new(column, row)) {
            let star = painter.on(cell, "marks/dot", 0.2).moved(CELL / 2.0, CELL / 2.0);
            painter.put(star.scaled(0.5).tinted(Color::BLACK).faded(0.75));
        }
        painter.put(painter.whole(frame, 0.3));
    }

    fn paint(&self, painter: &mut Painter, scene: &Scene) {
        let position = own(&scene.position);
        let last = scene
            .last
            .and_then(|(before, mv)| Some((own(&before), *before.move_cells(mv).first()?)));
        let moved = last.filter(|_| scene.motion != Motion::Jump);
        for cell in self.shape().cells() {
            let Some(side) = position.at(cell) else { continue };
            let parts = disc(painter, cell, side).map(|part| part.faded(scene.solidity(cell)));
            match moved {
                Some((_, placed)) if placed == cell => land(painter, parts),
                Some((before, placed)) if before.at(cell) != Some(side) => {
                    let steps =
                        placed.column.abs_diff(cell.column).max(placed.row.abs_diff(cell.row));
                    turn_over(painter, parts, side, f32::from(steps - 1));
                }
                _ => parts.into_iter().for_each(|part| painter.put(part)),
            }
            if painter.high_contrast && side == Side::First {
                painter.put(painter.on(cell, "marks/ring", 8.0).scaled(0.94));
            }
        }
        if let Some((_, placed)) = last.filter(|_| !scene.is_imagined()) {
            painter.put(painter.last_move(placed, 0.5));
        }
    }

    fn finale_seconds(&self) -> f32 {
        COUNTING.end + 0.35
    }

    fn finale(&self, painter: &mut Painter, scene: &Scene) {
        let position = own(&scene.position);
        let (each, most) = count_beat(&position);
        for side in Side::BOTH {
            let discs = self.shape().cells().filter(|&cell| position.at(cell) == Some(side));
            for (index, cell) in discs.enumerate() {
                let (start, ring) =
                    (COUNTING.start + each * index as f32, painter.on(cell, "marks/ring", 11.0));
                painter.animate(
                    ring.tinted(AMBER),
                    start..COUNTING.end + 0.6,
                    EaseFunction::Linear,
                    |pose, t| {
                        pose.tint.set_alpha((t * 30.0).min((1.0 - t) * 8.0).clamp(0.0, 1.0));
                    },
                );
            }
        }
        for index in (0..most).step_by(3) {
            let share = index as f32 / most as f32;
            painter.note("flip", COUNTING.start + each * index as f32, 12.0 * share);
        }
    }

    fn count_up(&self, scene: &Scene, side: Side, seconds: f32) -> Option<String> {
        let position = own(&scene.position);
        let counted = ((seconds - COUNTING.start) / count_beat(&position).0).ceil() as u32;
        Some(counted.min(position.counts()[side.index()]).to_string())
    }

    fn diagram(&self, position: &AnyPosition) -> Vec<(&'static str, Option<Cell>)> {
        let position = own(position);
        let discs =
            self.shape().cells().filter_map(|cell| Some((face(position.at(cell)?), Some(cell))));
        let (felt, square, frame) = STYLES[0];
        let squares = self.shape().cells().map(|cell| (square, Some(cell)));
        [(felt, None)].into_iter().chain(squares).chain([(frame, None)]).chain(discs).collect()
    }

    fn invite(&self, painter: &mut Painter, scene: &Scene, aimed: Option<Cell>, marked: &[Cell]) {
        let position = own(&scene.position);
        for (mv, cell) in position.legal_moves().into_iter().filter_map(|mv| Some((mv, mv.cell()?)))
        {
            if aimed != Some(cell) {
                if !marked.contains(&cell) {
                    painter.put(painter.on(cell, "marks/dot", 1.0).tinted(CREAM).faded(0.85));
                }
                continue;
            }
            painter.put(painter.on(cell, face(position.mover()), 4.0).faded(0.6));
            let after = position.play(mv);
            let flips = |other: &Cell| *other != cell && after.at(*other) != position.at(*other);
            for flipped in self.shape().cells().filter(flips) {
                painter.put(
                    painter
                        .on(flipped, "marks/ring", 10.0)
                        .scaled(0.7)
                        .moved(0.0, -2.0)
                        .tinted(AMBER),
                );
            }
        }
    }
}

/// The seconds from one disc of the count to the next, and how far it goes.
fn count_beat(position: &Position) -> (f32, u32) {
    let most = position.counts().into_iter().fold(1, u32::max);
    ((COUNTING.end - COUNTING.start) / most as f32, most)
}

/// Its shadow, its edge and its face.
fn disc(painter: &Painter, cell: Cell, side: Side) -> [Pose; 3] {
    [
        painter.on(cell, "shadow", 2.0).moved(2.0, 6.0),
        painter.on(cell, "flip/edge", 3.0).moved(0.0, 3.0),
        painter.on(cell, face(side), 4.0).moved(0.0, -2.0),
    ]
}

fn land(painter: &mut Painter, parts: [Pose; 3]) {
    for (part, height) in parts.into_iter().zip([0.0, 22.0, 22.0]) {
        painter.animate(part, 0.0..LANDING, EaseFunction::QuadraticIn, move |pose, t| {
            pose.at.y -= height * (1.0 - t);
            pose.stretch *= 1.25 - 0.25 * t;
            pose.layer += 3.0;
        });
    }
    painter.sound("place", LANDING);
}

/// `rank` is how many discs lie between it and the new one.
fn turn_over(painter: &mut Painter, [shadow, edge, top]: [Pose; 3], side: Side, rank: f32) {
    let start = LANDING + WAVE * rank;
    let (seconds, ease) = (start..start + TURNING, EaseFunction::SineInOut);
    // The disc rises as it turns. Edge on, only its thickness shows.
    let tumble = |pose: &mut Pose, t: f32, thickness: f32| {
        let (lift, open) = (PI * t).sin_cos();
        pose.stretch = Vec2::new(1.0, open.abs() + thickness * lift) * (1.0 + 0.16 * lift);
        pose.at.y -= 16.0 * lift;
        pose.layer += 2.5 * lift;
    };
    painter.animate(shadow, seconds.clone(), ease, |pose, t| {
        pose.stretch.y = 0.4 + 0.6 * (PI * t).cos().abs();
    });
    painter.animate(edge, seconds.clone(), ease, move |pose, t| tumble(pose, t, 0.2));
    painter.animate(top, seconds, ease, move |pose, t| {
        tumble(pose, t, 0.0);
        pose.picture = face(if t < 0.5 { side.other() } else { side });
    });
    // A run of flips climbs by whole tones.
    painter.note("flip", start + TURNING * 0.8, 2.0 * rank);
}
