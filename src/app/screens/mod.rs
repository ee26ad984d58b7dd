//! The menu and the pages. Each has its own actions, and a function that gives its view.

mod backdrop;
pub mod collection;
pub mod help;
pub mod history;
pub mod keyboard;
pub mod language;
mod list;
mod menu;
mod pause;
pub mod players;
pub mod records;
pub mod settings;
pub mod setup;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((backdrop::plugin, menu::plugin, pause::plugin, setup::plugin, help::plugin));
    app.add_plugins((settings::plugin, records::plugin, players::plugin, keyboard::plugin));
    app.add_plugins((history::plugin, collection::plugin, language::plugin));
}
