//! The saves, in the browser's `localStorage`.

use owls_parlour::store::{Backend, BackendError, Lock};
use owls_parlour::text;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    fn read(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn write(key: &str, text: &str) -> Result<bool, JsValue>;
    #[wasm_bindgen(catch)]
    fn remove(key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn keys(folder: &str) -> Result<Vec<String>, JsValue>;
}

pub struct LocalStorage;

impl Backend for LocalStorage {
    fn read(&self, key: &str) -> Result<Option<String>, BackendError> {
        read(key).map_err(denied)
    }

    fn write(&self, key: &str, text: &str) -> Result<(), BackendError> {
        let had_room = write(key, text).map_err(denied)?;
        had_room.then_some(()).ok_or(BackendError::Full)
    }

    fn remove(&self, key: &str) -> Result<(), BackendError> {
        remove(key).map_err(denied)
    }

    fn keys(&self, folder: &str) -> Result<Vec<String>, BackendError> {
        keys(folder).map_err(denied)
    }

    fn has_quota(&self) -> bool {
        true
    }

    fn lock(&self) -> Result<Lock, BackendError> {
        if super::turns::has_turn() { Ok(Box::new(())) } else { Err(BackendError::Waiting) }
    }
}

fn denied(_: JsValue) -> BackendError {
    BackendError::Other(text::tr("web.storage-denied"))
}
