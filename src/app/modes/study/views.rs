//! A studied game's graph and its list of moves.

use bevy::prelude::*;
use owls_parlour::engine::coach::review::{self, Grade};
use owls_parlour::engine::game::{Game, Side};
use owls_parlour::text::{say, tr};

use super::{Browse, Study};
use crate::stage::Sight;
use crate::ui::theme::{Surface, rgb};
use crate::ui::{Control, Dialog, Kit, Size, Tone, View, column, row};

/// Unlike any side's colour.
const UNREVIEWED: Color = rgb(0x77706a);

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Moves;

/// A press on the graph, at the position after so many plies.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Graph(pub usize);

/// Counted from 1, without passes.
pub fn number_of(study: &Study, ply: usize) -> usize {
    study.line.choices().take_while(|choice| choice.0 <= ply).count()
}

/// A bar for each move, filled from below as far as the first side was ahead.
pub fn graph(kit: &Kit, study: &Study, sight: &Sight) -> Option<View> {
    let reviews = &Some(&study.review).filter(|review| review.has_begun())?.moves;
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
    let middle_of = |ply| (number_of(study, ply) as f32 - 0.5) * share;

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
    let side = kit.layout.pick(20.0, 32.0);
    let slips = study.turning_points().into_iter().map(|ply| {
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
    let caption = if study.review.is_complete(&study.line) {
        let [first, second] = Side::BOTH.map(|side| study.game.game().side_name(side));
        let [a, b] = review::accuracy(reviews);
        say("study.accuracy", &[("first", &first), ("a", &a), ("second", &second), ("b", &b)])
    } else {
        say("study.progress", &[("done", &reviews.len()), ("moves", &moves)])
    };
    let size = kit.layout.pick(12.0, 15.0 * kit.layout.text.min(1.3));
    Some(column(1.0).child(chart).child(kit.lettering(caption, size, false).centred()))
}

/// Beside the board, where there is room for it.
pub fn inline_moves(kit: &Kit, study: &Study, sight: &Sight) -> Option<View> {
    let layout = kit.layout;
    let fits = layout.is_roomy() && !layout.is_crowded() && layout.size.y >= 760.0;
    let list = fits.then(|| kit.scroller("moves".into(), moves(kit, study, sight, false)))?;
    Some(column(0.0).style(|node| node.height = px(112)).child(list))
}

pub fn moves_page(_: In<Moves>, kit: Res<Kit>, study: Res<Study>, sight: Sight) -> Dialog {
    let mut body = vec![moves(&kit, &study, &sight, true)];
    if study.review.is_complete(&study.line) {
        body.extend(Side::BOTH.map(|side| kit.text(errors(&study, side), Size::Body)));
    }
    if !study.review.moves.is_empty() {
        body.push(kit.aside(tr("study.grades-key")));
    }
    Dialog::new(tr("page.moves"), body)
}

fn errors(study: &Study, side: Side) -> String {
    let own = study.review.by(|mover| mover == side);
    let [slips, mistakes, blunders] = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder]
        .map(|grade| own.iter().filter(|review| review.grade == grade).count());
    let side = study.game.game().side_name(side);
    say(
        "study.errors",
        &[("side", &side), ("slips", &slips), ("mistakes", &mistakes), ("blunders", &blunders)],
    )
}

fn moves(kit: &Kit, study: &Study, sight: &Sight, takes_focus: bool) -> View {
    let (turn, board) = (&*sight.turn, sight.board());
    let in_view = study.move_in_view(turn);
    let letters = study.line.moves().last().map_or(2, |mv| mv.to_string().len()) as f32;
    let width = kit.points(Size::Small) * (2.7 + 0.6 * letters);
    let entry = |number: Option<usize>, text: String, after: usize, current: bool| {
        let mover = after.checked_sub(1).map(|ply| study.line.positions()[ply].mover());
        let number = number.map(|number| format!("{number}."));
        let name = [number.as_deref(), Some(&text)].into_iter().flatten().collect::<Vec<_>>();
        let mut control = Control::new(Browse::To(after), name.join(" "));
        (control.current, control.tab_stop) = (current, current || takes_focus);
        let control = control.on(current).preferred(current && takes_focus);
        let view = kit.pressable(control, Tone::Plain, |ink| {
            let number = number.zip(mover).map(|(number, side)| {
                let token = kit.picture(board.token(side), 13.0 * board.token_width(), 13.0);
                row(2.0).middle().child(token).child(kit.lettering(number, 12.0, false).ink(ink))
            });
            let lines = number.into_iter().chain([kit.text(text, Size::Small)]);
            column(0.0)
                .justify(JustifyContent::Center)
                .children(lines.map(|line| line.ink(ink).centred()))
        });
        view.width(width)
    };
    let played = study.line.choices().zip(1..).map(|((ply, _, mv), number)| {
        let review = study.review.of(ply).filter(|review| !review.grade.holds());
        let sign = review.map(|review| tr(&format!("sign.{}", review.grade.id())));
        entry(
            Some(number),
            format!("{mv}{}", sign.unwrap_or_default()),
            ply + 1,
            in_view == Some(ply),
        )
    });
    let start = takes_focus.then(|| entry(None, tr("button.first"), 0, in_view.is_none()));
    row(5.0).wrap().align(AlignItems::Stretch).children(start).children(played)
}
