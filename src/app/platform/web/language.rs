//! Other languages are files beside the page, and the page's own words follow the game's.

use bevy::prelude::*;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::host::{Fetched, LanguageFile, Languages, Saves, Spoken};

#[wasm_bindgen(raw_module = "./language.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = takeLanguageFile)]
    fn take_language_file(name: &str) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(js_name = systemLanguages)]
    fn system_languages() -> Vec<String>;
    #[wasm_bindgen(js_name = showLanguage)]
    fn show_language(tag: &str);
    #[wasm_bindgen(js_name = rememberLanguage)]
    fn remember_language(setting: Option<String>);
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Languages { system: system_languages(), file });
    app.add_systems(Last, (show.run_if(resource_changed::<Spoken>), remember));
}

fn file(tag: &str, kind: LanguageFile) -> Fetched {
    let ending = match kind {
        LanguageFile::Text => "ftl",
        LanguageFile::Font => "ttf",
    };
    match take_language_file(&format!("{tag}.{ending}")) {
        Ok(Some(bytes)) => Fetched::Ready(bytes),
        Ok(None) => Fetched::Waiting,
        Err(_) => Fetched::Failed,
    }
}

fn show(spoken: Res<Spoken>) {
    show_language(spoken.0);
}

fn remember(saves: Res<Saves>, mut remembered: Local<Option<Option<String>>>) {
    let setting = &saves.settings().language;
    if remembered.as_ref() != Some(setting) {
        remember_language(setting.clone());
        *remembered = Some(setting.clone());
    }
}
