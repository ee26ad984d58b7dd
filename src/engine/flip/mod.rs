//! Flip Discs, the game also known as Reversi.

pub mod bits;
pub mod board;
mod brain;
pub mod cpu;
pub mod eval;
pub mod ladder;
pub mod levels;
mod notation;
pub mod openings;
mod owl;
mod puzzle;
mod reasons;
mod rules;
pub mod search;
mod solver;
mod tutor;

pub use rules::{Move, Position};
