//! The characters on the rungs of the ladder, as a player meets them. Each game's `ladder` module
//! has how they play. Rungs count from 0, and any above the top is the top.

use crate::engine::games::GameId;
use crate::engine::level::Level;
use crate::text::{self, Phrase};

pub const CHARACTERS: [&str; Level::RUNGS as usize] = [
    "duckling", "magpie", "rabbit", "hedgehog", "frog", "squirrel", "otter", "badger", "tortoise",
    "fox", "heron", "wolf",
];

pub fn character(rung: u8) -> &'static str {
    CHARACTERS[usize::from(rung.min(Level::RUNGS - 1))]
}

pub fn name(rung: u8) -> String {
    text::tr(&format!("ladder.name.{}", character(rung)))
}

/// The character's habit in `game`, in a few words.
pub fn habit(game: GameId, rung: u8) -> String {
    text::tr(&format!("ladder.{game}.{}.habit", character(rung)))
}

/// The owl's tip-off on how to use that habit.
pub fn tip(game: GameId, rung: u8) -> Phrase {
    text::phrase(&format!("ladder.{game}.{}.tip", character(rung)), &[])
}
