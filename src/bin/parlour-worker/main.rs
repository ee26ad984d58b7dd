//! The engine as a wasm module of its own, for the scripts in `web/workers`.

use std::cell::RefCell;

use owls_parlour::engine::import::Source;
use owls_parlour::engine::protocol::{self, Reply};
use owls_parlour::engine::search::Control;
use owls_parlour::library::Library;

thread_local!(static LIBRARY: RefCell<Library> = RefCell::default());

/// Takes a `Request` and gives a `Result<Reply, String>`, both as JSON text, because a seed does
/// not fit in a JavaScript number. The page stops a search by ending the whole worker.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn answer(request: &str) -> String {
    let reply: Result<Reply, String> = serde_json::from_str(request)
        .map_err(|error| error.to_string())
        .and_then(|request| protocol::answer(&request, &Control::default()));
    json(&reply)
}

/// Reads a paste or a file, with WTHOR's lists of names if they came too, and keeps it.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn open(bytes: Vec<u8>, players: Option<Vec<u8>>, events: Option<Vec<u8>>) -> String {
    json(&LIBRARY.with_borrow_mut(|library| library.open(&Source { bytes, players, events })))
}

/// Answers a `Query` about what was last opened.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn list(query: &str) -> String {
    let query = serde_json::from_str(query).map_err(|error| error.to_string());
    json(&query.and_then(|query| LIBRARY.with_borrow(|library| library.list(query))))
}

fn json(reply: &impl serde::Serialize) -> String {
    serde_json::to_string(reply).expect("replies hold only numbers, strings, lists and maps")
}

fn main() {}
