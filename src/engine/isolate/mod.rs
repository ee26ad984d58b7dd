//! Isolate: two penguins on 7×7 tiles of ice, each trying to leave the other with no step.
//!
//! `docs/isolate-engine.md` describes the searches, and `docs/owl-isolate.md` the owl's reasons.

mod appraise;
mod brain;
mod contrast;
mod cpu;
mod easy;
pub mod hard;
pub mod judge;
mod ladder;
pub mod lookahead;
pub mod meter;
mod notation;
mod order;
pub mod plain;
mod position;
mod puzzle;
mod reasons;
mod rules;
pub mod solver;
pub mod tiles;
mod turn;

pub use notation::Move;
pub use position::Position;
