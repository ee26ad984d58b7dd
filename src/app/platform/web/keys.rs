//! Tells the page when Tab should leave the canvas.

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::ui::TabEdges;

#[wasm_bindgen(raw_module = "./keys.js")]
extern "C" {
    #[wasm_bindgen(js_name = setTabEdges)]
    fn set_tab_edges(first: bool, last: bool);
}

pub fn plugin(app: &mut App) {
    app.add_systems(Last, share_edges.run_if(resource_changed::<TabEdges>));
}

fn share_edges(edges: Res<TabEdges>) {
    set_tab_edges(edges.first, edges.last);
}
