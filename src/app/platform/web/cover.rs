//! Stops the game when the page gives up, and writes errors to the browser's console.

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./cover.js")]
extern "C" {
    #[wasm_bindgen(js_name = hasFailed)]
    fn has_failed() -> bool;
    #[wasm_bindgen(js_name = logError)]
    fn log_error(line: &str);
}

pub fn plugin(app: &mut App) {
    if log::set_logger(&Console).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
    app.add_systems(First, stop.run_if(has_failed));
}

/// Bevy's `LogPlugin` would bring an engine for regular expressions, to filter with.
struct Console;

impl log::Log for Console {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }

    fn log(&self, record: &log::Record) {
        log_error(&format!("{}: {}", record.target(), record.args()));
    }

    fn flush(&self) {}
}

/// Otherwise a gamepad could play on behind the message.
fn stop(mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}
