//! The canvas, whose size the page decides.

use bevy::prelude::*;
use bevy::window::{WindowResized, WindowResolution};
use owls_parlour::text;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::ui::Device;

#[wasm_bindgen(raw_module = "./screen.js")]
extern "C" {
    #[wasm_bindgen(js_name = canvasSize)]
    fn canvas_size() -> Vec<f32>;
    #[wasm_bindgen(js_name = largestPicture)]
    pub fn largest_picture() -> u32;
    #[wasm_bindgen(js_name = isTouchScreen)]
    fn is_touch_screen() -> bool;
    #[wasm_bindgen(js_name = toggleFullScreen)]
    pub fn toggle_full_screen();
}

pub fn plugin(app: &mut App) {
    app.add_systems(PreStartup, guess_device).add_systems(First, follow_page);
}

pub fn window() -> Window {
    Window {
        title: text::tr("app.title"),
        canvas: Some("#game".into()),
        // `keys.js` decides which keys the browser keeps.
        prevent_default_event_handling: false,
        resolution: resolution(),
        ..default()
    }
}

fn resolution() -> WindowResolution {
    let [width, height, ratio] = canvas_size().try_into().unwrap_or([1.0; 3]);
    let pixels = |side: f32| ((side * ratio).round() as u32).max(1).min(largest_picture());
    let mut resolution = WindowResolution::new(pixels(width), pixels(height));
    resolution.set_scale_factor(ratio);
    resolution
}

/// The page lowers the pixel ratio to fit a texture, and winit does not hear when that changes.
fn follow_page(window: Single<(Entity, &mut Window)>, mut resizes: MessageWriter<WindowResized>) {
    let (entity, mut window) = window.into_inner();
    let wanted = resolution();
    if window.resolution != wanted {
        let (width, height) = (wanted.width(), wanted.height());
        resizes.write(WindowResized { window: entity, width, height });
        window.resolution = wanted;
    }
}

fn guess_device(mut device: ResMut<Device>) {
    if is_touch_screen() {
        *device = Device::Touch;
    }
}
