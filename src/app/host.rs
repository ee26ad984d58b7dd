//! What passes between the game and the desktop or browser that it runs in.
//!
//! A platform inserts [`Host`], [`Launch`](crate::launch::Launch), [`Saves`](crate::saves::Saves)
//! and [`Thinker`](crate::thinker::Thinker), serves [`Outgoing`] in [`Step::Host`](crate::Step),
//! and sends [`Incoming`].

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_message::<Outgoing>().add_message::<Incoming>();
}

#[derive(Resource)]
pub struct Host {
    /// Unix seconds.
    pub now: fn() -> i64,
    /// The player's calendar day at that Unix time, counted from 1970.
    pub local_day: fn(i64) -> i64,
    /// A number that no other game has, for ids and seeds.
    pub random: fn() -> u64,
    /// The address of the browser build, to which a link adds its query.
    pub address: String,
    /// The longest side of a picture, in pixels.
    pub largest_picture: u32,
    pub can_quit: bool,
}

impl Host {
    pub fn today(&self) -> i64 {
        (self.local_day)((self.now)())
    }
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Outgoing {
    /// A line for a screen reader.
    Announce(String),
    /// Play `assets/sounds/<name>.wav` now, at a volume from 0 to 1.
    Sound {
        name: &'static str,
        volume: f32,
    },
    Copy(String),
    /// Answer with what is on the clipboard.
    Paste,
    ToggleFullScreen,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Incoming {
    /// What was pasted, or the contents of a dropped file.
    Text(Vec<u8>),
    /// Something to tell the player, such as why the clipboard could not be read.
    Trouble(String),
}
