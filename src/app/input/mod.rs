//! Every device yields the same few intents, and [`focus`] turns those into actions.

mod assistive;
mod focus;
mod gamepad;
mod keyboard;
mod pointer;
mod seats;
mod steering;

use bevy::prelude::*;

pub use self::focus::Focus;
#[cfg(not(target_arch = "wasm32"))]
pub use self::gamepad::PUSHED;
use self::gamepad::Pads;
use self::pointer::Pointer;
pub use self::seats::PadSeats;
use crate::frame::Step;
use crate::ui::{Action, Device, Kit, Shortcut};

pub fn plugin(app: &mut App) {
    app.add_message::<Intent>().add_plugins(assistive::plugin);
    app.init_resource::<Device>().init_resource::<Focus>();
    app.init_resource::<Pads>().init_resource::<PadSeats>().init_resource::<Pointer>();
    let devices = (keyboard::read, pointer::read, gamepad::read, assistive::read).chain();
    let follow = (focus::reveal, focus::find_edges, highlight);
    let systems = (focus::settle, devices, focus::interpret, follow).chain();
    app.add_systems(Update, systems.in_set(Step::Input));
}

fn highlight(mut kit: ResMut<Kit>, focus: Res<Focus>, pointer: Res<Pointer>, device: Res<Device>) {
    kit.device = *device;
    kit.focused = focus.action().filter(|_| device.steers()).cloned();
    (kit.hovered, kit.pressed) = (pointer.hovered.clone(), pointer.pressed.clone());
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Intent {
    /// One step along an axis, with y pointing down.
    Steer(IVec2),
    /// The same from a keyboard, which has Tab as well and so can spare its arrows.
    Arrow(IVec2),
    /// To the next stop for 1, and the one before for -1.
    Tab(isize),
    /// Moves the focus to a control.
    Aim(Action),
    /// Acts on a control.
    Press(Action),
    /// Acts on the control that has the focus.
    Confirm,
    Shortcut(Shortcut),
    Type(char),
    /// So many screenfuls down.
    Scroll(f32),
}
