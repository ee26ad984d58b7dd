//! Every device yields the same few intents, and [`focus`] turns those into actions.

mod assistive;
mod focus;
mod gamepad;
mod keyboard;
mod pointer;
mod steering;

use bevy::prelude::*;

pub use self::focus::Focus;
#[cfg(not(target_arch = "wasm32"))]
pub use self::gamepad::PUSHED;
pub use self::gamepad::Pads;
pub use self::pointer::Pointer;
use crate::Step;
use crate::action::Action;

pub fn plugin(app: &mut App) {
    app.add_message::<Intent>().add_plugins(assistive::plugin);
    app.init_resource::<Device>().init_resource::<Focus>();
    app.init_resource::<Pads>().init_resource::<Pointer>();
    let devices = (keyboard::read, pointer::read, gamepad::read, assistive::read).chain();
    let systems =
        (focus::settle, devices, focus::interpret, focus::reveal, focus::find_edges).chain();
    app.add_systems(Update, systems.in_set(Step::Input));
}

/// The one last used, which the prompts follow.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Mouse,
    Touch,
    Gamepad,
}

impl Device {
    /// Whether it works by moving the focus, rather than by pointing.
    pub fn steers(self) -> bool {
        matches!(self, Device::Keyboard | Device::Gamepad)
    }
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// One step along an axis, with y pointing down.
    Steer(IVec2),
    /// To the next stop for 1, and the one before for -1.
    Tab(isize),
    /// Moves the focus to a control.
    Aim(Action),
    /// Acts on a control.
    Press(Action),
    /// Acts on the control that has the focus.
    Confirm,
    /// A key or button that stands for an action, wherever that action makes sense.
    Shortcut(Action),
    Type(char),
    /// So many screenfuls down.
    Scroll(f32),
    Pause,
}
