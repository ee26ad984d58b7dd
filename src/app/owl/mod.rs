//! The owl: the bird, what she says, and the log of her lines.

mod bird;
pub mod bubble;
mod comments;
mod log;
mod speech;
mod voice;

use bevy::prelude::*;

pub use self::bird::{HATS, perch};
pub use self::log::Log;
pub use self::speech::{Mood, Owl, Speech};

pub fn plugin(app: &mut App) {
    app.add_plugins((bird::plugin, comments::plugin, log::plugin, speech::plugin, voice::plugin));
}
