//! The engine as a wasm module of its own, for `web/workers/search-worker.js`.

use owls_parlour::engine::protocol::{self, Reply};
use owls_parlour::engine::search::Control;
use owls_parlour::text::Phrase;

/// Takes a `Request` and gives a `Result<Reply, Phrase>`, both as JSON text, because a seed does
/// not fit in a JavaScript number. The page stops a search by ending the whole worker.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn answer(request: &str) -> String {
    let reply: Result<Reply, Phrase> = serde_json::from_str(request)
        .map_err(|error| error.to_string().into())
        .and_then(|request| protocol::answer(&request, &Control::default()));
    serde_json::to_string(&reply).expect("replies hold only numbers, strings, lists and maps")
}

fn main() {}
