//! Searches run in a Web Worker, which holds `src/bin/parlour-worker`.

use owls_parlour::engine::protocol::{Reply, Request};
use owls_parlour::text;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::thinker::Searcher;

#[wasm_bindgen(raw_module = "./search.js")]
extern "C" {
    #[wasm_bindgen(js_name = startSearch)]
    fn start_search(request: &str);
    #[wasm_bindgen(js_name = stopSearch)]
    fn stop_search();
    #[wasm_bindgen(js_name = searchReply)]
    fn search_reply() -> Option<String>;
    #[wasm_bindgen(js_name = searchTrouble)]
    fn search_trouble() -> Option<String>;
}

#[derive(Default)]
pub struct Worker {
    running: Option<u64>,
}

impl Searcher for Worker {
    fn start(&mut self, id: u64, request: &Request) {
        self.running = Some(id);
        start_search(&serde_json::to_string(request).expect("a request holds numbers and strings"));
    }

    fn stop(&mut self) {
        self.running = None;
        stop_search();
    }

    fn poll(&mut self) -> Option<(u64, Result<Reply, String>)> {
        let id = self.running?;
        let reply = match search_reply() {
            Some(json) => serde_json::from_str::<Result<_, text::Phrase>>(&json)
                .unwrap_or_else(|error| Err(error.to_string().into()))
                .map_err(String::from),
            None => Err(text::tr(&search_trouble()?)),
        };
        self.running = None;
        Some((id, reply))
    }
}
