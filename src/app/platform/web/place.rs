//! The address, what a reload opens, and the browser's Back.

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::host::{Launch, Place};
use crate::input::Intent;
use crate::ui::Shortcut;

#[wasm_bindgen(raw_module = "./place.js")]
extern "C" {
    fn parameter(name: &str) -> Option<String>;
    pub fn address() -> String;
    #[wasm_bindgen(js_name = savedGame)]
    fn saved_game() -> Option<String>;
    #[wasm_bindgen(js_name = showPlace)]
    fn show_place(query: &str, saved: Option<String>, can_go_back: bool);
    #[wasm_bindgen(js_name = takeBack)]
    fn take_back() -> bool;
}

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, go_back);
}

pub fn launch() -> Launch {
    let [game, level, moves, seed, side] =
        ["game", "level", "moves", "seed", "side"].map(parameter);
    Launch {
        game,
        level,
        moves,
        seed,
        side,
        lang: parameter("lang"),
        saved: saved_game().and_then(|id| id.parse().ok()),
    }
}

pub fn show(place: &Place) {
    show_place(&place.query, place.saved.map(|id| id.to_string()), place.can_go_back);
}

fn go_back(mut intents: MessageWriter<Intent>) {
    while take_back() {
        intents.write(Intent::Shortcut(Shortcut::Back));
    }
}
