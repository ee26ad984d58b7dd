//! Draws only while there is something to see.

use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_tweening::TweenAnim;

use crate::host::{Incoming, Outgoing, Saves};

/// Blinks and waves go on for this long after the last input or move.
const LINGER_SECONDS: f32 = 6.0;
/// Layout, pictures and focus each take a frame to follow a change.
const SETTLING_FRAMES: u8 = 5;
const FAST: Duration = Duration::from_micros(16_666);
const GENTLE: Duration = Duration::from_millis(33);
/// A screen reader's requests do not wake the window, so it has to look for them.
const LISTENING: Duration = Duration::from_millis(300);
const ASLEEP: Duration = Duration::from_secs(3600);

pub fn plugin(app: &mut App) {
    app.init_resource::<WinitSettings>().init_resource::<Liveliness>().init_resource::<Unrest>();
    app.add_systems(First, |mut unrest: ResMut<Unrest>| *unrest = default());
    app.add_systems(Last, pace);
}

/// Why the window must not sleep. Any system may set these, and they last for one frame.
#[derive(Resource, Default)]
pub struct Unrest {
    /// Something needs every frame.
    pub moving: bool,
    /// Something will happen with no input.
    pub waiting: bool,
}

/// The clock of blinks and waves, which stands still while the window rests.
#[derive(Resource, Default)]
pub struct Liveliness {
    pub clock: f32,
    pub lively: bool,
    last_stir: f32,
    frames_since_stir: u8,
}

fn pace(
    time: Res<Time>,
    real: Res<Time<Real>>,
    mut state: ResMut<Liveliness>,
    mut winit: ResMut<WinitSettings>,
    window: Single<&Window>,
    mut events: MessageReader<WindowEvent>,
    mut incoming: MessageReader<Incoming>,
    mut outgoing: MessageReader<Outgoing>,
    mut hidden: Local<bool>,
    tweens: Query<(), With<TweenAnim>>,
    (unrest, saves, screen_reader): (Res<Unrest>, Res<Saves>, Res<AccessibilityRequested>),
) {
    let mut stirred = incoming.read().count() + outgoing.read().count() > 0;
    for event in events.read() {
        match event {
            WindowEvent::WindowOccluded(event) => *hidden = event.occluded,
            // The mouse moving over some other window.
            WindowEvent::MouseMotion(_) => continue,
            _ => {}
        }
        stirred = true;
    }
    let (moving, waiting) = (unrest.moving || !tweens.is_empty(), unrest.waiting);
    let now = real.elapsed_secs();
    if stirred || moving {
        state.last_stir = now;
    }

    let watched = window.focused && !*hidden && !saves.settings().reduced_motion;
    let lively = watched && (waiting || now - state.last_stir < LINGER_SECONDS);
    let changed = stirred || moving || waiting || lively != state.lively;
    state.frames_since_stir = if changed { 0 } else { state.frames_since_stir.saturating_add(1) };
    state.lively = lively;
    if lively {
        state.clock += time.delta_secs();
    }

    let mode = UpdateMode::reactive_low_power(match () {
        () if moving => FAST,
        () if lively || state.frames_since_stir < SETTLING_FRAMES => GENTLE,
        () if screen_reader.get() => LISTENING,
        () => ASLEEP,
    });
    (winit.focused_mode, winit.unfocused_mode) = (mode, mode);
}
