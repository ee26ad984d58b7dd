//! A game's rules, tips and history, and the controls.

use owls_parlour::engine::games::GameId;
use owls_parlour::text::{fill, say, wordings};

use super::Ui;
use super::dialog::{Dialog, section};
use crate::ui::{Size, column};

pub fn page(ui: &Ui, game: GameId) -> Dialog {
    let title = game.title();
    let own = wordings(&format!("help.{game}.sections")).iter();
    let keys = own.map(|name| format!("help.{game}.{name}")).chain(["controls.help".to_owned()]);
    let sections = keys.filter_map(|key| {
        let mut texts = wordings(&key).iter().map(|wording| fill(wording, &[("title", &title)]));
        let heading = texts.next()?;
        let paragraphs = texts.map(|text| ui.text(text, Size::Body));
        let spacing = ui.points(Size::Body) * 0.6;
        Some(section(ui, heading, [column(spacing).children(paragraphs)]).pad(0.0, spacing / 2.0))
    });
    let body = sections.collect();
    Dialog { title: say("page.help-for", &[("title", &title)]), body, footer: Vec::new() }
}
