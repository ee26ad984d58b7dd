//! The owl with its bubble, and the page of its earlier lines.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;
use owls_parlour::text::{say, tr};

use super::Ui;
use super::dialog::{self, Dialog};
use crate::table::Table;
use crate::ui::{Size, Slot, View, column, row};

const TAIL: f32 = 16.0;
const SMALLEST_TEXT: f32 = 12.0;

pub fn view(ui: &Ui, table: &Table) -> View {
    let layout = ui.layout;
    let room = ui.controls.speech_room.unwrap_or(Vec2::new(300.0, 100.0));
    let for_bubble = layout.pick(110.0, 140.0) * layout.text;
    let stacked = room.y - for_bubble >= 130.0;
    let owl = match () {
        () if stacked => (room.y - for_bubble).min(260.0),
        () if layout.text > 1.3 && !layout.is_roomy() => 0.0,
        () => room.y.min(room.x * 0.28),
    };
    // In steps, so that a line more in the status does not resize it.
    let owl = (owl / 12.0).floor() * 12.0;
    let left = room - (owl + TAIL / 2.0) * if stacked { Vec2::Y } else { Vec2::X };

    let thinking = tr("owl.thinking");
    let line = if table.is_thinking_of_a_hint() { &thinking } else { &table.speech.text };
    let words = match ui.notice {
        Some(notice) => {
            let size = fitting_size(ui, notice, left - Vec2::new(54.0, 14.0));
            Some(dialog::notice(ui, notice, size))
        }
        None => (!line.is_empty()).then(|| bubble(ui, line, left, (owl > 0.0).then_some(stacked))),
    };
    let perch = View::slot(Slot::Owl).size(owl, owl);
    let area = View::slot(Slot::Speech).grow();
    let whole = |view: View| {
        view.style(|node| {
            node.position_type = PositionType::Absolute;
            (node.width, node.height) = (percent(100), percent(100));
        })
    };
    area.child(whole(if stacked {
        let perch = row(0.0).middle().child(perch);
        column(TAIL / 2.0).justify(JustifyContent::End).children(words).child(perch)
    } else {
        row(TAIL / 2.0).child(perch).children(words.map(View::grow))
    }))
}

/// The tail points down for an owl below, and left for one beside.
fn bubble(ui: &Ui, line: &str, room: Vec2, owl_below: Option<bool>) -> View {
    let (paper, padding) = (ui.theme.paper, Vec2::new(1.0, 0.7) * ui.layout.pick(9.0, 16.0));
    let size = fitting_size(ui, line, room - 2.0 * padding);
    let tail = owl_below.map(|below| {
        let (middle, out) = (UiRect::all(px(-TAIL / 2.0)), percent(if below { 100 } else { 50 }));
        View::default().size(TAIL, TAIL).fill(paper.fill, 3.0).turned(FRAC_PI_4).style(|node| {
            (node.position_type, node.margin) = (PositionType::Absolute, middle);
            (node.left, node.top) = (percent(if below { 50 } else { 0 }), out);
        })
    });
    let text = ui.lettering(line, size, false).ink(paper.ink).grow();
    let text = if owl_below == Some(true) { text.centred() } else { text };
    let bubble = row(0.0).fill(paper.fill, ui.layout.pick(12.0, 20.0)).pad(padding.x, padding.y);
    bubble.shadow().children(tail).child(text)
}

/// A little over the player's text size, or the largest below that at which `text` fits `room`.
fn fitting_size(ui: &Ui, text: &str, room: Vec2) -> f32 {
    // A letter of the body font averages a little over half its size, and a line is 1.2 times as high.
    let fits = |size: f32| {
        let letters = (room.x / (size * 0.55)).max(1.0) as usize;
        let (mut lines, mut used) = (1.0, 0);
        for length in text.split(' ').map(|word| word.chars().count()) {
            if used + length > letters {
                (lines, used) = (lines + 1.0, 0);
            }
            used += length + 1;
        }
        lines * size * 1.2 <= room.y
    };
    let sizes = (SMALLEST_TEXT as u32
        ..=(ui.points(Size::Body) * ui.layout.pick(1.07, 1.16)) as u32)
        .map(|size| size as f32);
    sizes.rev().find(|&size| fits(size)).unwrap_or(SMALLEST_TEXT)
}

pub fn log(ui: &Ui, table: &Table) -> Dialog {
    let line = table.game.history.whole_line();
    let entries = table.log().rev().map(|(ply, text)| {
        let number = line.choices().take_while(|choice| choice.0 < *ply).count();
        let key = if number == 0 { "log.start" } else { "log.after" };
        let when = ui.aside(say(key, &[("number", &number)]));
        ui.panel(ui.theme.well)
            .child(column(0.0).grow().child(when).child(ui.text(text, Size::Body)))
    });
    let mut body: Vec<_> = entries.collect();
    if body.is_empty() {
        body.push(ui.text(tr("log.none"), Size::Body));
    }
    Dialog { title: tr("page.log"), body, footer: Vec::new() }
}
