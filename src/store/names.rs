//! Players' names.

use std::fmt::{self, Display};

use super::settings::Settings;
use crate::text;

pub const LONGEST_NAME: usize = 12;

/// Why a name cannot be added. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NameError {
    Empty,
    TooLong,
    /// With the name as it is already written.
    Taken(String),
    Guest,
}

impl Display for NameError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            NameError::Empty => text::tr("store.name-empty"),
            NameError::TooLong => text::say("store.name-too-long", &[("most", &LONGEST_NAME)]),
            NameError::Taken(name) => text::say("store.name-taken", &[("name", name)]),
            NameError::Guest => text::tr("store.name-guest"),
        })
    }
}

impl Settings {
    /// Adds a name to the list, and makes it the one who is playing.
    pub fn add_player(&mut self, typed: &str) -> Result<(), NameError> {
        if typed.trim().chars().count() > LONGEST_NAME {
            return Err(NameError::TooLong);
        }
        let name = clean_name(typed);
        let plain = plain(&name);
        if plain.is_empty() {
            return Err(NameError::Empty);
        }
        if plain == self::plain(&shown_name("")) {
            return Err(NameError::Guest);
        }
        if let Some(other) = self.players.iter().find(|other| self::plain(other) == plain) {
            return Err(NameError::Taken(other.clone()));
        }
        self.players.push(name.clone());
        self.player = name;
        Ok(())
    }
}

/// A name without what a reader would overlook: case, doubled spaces and marks of no width.
fn plain(name: &str) -> String {
    let has_no_width =
        |c| matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    let shown = name.replace(has_no_width, "").to_uppercase();
    shown.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A kept name as the player reads it. The empty one is the guest's.
pub fn shown_name(name: &str) -> String {
    if name.is_empty() { text::tr("store.guest") } else { name.to_owned() }
}

/// A name as it is kept: trimmed, with no control characters, and at most [`LONGEST_NAME`] long.
pub fn clean_name(name: &str) -> String {
    // Line breaks and marks of direction are not classed as controls, but would upset a table.
    let upsets_layout = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shown = name.chars().filter(|&c| !c.is_control() && !upsets_layout(c));
    let name: String = shown.skip_while(|c| c.is_whitespace()).take(LONGEST_NAME).collect();
    name.trim_end().to_owned()
}
