//! Isolate: two penguins on 7×7 tiles of ice, each trying to leave the other with no step.

mod brain;
mod easy;
mod notation;
pub mod plain;
mod position;
mod rules;
pub mod tiles;

pub use notation::Move;
pub use position::Position;
