//! The importer as a wasm module of its own, for `web/workers/library-worker.js`. Its tables of
//! encodings are large, so the page fetches it only when something is pasted or opened.

use std::cell::RefCell;

use owls_parlour::engine::import::Source;
use owls_parlour::library::{Library, Opened};
use owls_parlour::text::Phrase;

thread_local!(static LIBRARY: RefCell<Library> = RefCell::default());

/// Reads a paste or a file, with WTHOR's lists of names if they came too, and keeps it.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn open(bytes: Vec<u8>, players: Option<Vec<u8>>, events: Option<Vec<u8>>) -> String {
    json(&LIBRARY.with_borrow_mut(|library| library.open(&Source { bytes, players, events })))
}

/// Answers a `Query` about what was last opened.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn list(query: &str) -> String {
    let query = serde_json::from_str(query).map_err(|error| error.to_string().into());
    json(&query.and_then(|query| LIBRARY.with_borrow(|library| library.list(query))))
}

fn json(reply: &Result<Opened, Phrase>) -> String {
    serde_json::to_string(reply).expect("a listing holds only numbers, strings and lists")
}

fn main() {}
