//! The window of Owl's Parlour. `docs/architecture.md` shows how the parts fit.

mod action;
mod art;
mod boards;
mod host;
mod input;
mod launch;
mod owl;
mod pages;
mod platform;
mod rest;
mod saves;
mod screens;
mod settings;
mod shelf;
mod sound;
mod table;
#[cfg(test)]
mod tests;
mod thinker;
mod ui;

use bevy::prelude::*;

/// The steps of a frame. Data goes through them one way.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// Devices give intents, and intents become actions.
    Input,
    /// Actions change the pages, the settings and the game on the table.
    Turn,
    /// Searches start, stop and answer.
    Think,
    /// Screens, boards and the owl catch up.
    Present,
    /// The platform plays sounds, speaks announcements and uses the clipboard.
    Host,
}

fn main() -> AppExit {
    let mut app = App::new();
    app.add_plugins((platform::plugin, parlour)).run()
}

/// The whole game. A platform supplies Bevy's own plugins and the resources listed in [`host`].
fn parlour(app: &mut App) {
    let steps = (Step::Input, Step::Turn, Step::Think, Step::Present, Step::Host);
    app.configure_sets(Update, steps.chain());
    app.add_message::<action::Action>();
    app.add_plugins((host::plugin, input::plugin, launch::plugin, rest::plugin));
    app.add_plugins((pages::plugin, settings::plugin, shelf::plugin, table::plugin));
    app.add_plugins((saves::plugin, thinker::plugin, sound::plugin));
    app.add_plugins((art::plugin, ui::plugin, screens::plugin, boards::plugin, owl::plugin));
}
