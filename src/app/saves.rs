//! The store, and the score of this visit.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy::window::WindowFocused;
use owls_parlour::engine::game::Verdict;
use owls_parlour::engine::games::GameId;
use owls_parlour::store::{SavedGame, Store};

use crate::Step;
use crate::pages::Notices;

pub fn plugin(app: &mut App) {
    app.init_resource::<Visit>().add_systems(Update, listen.in_set(Step::Think));
}

#[derive(Resource, Deref, DerefMut)]
pub struct Saves(pub Store);

/// The results at Connect Four since the launch, by game id, so that each counts once.
#[derive(Resource, Default)]
pub struct Visit(BTreeMap<u64, Verdict>);

impl Visit {
    pub fn count(&self, verdict: Verdict) -> u32 {
        self.0.values().filter(|&&result| result == verdict).count() as u32
    }
}

impl Saves {
    pub fn keep(&mut self, game: &SavedGame, visit: &mut Visit) {
        self.save_game(game);
        if game.game() != GameId::Four || !game.counts {
            return;
        }
        match game.history.verdict() {
            Some(verdict) => visit.0.insert(game.id, verdict),
            None => visit.0.remove(&game.id),
        };
        let wins = visit.count(Verdict::Win);
        if wins > self.best_visit() {
            self.note_visit_wins(wins);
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
