//! Wakes a resting window for what does not come through the window system: a gamepad, or a thread.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};
use gilrs::{EventType, Gilrs};

use crate::input::PUSHED;

/// Bevy reads the same pads on a thread of its own, which may hear of a press a little later.
const SECOND_KNOCK: Duration = Duration::from_millis(20);

/// It can be handed out before there is a window to wake.
#[derive(Resource, Clone, Default)]
pub struct Waker(Arc<Mutex<Option<EventLoopProxy<WinitUserEvent>>>>);

impl Waker {
    /// False when there is no window.
    pub fn wake(&self) -> bool {
        let window = self.0.lock().ok();
        window.is_some_and(|it| {
            it.as_ref().is_some_and(|it| it.send_event(WinitUserEvent::WakeUp).is_ok())
        })
    }
}

pub fn plugin(app: &mut App) {
    let (window, has_focus) =
        (app.world().resource::<Waker>().clone(), Arc::new(AtomicBool::new(true)));
    if let Ok(mut proxy) = window.0.lock() {
        *proxy = Some((**app.world().resource::<EventLoopProxyWrapper>()).clone());
    }
    let shared = has_focus.clone();
    app.add_systems(Last, move |window: Single<&Window>| {
        shared.store(window.focused, Ordering::Relaxed)
    });
    thread::spawn(move || {
        let Ok(mut pads) = Gilrs::new() else { return };
        loop {
            let Some(event) = pads.next_event_blocking(None) else { continue };
            // A pad that is being used for another program is none of our business.
            if is_deliberate(event.event) && has_focus.load(Ordering::Relaxed) {
                window.wake();
                thread::sleep(SECOND_KNOCK);
                while pads.next_event().is_some() {}
                if !window.wake() {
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
