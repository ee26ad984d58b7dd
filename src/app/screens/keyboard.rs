//! Entering a few words, with real keys or with keys on the screen.

use bevy::prelude::*;
use owls_parlour::text::tr;

use crate::ui::{Action, Control, Dialog, Keys, Kit, Shortcut, Size, Tone, row};

pub fn plugin(app: &mut App) {
    app.init_resource::<Typed>().add_observer(edit);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Letter(char),
    Erase,
}

#[derive(Resource, Default)]
pub struct Typed {
    pub text: String,
    /// In characters.
    pub longest: usize,
}

fn edit(key: On<Key>, mut typed: ResMut<Typed>) {
    let Typed { text, longest } = &mut *typed;
    match *key {
        Key::Erase => _ = text.pop(),
        Key::Letter(_) if text.chars().count() >= *longest => {}
        // A word starts with a capital, so that the keyboard on the screen needs no shift key.
        Key::Letter(letter) if text.is_empty() || text.ends_with(' ') => {
            text.extend(letter.to_uppercase().filter(|letter| !letter.is_whitespace()));
        }
        Key::Letter(letter) => text.push(letter),
    }
}

/// The title stays in view while the keys scroll, so the words are written there.
pub fn page(kit: &Kit, title: String, letters: &str, done: Action) -> Dialog {
    let keys = letters.chars().map(|letter| {
        let control = Control::new(Key::Letter(letter), letter.to_uppercase().to_string());
        let key = kit.button(control, "", Tone::Plain).pad(0.0, 0.0);
        key.width(kit.points(Size::Body).max(22.0) * kit.layout.pick(2.0, 2.6))
    });
    let keyboard = row(kit.layout.pick(5.0, 8.0)).wrap().justify(JustifyContent::Center);
    let footer = vec![
        kit.button(Control::named(Key::Letter(' '), "keyboard.space"), "", Tone::Plain),
        kit.icon_button(Control::named(Key::Erase, "keyboard.erase"), "erase"),
        kit.button(
            Control::new(done.clone(), tr("button.done")).preferred(true),
            "check",
            Tone::Primary,
        ),
    ];
    let keys_of_page = Keys { typing: Some(|letter| Key::Letter(letter).into()), ..default() };
    Dialog {
        footer,
        keys: keys_of_page.with(Shortcut::Erase, Key::Erase).with(Shortcut::Pause, done),
        ..Dialog::new(title, vec![keyboard.children(keys)])
    }
}
