//! The toolkit, which knows no game. A screen is a function from the state to a [`View`]. This
//! module keeps Bevy's nodes equal to the latest view, and reports where its controls ended up.

mod action;
pub mod art;
mod controls;
mod dialog;
mod kit;
mod layers;
mod layout;
mod lettering;
mod mount;
mod notices;
mod pages;
pub mod pose;
mod rest;
mod sound;
mod states;
pub mod theme;
mod tiles;
mod toolbar;
mod view;

use bevy::prelude::*;
use bevy::ui::UiSystems;

pub use self::action::{Action, Pick, Shortcut};
pub use self::controls::{Controls, TabEdges, Target};
pub use self::dialog::{Dialog, section};
pub use self::kit::{Device, Kit, Size, Tone};
pub use self::layers::{Keys, Layers};
pub use self::layout::Layout;
pub use self::lettering::{Fallbacks, fits, fitting_size};
pub use self::mount::Tree;
pub use self::notices::Notices;
pub use self::pages::{AddPage, Back, Home, Pages};
pub use self::rest::{Liveliness, Unrest};
pub use self::sound::{Cues, Music};
pub use self::states::{Mode, Screen};
pub use self::tiles::badged;
pub use self::toolbar::Tool;
pub use self::view::{Control, Slot, View, column, row};
use crate::frame::Step;

pub fn plugin(app: &mut App) {
    app.init_resource::<Layout>().init_resource::<Kit>().init_resource::<Tree>();
    app.init_resource::<Controls>().init_resource::<TabEdges>();
    app.init_resource::<Layers>().init_resource::<Keys>();
    app.add_plugins((art::plugin, notices::plugin, pages::plugin, pose::plugin));
    app.add_plugins((lettering::plugin, rest::plugin, sound::plugin, states::plugin));
    #[cfg(not(target_arch = "wasm32"))]
    app.world_mut().spawn((Camera2d, Msaa::Off));
    #[cfg(target_arch = "wasm32")]
    app.world_mut().spawn(Camera2d);
    app.add_systems(Update, (layout::follow_window, kit::follow).chain().in_set(Step::Turn));
    let show = (layers::stack, mount::mount, controls::scroll).chain();
    app.add_systems(Update, show.in_set(Step::Host));
    app.add_systems(PostUpdate, mount::keep_bounds.before(UiSystems::Layout));
    app.add_systems(PostUpdate, controls::gather.after(UiSystems::PostLayout));
}
