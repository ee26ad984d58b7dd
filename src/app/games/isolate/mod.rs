//! Isolate: floes that crack and sink in a moving sea, and two penguins that waddle over them.

mod ice;
mod penguins;

use bevy::prelude::*;
use owls_parlour::engine::game::{Cell, Game, Side};
use owls_parlour::engine::games::AnyPosition;
use owls_parlour::engine::isolate::Position;
use owls_parlour::engine::isolate::tiles::Square;
use owls_parlour::text::{phrase, say};

use self::ice::{darken_sea, duck, floe, mark_turn, sink};
use self::penguins::{Stance, penguin, picture, standing};
use crate::stage::{Board, Motion, Painter, Scene, Shape, scatter};
use crate::ui::pose::Pose;
use crate::ui::theme::rgb;

const WALKING: f32 = 0.42;
const CRACKING: f32 = 0.22;
const SINKING: f32 = 0.45;
/// How long the winner hops, and the loser is ducked.
const REACTING: f32 = 1.2;
const FLOES: f32 = 4.0;
/// Above the owl's marks on the ice, which a penguin's head would otherwise be behind.
const PENGUINS: f32 = 41.5;

/// The sea of each board, what is under it, and its frame.
const STYLES: [(&str, &str, &str); 3] = [
    ("soft/sea-0", "isolate/deep-0", "frames/0"),
    ("soft/sea-1", "isolate/deep-1", "frames/2"),
    ("soft/sea-2", "isolate/deep-2", "frames/1"),
];

pub struct IsolateBoard;

fn own(position: &AnyPosition) -> Position {
    if let AnyPosition::Isolate(position) = position { *position } else { Position::default() }
}

/// The position as it is seen, with any step of a half-made turn.
fn seen(scene: &Scene) -> Position {
    let position = own(&scene.position);
    scene.draft.map_or(position, |step| position.stepped(Square::of_cell(step)))
}

impl Board for IsolateBoard {
    fn shape(&self) -> Shape {
        let (size, origin) = (Vec2::splat(780.0), Vec2::splat(40.0));
        Shape {
            size,
            origin,
            columns: 7,
            rows: 7,
            labels_at: 763.0,
            legend_at: 17.0,
            by_column: false,
        }
    }

    fn token(&self, side: Side) -> &'static str {
        picture(side, Stance::Front)
    }

    fn token_width(&self) -> f32 {
        100.0 / 120.0
    }

    fn color(&self, side: Side) -> Color {
        [rgb(0x1f6fd0), rgb(0xffc95c)][side.index()]
    }

    fn home(&self, position: &AnyPosition, side: Side) -> Cell {
        own(position).penguin(side)
    }

    fn cursor_color(&self) -> Option<Color> {
        Some(rgb(0xff7a1a))
    }

    fn standing(&self, scene: &Scene, side: Side) -> Option<String> {
        Some(say("standing.exits", &[("exits", &seen(scene).exits(side).len())]))
    }

    fn describe(&self, scene: &Scene, cell: Cell) -> String {
        let position = seen(scene);
        let what = match Side::BOTH.into_iter().find(|&side| position.penguin(side) == cell) {
            Some(side) => scene.position.game().side(side),
            None if !position.has_tile(cell) => phrase("place.water", &[]),
            None if scene.draft.is_none() && position.check_step(cell).is_ok() => {
                phrase("place.exit", &[])
            }
            None => phrase("place.ice", &[]),
        };
        say("place.square", &[("place", &position.cell_name(cell)), ("what", &what)])
    }

    fn furnish(&self, painter: &mut Painter) {
        let ((sea, deep, frame), dimmed) = (painter.styled(STYLES), painter.dimmed());
        let Shape { size, origin, .. } = painter.shape;
        painter.put(painter.shadow(Rect::from_corners(Vec2::ZERO, size)));
        painter.put(painter.whole(sea, 0.0).tinted(dimmed));
        let quarter = size / 2.0 - origin;
        for corner in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
            let at = origin + quarter * (corner + 0.5);
            let stretch = Vec2::new(1.0 - 2.0 * corner.y, 1.0);
            painter.put(Pose { stretch, ..Pose::new(deep, at, quarter, 0.1).tinted(dimmed) });
        }
        painter.put(painter.whole(frame, 2.5).tinted(dimmed));
        for (index, cell) in (0..).zip(self.shape().cells()) {
            let wave =
                Pose::new("isolate/wave", painter.shape.centre(cell), Vec2::new(50.0, 20.0), 1.0);
            let wave = wave.moved(24.0 * scatter(index, 0) - 12.0, 56.0 * scatter(index, 1) - 28.0);
            painter.put(wave.faded(0.22).swaying(Vec2::new(12.0, 2.0), scatter(index, 2)));
        }
    }

    fn paint(&self, painter: &mut Painter, scene: &Scene) {
        let position = seen(scene);
        for &(cell, _) in scene.imagined.iter().filter(|(cell, _)| !position.has_tile(*cell)) {
            painter.put(floe(painter, cell).faded(0.16));
        }
        darken_sea(painter, scene);

        let last = scene.last.map(|(before, mv)| (own(&before), before.move_cells(mv)));
        let walked_from = match (scene.motion, &last) {
            (Motion::Draft, _) => Some(own(&scene.position)),
            (Motion::Move, Some((before, _))) => Some(*before),
            _ => None,
        };
        let walked = if walked_from.is_some() { WALKING } else { 0.0 };
        let sinks = matches!(scene.motion, Motion::Move | Motion::Finish);
        let sunk = sinks.then_some(walked + CRACKING + SINKING);
        if let Some((before, cells)) = last {
            if !scene.is_imagined() {
                mark_turn(painter, before.penguin(before.mover()), cells[1], &position, sunk);
            }
            if sinks {
                sink(painter, cells[1], walked);
            }
        }
        let stranded = scene.position.outcome().map(|_| position.penguin(scene.position.mover()));
        for cell in self.shape().cells().filter(|&cell| position.has_tile(cell)) {
            match sunk.filter(|_| stranded == Some(cell)) {
                Some(start) => duck(painter, cell, start),
                None => painter.put(floe(painter, cell)),
            }
        }
        for side in Side::BOTH {
            let cell = position.penguin(side);
            let from = walked_from.map(|before| before.penguin(side)).filter(|&from| from != cell);
            penguin(painter, scene, side, cell, from, sunk);
        }
    }

    fn finale_seconds(&self) -> f32 {
        WALKING + CRACKING + SINKING + REACTING
    }

    fn diagram(&self, position: &AnyPosition) -> Vec<(&'static str, Option<Cell>)> {
        let position = own(position);
        let tiles = self.shape().cells().filter(|&cell| position.has_tile(cell));
        let penguins = Side::BOTH.map(|side| (self.token(side), Some(position.penguin(side))));
        let tiles = tiles.map(|cell| ("isolate/tile-1", Some(cell)));
        let (sea, _, frame) = STYLES[0];
        [(sea, None), (frame, None)].into_iter().chain(tiles).chain(penguins).collect()
    }

    fn invite(&self, painter: &mut Painter, scene: &Scene, aimed: Option<Cell>, marked: &[Cell]) {
        let (position, mover) = (own(&scene.position), scene.position.mover());
        let aimed = aimed.filter(|&cell| scene.position.pick(scene.draft, cell).is_ok());
        if scene.draft.is_some() {
            let can_sink = |cell: &Cell| scene.position.pick(scene.draft, *cell).is_ok();
            for cell in self.shape().cells().filter(can_sink).filter(|it| !marked.contains(it)) {
                let arrow =
                    painter.on(cell, "marks/arrow", FLOES + 0.8).scaled(0.34).moved(0.0, -6.0);
                painter.put(arrow.tinted(rgb(0x2f8cf2)).faded(0.85));
            }
            if let Some(cell) = aimed {
                painter.put(painter.on(cell, "isolate/crack", FLOES + 1.0));
            }
            return;
        }
        for exit in position.exits(mover) {
            if aimed == Some(exit) {
                painter.put(standing(painter, mover, exit).faded(0.5));
            } else if !marked.contains(&exit) {
                let dot = painter.on(exit, "marks/dot", FLOES + 1.0).moved(0.0, -6.0).scaled(1.2);
                painter.put(dot.tinted(self.color(mover)));
            }
        }
    }
}
