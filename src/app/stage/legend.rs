//! A key, on the board's edge, to the marks that are on it.

use bevy::prelude::*;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::reason::{Mark, Role};
use owls_parlour::text::tr;

use super::overlay::{look_of, shown};
use super::scene::Sight;
use crate::ui::{Kit, View, row};

/// The least obvious first. A tick and a cross need no key.
const WORDS: [(Role, &str); 6] = [
    (Role::Mine, "legend.mine"),
    (Role::Theirs, "legend.theirs"),
    (Role::Reply, "legend.reply"),
    (Role::Goal, "legend.goal"),
    (Role::Danger, "legend.danger"),
    (Role::Remove, "legend.sink"),
];
/// As many as a phone has room for.
const MOST: usize = 3;

/// It lies over a board that has `scale` points to a unit.
pub fn legend(kit: &Kit, sight: &Sight, marks: &[Mark], scale: f32) -> Option<View> {
    let (board, scene) = (sight.board(), sight.scene());
    // The marks on a finished game are from the winner's side, who may not be "you".
    if scene.position.outcome().is_some() {
        return None;
    }
    let (marks, size) = (shown(board, &scene, marks), (20.0 * scale).max(12.0).round());
    let entries = WORDS.into_iter().filter_map(|(role, key)| {
        let mark = marks.iter().find(|mark| mark.role == role)?;
        let (picture, tint, ..) = look_of(role, board.has_disc(&scene.position, mark.cell));
        let sign = kit.picture(picture, size * 1.3, size * 1.3).ink(tint);
        Some(row(3.0).child(sign).child(kit.lettering(tr(key), size, false)))
    });
    let entries: Vec<_> = entries.take(MOST).collect();
    entries.first()?;
    let shape = board.shape();
    let (width, y) = (shape.size.x * scale, shape.legend_at * scale);
    let strip = row(size * 0.8).fill(kit.theme.well.fill, size * 0.7).pad(size * 0.6, 0.0);
    let edge = row(0.0).middle().at(Rect::new(0.0, y - size, width, y + size));
    Some(edge.child(strip.children(entries)).silent())
}
