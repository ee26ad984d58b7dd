//! Starts the game in several tasks, because in one it would freeze a slow phone for seconds.

use bevy::ecs::schedule::{InternedScheduleLabel, ScheduleLabel};
use bevy::prelude::*;
use bevy::winit::WinitPlugin;
use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};

use super::wake;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn later(callback: JsValue);
}

pub fn plugin(app: &mut App) {
    app.set_runner(|mut app| {
        // This puts winit's runner in the place of this one.
        app.add_plugins((WinitPlugin::default(), wake::plugin));
        prepare(app, vec![Update.intern(), PostUpdate.intern()]);
        AppExit::Success
    });
}

/// Sets up the systems of one large schedule in each task, and then runs the game.
fn prepare(mut app: App, mut schedules: Vec<InternedScheduleLabel>) {
    later(Closure::once_into_js(move || match schedules.pop() {
        Some(label) => {
            // Any error comes again when the schedule is run.
            app.world_mut().schedule_scope(label, |world, it| _ = it.initialize(world));
            prepare(app, schedules);
        }
        None => _ = app.run(),
    }));
}
