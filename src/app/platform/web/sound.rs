//! Sounds are files beside the page, so that the first move does not wait for them.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = playSound)]
    pub fn play(name: &str, volume: f32, speed: f32);
    pub fn speak(line: &str);
}
