//! The menu and the pages. Each has its own actions, and a function that gives its view.

mod backdrop;
pub mod collection;
pub mod course;
pub mod help;
pub mod history;
pub mod keyboard;
pub mod ladder;
pub mod language;
mod list;
mod menu;
pub mod pairing;
mod pause;
pub mod players;
pub mod progress;
pub mod puzzles;
pub mod records;
pub mod settings;
pub mod setup;
mod today;
pub mod wardrobe;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((backdrop::plugin, menu::plugin, pause::plugin, setup::plugin, help::plugin));
    app.add_plugins((course::plugin, ladder::plugin, pairing::plugin, progress::plugin));
    app.add_plugins((puzzles::plugin, wardrobe::plugin));
    app.add_plugins((settings::plugin, records::plugin, players::plugin, keyboard::plugin));
    app.add_plugins((history::plugin, collection::plugin, language::plugin));
}
