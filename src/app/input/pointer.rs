//! The mouse and fingers: hovering, pressing, and scrolling by wheel or by dragging.

use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::Intent;
use crate::ui::{Action, Controls, Device};

/// In logical pixels. Further than this is a drag, or a click somewhere else.
const SLOP: f32 = 10.0;
const DOUBLE_CLICK_SECONDS: f32 = 0.35;
const WHEEL_LINE: f32 = 48.0;

#[derive(Resource, Default)]
pub struct Pointer {
    pub hovered: Option<Action>,
    pub pressed: Option<Action>,
    position: Option<Vec2>,
    /// Where the button or finger went down.
    down_at: Option<Vec2>,
    /// The first finger down. Any others are ignored.
    finger: Option<u64>,
    /// The last click: where, when and on what.
    clicked: Option<(Vec2, f32, Action)>,
}

impl Pointer {
    fn press(&mut self, controls: &Controls) {
        self.down_at = self.position;
        self.pressed = self.position.and_then(|position| controls.at(position));
    }

    fn slide(&mut self, to: Vec2, controls: &mut Controls) {
        if let (Some(start), Some(from)) = (self.down_at, self.position)
            && let Some(scroller) = controls.scroller_at(start)
        {
            self.pressed.take_if(|_| start.distance(to) > SLOP);
            if self.pressed.is_none() {
                scroller.scroll_by(from.y - to.y);
            }
        }
        self.position = Some(to);
    }

    fn release(&mut self, controls: &Controls, now: f32) -> Option<Action> {
        self.down_at = None;
        let (pressed, position) = (self.pressed.take()?, self.position?);
        // The second half of a double click must not land on whatever the first half opened.
        let stray = self.clicked.as_ref().is_some_and(|(at, when, on)| {
            *on != pressed && at.distance(position) < SLOP && now - when < DOUBLE_CLICK_SECONDS
        });
        if stray || controls.at(position).as_ref() != Some(&pressed) {
            return None;
        }
        self.clicked = Some((position, now, pressed.clone()));
        Some(pressed)
    }
}

pub fn read(
    time: Res<Time<Real>>,
    mut events: MessageReader<WindowEvent>,
    mut pointer: ResMut<Pointer>,
    mut controls: ResMut<Controls>,
    mut device: ResMut<Device>,
    window: Single<&Window>,
    mut intents: MessageWriter<Intent>,
) {
    let now = time.elapsed_secs();
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                // A window that opens under the mouse hears of it, though nobody has moved it.
                if pointer.position.is_some_and(|from| from != moved.position) {
                    *device = Device::Mouse;
                }
                pointer.slide(moved.position, &mut controls);
            }
            WindowEvent::CursorLeft(_) => pointer.position = None,
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                *device = Device::Mouse;
                if click.state.is_pressed() {
                    pointer.press(&controls);
                } else {
                    intents.write_batch(pointer.release(&controls, now).map(Intent::Press));
                }
            }
            WindowEvent::MouseWheel(wheel) => {
                let step = match wheel.unit {
                    MouseScrollUnit::Line => WHEEL_LINE,
                    MouseScrollUnit::Pixel => window.scale_factor().recip(),
                };
                if let Some(scroller) = pointer.position.and_then(|at| controls.scroller_at(at)) {
                    scroller.scroll_by(-wheel.y * step);
                }
            }
            WindowEvent::TouchInput(touch) => {
                *device = Device::Touch;
                let begins = touch.phase == TouchPhase::Started && pointer.finger.is_none();
                if !begins && pointer.finger != Some(touch.id) {
                    continue;
                }
                pointer.slide(touch.position, &mut controls);
                match touch.phase {
                    TouchPhase::Started => {
                        pointer.finger = Some(touch.id);
                        pointer.press(&controls);
                    }
                    TouchPhase::Moved => {}
                    TouchPhase::Ended => {
                        pointer.finger = None;
                        intents.write_batch(pointer.release(&controls, now).map(Intent::Press));
                    }
                    TouchPhase::Canceled => *pointer = Pointer::default(),
                }
            }
            _ => {}
        }
    }
    let hovering = pointer.position.filter(|_| *device == Device::Mouse);
    pointer.hovered = hovering.and_then(|position| controls.at(position));
}
