//! Isolate: floes that crack and sink in a moving sea, and two penguins that waddle over them.

use std::f32::consts::PI;

use bevy::prelude::*;
use owls_parlour::engine::game::{Cell, Game, Side};
use owls_parlour::engine::games::AnyPosition;
use owls_parlour::engine::isolate::Position;
use owls_parlour::engine::isolate::tiles::Square;
use owls_parlour::text::{say, tr};

use crate::stage::{Board, CELL, Motion, Painter, Scene, Shape, scatter};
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
const DEEP: Color = rgb(0x0a4676);

pub struct IsolateBoard;

#[derive(Clone, Copy)]
enum Stance {
    Front,
    Back,
    Side,
    Cheer,
    Slump,
}

fn picture(side: Side, stance: Stance) -> &'static str {
    macro_rules! stances {
        ($who:literal: $($stance:literal)*) => { [$(concat!("isolate/", $who, "-", $stance)),*] };
    }
    let blue = stances!("blue": "front" "back" "side" "cheer" "slump");
    let crested = stances!("crested": "front" "back" "side" "cheer" "slump");
    [blue, crested][side.index()][stance as usize]
}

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
        Shape { size, origin, columns: 7, rows: 7, labels_at: 761.0, by_column: false }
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
            Some(side) => scene.position.game().side_name(side),
            None if !position.has_tile(cell) => tr("place.water"),
            None if scene.draft.is_none() && position.check_step(cell).is_ok() => tr("place.exit"),
            None => tr("place.ice"),
        };
        say("place.square", &[("place", &position.cell_name(cell)), ("what", &what)])
    }

    fn furnish(&self, painter: &mut Painter) {
        let dimmed = if painter.high_contrast { rgb(0x808080) } else { Color::WHITE };
        painter.put(painter.whole("isolate/sea", 0.0).tinted(dimmed));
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
        [("isolate/sea", None)].into_iter().chain(tiles).chain(penguins).collect()
    }

    fn invite(&self, painter: &mut Painter, scene: &Scene, aimed: Option<Cell>) {
        let (position, mover) = (own(&scene.position), scene.position.mover());
        let aimed = aimed.filter(|&cell| scene.position.pick(scene.draft, cell).is_ok());
        if scene.draft.is_some() {
            let can_sink = |cell: &Cell| scene.position.pick(scene.draft, *cell).is_ok();
            for cell in self.shape().cells().filter(can_sink) {
                let arrow =
                    painter.on(cell, "marks/arrow", FLOES + 0.8).scaled(0.3).moved(0.0, -6.0);
                painter.put(arrow.tinted(rgb(0x2f8cf2)).faded(0.6));
            }
            if let Some(cell) = aimed {
                painter.put(painter.on(cell, "isolate/crack", FLOES + 1.0));
            }
            return;
        }
        for exit in position.exits(mover) {
            if aimed == Some(exit) {
                painter.put(standing(painter, mover, exit).faded(0.5));
            } else {
                let dot = painter.on(exit, "marks/dot", FLOES + 1.0).moved(0.0, -6.0).scaled(1.2);
                painter.put(dot.tinted(self.color(mover)));
            }
        }
    }
}

fn floe(painter: &Painter, cell: Cell) -> Pose {
    let index = u64::from(cell.row * 7 + cell.column);
    let shapes = ["isolate/tile-1", "isolate/tile-2", "isolate/tile-3"];
    let shape = shapes[(scatter(index, 3) * 3.0) as usize];
    let swell = f32::from(cell.column + cell.row) * 0.09;
    painter.on(cell, shape, FLOES).scaled(0.96).swaying(Vec2::Y * 1.3, swell)
}

/// The sea is darker while a removal is due.
fn darken_sea(painter: &mut Painter, scene: &Scene) {
    let (from, to) = match (scene.draft, scene.motion) {
        (Some(_), _) => (0.0, 0.85),
        (None, Motion::Finish) => (0.85, 0.0),
        (None, _) => return,
    };
    let shade = Pose::new("", painter.shape.size / 2.0, Vec2::splat(7.0 * CELL), 2.0);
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

/// Where the last turn stepped from, and the ripple where its tile was.
fn mark_turn(painter: &mut Painter, from: Cell, gone: Cell, now: &Position, delay: Option<f32>) {
    painter.pop(painter.on(gone, "marks/last", FLOES - 0.5).tinted(rgb(0xff6b4a)), delay);
    painter.pop(painter.on(gone, "isolate/ripple", FLOES - 1.0).scaled(0.8), delay);
    if now.has_tile(from) {
        painter.put(painter.on(from, "isolate/footprints", FLOES + 0.5).faded(0.55));
    }
}

fn sink(painter: &mut Painter, cell: Cell, start: f32) {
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
fn duck(painter: &mut Painter, cell: Cell, start: f32) {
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

fn go_under(pose: &mut Pose, t: f32) {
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

fn standing(painter: &Painter, side: Side, cell: Cell) -> Pose {
    let at = painter.shape.centre(cell) - Vec2::Y * 20.0;
    let layer = PENGUINS + f32::from(cell.row) * 0.01;
    Pose::new(picture(side, Stance::Front), at, Vec2::new(95.0, 114.0), layer)
}

/// It waddles in `from` a cell, and once the tile has `sunk` it cheers or slumps at a result.
fn penguin(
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
