//! The music's volume.

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::ui::Music;

#[wasm_bindgen(raw_module = "./music.js")]
extern "C" {
    #[wasm_bindgen(js_name = setMusic)]
    fn set_music(gain: f32);
}

pub fn plugin(app: &mut App) {
    app.add_systems(Last, follow.run_if(resource_changed::<Music>));
}

fn follow(music: Res<Music>) {
    set_music(music.gain);
}
