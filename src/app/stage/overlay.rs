//! What every board shows on top: the cursor, the owl's marks and confetti.

use bevy::prelude::*;
use owls_parlour::engine::game::Cell;
use owls_parlour::engine::reason::{Mark, Role};

use super::board::{Board, CELL};
use super::painter::{LAST_MOVE, MARKS, Painter, scatter};
use super::scene::Scene;
use crate::ui::pose::Pose;
use crate::ui::theme::{AMBER, Theme, rgb};

const CONFETTI: [Color; 5] = [AMBER, rgb(0xff6b5e), rgb(0x6fdc8c), rgb(0x6cc8ff), rgb(0xfff4dc)];

/// All that the overlay depends on.
#[derive(PartialEq)]
pub struct Overlaid {
    pub scene: Scene,
    pub invites: bool,
    pub cursor: Option<Cell>,
    pub marks: Vec<Mark>,
}

pub fn paint(painter: &mut Painter, board: &dyn Board, overlaid: &Overlaid) {
    let scene = &overlaid.scene;
    let marks = shown(board, scene, &overlaid.marks);
    if overlaid.invites {
        let hides_dot = |mark: &&Mark| !matches!(mark.role, Role::Mine | Role::Theirs);
        let marked: Vec<_> = marks.iter().filter(hides_dot).map(|mark| mark.cell).collect();
        board.invite(painter, scene, overlaid.cursor, &marked);
    }
    for (index, mark) in marks.iter().enumerate() {
        let (picture, tint, scale, layer) =
            look_of(mark.role, board.has_disc(&scene.position, mark.cell));
        // A hair apart, so that two marks on one cell never flicker.
        let pose = painter.on(mark.cell, picture, MARKS + layer + index as f32 * 0.001);
        if mark.role == Role::Move {
            painter.put(
                Pose { picture: "marks/glow", ..pose.clone() }.tinted(tint).faded(0.55).scaled(1.3),
            );
        }
        // These two are red and orange, as discs can be.
        if matches!(mark.role, Role::Avoid | Role::Danger) {
            painter.put(Pose { picture: "marks/badge", ..pose.clone() }.scaled(0.7));
        }
        painter.put(Pose { layer: pose.layer + 0.1, ..pose }.tinted(tint).scaled(scale));
    }
    if let Some(cell) = overlaid.cursor {
        let mut frame = painter.on(cell, "marks/frame", MARKS + 5.0).scaled(1.06);
        if painter.shape.by_column {
            frame.at.y = CELL * 0.56;
        }
        painter.put(
            frame.tinted(board.cursor_color().unwrap_or(Theme::of(painter.high_contrast).focus)),
        );
    }
}

/// The marks that add something. Once the step of a hint is taken, its mark would only hide the
/// penguin.
pub fn shown(board: &dyn Board, scene: &Scene, marks: &[Mark]) -> Vec<Mark> {
    let plain = [board.picks_out(&scene.position), Vec::from_iter(scene.draft)].concat();
    marks.iter().filter(|mark| !plain.contains(&mark.cell)).copied().collect()
}

/// The picture and colour of each mark, with the key of what it means.
pub fn mark_key() -> [(&'static str, Color, &'static str); 9] {
    let of_roles = [
        (Role::Move, "marks.move"),
        (Role::Remove, "marks.sink"),
        (Role::Avoid, "marks.avoid"),
        (Role::Goal, "marks.goal"),
        (Role::Danger, "marks.danger"),
        (Role::Reply, "marks.reply"),
        (Role::Mine, "marks.mine"),
        (Role::Theirs, "marks.theirs"),
    ]
    .map(|(role, key)| {
        let (picture, tint, ..) = look_of(role, false);
        (picture, tint, key)
    });
    let last = ("marks/last", LAST_MOVE, "legend.last");
    std::array::from_fn(|index| of_roles.get(index).copied().unwrap_or(last))
}

/// Each role has a shape of its own, so that none is told by colour alone.
pub fn look_of(role: Role, on_disc: bool) -> (&'static str, Color, f32, f32) {
    match role {
        Role::Move => ("marks/tick", rgb(0x8dff6b), 0.8, 3.0),
        Role::Remove => ("marks/arrow", AMBER, 0.66, 3.0),
        Role::Goal => ("marks/diamond", Color::WHITE, 0.72, 2.0),
        Role::Danger => ("marks/warning", rgb(0xffa03c), 0.58, 2.0),
        Role::Avoid => ("marks/cross", rgb(0xff8a7e), 0.6, 2.0),
        Role::Reply => ("marks/ring", rgb(0xff6ec7), 0.6, 1.0),
        Role::Mine if on_disc => ("marks/ring", rgb(0x8dff6b), 1.0, 0.0),
        Role::Theirs if on_disc => ("marks/dashed-ring", rgb(0xffb0e0), 1.0, 0.0),
        Role::Mine => ("marks/patch-round", rgb(0x19b863), 0.66, 0.0),
        Role::Theirs => ("marks/patch-square", rgb(0xc455e8), 0.66, 0.0),
    }
}

/// Thrown from the bottom corners. The pieces are small and soon gone, so the board stays in view.
pub fn celebrate(painter: &mut Painter) {
    let size = painter.shape.size;
    for index in 0..48 {
        let inward = if index % 2 == 0 { 1.0 } else { -1.0 };
        let from = Vec2::new(size.x * (0.5 - 0.48 * inward), size.y * 0.95);
        let throw = Vec2::new(inward * 0.95 * scatter(index, 0), -1.5 - 1.6 * scatter(index, 1));
        let picture = if index % 5 == 0 { "marks/sparkle" } else { "marks/confetti" };
        let piece = Pose::new(picture, from, Vec2::splat(38.0), MARKS + 10.0);
        let piece = piece.tinted(CONFETTI[index as usize % CONFETTI.len()]);
        let (start, spin) = (0.05 + 0.35 * scatter(index, 2), 18.0 * scatter(index, 3) - 9.0);
        painter.animate(piece, start..start + 1.8, EaseFunction::Linear, move |pose, t| {
            pose.at += (throw * t + Vec2::Y * 2.2 * t * t) * size;
            (pose.angle, pose.stretch.y) = (spin * t, (spin * t * 1.7).cos());
            pose.tint.set_alpha((t * 20.0).min((1.0 - t) * 4.0).clamp(0.0, 1.0));
        });
    }
}
