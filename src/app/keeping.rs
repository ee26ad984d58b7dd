//! Saves the game whenever it changes, and keeps the score of this visit.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy::window::{ExitSystems, WindowFocused};
use owls_parlour::engine::game::Verdict;
use owls_parlour::engine::games::GameId;
use owls_parlour::store::{ProfileId, SavedGame};
use owls_parlour::text::tr;

use crate::frame::Step;
use crate::host::{Host, Saves};
use crate::turn::{BoardJumped, GameNoted, MovePlayed, Turn};
use crate::ui::{Home, Notices, Screen};

pub fn plugin(app: &mut App) {
    app.init_resource::<Visit>().add_systems(PreStartup, follow_the_system);
    app.add_systems(
        Update,
        (follow_profile, keep, listen).chain().after(Step::React).before(Step::Describe),
    );
    app.add_systems(Last, finish.after(ExitSystems).run_if(on_message::<AppExit>));
}

/// The results since the launch or the last change of profile, by game id, so that each counts once.
#[derive(Resource, Default)]
pub struct Visit {
    /// The game that keeps such a score. The saves have room for the best of one.
    pub game: Option<GameId>,
    profile: Option<ProfileId>,
    results: BTreeMap<u64, Verdict>,
}

impl Visit {
    pub fn count(&self, verdict: Verdict) -> u32 {
        self.results.values().filter(|&&result| result == verdict).count() as u32
    }
}

fn follow_the_system(mut saves: ResMut<Saves>, host: Res<Host>) {
    if saves.is_first_visit() {
        let system = (host.preferences)();
        saves.change_settings(|settings| {
            settings.reduced_motion = system.reduced_motion;
            settings.high_contrast = system.high_contrast;
        });
    }
    saves.note_day(host.today());
}

/// A new player starts a new visit, and does not take over a board that was another's.
fn follow_profile(
    mut commands: Commands,
    (saves, screen): (Res<Saves>, Res<State<Screen>>),
    (mut visit, mut notices): (ResMut<Visit>, ResMut<Notices>),
) {
    let profile = saves.profile().id;
    if visit.profile.replace(profile).is_some_and(|earlier| earlier != profile) {
        visit.results.clear();
        if *screen == Screen::Board {
            commands.trigger(Home::default());
            notices.give(tr("players.gone"));
        }
    }
}

/// A game with no move in it has something to lose only if it has players or a start of its own,
/// and even then it must not push aside one that has moves.
fn is_worth_keeping(game: &SavedGame, saves: &Saves) -> bool {
    let has_moves = |game: &SavedGame| game.history.has_own_moves();
    has_moves(game)
        || (game.bout.is_some() || game.history.given > 0)
            && !saves.unfinished(game.game()).as_ref().is_some_and(has_moves)
}

fn keep(
    turn: Res<Turn>,
    mut moves: MessageReader<MovePlayed>,
    mut jumps: MessageReader<BoardJumped>,
    mut notes: MessageReader<GameNoted>,
    mut saves: ResMut<Saves>,
    mut visit: ResMut<Visit>,
) {
    let game = turn.game();
    let mut has_changed = moves.read().count() + notes.read().count() > 0;
    for &jump in jumps.read() {
        if jump == BoardJumped::Laid && !saves.visited(game.game()) {
            saves.note_visit(game.game());
        }
        // Opening a game makes it the one to continue, but opening a result changes nothing.
        has_changed |= jump != BoardJumped::Laid || !game.is_finished();
    }
    if !has_changed || game.id == 0 || !is_worth_keeping(game, &saves) {
        return;
    }
    saves.save_game(game);
    if visit.game == Some(game.game()) {
        match saves.counted(game.id) {
            Some(counted) => visit.results.insert(game.id, counted.verdict),
            None => visit.results.remove(&game.id),
        };
        let wins = visit.count(Verdict::Win);
        if wins > saves.best_visit() {
            saves.note_visit_wins(wins);
        }
    }
}

fn listen(
    mut saves: ResMut<Saves>,
    mut focus: MessageReader<WindowFocused>,
    mut notices: ResMut<Notices>,
) {
    // Another window may have played meanwhile.
    if focus.read().last().is_some_and(|event| event.focused) {
        saves.refresh();
    }
    for notice in saves.take_notices() {
        notices.give(notice);
    }
}

fn finish(mut saves: ResMut<Saves>) {
    saves.finish();
}
