//! Lets the page wake the game when it sleeps.

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use wasm_bindgen::prelude::{Closure, wasm_bindgen};

#[wasm_bindgen(raw_module = "./wake.js")]
extern "C" {
    #[wasm_bindgen(js_name = onWake)]
    fn on_wake(callback: &Closure<dyn Fn()>);
    pub fn wake();
}

pub fn plugin(app: &mut App) {
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let callback = Closure::<dyn Fn()>::new(move || {
        // Sending fails only once the game has stopped, and then there is nothing to wake.
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
    on_wake(&callback);
    callback.forget();
}
