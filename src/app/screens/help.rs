//! A game's rules, tips and history, and the controls.

use bevy::prelude::*;
use owls_parlour::engine::games::GameId;
use owls_parlour::text::{fill, say, wordings};

use crate::ui::{AddPage, Dialog, Kit, Size, column, section};

pub fn plugin(app: &mut App) {
    app.add_page(page);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Help(pub GameId);

fn page(In(Help(game)): In<Help>, kit: Res<Kit>) -> Dialog {
    let title = game.title();
    let own = wordings(&format!("help.{game}.sections")).iter();
    let keys = own.map(|name| format!("help.{game}.{name}")).chain(["controls.help".to_owned()]);
    let sections = keys.filter_map(|key| {
        let mut texts = wordings(&key).iter().map(|wording| fill(wording, &[("title", &title)]));
        let heading = texts.next()?;
        let paragraphs = texts.map(|text| kit.text(text, Size::Body));
        let spacing = kit.points(Size::Body) * 0.6;
        Some(section(&kit, heading, [column(spacing).children(paragraphs)]).pad(0.0, spacing / 2.0))
    });
    Dialog::new(say("page.help-for", &[("title", &title)]), sections.collect())
}
