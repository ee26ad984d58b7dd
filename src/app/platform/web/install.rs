//! Suggests installing the game, on the menu, once there is something to lose.

use bevy::prelude::*;
use owls_parlour::engine::coach::lessons::lessons;
use owls_parlour::engine::games::GameId;
use owls_parlour::text::tr;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::host::{Outgoing, Saves};

#[wasm_bindgen(raw_module = "./install.js")]
extern "C" {
    #[wasm_bindgen(js_name = maySuggest)]
    fn may_suggest() -> bool;
    #[wasm_bindgen(js_name = canInstall)]
    fn can_install() -> bool;
    #[wasm_bindgen(js_name = showSuggestion)]
    fn show_suggestion(words: &str, closing: &str, accepting: Option<String>);
    #[wasm_bindgen(js_name = hideSuggestion)]
    fn hide_suggestion();
}

pub fn plugin(app: &mut App) {
    app.add_systems(Last, suggest);
}

fn suggest(mut requests: MessageReader<Outgoing>, saves: Res<Saves>) {
    for request in requests.read() {
        let Outgoing::Place(place) = request else { continue };
        if place.can_go_back {
            hide_suggestion();
        } else if may_suggest() && has_something_to_lose(&saves) {
            let (words, closing, accepting) = match can_install() {
                true => ("web.install-offer", "web.install-refuse", Some(tr("web.install"))),
                false => ("web.install-by-hand", "web.install-close", None),
            };
            show_suggestion(&tr(words), &tr(closing), accepting);
        }
    }
}

fn has_something_to_lose(saves: &Saves) -> bool {
    let has_learnt =
        |&game: &GameId| lessons(game).iter().any(|it| saves.lesson_done(game, &it.id));
    saves.past_count() > 0 || GameId::ALL.iter().any(has_learnt)
}
