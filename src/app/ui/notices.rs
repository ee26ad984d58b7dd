//! Things that the player should know. They never hold up play.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::rest::Unrest;
use crate::frame::Step;
use crate::host::{Incoming, Outgoing};

/// A notice stays at least this long, and then goes with the player's next action.
const READING_SECONDS: f32 = 4.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(Update, tend.in_set(Step::Describe));
    app.add_observer(|_: On<DismissNotice>, mut notices: ResMut<Notices>| notices.dismiss());
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct DismissNotice;

#[derive(Resource, Default)]
pub struct Notices {
    waiting: VecDeque<String>,
    /// When the first was shown.
    shown_at: Option<f32>,
    /// Whether it has had its time.
    is_read: bool,
    /// Whether the last to be given only confirms something, and goes by itself.
    fleeting: bool,
}

impl Notices {
    pub fn confirm(&mut self, notice: String) {
        self.give(notice);
        self.fleeting = true;
    }

    pub fn give(&mut self, notice: String) {
        self.fleeting = false;
        if !self.waiting.contains(&notice) {
            self.waiting.push_back(notice);
        }
    }

    pub fn current(&self) -> Option<&str> {
        self.waiting.front().map(String::as_str)
    }

    /// Makes way for an answer that comes where the notice stands. One not yet shown stays.
    pub fn dismiss(&mut self) {
        if self.shown_at.take().is_some() {
            self.waiting.pop_front();
        }
        self.is_read = false;
    }

    /// Takes back a notice that is no longer true.
    pub fn withdraw(&mut self, notice: &str) {
        if self.current() == Some(notice) {
            self.dismiss();
        }
        self.waiting.retain(|other| other != notice);
    }

    /// The player has gone on to something else.
    pub fn dismiss_if_read(&mut self) {
        if self.is_read {
            self.dismiss();
        }
    }
}

fn tend(
    time: Res<Time<Real>>,
    mut incoming: MessageReader<Incoming>,
    mut notices: ResMut<Notices>,
    mut unrest: ResMut<Unrest>,
    mut outgoing: MessageWriter<Outgoing>,
) {
    for message in incoming.read() {
        if let Incoming::Trouble(notice) | Incoming::News(notice) = message {
            notices.dismiss();
            notices.give(notice.clone());
        }
    }
    let now = time.elapsed_secs();
    notices.is_read = notices.shown_at.is_some_and(|shown| now - shown > READING_SECONDS);
    if notices.fleeting && notices.waiting.len() == 1 {
        unrest.waiting = true;
        notices.dismiss_if_read();
    }
    if let (Some(notice), None) = (notices.current(), notices.shown_at) {
        outgoing.write(Outgoing::Announce(notice.to_owned()));
        notices.shown_at = Some(now);
    }
}
