//! Flip Discs, the game also known as Reversi.

pub mod bits;
pub mod board;
mod brain;
mod notation;
mod reasons;
mod rules;

pub use rules::{Move, Position};
