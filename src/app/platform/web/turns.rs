//! Tabs take turns to write the saves.

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::host::Saves;

#[wasm_bindgen(raw_module = "./turns.js")]
extern "C" {
    #[wasm_bindgen(js_name = hasTurn)]
    pub fn has_turn() -> bool;
    #[wasm_bindgen(js_name = takeNewTurn)]
    fn take_new_turn() -> bool;
}

pub fn plugin(app: &mut App) {
    app.add_systems(First, (|mut saves: ResMut<Saves>| saves.refresh()).run_if(take_new_turn));
}
