//! What was pasted or opened: one game to study, a list of many to search, or a backup.

use bevy::prelude::*;
use owls_parlour::engine::export::Tags;
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::import::Entry;
use owls_parlour::engine::line::Line;
use owls_parlour::library::{Listing, Opened, Query};
use owls_parlour::text::{Phrase, say, tr};

use super::history::PastGames;
use super::keyboard::{self, Typed};
use super::list;
use crate::frame::Step;
use crate::host::{Incoming, Outgoing, Saves};
use crate::modes::doors::{StudyGame, StudyOpening};
use crate::turn::scratch;
use crate::ui::{AddPage, Control, Dialog, Kit, Layers, Notices, Pages, Shortcut, Size, Tone, row};

const LONGEST_SEARCH: usize = 24;

pub fn plugin(app: &mut App) {
    app.add_page(page).add_page(searching).add_page(left_out);
    app.add_observer(import).add_observer(browse).add_observer(begin_search);
    // Before the mode switches, as an action would be.
    app.add_systems(Update, receive.in_set(Step::Clock));
    app.world_mut()
        .resource_mut::<Layers>()
        .everywhere
        .push((Shortcut::Paste, Import::Paste.into()));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Import {
    Paste,
    File,
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Collection;

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Search;

#[derive(Event, Clone, Debug, PartialEq)]
pub struct LeftOut;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Listed {
    /// So many leaves forward, or back.
    Turn(isize),
    /// This row of the leaf.
    Open(usize),
    SearchTyped,
}

/// The leaf that is open. It stays while one of its games is studied.
#[derive(Resource)]
struct Shelf {
    listing: Listing,
    opened: usize,
}

fn import(how: On<Import>, mut outgoing: MessageWriter<Outgoing>) {
    outgoing.write(if *how == Import::Paste { Outgoing::Paste } else { Outgoing::ChooseFile });
}

fn receive(
    mut commands: Commands,
    mut incoming: MessageReader<Incoming>,
    (mut pages, mut notices, mut saves): (ResMut<Pages>, ResMut<Notices>, ResMut<Saves>),
) {
    for message in incoming.read() {
        let opened = match message {
            Incoming::Reading => {
                notices.dismiss();
                notices.give(tr("share.reading"));
                continue;
            }
            Incoming::Read(opened) => opened.clone(),
            _ => continue,
        };
        notices.withdraw(&tr("share.reading"));
        match opened {
            Err(cause) => notices.give(say("share.unreadable", &[("cause", &cause)])),
            Ok(Opened::Backup(text)) => {
                notices
                    .give(saves.restore(&text).map_or_else(|cause| cause, |done| done.to_string()));
            }
            Ok(Opened::Leaf(listing)) => commands.insert_resource(Shelf { listing, opened: 0 }),
            Ok(Opened::Games(listing)) => {
                pages.retain(|page| *page == PastGames.into());
                match &listing.entries[..] {
                    [(_, only)] if listing.left_out_count == 0 => {
                        study(&mut commands, listing.game, only)
                    }
                    _ => pages.push(Collection.into()),
                }
                commands.insert_resource(Shelf { listing, opened: 0 });
            }
        }
    }
}

fn study(commands: &mut Commands, game: GameId, entry: &Entry) {
    let Ok(line) = Line::parse(game.start(), &entry.moves) else { return };
    let Entry { players, date, event, .. } = entry.clone();
    let tags = Some(Tags { players: players.map(Option::unwrap_or_default), date, event });
    let game = scratch(line, Seats::TwoPlayers);
    commands.trigger(StudyGame { tags, ..StudyGame::new(game, StudyOpening::AtEnd) });
}

fn browse(
    order: On<Listed>,
    mut commands: Commands,
    (mut shelf, mut pages, typed): (If<ResMut<Shelf>>, ResMut<Pages>, Res<Typed>),
    mut outgoing: MessageWriter<Outgoing>,
) {
    let Shelf { listing: Listing { game, query, found, entries, .. }, opened } = &mut **shelf;
    match *order {
        Listed::Turn(forward) => {
            let leaf = list::turned(query.leaf, forward, *found);
            outgoing.write(Outgoing::List(Query { leaf, ..query.clone() }));
        }
        Listed::Open(row) => {
            *opened = row;
            entries.get(row).inspect(|(_, entry)| study(&mut commands, *game, entry));
        }
        Listed::SearchTyped => {
            pages.pop();
            outgoing.write(Outgoing::List(Query { words: typed.text.trim().to_owned(), leaf: 0 }));
        }
    }
}

fn begin_search(_: On<Search>, shelf: If<Res<Shelf>>, mut typed: ResMut<Typed>) {
    *typed = Typed { text: shelf.listing.query.words.clone(), longest: LONGEST_SEARCH };
}

fn page(_: In<Collection>, kit: Res<Kit>, shelf: Res<Shelf>) -> Dialog {
    let Listing { game, ref query, total, found, ref entries, left_out_count, .. } = shelf.listing;
    let search = match query.words.as_str() {
        "" => tr("games.search"),
        words => say("games.found", &[("words", &words), ("found", &found)]),
    };
    let mut tools = vec![kit.button(Control::new(Search, search), "search", Tone::Plain)];
    if left_out_count > 0 {
        let name = say("games.left-out", &[("count", &left_out_count)]);
        tools.push(kit.button(Control::new(LeftOut, name), "help", Tone::Primary));
    }
    let rows = entries.iter().enumerate().map(|(row, (index, entry))| {
        list::entry(
            &kit,
            Listed::Open(row).into(),
            game,
            describe(game, *index, entry),
            row == shelf.opened,
        )
    });
    let mut body: Vec<_> = [kit.buttons(tools)].into_iter().chain(rows).collect();
    if found == 0 {
        body.push(kit.text(tr("games.none-found"), Size::Body));
    }
    let footer = list::pager(&kit, query.leaf, found, |by| Listed::Turn(by).into());
    let title = say("page.collection", &[("count", &total)]);
    Dialog { is_steady: !footer.is_empty(), footer, leaf: query.leaf, ..Dialog::new(title, body) }
}

fn describe(game: GameId, index: u32, entry: &Entry) -> [String; 2] {
    let heading = match &entry.players {
        [None, None] => say("games.numbered", &[("number", &(index + 1))]),
        names => {
            let [first, second] =
                names.clone().map(|name| name.unwrap_or_else(|| tr("games.nobody")));
            say("games.players", &[("first", &first), ("second", &second)])
        }
    };
    let moves = Line::parse(game.start(), &entry.moves).map_or(0, |line| line.choices().count());
    let moves = Some(say("games.moves", &[("moves", &moves)]));
    let details = [&entry.result, &entry.date, &entry.event, &moves].into_iter().flatten();
    [heading, details.map(String::as_str).collect::<Vec<_>>().join(" · ")]
}

fn searching(_: In<Search>, kit: Res<Kit>, typed: Res<Typed>) -> Dialog {
    let title = say("games.searching", &[("words", &typed.text)]);
    keyboard::page(
        &kit,
        title,
        &(tr("keyboard.letters") + " 0123456789"),
        Listed::SearchTyped.into(),
    )
}

fn left_out(_: In<LeftOut>, kit: Res<Kit>, shelf: Res<Shelf>) -> Dialog {
    let Listing { left_out, left_out_count, .. } = &shelf.listing;
    let cause = |text: &Phrase| {
        kit.panel(kit.theme.well).child(kit.text(text.to_string(), Size::Small).grow())
    };
    let mut body: Vec<_> = left_out.iter().map(cause).collect();
    if *left_out_count > left_out.len() {
        let more = say("games.more-left-out", &[("count", &(left_out_count - left_out.len()))]);
        body.push(row(0.0).child(kit.aside(more)));
    }
    Dialog::new(say("games.left-out", &[("count", left_out_count)]), body)
}
