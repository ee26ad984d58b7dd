//! A board with all that stands around it: beside it on a wide screen, and above and below it on
//! an upright one.

use bevy::prelude::*;
use owls_parlour::engine::game::{Game, Side, Verdict};
use owls_parlour::engine::history::Seats;
use owls_parlour::text::{say, tr};

use super::{Ui, board, named, prompts, speech, study, tools};
use crate::action::Action;
use crate::boards;
use crate::pages::Page;
use crate::table::{Mode, Table};
use crate::ui::{Layout, Size, View, column, row};

fn margin(layout: &Layout) -> f32 {
    layout.pick(6.0, 18.0)
}

/// Points to a unit of the board's art. It takes all the room that the rest can spare, and does
/// not depend on what is being said, so that it never jumps.
pub fn board_scale(layout: &Layout, table: &Table) -> f32 {
    let larger = layout.text - 1.0;
    let room = layout.size - 2.0 * margin(layout);
    let kept = if layout.is_upright() {
        let study = if table.studying().is_some() { layout.pick(50.0, 200.0) } else { 0.0 };
        Vec2::Y * (layout.pick(262.0, 440.0) + layout.pick(90.0, 190.0) * larger + study)
    } else {
        Vec2::X * (layout.pick(274.0, 400.0) + layout.pick(70.0, 160.0) * larger)
    };
    ((room - kept) / boards::of(table.game_id()).shape().size).min_element().max(0.1)
}

pub fn view(ui: &Ui, table: &Table, scale: f32) -> View {
    let (layout, gap, margin) = (ui.layout, ui.layout.gap(), margin(&ui.layout));
    let board = board::view(ui, table, scale);
    let board_width = boards::of(table.game_id()).shape().size.x * scale;
    let above = heads(ui, table);
    let below = [status(ui, table), speech::view(ui, table)]
        .into_iter()
        .chain(study::inline_moves(ui, table))
        .chain(tools::rows(ui, table))
        .chain(prompts::for_table(ui, table));
    let screen = row(margin * 1.2).align(AlignItems::Stretch).justify(JustifyContent::Center);
    let board = row(0.0).middle().child(board);
    if layout.is_upright() {
        let width = (layout.size.x - 2.0 * margin).min(board_width.max(760.0));
        let stack = column(gap).width(width).children(above).child(board).children(below);
        screen.pad(0.0, margin).child(stack)
    } else {
        let width = (layout.size.x - board_width - 3.2 * margin).min(430.0 * layout.text);
        // Whole points, so that text is measured at the width that it is drawn at.
        let side = column(gap).width(width.floor()).children(above).children(below);
        screen.pad(0.0, margin).child(board).child(side)
    }
}

/// The title, the two sides and the graph. A phone has one line for whichever matters most.
fn heads(ui: &Ui, table: &Table) -> Vec<View> {
    let layout = ui.layout;
    let back = ui.icon_button(named(Action::Back, "button.back"), "back");
    let back = Some(back).filter(|_| layout.is_roomy() || layout.is_upright());
    let pause = ui.icon_button(named(Action::Open(Page::Pause), "button.pause"), "menu");
    let bar = |middle: View| row(layout.gap()).children(back).child(middle.grow()).child(pause);

    let size = if layout.is_roomy() { ui.points(Size::Heading) } else { 17.0 };
    let title = ui.lettering(table.title(), size, true).ink(ui.theme.accent).centred();
    let subtitle = ui.caption(table.subtitle());
    let titles = column(0.0).child(title).child(subtitle.centred());
    let graph = study::graph(ui, table);
    let is_exercise = matches!(table.mode, Mode::Exercise(_));
    match (layout.is_roomy(), graph) {
        (true, Some(graph)) => vec![bar(titles), graph],
        (true, None) if is_exercise => vec![bar(titles)],
        (true, None) => vec![bar(titles), plates(ui, table)],
        (false, Some(graph)) => vec![bar(graph)],
        (false, None) if is_exercise => vec![bar(titles)],
        (false, None) => vec![bar(plates(ui, table))],
    }
}

/// Each side with its count, or with its wins in this visit and the best ever between them.
fn plates(ui: &Ui, table: &Table) -> View {
    let (game, position, history) = (table.game_id(), table.position(), &table.game.history);
    let board = boards::of(game);
    let scored = board.standing(&position, Side::First).is_none()
        && matches!(history.seats, Seats::Computer { .. });
    let [first, second] = Side::BOTH.map(|side| {
        let person = history.is_person(side);
        let name = match history.seats {
            Seats::TwoPlayers => game.side_name(side),
            Seats::Computer { .. } => tr(if person { "seats.you" } else { "seats.computer" }),
        };
        let wins = ui.visit.count(if person { Verdict::Win } else { Verdict::Loss });
        let wins = scored.then(|| say("standing.wins", &[("wins", &wins)]));
        let active = position.outcome().is_none() && position.mover() == side;
        let height =
            ui.layout.pick(if scored { 18.0 } else { 28.0 }, if scored { 36.0 } else { 50.0 });
        let token = ui.picture(board.token(side), height * board.token_width(), height);
        plate(ui, Some(token), name, board.standing(&position, side).or(wins), active).grow()
    });
    let best = Some(ui.saves.best_visit().to_string());
    let best = scored.then(|| plate(ui, None, tr("standing.best"), best, false));
    let plates = row(ui.layout.gap() * 0.6).align(AlignItems::Stretch);
    plates.child(first).children(best).child(second)
}

/// The side to move has a bright plate with a heavy rim.
fn plate(ui: &Ui, token: Option<View>, name: String, figure: Option<String>, active: bool) -> View {
    let layout = ui.layout;
    let mut surface = if active { ui.theme.paper } else { ui.theme.button };
    surface.rim = if active { ui.theme.accent } else { surface.rim };
    let name = ui.caption(name).ink(surface.ink);
    let figure = figure.map(|it| ui.lettering(it, layout.pick(16.0, 26.0), true).ink(surface.ink));
    let words = column(0.0).align(AlignItems::Center).child(name).children(figure);
    let plate = row(layout.pick(3.0, 10.0)).middle().surface(surface, layout.pick(11.0, 14.0), 2.0);
    plate.pad(layout.pick(3.0, 10.0), layout.pick(2.0, 4.0)).children(token).child(words)
}

fn status(ui: &Ui, table: &Table) -> View {
    let banner = table.game.is_finished() && table.studying().is_none();
    let text = match (&table.note, study::status(table)) {
        (Some(note), _) => note.clone(),
        (None, Some(progress)) => progress,
        (None, None) => table.status(),
    };
    let surface = if banner || table.note.is_some() { ui.theme.primary } else { ui.theme.panel };
    let size = ui.points(Size::Body) * if banner { 1.25 } else { 1.0 };
    let size = size.min(ui.layout.pick(21.0, 32.0));
    let text = ui.lettering(text, size, banner).ink(surface.ink).centred().grow();
    ui.panel(surface).child(text)
}
