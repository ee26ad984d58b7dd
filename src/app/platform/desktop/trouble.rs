//! Bevy panics when there is no display or no graphics adapter. A player gets a plain message.

use std::io::{self, IsTerminal};
use std::process::exit;
use std::{env, panic};

use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use owls_parlour::text::{say, tr};

use crate::host::Saves;

/// Only on Linux is there a package to name.
const NO_ADAPTER: &str =
    if cfg!(target_os = "linux") { "trouble.no-adapter" } else { "desktop.no-adapter" };
/// Words from a panic's message, and the key of what is missing.
const CAUSES: [(&str, &str); 6] = [
    ("Failed to build event loop", "trouble.no-display"),
    ("Unable to find a GPU", NO_ADAPTER),
    ("Failed to create wgpu surface", NO_ADAPTER),
    ("RequestDeviceError", NO_ADAPTER),
    ("No supported formats for surface", NO_ADAPTER),
    ("libxkbcommon", "trouble.no-keyboard-library"),
];

pub fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(|_, world, _| {
        world.resource_mut::<Saves>().finish();
        give_up(&tr("trouble.lost-adapter"));
        world.write_message(AppExit::error());
        RenderErrorPolicy::StopRendering
    }));
}

/// A game that was started from a menu has no terminal, so the system shows the message too.
fn give_up(message: &str) {
    eprintln!("{message}");
    let has_desktop = !cfg!(target_os = "linux") || env::var_os("XDG_CURRENT_DESKTOP").is_some();
    if has_desktop && !io::stderr().is_terminal() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title(tr("app.title")).set_description(message).show();
    }
}

pub fn explain_instead_of_crashing() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let Some((_, key)) = CAUSES.iter().find(|(words, _)| message.contains(words)) else {
            return usual(panic);
        };
        give_up(&say("trouble.cannot-start", &[("cause", &tr(key))]));
        exit(1);
    }));
}
