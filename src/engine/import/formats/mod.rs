//! A strict reader for each format that a program writes.

pub mod board;
pub mod grid;
pub mod json;
pub mod link;
pub mod logistello;
pub mod order;
pub mod pgn;
pub mod picture;
pub mod record;
mod sites;
pub mod wthor;

use std::fmt::Display;

use super::ImportError;
use super::details::squash;
use crate::engine::games::GameId;
use crate::engine::line::shorten;

/// The game that a record calls `name`. The error leaves the record out.
fn named_game(name: &str) -> Result<GameId, ImportError> {
    match squash(name).as_str() {
        "othello" | "reversi" | "flipello" | "flipdiscs" => Ok(GameId::Flip),
        "connectfour" | "connect4" | "connectx" | "fourinarow" => Ok(GameId::Four),
        other => other.parse().map_err(|_| unknown_game(name)),
    }
}

fn unknown_game(name: &str) -> ImportError {
    ImportError::foreign("import.unknown-game", &[("found", &shorten(&name.to_lowercase()))])
}

/// Leaves out a game of Flip Discs whose board is not 8 squares wide.
fn expect_eight(size: impl Display) -> Result<(), ImportError> {
    match size.to_string().trim() {
        "8" | "8:8" | "8x8" => Ok(()),
        size => Err(ImportError::foreign("import.other-size", &[("size", &shorten(size))])),
    }
}
