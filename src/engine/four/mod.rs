//! Connect Four. `docs/four-engine.md` says how it searches, and `docs/owl-four.md` what it says.

mod bits;
pub mod book;
mod brain;
mod contrast;
mod ideas;
mod levels;
pub mod lookahead;
mod perfect;
mod puzzle;
mod reasons;
mod rules;
pub mod score;
pub mod solver;
mod tactics;

pub use rules::{Move, Position};
