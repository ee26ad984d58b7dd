//! A studied game's graph, its list of moves and its status.

use bevy::prelude::*;
use owls_parlour::engine::game::{Game, Side};
use owls_parlour::text::{say, tr};

use super::Ui;
use super::dialog::Dialog;
use crate::action::{Action, Command};
use crate::boards;
use crate::table::{Study, Table};
use crate::ui::theme::{Surface, rgb};
use crate::ui::{Control, Size, Tone, View, column, row};

/// Unlike any side's colour.
const UNREVIEWED: Color = rgb(0x77706a);

/// Where the study is, unless a line is being tried.
pub fn status(table: &Table) -> Option<String> {
    let study = table.studying().filter(|study| study.branch.is_none() && table.draft.is_none())?;

    let Some(ply) = table.move_in_view() else { return Some(tr("study.start")) };
    let (number, mv) = (number_of(study, ply), study.line.moves()[ply]);
    let grade = study.review_of(ply).map(|review| tr(&format!("grade.{}", review.grade.id())));
    let side = table.game_id().side_name(study.line.positions()[ply].mover());
    let played = say("study.move", &[("number", &number), ("side", &side), ("move", &mv)]);
    let graded = grade.map(|grade| say("study.graded", &[("move", &played), ("grade", &grade)]));
    (!table.game.is_finished()).then(|| graded.unwrap_or(played))
}

/// Counted from 1, without passes.
fn number_of(study: &Study, ply: usize) -> usize {
    study.line.choices().take_while(|choice| choice.0 <= ply).count()
}

/// A bar for each move, filled from below as far as the first side was ahead.
pub fn graph(ui: &Ui, table: &Table) -> Option<View> {
    let study = table.studying().filter(|study| study.reviewing || !study.reviews.is_empty())?;
    let board = boards::of(table.game_id());
    let share = 100.0 / study.line.choices().count() as f32;
    let part = |left: f32, width: Val, bottom: f32, height: Val, view: View| {
        view.style(|node| {
            node.position_type = PositionType::Absolute;
            (node.left, node.width) = (percent(left), width);
            (node.bottom, node.height) = (percent(bottom), height);
        })
    };
    let paint = |color| View::default().fill(color, 0.0);
    let middle_of = |ply| (number_of(study, ply) as f32 - 0.5) * share;

    let reviewed = percent(share * study.reviews.len() as f32);
    let ground = part(0.0, reviewed, 0.0, percent(100), paint(board.color(Side::Second)));
    let bars = study.reviews.iter().enumerate().map(|(index, review)| {
        // Even a proven result leaves a sliver of the other colour, so that it reads as a level.
        let height = percent(8.0 + 0.084 * f32::from(review.chance));
        // A hair wider than its share, or rounding would leave gaps.
        let width = percent((share + 0.4).min(100.0 - index as f32 * share));
        part(index as f32 * share, width, 0.0, height, paint(board.color(Side::First)))
    });
    let level = part(0.0, percent(100), 50.0, px(1), paint(Color::srgb(0.5, 0.5, 0.5)));
    let here = table
        .move_in_view()
        .map(|ply| part(middle_of(ply), px(3), 0.0, percent(100), paint(ui.theme.focus)));
    let side = ui.layout.pick(16.0, 26.0);
    let slips = study.turning_points().into_iter().map(|ply| {
        let sign = ui.picture("marks/warning", side, side).ink(ui.theme.accent);
        let sign = sign.style(|node| node.margin = UiRect::all(px(-side / 2.0)));
        part(middle_of(ply), px(side), 50.0, px(side), sign)
    });
    let chart =
        View::default().fixed().surface(Surface { fill: UNREVIEWED, ..ui.theme.panel }, 3.0, 2.0);
    let chart = chart.style(|node| node.height = px(ui.layout.pick(32.0, 76.0)));
    let chart = chart.child(ground).children(bars).child(level).children(here).children(slips);
    let caption = if study.is_reviewed() { study.accuracy() } else { study.progress() };
    Some(column(1.0).child(chart).child(ui.caption(caption).centred()))
}

/// Beside the board, where there is room for it.
pub fn inline_moves(ui: &Ui, table: &Table) -> Option<View> {
    let layout = ui.layout;
    let fits = layout.is_roomy() && !layout.is_crowded() && layout.size.y >= 760.0;
    let list =
        ui.scroller("moves".into(), moves(ui, table, table.studying().filter(|_| fits)?, false));
    Some(column(0.0).style(|node| node.height = px(112)).child(list))
}

pub fn moves_page(ui: &Ui, table: &Table) -> Dialog {
    let mut body = Vec::from_iter(table.studying().map(|study| moves(ui, table, study, true)));
    if table.studying().is_some_and(|study| !study.reviews.is_empty()) {
        body.push(ui.aside(tr("study.grades-key")));
    }
    Dialog { title: tr("page.moves"), body, footer: Vec::new() }
}

fn moves(ui: &Ui, table: &Table, study: &Study, takes_focus: bool) -> View {
    let in_view = table.move_in_view();
    let letters = study.line.moves().last().map_or(2, |mv| mv.to_string().len()) as f32;
    let width = ui.points(Size::Small) * (2.4 + 0.6 * letters);
    let entry = |number: Option<usize>, text: String, after: usize, current: bool| {
        let number = number.map(|number| format!("{number}."));
        let name = [number.as_deref(), Some(&text)].into_iter().flatten().collect::<Vec<_>>();
        let mut control = Control::new(Action::Table(Command::GoTo(after)), name.join(" "));
        (control.current, control.tab_stop) = (current, current || takes_focus);
        let control = control.on(current).preferred(current && takes_focus);
        let view = ui.pressable(control, Tone::Plain, |ink| {
            let number = number.map(|number| ui.lettering(number, 12.0, false));
            let lines = number.into_iter().chain([ui.text(text, Size::Small)]);
            let lines = lines.map(|line| line.ink(ink).centred());
            column(0.0).justify(JustifyContent::Center).children(lines)
        });
        view.width(width)
    };
    let played = study.line.choices().zip(1..).map(|((ply, _, mv), number)| {
        let review = study.review_of(ply).filter(|review| !review.grade.holds());
        let sign = review.map(|review| tr(&format!("sign.{}", review.grade.id())));
        let text = format!("{mv}{}", sign.unwrap_or_default());
        entry(Some(number), text, ply + 1, in_view == Some(ply))
    });
    let start = entry(None, tr("button.first"), 0, in_view.is_none());
    row(5.0).wrap().align(AlignItems::Stretch).child(start).children(played)
}
