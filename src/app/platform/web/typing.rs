//! Words from an input method or a phone's keyboard, which winit does not give in a browser.

use bevy::prelude::*;
use bevy::window::WindowEvent;
use owls_parlour::text::tr;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::ui::Device;

#[wasm_bindgen(raw_module = "./typing.js")]
extern "C" {
    #[wasm_bindgen(js_name = startTyping)]
    fn start_typing(label: &str, invitation: Option<String>);
    #[wasm_bindgen(js_name = stopTyping)]
    fn stop_typing();
    #[wasm_bindgen(js_name = takeTyped)]
    fn take_typed() -> Option<Vec<String>>;
}

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, receive).add_systems(Last, follow);
}

fn follow(window: Single<&Window>, device: Res<Device>, mut is_typing: Local<bool>) {
    match (std::mem::replace(&mut *is_typing, window.ime_enabled), window.ime_enabled) {
        (false, true) => {
            let invitation = matches!(*device, Device::Touch).then(|| tr("web.own-keyboard"));
            start_typing(&tr("web.typing"), invitation);
        }
        (true, false) => stop_typing(),
        _ => {}
    }
}

fn receive(window: Single<Entity, With<Window>>, mut events: MessageWriter<WindowEvent>) {
    while let Some([kind, value]) = take_typed().and_then(|it| <[String; 2]>::try_from(it).ok()) {
        events.write(WindowEvent::Ime(match kind.as_str() {
            "composing" => Ime::Preedit { window: *window, value, cursor: None },
            _ => Ime::Commit { window: *window, value },
        }));
    }
}
