//! Lifts the page's cover when there is something to see, and stops when the page gives up.

use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::render::render_resource::{
    CachedPipeline, CachedPipelineState, PipelineCache, PipelineDescriptor,
};
use bevy::render::{Render, RenderApp, RenderSystems};
use wasm_bindgen::prelude::wasm_bindgen;

use super::wake::wake;

#[wasm_bindgen(raw_module = "./cover.js")]
extern "C" {
    #[wasm_bindgen(js_name = showGame)]
    fn show_game();
    fn fail(reason: &str);
    #[wasm_bindgen(js_name = hasFailed)]
    fn has_failed() -> bool;
}

pub fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(|_, _, _| {
        fail("no-picture");
        RenderErrorPolicy::StopRendering
    }));
    app.add_systems(First, stop.run_if(has_failed));
    app.sub_app_mut(RenderApp).add_systems(Render, lift.in_set(RenderSystems::Cleanup));
}

/// Bevy's first few frames are blank while its shaders load, and it must not fall asleep in them.
fn lift(pipelines: Res<PipelineCache>, mut lifted: Local<bool>) {
    if *lifted {
        return;
    }
    *lifted = pipelines.pipelines().any(draws_the_interface);
    if *lifted {
        show_game();
    }
    wake();
}

fn draws_the_interface(pipeline: &CachedPipeline) -> bool {
    let PipelineDescriptor::RenderPipelineDescriptor(descriptor) = &pipeline.descriptor else {
        return false;
    };
    descriptor.label.as_deref() == Some("ui_pipeline")
        && matches!(pipeline.state, CachedPipelineState::Ok(_))
}

/// Otherwise a gamepad could play on behind the message.
fn stop(mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}
