//! Draws only while there is something to see.

use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_tweening::TweenAnim;

use crate::host::{Incoming, Outgoing};
use crate::input::{Intent, Pads};
use crate::pages::Notices;
use crate::saves::Saves;
use crate::sound::Cues;
use crate::table::Table;
use crate::thinker::Thinker;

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
    app.init_resource::<WinitSettings>().init_resource::<Liveliness>().add_systems(Last, pace);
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
    mut intents: MessageReader<Intent>,
    mut incoming: MessageReader<Incoming>,
    mut outgoing: MessageReader<Outgoing>,
    mut hidden: Local<bool>,
    tweens: Query<(), With<TweenAnim>>,
    (table, thinker, cues, pads): (Option<Res<Table>>, Res<Thinker>, Res<Cues>, Res<Pads>),
    (saves, notices, screen_reader): (Res<Saves>, Res<Notices>, Res<AccessibilityRequested>),
) {
    let mut stirred =
        intents.read().count() + incoming.read().count() + outgoing.read().count() > 0;
    for event in events.read() {
        match event {
            WindowEvent::WindowOccluded(event) => *hidden = event.occluded,
            // The mouse moving over some other window.
            WindowEvent::MouseMotion(_) => continue,
            _ => {}
        }
        stirred = true;
    }
    let moving = !tweens.is_empty() || !cues.is_empty() || pads.is_held();
    let waiting =
        thinker.is_busy() || notices.is_fleeting() || table.is_some_and(|table| table.is_waiting());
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
