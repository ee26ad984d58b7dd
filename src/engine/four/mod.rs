//! Connect Four.

#[allow(dead_code)]
mod bits;
mod brain;
mod rules;

pub use rules::{Move, Position};
