//! Bevy panics when there is no display or no graphics adapter. A player gets a plain message.

use std::panic;
use std::process::exit;

use owls_parlour::text::{say, tr};

/// Words from a panic's message, and the key of what is missing.
const CAUSES: [(&str, &str); 6] = [
    ("Failed to build event loop", "trouble.no-display"),
    ("Unable to find a GPU", "trouble.no-adapter"),
    ("Failed to create wgpu surface", "trouble.no-adapter"),
    ("RequestDeviceError", "trouble.no-adapter"),
    ("No supported formats for surface", "trouble.no-adapter"),
    ("libxkbcommon", "trouble.no-keyboard-library"),
];

pub fn explain_instead_of_crashing() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let Some((_, key)) = CAUSES.iter().find(|(words, _)| message.contains(words)) else {
            return usual(panic);
        };
        eprintln!("{}", say("trouble.cannot-start", &[("cause", &tr(key))]));
        exit(1);
    }));
}
