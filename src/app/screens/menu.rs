//! The first screen: the owl, a card for each game, and a row of everything else.

use bevy::prelude::*;
use owls_parlour::engine::games::GameId;
use owls_parlour::store::Tally;
use owls_parlour::text::{say, tr};

use super::{Ui, dialog, named, prompts};
use crate::action::{Action, Opening};
use crate::pages::Page;
use crate::ui::{Control, Size, Slot, Tone, View, column, row};

/// The height of a card's picture, for a width of 1.
const PICTURE: f32 = 0.7;

pub fn view(ui: &Ui) -> View {
    let (layout, gap) = (ui.layout, ui.layout.pick(8.0, 22.0));
    let widest = if layout.is_upright() { 760.0 } else { 1120.0 };
    let width = (layout.size.x - 2.0 * gap - 4.0).min(widest);
    let games = GameId::ALL.iter().copied();
    let cards = if layout.is_upright() {
        column(gap).children(games.map(|game| strip(ui, game, width)))
    } else {
        let count = GameId::ALL.len() as f32;
        let card_width = (width - gap * (count - 1.0)) / count;
        let resumers = games.clone().map(|game| {
            let button = resumer(ui, game, |control| ui.button(control, "play", Tone::Primary));
            button.unwrap_or_default().width(card_width)
        });
        let line = || row(gap).align(AlignItems::Stretch);
        let cards = line().children(games.map(|game| card(ui, game, card_width)));
        column(layout.gap()).child(cards).child(line().children(resumers))
    };
    let cards = ui.scroller("menu".into(), cards).style(|node| node.flex_grow = 0.0);
    let content = column(gap)
        .width(width)
        .justify(JustifyContent::Center)
        .pad(0.0, gap.min(10.0))
        .child(masthead(ui))
        .children(ui.notice.map(|text| dialog::notice(ui, text, ui.points(Size::Small))))
        .child(cards)
        .child(extras(ui))
        .children(prompts::for_menu(ui));
    row(0.0).align(AlignItems::Stretch).justify(JustifyContent::Center).child(content)
}

fn masthead(ui: &Ui) -> View {
    let layout = ui.layout;
    let low = !layout.is_upright() && !layout.is_roomy();
    let owl = (layout.size.y * if low { 0.15 } else { 0.19 }).min(layout.size.x * 0.27).round();
    let title = ui.text(tr("app.title"), Size::Title).ink(ui.theme.accent);
    let motto = (!low && !layout.is_crowded()).then(|| ui.text(tr("app.motto"), Size::Body));
    let words = column(0.0).style(|node| node.flex_shrink = 1.0).child(title).children(motto);
    row(layout.gap()).middle().child(View::slot(Slot::Owl).size(owl, owl)).child(words)
}

fn record(ui: &Ui, game: GameId) -> String {
    let Tally { wins, losses, draws, .. } = ui.saves.tally(game, None);
    if [wins, losses, draws] == [0; 3] {
        return tr(&format!("menu.{game}"));
    }
    say("menu.record", &[("wins", &wins), ("losses", &losses), ("draws", &draws)])
}

fn opener(ui: &Ui, game: GameId) -> Control {
    let name = format!("{}. {}", game.title(), record(ui, game));
    Control::new(Action::Open(Page::Setup(game)), name).preferred(game == ui.last_game)
}

/// The button to continue `game`, if there is one. Its name says which, for a screen reader.
fn resumer(ui: &Ui, game: GameId, widget: impl FnOnce(Control) -> View) -> Option<View> {
    ui.saves.unfinished(game)?;
    let mut button = widget(named(Action::Begin(Opening::Continue(game)), "button.continue"));
    if let Some(control) = &mut button.look.control {
        control.name = format!("{} {}", control.name, game.title());
    }
    Some(button)
}

/// A picture over its words.
fn card(ui: &Ui, game: GameId, width: f32) -> View {
    let (layout, inset) = (ui.layout, ui.layout.pick(5.0, 10.0));
    let any_to_continue = GameId::ALL.iter().any(|&game| ui.saves.unfinished(game).is_some());
    let squeezed = layout.is_crowded() || (any_to_continue && !layout.is_roomy());
    let tallest = layout.size.y * if squeezed { 0.19 } else { 0.3 };
    // A little short of the card. If it filled it, Bevy's layout would reuse the height that it
    // measured with a word to a line.
    let picture = (width - 2.0 * inset - 4.0).min(tallest / PICTURE);
    let face = ui.pressable(opener(ui, game), Tone::Card, |_| {
        column(inset * 0.5)
            .pad(inset, inset)
            .child(row(0.0).middle().child(ui.picture(
                format!("cards/{game}"),
                picture,
                picture * PICTURE,
            )))
            .child(ui.text(game.title(), Size::Heading).centred())
            .child(ui.aside(record(ui, game)).centred())
    });
    face.shadow().width(width)
}

/// A picture beside its words.
fn strip(ui: &Ui, game: GameId, width: f32) -> View {
    let resume = resumer(ui, game, |control| ui.tool(control, "play", Tone::Primary));
    let resume =
        resume.map(|tool| row(0.0).align(AlignItems::Stretch).width(width * 0.19).child(tool));
    let picture = width
        * match (ui.layout.is_crowded(), resume.is_some()) {
            (true, _) => 0.2,
            (false, true) => 0.3,
            (false, false) => 0.42,
        };
    let height = width * 0.42 * PICTURE + 17.0;
    let face = ui.pressable(opener(ui, game), Tone::Card, |_| {
        let words = [ui.text(game.title(), Size::Heading), ui.aside(record(ui, game))];
        row(10.0)
            .pad(6.0, 6.0)
            .child(ui.picture(format!("cards/{game}"), picture, picture * PICTURE))
            .child(column(2.0).grow().children(words))
    });
    let strip = row(ui.layout.gap()).align(AlignItems::Stretch).child(face.shadow().grow());
    strip.children(resume).style(|node| node.min_height = px(height))
}

fn extras(ui: &Ui) -> View {
    let extras = [
        (Action::Open(Page::Records), "page.records", "records"),
        (Action::Open(Page::PastGames), "button.past-games", "past"),
        (Action::Paste, "button.paste", "paste"),
        (Action::Open(Page::Settings), "page.settings", "settings"),
        (Action::Quit, "button.quit", "quit"),
    ];
    let extras = extras.into_iter().filter(|extra| extra.0 != Action::Quit || ui.host.can_quit);
    let tools = extras.map(|(action, key, icon)| ui.tool(named(action, key), icon, Tone::Plain));
    let bar = row(ui.layout.gap()).align(AlignItems::Stretch).children(tools);
    bar.style(|node| {
        (node.width, node.max_width, node.align_self) = (percent(100), px(720), AlignSelf::Center);
    })
}
