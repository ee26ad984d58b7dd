//! Rules, searches and reasons. Plain Rust: no Bevy, no clock, no files.

#[macro_use]
pub mod games;

pub mod brain;
pub mod coach;
pub mod export;
pub mod flip;
pub mod four;
pub mod game;
pub mod history;
pub mod import;
pub mod isolate;
pub mod level;
pub mod line;
pub mod owl;
mod pages;
pub mod protocol;
pub mod reason;
pub mod search;
pub mod test_sets;
