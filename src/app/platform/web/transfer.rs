//! Games in and out: the clipboard and dropped files.

use bevy::prelude::*;
use owls_parlour::engine::import::{ImportError, MAX_BYTES};
use owls_parlour::text;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::host::Incoming;

#[wasm_bindgen(raw_module = "./transfer.js")]
extern "C" {
    pub fn copy(text: &str);
    pub fn paste();
    #[wasm_bindgen(js_name = limitText)]
    fn limit_text(bytes: usize);
    #[wasm_bindgen(js_name = takeText)]
    fn take_text() -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = takeTrouble)]
    fn take_trouble() -> Option<String>;
}

pub fn plugin(app: &mut App) {
    limit_text(MAX_BYTES);
    app.add_systems(PreUpdate, receive);
}

fn receive(mut incoming: MessageWriter<Incoming>) {
    while let Some(bytes) = take_text() {
        incoming.write(Incoming::Text(bytes));
    }
    while let Some(key) = take_trouble() {
        incoming.write(Incoming::Trouble(match key.as_str() {
            "import.too-big" => {
                text::say("share.unreadable", &[("cause", &ImportError::too_big())])
            }
            key => text::tr(key),
        }));
    }
}
