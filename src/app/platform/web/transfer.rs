//! Games in and out: the clipboard, the share sheet and files. A worker reads what comes in.

use bevy::prelude::*;
use owls_parlour::engine::import::{ImportError, MAX_BYTES};
use owls_parlour::library::Query;
use owls_parlour::text;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::host::Incoming;

#[wasm_bindgen(raw_module = "./transfer.js")]
extern "C" {
    pub fn copy(text: &str);
    pub fn share(link: &str);
    pub fn paste();
    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file();
    #[wasm_bindgen(js_name = giveFile)]
    pub fn give_file(name: &str, text: &str);
    #[wasm_bindgen(js_name = listGames)]
    fn list_games(query: &str);
    #[wasm_bindgen(js_name = limitText)]
    fn limit_text(bytes: usize);
    #[wasm_bindgen(js_name = takeNews)]
    fn take_news() -> Option<Vec<String>>;
}

pub fn plugin(app: &mut App) {
    limit_text(MAX_BYTES);
    app.add_systems(PreUpdate, receive);
}

pub fn list(query: &Query) {
    list_games(&serde_json::to_string(query).expect("a query holds a number and a string"));
}

fn receive(mut incoming: MessageWriter<Incoming>) {
    while let Some([kind, body]) = take_news().and_then(|news| <[String; 2]>::try_from(news).ok()) {
        incoming.write(match kind.as_str() {
            "reading" => Incoming::Reading,
            "read" => Incoming::Read(
                serde_json::from_str::<Result<_, text::Phrase>>(&body)
                    .unwrap_or_else(|error| Err(error.to_string().into()))
                    .map_err(String::from),
            ),
            "unread" => Incoming::Read(Err(text::tr(&body))),
            "too-big" => Incoming::Read(Err(ImportError::too_big().to_string())),
            "copied" => Incoming::Copied,
            "saved" => Incoming::News(text::say("web.downloaded", &[("name", &body)])),
            _ => Incoming::Trouble(text::tr(&body)),
        });
    }
}
