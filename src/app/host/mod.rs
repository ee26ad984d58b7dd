//! What passes between the game and the desktop or browser that it runs in.
//!
//! A platform inserts [`Host`], [`Launch`], [`Saves`] and a `Thinker`, serves [`Outgoing`] in
//! `Step::Host`, and sends [`Incoming`].

mod language;
mod launch;

use bevy::prelude::*;
use owls_parlour::library::{Opened, Query};
use owls_parlour::store::Store;

pub use self::language::{ChooseLanguage, Languages, OWN_FONTS, Supplies};
#[cfg(any(test, target_arch = "wasm32"))]
pub use self::language::{Fetched, LanguageFile, Spoken};
pub use self::launch::{Launch, Opponent, TWO_PLAYERS, Wish};

pub fn plugin(app: &mut App) {
    app.add_message::<Outgoing>().add_message::<Incoming>().add_plugins(language::plugin);
}

#[derive(Resource)]
pub struct Host {
    /// Unix seconds.
    pub now: fn() -> i64,
    /// The player's calendar day at that Unix time, counted from 1970.
    pub local_day: fn(i64) -> i64,
    /// A number that no other game has, for ids and seeds.
    pub random: fn() -> u64,
    /// The system's own settings, which are asked for on a first visit.
    pub preferences: fn() -> Preferences,
    /// The address of the browser build, to which a link adds its query.
    pub address: Option<String>,
    /// The longest side of a picture, in pixels.
    pub largest_picture: u32,
    pub can_quit: bool,
    /// Whether the owl works out her hint while the player thinks.
    pub thinks_ahead: bool,
}

impl Host {
    pub fn today(&self) -> i64 {
        (self.local_day)((self.now)())
    }
}

#[derive(Clone, Copy, Default)]
pub struct Preferences {
    pub reduced_motion: bool,
    pub high_contrast: bool,
}

#[derive(Resource, Deref, DerefMut)]
pub struct Saves(pub Store);

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Outgoing {
    /// A line for a screen reader.
    Announce(String),
    /// Play `assets/sounds/<name>.wav` now, at a volume from 0 to 1.
    Sound {
        name: &'static str,
        volume: f32,
        /// Above 1 it is quicker and higher.
        speed: f32,
    },
    /// Read a line aloud, in place of any that is being read. An empty one is silence.
    Speak(String),
    /// Answered with [`Incoming::Copied`], or with the trouble.
    Copy(String),
    /// Offer a link on the system's share sheet. Where there is none, copy it.
    Share(String),
    /// Open what is on the clipboard.
    Paste,
    /// Open a file that the player chooses.
    ChooseFile,
    /// List part of the collection that was last opened.
    List(Query),
    /// Give the player a file.
    File {
        name: String,
        text: String,
    },
    /// Where the player now is.
    Place(Place),
    ToggleFullScreen,
}

/// What a browser needs for its address, its reload and its Back.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Place {
    /// The query that opens what is on the table. Empty for the menu.
    pub query: String,
    /// The id of that game in the saves.
    pub saved: Option<u64>,
    pub can_go_back: bool,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Incoming {
    /// A paste or a file is being read, away from the window's thread.
    Reading,
    /// What it holds, or why it cannot be read. Also the answer to [`Outgoing::List`].
    Read(Result<Opened, String>),
    Copied,
    /// Something that went well, such as where a file was put.
    News(String),
    /// Something that did not, such as why the clipboard could not be read.
    Trouble(String),
}
