//! The menu, the table and the pages over them, each as a function that gives a view.

mod backdrop;
mod board;
mod dialog;
mod games;
mod help;
mod menu;
mod pause;
mod players;
mod prompts;
mod records;
mod settings;
mod setup;
mod speech;
mod study;
mod table;
mod tools;

use bevy::prelude::*;
use owls_parlour::engine::games::GameId;
use owls_parlour::text::tr;

use crate::Step;
use crate::action::Action;
use crate::boards::BoardPlace;
use crate::host::Host;
use crate::input::{Device, Focus, Pointer};
use crate::pages::{Notices, Page, Pages};
use crate::saves::{Saves, Visit};
use crate::settings::TypedName;
use crate::shelf::Shelf;
use crate::table::Table;
use crate::ui::theme::Theme;
use crate::ui::{Control, Controls, Kit, Layout, Screen, View};

pub fn plugin(app: &mut App) {
    app.add_plugins(backdrop::plugin);
    app.add_systems(Update, compose.in_set(Compose).in_set(Step::Present));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Compose;

/// All that a screen may read.
#[derive(Deref)]
struct Ui<'a> {
    #[deref]
    kit: Kit<'a>,
    saves: &'a Saves,
    visit: &'a Visit,
    shelf: &'a Shelf,
    host: &'a Host,
    typed_name: &'a str,
    notice: Option<&'a str>,
    device: Device,
    /// The game that was last on the table.
    last_game: GameId,
}

/// A control that is named by the text of `key`.
fn named(action: Action, key: &str) -> Control {
    Control::new(action, tr(key))
}

fn compose(
    mut screen: ResMut<Screen>,
    mut place: ResMut<BoardPlace>,
    (layout, controls): (Res<Layout>, Res<Controls>),
    (focus, pointer, device): (Res<Focus>, Res<Pointer>, Res<Device>),
    (saves, visit, shelf, host): (Res<Saves>, Res<Visit>, Res<Shelf>, Res<Host>),
    (pages, notices, typed_name): (Res<Pages>, Res<Notices>, Res<TypedName>),
    table: Option<Res<Table>>,
    mut last_game: Local<Option<GameId>>,
) {
    *last_game = table.as_ref().map(|table| table.game_id()).or(*last_game);
    let last_game = last_game.unwrap_or(GameId::ALL[0]);
    let kit = Kit {
        layout: *layout,
        theme: Theme::of(saves.settings().high_contrast),
        controls: &controls,
        focused: focus.action().filter(|_| device.steers()),
        hovered: pointer.hovered,
        pressed: pointer.pressed,
    };
    let (saves, visit, shelf, host) = (&*saves, &*visit, &*shelf, &*host);
    let notice = notices.current().filter(|_| pages.is_empty());
    let mut ui = Ui {
        kit,
        saves,
        visit,
        shelf,
        host,
        typed_name: &typed_name,
        notice,
        device: *device,
        last_game,
    };

    let table = table.as_deref();
    let mut base = match table {
        Some(table) => {
            place.scale = table::board_scale(&layout, table);
            table::view(&ui, table, place.scale)
        }
        None => menu::view(&ui),
    };
    ui.notice = notices.current();
    let page = pages.last().and_then(|&page| Some(page_view(&ui, page, table)?.view(&ui, page)));
    if page.is_some() {
        base = base.silent();
    }
    let window = Rect::from_corners(Vec2::ZERO, layout.size);
    let layers = [base].into_iter().chain(page).map(|layer| layer.at(window));
    screen.next = Some(View::default().at(window).children(layers));
}

fn page_view(ui: &Ui, page: Page, table: Option<&Table>) -> Option<dialog::Dialog> {
    Some(match page {
        Page::Setup(game) => setup::page(ui, game),
        Page::Lessons(game) => setup::lesson_list(ui, game),
        Page::Help(game) => help::page(ui, game),
        Page::Settings => settings::page(ui),
        Page::Records => records::page(ui),
        Page::PastGames => games::page(ui, "page.past-games"),
        Page::PastedGames => games::page(ui, "page.pasted-games"),
        Page::Players => players::page(ui),
        Page::Name => players::naming(ui),
        Page::Pause => pause::page(ui, table?),
        Page::Log => speech::log(ui, table?),
        Page::Moves => study::moves_page(ui, table?),
    })
}
