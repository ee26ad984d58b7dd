//! Where the player is.

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_state::<Mode>().add_computed_state::<Screen>();
}

/// What the board is being used for. Each mode names itself, so that there is no list to extend.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Mode(Option<&'static str>);

impl Mode {
    /// No board is out.
    pub const NONE: Mode = Mode(None);

    pub const fn named(name: &'static str) -> Mode {
        Mode(Some(name))
    }
}

/// What lies under any pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Menu,
    Board,
}

impl ComputedStates for Screen {
    type SourceStates = Mode;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(mode: Mode) -> Option<Screen> {
        Some(if mode == Mode::NONE { Screen::Menu } else { Screen::Board })
    }
}
