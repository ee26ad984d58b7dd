//! The window of Owl's Parlour. `docs/architecture.md` shows how the parts fit.

mod frame;
mod games;
mod host;
mod input;
mod keeping;
mod modes;
mod owl;
mod panel;
mod platform;
mod reviewer;
mod screens;
mod share;
mod stage;
#[cfg(test)]
mod tests;
mod thinker;
mod turn;
mod tutor;
mod ui;

use bevy::prelude::*;

fn main() -> AppExit {
    let mut app = App::new();
    app.add_plugins((platform::plugin, parlour)).run()
}

/// The whole game. A platform supplies Bevy's own plugins and the resources listed in [`host`].
fn parlour(app: &mut App) {
    app.add_plugins((frame::plugin, host::plugin, ui::plugin, input::plugin, thinker::plugin));
    app.add_plugins((turn::plugin, keeping::plugin, stage::plugin, games::plugin, owl::plugin));
    app.add_plugins(reviewer::plugin);
    app.add_plugins((panel::plugin, share::plugin, tutor::plugin, modes::plugin, screens::plugin));
}
