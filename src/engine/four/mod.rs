//! Connect Four. `docs/four-engine.md` has its levels and book, and `docs/owl-four.md` what it says.

pub(crate) mod bits;
pub mod book;
mod brain;
pub mod ladder;
mod levels;
pub mod lookahead;
mod owl;
mod perfect;
mod puzzle;
mod rules;
pub mod score;
pub mod solver;

pub use rules::{Move, Position};
