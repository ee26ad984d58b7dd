//! The place that the layout keeps for a board, with its labels and a control for each square.

use bevy::prelude::*;
use owls_parlour::engine::game::{Cell, Game};
use owls_parlour::engine::reason::Mark;
use owls_parlour::text::{Phrase, listed};

use super::Panel;
use crate::stage::{CELL, Shape, Sight, legend};
use crate::ui::{Control, Kit, Pick, Slot, View, fits, row};

const SMALLEST_LABEL: u8 = 9;

pub fn view(kit: &Kit, sight: &Sight, panel: &Panel, marks: &[Mark], scale: f32) -> View {
    let (board, scene) = (sight.board(), sight.scene());
    let (shape, position) = (board.shape(), scene.position);
    let scaled = |area: Rect| Rect::from_corners(area.min * scale, area.max * scale);

    let next = sight.turn.position().mover();
    let chooser = if sight.turn.history().is_person(next) { next } else { next.other() };
    let is_led = panel.all_tools().any(|tool| tool.leads);
    let home = (!is_led).then(|| board.home(&sight.turn.position(), chooser));
    let places = shape.places().map(|(cell, area)| {
        let mut control = Control::new(Pick(cell), board.describe(&scene, cell));
        (control.preferred, control.tab_stop) = (home == Some(cell), shape.by_column);
        control.code = Some(position.cell_name(cell));
        if let Some(label) = panel.labels.iter().find(|label| shape.place_of(label.cell) == cell) {
            control.name = listed([&control.name, &label.text].map(|it| Phrase::from(it.as_str())))
                .to_string();
        }
        View::default().at(scaled(area)).control(control)
    });

    let place = |centre: Vec2, content: View| {
        let area = Rect::from_center_size(centre, Vec2::splat(CELL));
        row(0.0).middle().at(scaled(area)).child(content).silent()
    };
    let size = (24.0 * scale).max(12.0);
    // Large coordinates outgrow the frame, and get a ground of their own.
    let edge_size = (size * kit.layout.text).min(CELL * scale * 0.62).max(size).round();
    let edges =
        coordinates(shape, |cell| position.cell_name(cell)).into_iter().map(|(at, name)| {
            let ground =
                kit.theme.panel.fill.with_alpha(if edge_size > size + 1.0 { 0.85 } else { 0.0 });
            place(at, row(0.0).fill(ground, 4.0).child(kit.lettering(name, edge_size, false)))
        });
    let labels = panel.labels.iter().map(|label| {
        let surface = if label.stands_out { kit.theme.primary } else { kit.theme.panel };
        // On a phone, the words of neighbouring cells must not run into each other.
        let room = Vec2::splat(CELL * scale - 2.0);
        let mut sizes = (SMALLEST_LABEL..=size as u8).rev().map(f32::from);
        let size = sizes.find(|&size| fits(&label.text, room, size));
        let text = kit
            .lettering(&label.text, size.unwrap_or(SMALLEST_LABEL.into()), false)
            .ink(surface.ink)
            .centred();
        // Under a mark, and not over it.
        let is_marked = marks.iter().any(|mark| mark.cell == label.cell);
        place(
            shape.centre(label.cell) + Vec2::Y * if is_marked { 0.4 * CELL } else { 0.0 },
            row(0.0)
                .surface(surface, 6.0, 1.0)
                .pad(if size > Some(12.0) { 2.0 } else { 0.0 }, 0.0)
                .child(text),
        )
    });
    let numbers = scene.imagined.iter().map(|&(cell, number)| {
        let (theme, side) = (&kit.theme, (size * 1.45).round());
        let surface = if number == scene.imagined.len() { theme.primary } else { theme.paper };
        let text = kit.lettering(number.to_string(), size, true).ink(surface.ink);
        let badge = row(0.0).size(side, side).middle().surface(surface, side / 2.0, 1.0);
        place(shape.centre(cell), badge.child(text))
    });

    let whole = (shape.size * scale).round();
    let slot = View::slot(Slot::Board).size(whole.x, whole.y);
    let key = legend(kit, sight, marks, scale);
    slot.children(places).children(edges).children(labels).children(numbers).children(key)
}

/// The label of each column and row, and its centre.
fn coordinates(shape: Shape, name: impl Fn(Cell) -> String) -> Vec<(Vec2, String)> {
    let columns = (0..shape.columns).map(|column| Cell::new(column, 0)).map(|cell| {
        (shape.centre(cell).with_y(shape.labels_at), name(cell).chars().take(1).collect())
    });
    let rows = (0..shape.rows).map(|row| Cell::new(0, row)).map(|cell| {
        (shape.centre(cell).with_x(shape.origin.x * 0.48), name(cell).chars().skip(1).collect())
    });
    columns.chain(rows.filter(|_| !shape.by_column)).collect()
}
