//! Wakes a resting window for a gamepad, whose events do not come through the window system.

use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use gilrs::{EventType, Gilrs};

use crate::input::PUSHED;

/// Bevy reads the same pads on a thread of its own, which may hear of a press a little later.
const SECOND_KNOCK: Duration = Duration::from_millis(20);

pub fn plugin(app: &mut App) {
    let window = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    thread::spawn(move || {
        let Ok(mut pads) = Gilrs::new() else { return };
        let wake = || window.send_event(WinitUserEvent::WakeUp).is_ok();
        loop {
            let Some(event) = pads.next_event_blocking(None) else { continue };
            if is_deliberate(event.event) {
                wake();
                thread::sleep(SECOND_KNOCK);
                while pads.next_event().is_some() {}
                if !wake() {
                    return;
                }
            }
        }
    });
}

/// A worn stick never stops sending small changes.
fn is_deliberate(event: EventType) -> bool {
    match event {
        EventType::AxisChanged(_, value, _) => value.abs() >= PUSHED / 2.0,
        EventType::ButtonPressed(..) | EventType::Connected | EventType::Disconnected => true,
        _ => false,
    }
}
