//! Games in and out: the lists of past and pasted games, copying and pasting.

use bevy::prelude::*;
use owls_parlour::engine::games::AnyPosition;
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::import;
use owls_parlour::engine::line::Line;
use owls_parlour::store::SavedGame;
use owls_parlour::text::{say, tr};

use crate::Step;
use crate::action::Action;
use crate::host::{Host, Incoming, Outgoing};
use crate::pages::{Navigate, Notices, Page, Pages};
use crate::saves::Saves;
use crate::table::{Table, scratch};

pub const GAMES_PER_LEAF: usize = 8;

pub fn plugin(app: &mut App) {
    app.init_resource::<Shelf>();
    app.add_systems(Update, (browse, copy, paste).chain().in_set(Step::Turn).after(Navigate));
}

/// The list of games that is open, a leaf at a time.
#[derive(Resource, Default)]
pub struct Shelf {
    /// Empty when the list is of past games.
    pasted: Vec<Line<AnyPosition>>,
    pub leaf: usize,
    pub leaves: usize,
    pub shown: Vec<SavedGame>,
}

impl Shelf {
    fn turn_to(&mut self, leaf: usize, saves: &Saves) {
        let skip = leaf * GAMES_PER_LEAF;
        let (count, shown) = if self.pasted.is_empty() {
            (saves.past_count(), saves.past_games(skip, GAMES_PER_LEAF))
        } else {
            let lines = self.pasted.iter().skip(skip).take(GAMES_PER_LEAF);
            (self.pasted.len(), lines.cloned().map(scratch).collect())
        };
        (self.leaf, self.leaves, self.shown) = (leaf, count.div_ceil(GAMES_PER_LEAF), shown);
    }
}

fn browse(mut actions: MessageReader<Action>, mut shelf: ResMut<Shelf>, saves: Res<Saves>) {
    for &action in actions.read() {
        match action {
            Action::Open(Page::PastGames) => {
                shelf.pasted = Vec::new();
                shelf.turn_to(0, &saves);
            }
            Action::Leaf(forward) => {
                let last = shelf.leaves.saturating_sub(1);
                let leaf = shelf.leaf.saturating_add_signed(forward).min(last);
                shelf.turn_to(leaf, &saves);
            }
            _ => {}
        }
    }
}

fn copy(
    mut actions: MessageReader<Action>,
    table: Option<Res<Table>>,
    host: Res<Host>,
    mut notices: ResMut<Notices>,
    mut outgoing: MessageWriter<Outgoing>,
) {
    for &action in actions.read() {
        let (text, notice) = match (action, &table) {
            (Action::CopyText, Some(table)) => (table.record().to_string(), "share.copied-text"),
            (Action::CopyLink, Some(table)) => (link(&host.address, table), "share.copied-link"),
            _ => continue,
        };
        outgoing.write(Outgoing::Copy(text));
        notices.confirm(tr(notice));
    }
}

/// Notation has nothing but letters, digits, dashes and spaces.
fn link(address: &str, table: &Table) -> String {
    let game = table.game_id();
    let mut link = format!("{address}?game={game}");
    if let Seats::Computer { player, level } = table.game.history.seats {
        link += &format!("&level={}&side={}", level.full_id(game), player.id());
    }
    link + "&moves=" + &table.record().to_string().replace(' ', "%20")
}

fn paste(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    mut incoming: MessageReader<Incoming>,
    mut outgoing: MessageWriter<Outgoing>,
    mut shelf: ResMut<Shelf>,
    mut pages: ResMut<Pages>,
    mut notices: ResMut<Notices>,
    saves: Res<Saves>,
) {
    for _ in actions.read().filter(|&&action| action == Action::Paste) {
        outgoing.write(Outgoing::Paste);
    }
    for message in incoming.read() {
        let Incoming::Text(bytes) = message else { continue };
        match import::detect(bytes) {
            Err(cause) => notices.give(say("share.unreadable", &[("cause", &cause)])),
            Ok((_, mut lines)) if lines.len() == 1 => {
                pages.clear();
                commands.insert_resource(Table::study(scratch(lines.remove(0)), &saves));
            }
            Ok((_, lines)) => {
                shelf.pasted = lines;
                shelf.turn_to(0, &saves);
                **pages = vec![Page::PastedGames];
            }
        }
    }
}
