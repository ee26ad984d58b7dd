//! Isolate: two penguins on 7×7 tiles of ice, each trying to leave the other with no step.
//!
//! `docs/isolate-engine.md` describes the levels, and `docs/owl-isolate.md` the owl's reasons.

mod brain;
pub mod costs;
mod cpu;
mod easy;
pub mod features;
pub mod hard;
pub mod judge;
pub mod ladder;
pub mod lookahead;
pub mod meter;
pub mod network;
mod notation;
mod order;
mod owl;
pub mod plain;
mod position;
mod puzzle;
mod rules;
pub mod solver;
pub mod tiles;

pub use notation::Move;
pub use position::Position;
