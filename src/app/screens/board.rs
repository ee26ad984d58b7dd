//! The place that the layout keeps for a board, with its labels and a control for each square.

use bevy::prelude::*;
use owls_parlour::engine::brain::Value;
use owls_parlour::engine::game::{Cell, Game};
use owls_parlour::text::{say, tr};

use super::Ui;
use crate::action::Action;
use crate::boards::{self, CELL, Scene, Shape};
use crate::table::{Motion, Table};
use crate::ui::{Control, Slot, View, row};

pub fn view(ui: &Ui, table: &Table, scale: f32) -> View {
    let (board, position) = (boards::of(table.game_id()), table.position());
    let (shape, scene) = (board.shape(), Scene::of(table, Motion::Jump));
    let scaled = |area: Rect| Rect::from_corners(area.min * scale, area.max * scale);

    let next = position.mover();
    let chooser = if table.game.history.is_person(next) { next } else { next.other() };
    let home = (!super::tools::take_focus(table)).then(|| board.home(&position, chooser));
    let values = table.values();
    let places = shape.places().map(|(cell, area)| {
        let mut control = Control::new(Action::pick(cell), board.describe(&scene, cell));
        (control.preferred, control.tab_stop) = (home == Some(cell), shape.by_column);
        if let Some((_, value)) = values.iter().find(|(at, _)| shape.place_of(*at) == cell) {
            control.name = format!("{}, {}", control.name, value_text(value));
        }
        View::default().at(scaled(area)).control(control)
    });

    let label = |centre: Vec2, content: View| {
        let area = Rect::from_center_size(centre, Vec2::splat(CELL));
        row(0.0).middle().at(scaled(area)).child(content).silent()
    };
    let lettering = |text| ui.lettering(text, (24.0 * scale).max(12.0), false);
    let edges = coordinates(shape, |cell| position.cell_name(cell));
    let edges = edges.into_iter().map(|(centre, name)| label(centre, lettering(name)));
    let worth = values.iter().enumerate().map(|(rank, (cell, value))| {
        let surface = if rank == 0 { ui.theme.primary } else { ui.theme.panel };
        let text = lettering(value_text(value)).ink(surface.ink).centred();
        label(shape.centre(*cell), row(0.0).surface(surface, 6.0, 1.0).pad(2.0, 0.0).child(text))
    });

    let size = (shape.size * scale).round();
    View::slot(Slot::Board).size(size.x, size.y).children(places).children(edges).children(worth)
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

fn value_text(value: &Value) -> String {
    let Some(proof) = value.proof else {
        return say("value.estimate", &[("estimate", &format!("{:+}", value.estimate))]);
    };
    let verdict = tr(&format!("value.{}", proof.verdict.id()));
    match proof.score.filter(|score| score.abs() > 1) {
        Some(score) => format!("{verdict}\n{score:+}"),
        None => verdict,
    }
}
