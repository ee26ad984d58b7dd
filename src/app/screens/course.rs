//! The course's map: a winding path through its lessons, with the player's animal on it.

use bevy::prelude::*;
use owls_parlour::engine::coach::lessons::lessons;
use owls_parlour::engine::games::GameId;
use owls_parlour::text::{Args, say};

use crate::host::Saves;
use crate::modes::doors::{Lessons, OpenLesson};
use crate::turn::Face;
use crate::ui::theme::{Surface, rgb};
use crate::ui::{AddPage, Control, Dialog, Kit, Size, Tone, View, badged, column, row};

const MEADOW: Surface = Surface { fill: rgb(0x1f5c46), rim: rgb(0x16402f), ink: rgb(0xfff4dc) };
const UNTRODDEN: Color = rgb(0x5b8a6d);

pub fn plugin(app: &mut App) {
    app.add_page(page).add_observer(|on: On<Onward>, mut commands: Commands| {
        commands.trigger(OpenLesson(on.0, on.1));
    });
}

/// The same as the next stop on the path, but a control of its own for the focus.
#[derive(Event, Clone, Debug, PartialEq)]
struct Onward(GameId, usize);

/// The first lesson that is not done.
pub fn next_lesson(saves: &Saves, game: GameId) -> Option<usize> {
    lessons(game).iter().position(|lesson| !saves.lesson_done(game, &lesson.id))
}

pub fn lessons_done(saves: &Saves, game: GameId) -> usize {
    lessons(game).iter().filter(|lesson| saves.lesson_done(game, &lesson.id)).count()
}

#[derive(Deref)]
struct Map<'a> {
    #[deref]
    kit: &'a Kit,
    saves: &'a Saves,
    game: GameId,
    next: Option<usize>,
    columns: usize,
    /// The width of a stop with its title, and of its round button.
    width: f32,
    side: f32,
}

fn page(In(Lessons(game)): In<Lessons>, kit: Res<Kit>, saves: Res<Saves>) -> Dialog {
    let (all, margin) = (lessons(game), kit.layout.pick(12.0, 24.0));
    let room = Dialog::inner_width(&kit) - 2.0 * margin - 4.0;
    let columns = ((room / (kit.points(Size::Small) * 7.2)) as usize).clamp(1, 4);
    let (next, width) = (next_lesson(&saves, game), (room / columns as f32).floor());
    let map = Map {
        kit: &kit,
        saves: &saves,
        game,
        next,
        columns,
        width,
        side: kit.layout.pick(52.0, 76.0),
    };
    let ground = if saves.settings().high_contrast { kit.theme.well } else { MEADOW };
    let stretches = (0..all.len()).step_by(columns).map(|first| map.stretch(first));
    let meadow = column(0.0).surface(ground, 18.0, 2.0).pad(margin, margin).children(stretches);

    let mut body = vec![row(0.0).middle().child(meadow)];
    let footer = next.map(|index| {
        let summary = kit.aside(all[index].summary().to_string()).centred().width(room);
        body.push(row(0.0).middle().child(summary));
        let name = say("map.next", &[("title", &all[index].title())]);
        kit.button(Control::new(Onward(game, index), name).preferred(true), "play", Tone::Primary)
    });
    let title = say("map.title", &[("done", &lessons_done(&saves, game)), ("all", &all.len())]);
    Dialog { footer: footer.into_iter().collect(), ..Dialog::new(title, body) }
}

impl Map<'_> {
    /// The colour of the path that leads to this lesson.
    fn path_to(&self, index: usize) -> Color {
        if self.next.is_none_or(|next| index <= next) { self.theme.accent } else { UNTRODDEN }
    }

    /// One row of stops, which runs the other way from the last, and the bend down to the next.
    fn stretch(&self, first: usize) -> View {
        let count = lessons(self.game).len();
        let (end, goes_back) = ((first + self.columns).min(count), first / self.columns % 2 == 1);
        let (thick, across) = (self.side / 8.0, self.width * self.columns as f32);
        let centre = |index: usize| {
            let along = self.width * ((index - first) as f32 + 0.5);
            if goes_back { across - along } else { along }
        };
        let top = (self.side - thick) / 2.0;
        let straights = (first + 1..end).map(|index| {
            let area = Rect::new(centre(index - 1), top, centre(index), top + thick);
            View::default().fill(self.path_to(index), 0.0).at(area)
        });
        let bend = (end < count).then(|| {
            let road = Surface { fill: Color::NONE, rim: self.path_to(end), ink: Color::NONE };
            View::default().surface(road, 0.0, thick).style(|node| {
                let (round, out) = (px(self.side / 2.0), px(-thick - 2.0));
                (node.position_type, node.top) = (PositionType::Absolute, px(top));
                (node.bottom, node.width) = (px(-top - thick), px(self.width / 2.0 + thick));
                if goes_back {
                    (node.left, node.border.right) = (out, px(0));
                    node.border_radius = BorderRadius::left(round);
                } else {
                    (node.right, node.border.left) = (out, px(0));
                    node.border_radius = BorderRadius::right(round);
                }
            })
        });
        let way = if goes_back { FlexDirection::RowReverse } else { FlexDirection::Row };
        row(0.0)
            .width(across)
            .align(AlignItems::Start)
            .style(|node| node.flex_direction = way)
            .children(straights)
            .children(bend)
            .children((first..end).map(|index| self.stop(index)))
    }

    fn stop(&self, index: usize) -> View {
        let (lesson, side) = (&lessons(self.game)[index], self.side);
        let (done, is_next) =
            (self.saves.lesson_done(self.game, &lesson.id), self.next == Some(index));
        let args: Args = &[("number", &(index + 1)), ("title", &lesson.title())];
        let title = say("lesson.to-do", args);
        let name = if done { say("lesson.done", args) } else { title.clone() };
        let control =
            Control { current: is_next, ..Control::new(OpenLesson(self.game, index), name) };
        let tone = if done || is_next { Tone::Primary } else { Tone::Plain };
        let button = self.pressable(control, tone, |ink| {
            row(0.0).middle().child(self.emblem(&lesson.icon, (side * 0.58).round(), ink))
        });
        let button = button.size(side, side).style(|node| node.border_radius = BorderRadius::MAX);
        let badge = match () {
            () if is_next => Some(Face::of_profile(&self.saves.profile()).portrait),
            () => done.then(|| "medals/gold".to_owned()),
        };
        let size = (side * if is_next { 0.62 } else { 0.44 }).round();
        let badge = badge.map(|name| {
            self.portrait(name, size).style(|node| node.margin.right = px(-size * 0.25))
        });
        column(3.0)
            .width(self.width)
            .style(|node| node.padding = UiRect::new(px(3), px(3), px(0), px(side * 0.22)))
            .child(row(0.0).middle().child(badged(button, badge)))
            .child(self.text(title, Size::Small).centred().width(self.width - 6.0).silent())
    }
}
