//! The list of a studied game's moves: a column for each side, with the player's own lines between.

use bevy::prelude::*;
use owls_parlour::engine::game::{Game, Side};
use owls_parlour::engine::games::{AnyMove, AnyPosition};
use owls_parlour::engine::line::Line;
use owls_parlour::text::{phrase, say, tr};

use super::{Browse, Study, fork, grades, number_of};
use crate::stage::Sight;
use crate::ui::{Control, Kit, View, column, row};

/// The least that a finger can press.
const HEIGHT: f32 = 44.0;

type Choice = (usize, AnyPosition, AnyMove);

pub struct List<'a, 'w> {
    pub kit: &'a Kit,
    pub study: &'a Study,
    pub sight: &'a Sight<'w>,
    /// On a page every move can be reached by Tab. Beside the board the arrows do that.
    pub takes_focus: bool,
}

impl List<'_, '_> {
    pub fn view(&self) -> View {
        let Study { line, lines, .. } = self.study;
        let in_view = self.study.move_in_view(&self.sight.turn);
        let mut rows = Vec::new();
        let mut waiting: Vec<_> = lines.iter().enumerate().collect();
        waiting.sort_by_key(|(_, tried)| fork(line, tried));
        let choices: Vec<_> = line.choices().collect();
        let is_pair =
            |one: &Choice, other: &Choice| one.1.mover().index() < other.1.mover().index();
        for (index, pair) in choices.chunk_by(is_pair).enumerate() {
            let cell = |side| {
                let choice = pair.iter().find(|choice| choice.1.mover() == side);
                choice
                    .map_or_else(View::default, |&it| self.played(it, in_view == Some(it.0)))
                    .grow()
            };
            let stripe = if index % 2 == 0 { Color::NONE } else { self.kit.theme.panel.fill };
            rows.push(row(2.0).fill(stripe, 8.0).children(Side::BOTH.map(cell)));
            let last = pair[pair.len() - 1].0;
            let due = waiting.extract_if(.., |(_, tried)| fork(line, tried) <= Some(last));
            rows.extend(due.map(|(index, tried)| self.variation(index, tried)));
        }
        rows.extend(waiting.into_iter().map(|(index, tried)| self.variation(index, tried)));
        column(1.0).children(rows)
    }

    fn size(&self) -> f32 {
        self.kit.layout.pick(15.0, 16.0)
            * self.kit.layout.text.min(if self.takes_focus { 1.2 } else { 1.0 })
    }

    fn played(&self, choice: Choice, current: bool) -> View {
        let (ply, number) = (choice.0, number_of(&self.study.line, choice.0));
        let grade = self.study.findings.of(ply).map(|review| review.grade);
        let (side, mv) = (choice.1.game().side(choice.1.mover()), choice.2);
        let name = phrase("study.move", &[("number", &number), ("side", &side), ("move", &mv)]);
        let name = grade.map_or(name.to_string(), |grade| grades::with(&name, grade));
        self.entry(Control::new(Browse::To(ply + 1), name), current, |ink| {
            let sign = grade.map(|grade| grades::sign(self.kit, grade));
            self.written(number, choice, ink).children(sign)
        })
    }

    fn variation(&self, index: usize, tried: &Line<AnyPosition>) -> View {
        let (kit, turn) = (self.kit, &*self.sight.turn);
        let from = fork(&self.study.line, tried).unwrap_or_default();
        let shown = self.study.branch(turn).filter(|_| self.study.course(turn) == tried);
        let shown = shown.and_then(|_| tried.choices().rfind(|it| it.0 < turn.history().ply()));
        let moves = tried.choices().filter(|choice| choice.0 >= from).map(|choice| {
            let (number, side) =
                (number_of(tried, choice.0), choice.1.game().side(choice.1.mover()));
            let name = say(
                "study.tried-move",
                &[("number", &number), ("side", &side), ("move", &choice.2)],
            );
            let control = Control::new(Browse::Along(index, choice.0 + 1), name);
            self.entry(control, shown == Some(choice), |ink| self.written(number, choice, ink))
        });
        let forget = Control::new(Browse::Forget(index), tr("study.forget-line"));
        let forget = Control { tab_stop: self.takes_focus, ..forget };
        let bin = self.pressed(forget, |_| {
            row(0.0).middle().child(kit.picture("icons/bin", 18.0, 18.0).ink(kit.theme.quiet))
        });
        let bar = View::default().fixed().width(3.0).fill(kit.theme.accent, 1.5);
        let bar = bar.style(|node| node.margin = UiRect::axes(px(4), px(8)));
        let moves = row(0.0).wrap().grow().children(moves);
        let all = row(0.0)
            .align(AlignItems::Stretch)
            .fill(kit.theme.well.fill.mix(&kit.theme.accent, 0.16), 8.0);
        all.child(bar).child(moves).child(bin)
    }

    /// The move's number, whose it is, and the move.
    fn written(&self, number: usize, (_, before, mv): Choice, ink: Color) -> View {
        let kit = self.kit;
        let number = kit.lettering(number.to_string(), 12.0, false).ink(ink);
        let number = row(0.0).width(16.0).justify(JustifyContent::End).child(number.fixed());
        let token = grades::token(kit, self.sight, before.mover());
        let mv = kit.lettering(mv.to_string(), self.size(), false).ink(ink).fixed();
        row(3.0).pad(3.0, 0.0).child(number).child(token).child(mv)
    }

    fn entry(&self, control: Control, current: bool, content: impl FnOnce(Color) -> View) -> View {
        let control = Control { current, tab_stop: current || self.takes_focus, ..control };
        self.pressed(control.on(current).preferred(current && self.takes_focus), content)
    }

    /// Flat, since sixty raised buttons would drown their words.
    fn pressed(&self, control: Control, content: impl FnOnce(Color) -> View) -> View {
        let (theme, action) = (&self.kit.theme, Some(control.action.clone()));
        let (fill, ink) = match () {
            () if control.current => (theme.paper.fill, theme.paper.ink),
            () if self.kit.hovered == action => (theme.button.fill, theme.button.ink),
            () => (Color::NONE, theme.panel.ink),
        };
        let mut view = content(ink).fill(fill, 8.0).control(control);
        view.look.ring = (self.kit.focused == action).then_some(theme.focus);
        view.style(|node| (node.min_width, node.min_height) = (px(HEIGHT), px(HEIGHT)))
    }
}
