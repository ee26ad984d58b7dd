//! `Line` and `History`: notation, passes, undo, redo and what counts as a result.

mod edge_cases;
mod lines;
#[path = "../support/mod.rs"]
mod support;
mod undo;
