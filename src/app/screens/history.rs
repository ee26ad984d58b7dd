//! The player's past games.

use bevy::prelude::*;
use owls_parlour::library::GAMES_PER_LEAF;
use owls_parlour::store::SavedGame;
use owls_parlour::text::{say, tr};

use super::collection::Import;
use super::list;
use crate::host::{Host, Saves};
use crate::modes::doors::{StudyGame, StudyOpening};
use crate::turn::words;
use crate::ui::{AddPage, Control, Dialog, Kit, Size, Tone};

pub fn plugin(app: &mut App) {
    app.init_resource::<Shelf>().add_page(page).add_observer(browse);
    app.add_observer(|_: On<PastGames>, mut shelf: ResMut<Shelf>| *shelf = Shelf::default());
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct PastGames;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Past {
    /// So many leaves forward, or back.
    Turn(isize),
    /// This row of the leaf.
    Open(usize),
}

/// The leaf that is open. It stays while one of its games is studied.
#[derive(Resource, Default)]
struct Shelf {
    leaf: usize,
    opened: usize,
    count: usize,
    shown: Vec<SavedGame>,
    /// The revision of the saves that `shown` was read from.
    revision: Option<u64>,
}

fn browse(order: On<Past>, mut commands: Commands, mut shelf: ResMut<Shelf>) {
    match *order {
        Past::Turn(forward) => {
            *shelf = Shelf { leaf: list::turned(shelf.leaf, forward, shelf.count), ..default() };
        }
        Past::Open(row) => {
            shelf.opened = row;
            if let Some(game) = shelf.shown.get(row) {
                commands.trigger(StudyGame::new(game.clone(), StudyOpening::AtEnd));
            }
        }
    }
}

fn page(
    _: In<PastGames>,
    kit: Res<Kit>,
    saves: Res<Saves>,
    host: Res<Host>,
    mut shelf: ResMut<Shelf>,
) -> Dialog {
    if shelf.revision.replace(saves.revision()) != Some(saves.revision()) {
        shelf.count = saves.past_count();
        shelf.shown = saves.past_games(shelf.leaf * GAMES_PER_LEAF, GAMES_PER_LEAF);
    }
    let rows = shelf.shown.iter().enumerate().map(|(row, game)| {
        list::entry(
            &kit,
            Past::Open(row).into(),
            game.game(),
            describe(game, &host),
            row == shelf.opened,
        )
    });
    let mut body: Vec<_> = rows.collect();
    if body.is_empty() {
        body.push(kit.text(tr("games.none"), Size::Body));
    }
    body.push(kit.buttons([
        kit.button(Control::named(Import::Paste, "button.paste-game"), "paste", Tone::Plain),
        kit.button(Control::named(Import::File, "button.open-file"), "open", Tone::Plain),
    ]));
    let footer = list::pager(&kit, shelf.leaf, shelf.count, |by| Past::Turn(by).into());
    Dialog {
        footer,
        leaf: shelf.leaf,
        is_steady: shelf.count > GAMES_PER_LEAF,
        ..Dialog::new(tr("page.past-games"), body)
    }
}

fn describe(saved: &SavedGame, host: &Host) -> [String; 2] {
    let (game, history) = (saved.game(), &saved.history);
    let result = words::result(saved)
        .map_or_else(|| tr("games.unfinished"), |it| words::qualified(it, saved, false));
    let date = words::day((host.local_day)(saved.started), host.today());
    let (seats, moves) = (words::seats(game, history.seats), history.played().choices().count());
    [
        say("games.heading", &[("title", &game.name()), ("result", &result)]),
        say("games.past", &[("date", &date), ("seats", &seats), ("moves", &moves)]),
    ]
}
