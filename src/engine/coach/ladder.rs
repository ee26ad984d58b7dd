//! The characters on the ladder.
