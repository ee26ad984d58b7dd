//! The game on the board, on its way out: as text, as a link, as a file and as the page's address.

use std::collections::BTreeMap;

use bevy::prelude::*;
use owls_parlour::engine::coach::date::Date;
use owls_parlour::engine::export::{self, Tags};
use owls_parlour::engine::game::Side;
use owls_parlour::engine::history::Seats;
use owls_parlour::store::SavedGame;
use owls_parlour::text::{say, tr};

use crate::frame::Step;
use crate::host::{Host, Incoming, Outgoing, Place, TWO_PLAYERS};
use crate::panel::Panel;
use crate::turn::{Turn, words};
use crate::ui::{Notices, Pages, Screen};

pub fn plugin(app: &mut App) {
    app.init_resource::<Copying>().add_observer(share);
    app.add_systems(Update, (confirm.in_set(Step::React), tell_place.in_set(Step::Present)));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Share {
    Text,
    Link,
    /// The link, for a friend to make the next move.
    Move,
    Pgn,
}

/// The key of what to say once the platform has really copied it.
#[derive(Resource, Default)]
struct Copying(&'static str);

fn share(
    how: On<Share>,
    (turn, panel, host): (Res<Turn>, Res<Panel>, Res<Host>),
    (mut copying, mut notices): (ResMut<Copying>, ResMut<Notices>),
    mut outgoing: MessageWriter<Outgoing>,
) {
    let game = panel.record.as_ref().unwrap_or(turn.game());
    let link = || format!("{}?{}", host.address.as_deref().unwrap_or_default(), query(game));
    let (message, done) = match *how {
        Share::Text => (Outgoing::Copy(game.history.played().to_string()), "share.copied-text"),
        Share::Link => (Outgoing::Copy(link()), "share.copied-link"),
        Share::Move => (Outgoing::Share(link()), "share.copied-move"),
        Share::Pgn => match pgn(game, panel.tags.clone(), &host) {
            Ok(file) => (file, ""),
            Err(cause) => return notices.give(cause),
        },
    };
    copying.0 = done;
    outgoing.write(message);
}

fn confirm(
    mut incoming: MessageReader<Incoming>,
    copying: Res<Copying>,
    mut notices: ResMut<Notices>,
) {
    if incoming.read().filter(|message| **message == Incoming::Copied).count() > 0 {
        notices.dismiss();
        notices.confirm(tr(copying.0));
    }
}

/// Who plays what, with no moves.
fn terms(game: &SavedGame) -> String {
    let id = game.game();
    match game.history.seats {
        Seats::TwoPlayers => format!("game={id}&level={TWO_PLAYERS}"),
        Seats::Computer { player, level } => {
            format!("game={id}&level={}&side={}", level.full_id(id), player.id())
        }
    }
}

/// Notation has nothing but letters, digits, dashes and spaces.
fn query(game: &SavedGame) -> String {
    format!("{}&moves={}", terms(game), game.history.played().to_string().replace(' ', "%20"))
}

fn pgn(game: &SavedGame, given: Option<Tags>, host: &Host) -> Result<Outgoing, String> {
    let (id, line) = (game.game(), game.history.played());
    let day = if game.id == 0 { host.today() } else { (host.local_day)(game.started) };
    let date = Date::from_days(day).to_string();
    let name = |side| match game.history.seats {
        Seats::TwoPlayers => id.side_name(side),
        Seats::Computer { player, .. } if player == side => game.player_name(),
        seats => say("share.computer", &[("level", &words::seats(id, seats))]),
    };
    let own = || Tags {
        players: Side::BOTH.map(name),
        date: Some(date.clone()),
        event: Some(tr("app.title")),
    };
    let mut comments = BTreeMap::<usize, String>::new();
    for (said_at, text) in game.comments.iter().filter(|comment| comment.0 <= line.moves().len()) {
        if let Some((ply, ..)) = line.choices().rfind(|choice| choice.0 < *said_at) {
            comments
                .entry(ply)
                .and_modify(|all| *all = format!("{all} {text}"))
                .or_insert(text.to_string());
        }
    }
    let text = export::pgn(id, &line.to_string(), &given.unwrap_or_else(own), &comments)?;
    Ok(Outgoing::File { name: format!("{id}-{date}.pgn"), text })
}

/// A reload then opens what is on the board now, and not the link that the visit began with.
fn tell_place(
    (turn, panel): (Res<Turn>, Res<Panel>),
    (screen, pages): (Res<State<Screen>>, Res<Pages>),
    mut told: Local<Option<Place>>,
    mut outgoing: MessageWriter<Outgoing>,
) {
    let at_board = *screen == Screen::Board;
    let studied = panel.record.as_ref().filter(|game| game.is_finished());
    let game = studied.or(Some(turn.game()).filter(|game| game.id != 0)).filter(|_| at_board);
    // One with no moves is in no save, nor is one that was over when its link opened.
    let is_given = |game: &SavedGame| game.history.ply() == 0 || game.is_finished();
    let place = Place {
        query: game
            .map(|game| if is_given(game) { query(game) } else { terms(game) })
            .unwrap_or_default(),
        saved: game.map(|game| game.id).filter(|&id| id != 0),
        can_go_back: at_board || !pages.is_empty(),
    };
    if told.as_ref() != Some(&place) {
        outgoing.write(Outgoing::Place(told.insert(place).clone()));
    }
}
