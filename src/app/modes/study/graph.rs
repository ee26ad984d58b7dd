//! The graph of a reviewed game.

use bevy::prelude::*;
use owls_parlour::engine::coach::review;
use owls_parlour::engine::game::Side;
use owls_parlour::text::say;

use super::{Study, number_of};
use crate::stage::Sight;
use crate::ui::theme::{Surface, rgb};
use crate::ui::{Control, Kit, View, column, row};

/// Unlike any side's colour.
const UNREVIEWED: Color = rgb(0x77706a);

/// A press on the graph, at the position after so many plies.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Graph(pub usize);

/// A bar for each move, filled from below as far as the first side was ahead.
pub fn graph(kit: &Kit, study: &Study, sight: &Sight) -> Option<View> {
    let reviews = study.has_review().then_some(&study.findings.moves)?;
    let ungraded = study.line.choices().take_while(|it| it.0 < study.game.history.given).count();
    let (board, moves) = (sight.board(), study.line.choices().count());
    let share = 100.0 / moves as f32;
    let part = |left: f32, width: Val, bottom: f32, height: Val, view: View| {
        view.style(|node| {
            node.position_type = PositionType::Absolute;
            (node.left, node.width) = (percent(left), width);
            (node.bottom, node.height) = (percent(bottom), height);
        })
    };
    let paint = |color| View::default().fill(color, 0.0);
    let middle_of = |ply| (number_of(&study.line, ply) as f32 - 0.5) * share;

    let from = share * (moves - reviews.len()) as f32;
    let ground =
        part(from, percent(100.0 - from), 0.0, percent(100), paint(board.color(Side::Second)));
    let bars = reviews.iter().map(|review| {
        // Even a proven result leaves a sliver of the other colour, so that it reads as a level.
        let height = percent(8.0 + 0.084 * f32::from(review.chance));
        let left = middle_of(review.ply) - share / 2.0;
        // A hair wider than its share, or rounding would leave gaps.
        part(
            left,
            percent((share + 0.4).min(100.0 - left)),
            0.0,
            height,
            paint(board.color(Side::First)),
        )
    });
    let level = part(0.0, percent(100), 50.0, px(1), paint(Color::srgb(0.5, 0.5, 0.5)));
    let here = study.move_in_view(&sight.turn);
    let here =
        here.map(|ply| part(middle_of(ply), px(3), 0.0, percent(100), paint(kit.theme.focus)));
    let spots = study.line.choices().map(|(ply, ..)| {
        let spot = View::default().control(Control::for_pointer(Graph(ply + 1)));
        part(middle_of(ply) - share / 2.0, percent(share), 0.0, percent(100), spot)
    });
    let side = kit.layout.pick(16.0, 22.0);
    let slips = study.findings.turning_points.iter().map(|&ply| {
        let sign = kit.picture("marks/warning", side * 0.8, side * 0.8).ink(kit.theme.accent);
        let badge = row(0.0).middle().surface(kit.theme.panel, side / 2.0, 1.0).child(sign);
        let badge = badge.style(|node| node.margin = UiRect::all(px(-side / 2.0)));
        part(middle_of(ply), px(side), 50.0, px(side), badge)
    });
    let chart =
        View::default().fixed().surface(Surface { fill: UNREVIEWED, ..kit.theme.panel }, 3.0, 2.0);
    let chart = chart.style(|node| node.height = px(kit.layout.pick(32.0, 76.0)));
    let chart = chart
        .child(ground)
        .children(bars)
        .child(level)
        .children(here)
        .children(slips)
        .children(spots);
    let caption = if study.findings.is_complete {
        let [first, second] = Side::BOTH.map(|side| study.game.game().side(side));
        let [a, b] = review::accuracy(reviews);
        say("study.accuracy", &[("first", &first), ("a", &a), ("second", &second), ("b", &b)])
    } else {
        say("study.progress", &[("done", &reviews.len()), ("moves", &(moves - ungraded))])
    };
    let size = kit.layout.pick(12.0, 15.0 * kit.layout.text.min(1.3));
    Some(column(1.0).child(chart).child(kit.lettering(caption, size, false).centred()))
}
