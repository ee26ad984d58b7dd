//! The things that a board is used for. Each is a plugin with its own state, actions and panel,
//! and they know each other only by the events in [`doors`].

pub mod doors;
mod exercise;
pub mod terms;

pub mod lesson;
pub mod play;
pub mod puzzle;
pub mod retry;
pub mod study;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((doors::plugin, terms::plugin));
    app.add_plugins((lesson::plugin, play::plugin, puzzle::plugin, retry::plugin, study::plugin));
}
