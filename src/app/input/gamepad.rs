//! All gamepads as one, so that they can come and go, and one that shows up twice acts once.
//! Only in a game for two does it matter which is which.

use bevy::prelude::*;
use owls_parlour::text::tr;

use super::{Intent, PadSeats};
use crate::ui::{Device, Keys, Notices, Shortcut, Unrest};

/// A stick steers from here on, and lets go below [`RELEASED`].
pub const PUSHED: f32 = 0.55;
const RELEASED: f32 = 0.35;
const FIRST_REPEAT: f32 = 0.4;
const NEXT_REPEAT: f32 = 0.13;
/// The same button on another pad within this many seconds is the same press.
const ECHO: f32 = 0.12;
/// Screenfuls a second, with the right stick.
const SCROLL_SPEED: f32 = 1.5;

const BUTTONS: [(GamepadButton, Intent); 9] = [
    (GamepadButton::South, Intent::Confirm),
    (GamepadButton::East, Intent::Shortcut(Shortcut::Back)),
    (GamepadButton::North, Intent::Shortcut(Shortcut::Hint)),
    (GamepadButton::West, Intent::Shortcut(Shortcut::WhyNot)),
    (GamepadButton::LeftTrigger, Intent::Shortcut(Shortcut::Undo)),
    (GamepadButton::RightTrigger, Intent::Shortcut(Shortcut::Redo)),
    (GamepadButton::RightTrigger2, Intent::Shortcut(Shortcut::ShowMe)),
    (GamepadButton::Select, Intent::Shortcut(Shortcut::ShowMe)),
    (GamepadButton::Start, Intent::Shortcut(Shortcut::Pause)),
];

#[derive(Resource, Default)]
pub struct Pads {
    /// The way that is being held, and the seconds until it repeats.
    steering: Option<(IVec2, f32)>,
    /// For each of [`BUTTONS`], the pad that last pressed it and when.
    presses: [Option<(Entity, f32)>; BUTTONS.len()],
}

impl Pads {
    /// The step to take this frame, for a stick or d-pad at `push`.
    fn steer(&mut self, push: Vec2, seconds: f32) -> Option<IVec2> {
        let sideways = push.x.abs() >= push.y.abs();
        let way = push.signum().as_ivec2() * if sideways { IVec2::X } else { IVec2::Y };
        match &mut self.steering {
            // A diagonal keeps the way that it began with, however it wobbles.
            Some((held, due)) if push.dot(held.as_vec2()) > RELEASED => {
                *due -= seconds;
                (*due <= 0.0).then(|| {
                    *due = (*due + NEXT_REPEAT).max(0.0);
                    *held
                })
            }
            steering => {
                *steering = (push.length() >= PUSHED).then_some((way, FIRST_REPEAT));
                steering.map(|(way, _)| way)
            }
        }
    }
}

pub fn read(
    time: Res<Time>,
    gamepads: Query<(Entity, &Gamepad)>,
    (mut pads, mut seats): (ResMut<Pads>, ResMut<PadSeats>),
    (keys, mut notices): (Res<Keys>, ResMut<Notices>),
    mut device: ResMut<Device>,
    mut unrest: ResMut<Unrest>,
    window: Single<&Window>,
    mut intents: MessageWriter<Intent>,
) {
    // A desktop hands a pad's input to every program. A browser gives it only to the page in view.
    if !window.focused && cfg!(not(target_arch = "wasm32")) {
        pads.steering = None;
        return;
    }
    seats.forget_unless(|pad| gamepads.contains(pad));
    seats.due.take_if(|_| !keys.on_board);
    let strongest = |of: fn(&Gamepad) -> Vec2| {
        let in_turn = gamepads.iter().filter(|&(pad, _)| !seats.must_wait(pad));
        let pushes = in_turn.map(|(_, pad)| of(pad) * Vec2::new(1.0, -1.0));
        pushes.max_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default()
    };
    let push =
        strongest(|pad| if pad.dpad() == Vec2::ZERO { pad.left_stick() } else { pad.dpad() });
    let mut new = Vec::from_iter(pads.steer(push, time.delta_secs()).map(Intent::Steer));

    let scroll = strongest(Gamepad::right_stick).y;
    if scroll.abs() > RELEASED {
        new.push(Intent::Scroll(scroll * SCROLL_SPEED * time.delta_secs()));
    }

    let now = time.elapsed_secs();
    for ((button, intent), last) in BUTTONS.into_iter().zip(&mut pads.presses) {
        let pressed = gamepads.iter().filter(|(_, pad)| pad.just_pressed(button));
        let mut pressed: Vec<_> = pressed.map(|(entity, _)| entity).collect();
        // Of a pad that shows up twice, the half that may move speaks for both.
        pressed.sort_by_key(|&entity| seats.must_wait(entity));
        for entity in pressed {
            if last.is_none_or(|(by, at)| by == entity || now - at > ECHO) {
                seats.pick_up(entity);
                match intent {
                    Intent::Confirm if seats.must_wait(entity) => {
                        notices.confirm(tr("match.other-pad"));
                        continue;
                    }
                    Intent::Confirm => seats.play(entity),
                    _ => {}
                }
                *last = Some((entity, now));
                new.push(intent.clone());
            }
        }
    }
    seats.due = None;

    unrest.moving |= pads.steering.is_some() || !new.is_empty();
    if !new.is_empty() {
        *device = Device::Gamepad;
        intents.write_batch(new);
    }
}
