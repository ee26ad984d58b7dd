//! Where the focus goes for an arrow, for Tab and for a typed square.

use bevy::prelude::*;
use owls_parlour::engine::game::Cell;

use crate::ui::{Action, Controls, Pick, Target};

/// The nearest of `targets` that lies `way` from `from`, with those in line counted as nearer.
pub fn neighbour<'a>(
    targets: impl Iterator<Item = &'a Target>,
    from: Rect,
    way: IVec2,
) -> Option<&'a Target> {
    let (along, across) = (way.as_vec2(), way.as_vec2().perp());
    let gap = |to: Rect, axis: Vec2| {
        let between = (to.center() - from.center()).dot(axis);
        let reach = (to.half_size() + from.half_size()).dot(axis.abs());
        (between, between.abs() - reach)
    };
    let costs = targets.filter_map(|target| {
        let ((ahead, distance), (aside, miss)) =
            (gap(target.rect, along), gap(target.rect, across));
        let off_line = if miss > -2.0 { 40.0 + 3.0 * miss } else { 0.0 };
        let cost = distance + off_line + 0.02 * aside.abs();
        (ahead > 0.0 && distance > -2.0).then_some((cost, target))
    });
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, target)| target)
}

/// The stops of Tab, in order. A grid of squares is a single stop, at the `cursor`.
pub fn stops(controls: &Controls, cursor: Cell) -> Vec<&Target> {
    let is_stop =
        |target: &&Target| target.control.tab_stop || target.control.action.cell() == Some(cursor);
    controls.targets.iter().filter(is_stop).collect()
}

/// Where the cursor goes when `typed` takes the place of its letter or of its number.
pub fn typed_cell(controls: &Controls, cursor: Cell, typed: char) -> Option<Action> {
    let swap = |old: char| if old.is_ascii_digit() == typed.is_ascii_digit() { typed } else { old };
    let code = controls.find(&Pick(cursor).into())?.control.code.as_ref()?;
    let code = Some(code.chars().map(swap).collect::<String>()).filter(|it| it.contains(typed))?;
    let target = controls.targets.iter().find(|it| it.control.code.as_ref() == Some(&code))?;
    Some(target.control.action.clone())
}
