//! "My mistakes": those that are due, the ideas that the player misses most with the lesson on
//! each, and how their rung has moved.

use std::cmp::Reverse;

use bevy::prelude::*;
use owls_parlour::engine::coach::lessons::{lessons, teaching};
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::level::Level;
use owls_parlour::text::{say, tr};

use crate::host::{Host, Saves};
use crate::modes::doors::{OpenLesson, Revise};
use crate::turn::Face;
use crate::ui::{AddPage, Control, Dialog, Kit, Size, Tone, View, column, row, section};

const IDEAS_SHOWN: usize = 4;
const GAMES_SHOWN: usize = 24;

pub fn plugin(app: &mut App) {
    app.add_page(page);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Progress(pub GameId);

fn page(
    In(Progress(game)): In<Progress>,
    kit: Res<Kit>,
    saves: Res<Saves>,
    host: Res<Host>,
) -> Dialog {
    let (open, today) = (saves.open_mistakes(game), host.today());
    let due = open.iter().filter(|mistake| mistake.due <= today).count();
    let state = match open.iter().map(|mistake| mistake.due - today).min() {
        None => tr("mistakes.none"),
        Some(..=0) => say("mistakes.due", &[("count", &due)]),
        Some(days) => say("mistakes.later", &[("days", &days)]),
    };
    let mut body = vec![kit.text(state, Size::Body)];
    let missed = missed(&saves, game);
    if let Some(&(_, most)) = missed.first() {
        let rows = missed.iter().map(|&(index, count)| idea(&kit, game, index, count, most));
        body.push(section(&kit, tr("mistakes.ideas"), rows));
    }
    body.push(section(&kit, tr("mistakes.climb"), climb(&kit, &saves, game)));
    let revise = Control::named(Revise(Some(game)), "mistakes.try").preferred(true);
    let footer = (due > 0).then(|| kit.button(revise, "again", Tone::Primary));
    Dialog { footer: footer.into_iter().collect(), ..Dialog::new(tr("page.mistakes"), body) }
}

/// Lessons by their place in the course, each with how often its ideas were missed, most first.
fn missed(saves: &Saves, game: GameId) -> Vec<(usize, u32)> {
    let ideas = saves.missed_ideas(game);
    let count = |id: &str| -> u32 {
        let taught = ideas.iter().filter(|it| teaching(game, &it.0).is_some_and(|it| it.id == id));
        taught.fold(0, |sum, it| sum.saturating_add(it.1))
    };
    let counts = lessons(game).iter().map(|lesson| count(&lesson.id)).enumerate();
    let mut counts: Vec<_> = counts.filter(|&(_, count)| count > 0).collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.truncate(IDEAS_SHOWN);
    counts
}

fn idea(kit: &Kit, game: GameId, index: usize, count: u32, most: u32) -> View {
    let lesson = &lessons(game)[index];
    let (title, detail) = (
        lesson.title().to_string(),
        say("mistakes.missed", &[("count", &count), ("number", &(index + 1))]),
    );
    let control = Control::new(OpenLesson(game, index), &title).described(&detail);
    kit.pressable(control, Tone::Plain, |ink| {
        let bar = View::default().fixed().fill(kit.theme.accent, 3.0).style(|node| {
            (node.width, node.height) = (percent(100.0 * count as f32 / most as f32), px(6));
        });
        let words = [kit.text(title, Size::Body), bar, kit.text(detail, Size::Small)];
        row(10.0)
            .pad(10.0, 5.0)
            .child(kit.emblem(&lesson.icon, kit.icon_side() * 1.3, ink))
            .child(column(3.0).grow().children(words))
            .child(kit.icon("right", ink))
    })
}

/// A bar for each of the latest games on the ladder, and the character that the last has reached.
fn climb(kit: &Kit, saves: &Saves, game: GameId) -> Vec<View> {
    let (earlier, now) = (saves.rung_history(game), saves.settings().game(game).rung);
    let earlier = &earlier[earlier.len().saturating_sub(GAMES_SHOWN)..];
    let Face { name, portrait } = Face::of_level(Level::Adaptive(now));
    let Some(first) = earlier.first() else {
        return vec![kit.aside(say("mistakes.no-climb", &[("name", &name)]))];
    };
    let height = kit.layout.pick(84.0, 132.0);
    let bar = |rung: u8, color| {
        let share = f32::from(rung + 1) / f32::from(Level::RUNGS);
        View::default().fill(color, 3.0).grow().style(|node| {
            (node.height, node.max_width) = (px((height * share).round()), px(28));
        })
    };
    let bars = earlier.iter().map(|&rung| bar(rung, kit.theme.well.ink));
    let bars = row(3.0).align(AlignItems::End).children(bars).child(bar(now, kit.theme.accent));
    let chart = kit.panel(kit.theme.well).child(bars.grow().style(|node| node.height = px(height)));
    let story = match *first == now {
        true => say("climb.own", &[("rung", &(now + 1)), ("name", &name)]),
        false => say(
            "mistakes.climbed",
            &[("games", &earlier.len()), ("from", &(first + 1)), ("to", &(now + 1))],
        ),
    };
    vec![chart.child(kit.portrait(portrait, kit.tile_side())), kit.aside(story)]
}
