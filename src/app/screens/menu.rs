//! The first screen: the owl, a card for each game, what today offers, and everything else.

use bevy::prelude::*;
use owls_parlour::engine::games::GameId;
use owls_parlour::store::Tally;
use owls_parlour::text::{say, tr};

use super::history::PastGames;
use super::language::Language;
use super::players::Players;
use super::records::Records;
use super::settings::Settings;
use super::setup::Setup;
use super::today;
use crate::frame::Step;
use crate::host::{Host, Saves};
use crate::modes::doors::ContinueGame;
use crate::owl::perch;
use crate::panel::prompts;
use crate::turn::{Face, Turn};
use crate::ui::{
    Control, Keys, Kit, Layers, Notices, Pages, Screen, Shortcut, Size, Tone, Tool, View, column,
    fitting_size, row,
};

/// The height of a card's picture, for a width of 1.
const PICTURE: f32 = 0.7;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Step::Present).run_if(in_state(Screen::Menu)));
    app.add_observer(|_: On<Quit>, mut exit: MessageWriter<AppExit>| {
        _ = exit.write(AppExit::Success)
    });
}

#[derive(Event, Clone, Debug, PartialEq)]
struct Quit;

#[derive(Deref)]
struct Menu<'a> {
    #[deref]
    kit: &'a Kit,
    saves: &'a Saves,
    notice: Option<&'a str>,
    /// The game that was last on the board.
    last_game: GameId,
    can_quit: bool,
    today: i64,
}

fn show(
    (kit, saves, host, turn): (Res<Kit>, Res<Saves>, Res<Host>, Res<Turn>),
    (notices, pages): (Res<Notices>, Res<Pages>),
    mut layers: ResMut<Layers>,
) {
    let notice = notices.current().filter(|_| pages.is_empty());
    let (last_game, can_quit) = (turn.game_id(), host.can_quit);
    let menu = Menu { kit: &kit, saves: &saves, notice, last_game, can_quit, today: host.today() };
    layers.screen = Some((view(&menu), Keys::default().with(Shortcut::Pause, Settings)));
}

fn view(ui: &Menu) -> View {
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
    let mut errands = today::errands(ui.saves, ui.last_game, ui.today);
    // A low window has no height for them, so they join the row of buttons.
    let is_low = !layout.is_upright() && layout.size.y < 520.0;
    let tools = errands.extract_if(.., |_| is_low).map(|errand| errand.tool).collect();
    let cards = cards.children((!is_low).then(|| today::view(ui, errands, width - 1.0)));
    let cards = ui.scroller("menu".into(), cards).style(|node| node.flex_grow = 0.0);
    let content = column(gap)
        .width(width)
        .justify(JustifyContent::Center)
        .pad(0.0, gap.min(10.0))
        .child(masthead(ui, width))
        .child(cards)
        .child(extras(ui, tools, width.min(820.0)))
        .children(prompts::for_menu(ui));
    row(0.0).align(AlignItems::Stretch).justify(JustifyContent::Center).child(content)
}

/// A notice takes the place of the words, so that nothing below it moves.
fn masthead(ui: &Menu, width: f32) -> View {
    let layout = ui.layout;
    let low = !layout.is_upright() && !layout.is_roomy();
    let owl = (layout.size.y * if low { 0.15 } else { layout.pick(0.15, 0.17) })
        .min(layout.size.x * 0.27)
        .round();
    let (title, wanted) = (tr("app.title"), ui.points(Size::Title));
    let size_within =
        |height| fitting_size(&title, Vec2::new((width - owl - 64.0) * 0.92, height), wanted);
    // A long title takes two lines, and the motto's room.
    let is_long = size_within(wanted * 1.25) < wanted * 0.7;
    let size = size_within(if is_long { owl } else { wanted * 1.25 });
    let title = ui.lettering(&title, size, true).ink(ui.theme.accent);
    let has_motto = !low && !layout.is_crowded() && !is_long;
    let motto = has_motto.then(|| ui.text(tr("app.motto"), Size::Body));
    let words = column(0.0).style(|node| node.flex_shrink = 1.0).child(title).children(motto);
    let corner = layout.pick(44.0, 52.0);
    let room = Vec2::new((width - corner).min(860.0) - owl - 2.0 * layout.gap(), owl);
    let words = ui.notice.map_or(words, |text| ui.notice_within(text, room).width(room.x));
    let masthead = row(layout.gap()).middle().style(|node| node.height = px(owl));
    // A picture, for a child who cannot read the language that is showing.
    let language = ui.icon_button(Control::named(Language, "language.title"), "language");
    let language = language.style(|node| node.align_self = AlignSelf::Start);
    let middle = row(layout.gap()).middle().grow().child(perch(owl)).child(words);
    masthead
        .children(layout.is_roomy().then(|| row(0.0).width(corner)))
        .child(middle)
        .child(language)
}

fn record(ui: &Menu, game: GameId) -> String {
    let Tally { wins, losses, draws, .. } = ui.saves.tally(game, None);
    if [wins, losses, draws] == [0; 3] {
        return tr(&format!("menu.{game}"));
    }
    say("menu.record", &[("wins", &wins), ("losses", &losses), ("draws", &draws)])
}

fn opener(ui: &Menu, game: GameId) -> Control {
    Control::new(Setup(game), game.title())
        .described(&record(ui, game))
        .preferred(game == ui.last_game)
}

/// The button to continue `game`, if there is one. Its name says which, for a screen reader.
fn resumer(ui: &Menu, game: GameId, widget: impl FnOnce(Control) -> View) -> Option<View> {
    ui.saves.has_unfinished(game).then_some(())?;
    let mut button = widget(Control::named(ContinueGame(game), "button.continue"));
    if let Some(control) = &mut button.look.control {
        control.name = say("menu.continue", &[("title", &game.name())]);
    }
    Some(button)
}

/// A picture over its words.
fn card(ui: &Menu, game: GameId, width: f32) -> View {
    let (layout, inset) = (ui.layout, ui.layout.pick(5.0, 10.0));
    let any_to_continue = GameId::ALL.iter().any(|&game| ui.saves.has_unfinished(game));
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
fn strip(ui: &Menu, game: GameId, width: f32) -> View {
    // Large text needs the whole width, so then the button goes underneath.
    let is_below = ui.layout.is_crowded();
    let resume = resumer(ui, game, |control| match is_below {
        true => ui.button(control, "play", Tone::Primary),
        false => {
            let label = ui.caption(&control.name).centred();
            let button = ui.pressable(control, Tone::Primary, |ink| {
                let icon = row(0.0).middle().child(ui.icon("play", ink));
                column(0.0).justify(JustifyContent::Center).child(icon).child(label.ink(ink))
            });
            button.width(width * 0.19)
        }
    });
    let picture = width
        * match (ui.layout.is_crowded(), resume.is_some()) {
            (true, _) => 0.2,
            (false, true) => 0.3,
            (false, false) => 0.37,
        };
    let height = width * 0.37 * PICTURE + 17.0;
    let face = ui.pressable(opener(ui, game), Tone::Card, |_| {
        let words = [ui.text(game.title(), Size::Heading), ui.aside(record(ui, game))];
        row(10.0)
            .pad(6.0, 6.0)
            .child(ui.picture(format!("cards/{game}"), picture, picture * PICTURE))
            .child(column(2.0).grow().children(words))
    });
    let strip = row(ui.layout.gap()).align(AlignItems::Stretch).child(face.shadow().grow());
    let strip = strip.style(|node| node.min_height = px(height));
    if is_below { column(4.0).child(strip).children(resume) } else { strip.children(resume) }
}

fn extras(ui: &Menu, mut tools: Vec<Tool>, width: f32) -> View {
    let Face { name, portrait } = Face::of_profile(&ui.saves.profile());
    let players = Tool { icon: portrait.into(), ..Tool::new(Players, "button.players", "") };
    let is_alone = ui.saves.profiles().len() == 1;
    tools.extend([
        if is_alone { players } else { Tool { name, ..players } },
        Tool::new(Records, "page.records", "records"),
        Tool::new(PastGames, "button.past-games", "past"),
        Tool::new(
            Settings,
            "page.settings",
            if ui.saves.settings().muted { "mute" } else { "settings" },
        ),
    ]);
    tools.extend(
        (ui.can_quit && ui.layout.is_roomy()).then(|| Tool::new(Quit, "button.quit", "quit")),
    );
    ui.toolbar(&tools, width).width(width).style(|node| node.align_self = AlignSelf::Center)
}
