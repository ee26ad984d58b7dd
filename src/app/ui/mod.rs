//! A screen is a function from the game's state to a [`View`]. This module keeps Bevy's nodes
//! equal to the latest view, and reports where its controls ended up.

mod controls;
mod kit;
mod layout;
mod mount;
pub mod theme;
mod view;

use bevy::prelude::*;
use bevy::ui::UiSystems;

pub use self::controls::{Controls, TabEdges, Target};
pub use self::kit::{Kit, Size, Tone};
pub use self::layout::Layout;
pub use self::mount::Screen;
pub use self::view::{Control, Slot, View, column, row};
use crate::Step;

pub fn plugin(app: &mut App) {
    app.init_resource::<Layout>().init_resource::<Screen>();
    app.init_resource::<Controls>().init_resource::<TabEdges>();
    app.world_mut().spawn((Camera2d, Msaa::Off));
    app.add_systems(Update, layout::follow_window.in_set(Step::Think));
    app.add_systems(Update, (mount::mount, controls::scroll).in_set(Step::Host));
    app.add_systems(PostUpdate, controls::gather.after(UiSystems::PostLayout));
}
