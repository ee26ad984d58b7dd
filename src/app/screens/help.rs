//! A game's rules, tips and history, and the controls.

use owls_parlour::engine::games::GameId;
use owls_parlour::text::{fill, say, wordings};

use super::Ui;
use super::dialog::{Dialog, section};
use crate::ui::Size;

pub fn page(ui: &Ui, game: GameId) -> Dialog {
    let title = game.title();
    let own = wordings(&format!("help.{game}.sections")).iter();
    let keys = own.map(|name| format!("help.{game}.{name}")).chain(["controls.help".to_owned()]);
    let sections = keys.filter_map(|key| {
        let mut texts = wordings(&key).iter().map(|wording| fill(wording, &[("title", &title)]));
        Some(section(ui, texts.next()?, texts.map(|text| ui.text(text, Size::Body))))
    });
    let body = sections.collect();
    Dialog { title: say("page.help-for", &[("title", &title)]), body, footer: Vec::new() }
}
