//! The languages, each in its own name.

use bevy::prelude::*;
use owls_parlour::text::{languages, tr};

use crate::host::{ChooseLanguage, Saves, Supplies};
use crate::ui::{AddPage, Control, Dialog, Kit, row};

pub fn plugin(app: &mut App) {
    app.add_page(page);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Language;

fn page(_: In<Language>, kit: Res<Kit>, saves: Res<Saves>, supplies: Res<Supplies>) -> Dialog {
    let chosen = supplies.choice(&saves);
    let choice = |tag, name: &str| {
        let control = Control::new(ChooseLanguage(tag), name).preferred(tag == chosen);
        row(0.0).child(kit.choice(control, tag == chosen))
    };
    let mut body: Vec<_> = languages().iter().map(|&(tag, name)| choice(Some(tag), name)).collect();
    body.push(choice(None, &tr("language.automatic")));
    body.extend(supplies.is_waiting.then(|| kit.aside(tr("language.loading"))));
    Dialog::new(tr("language.title"), body)
}
