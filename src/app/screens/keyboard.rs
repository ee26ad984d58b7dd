//! Entering a few words, with real keys, an input method or keys on the screen.

use bevy::prelude::*;
use bevy::window::WindowEvent;
use icu_normalizer::properties::CanonicalCompositionBorrowed;
use owls_parlour::text::tr;

use crate::frame::Step;
use crate::host::Supplies;
use crate::ui::{
    Action, Control, Dialog, Fallbacks, Keys, Kit, Notices, Shortcut, Size, Tone, row,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Typed>().init_resource::<Composing>().add_observer(edit);
    app.add_systems(Update, (compose, drop_undrawable).chain().in_set(Step::React));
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

/// What an input method is still working on. It is shown as the end of [`Typed::text`].
#[derive(Resource, Default)]
struct Composing(String);

impl Typed {
    /// Changes what comes before the words that are being composed.
    fn edit(&mut self, composing: &Composing, change: impl FnOnce(&mut String)) {
        self.text.truncate(self.text.strip_suffix(&composing.0).unwrap_or(&self.text).len());
        change(&mut self.text);
        self.text += &composing.0;
    }
}

fn edit(key: On<Key>, mut typed: ResMut<Typed>, composing: Res<Composing>) {
    let longest = typed.longest;
    typed.edit(&composing, |text| match *key {
        Key::Erase => _ = text.pop(),
        Key::Letter(letter) => add(text, letter, longest),
    });
}

fn add(text: &mut String, letter: char, longest: usize) {
    // The keys ゛ and ゜ change the kana before them, as a combining accent does a letter.
    let mark = match letter {
        '゛' => '\u{3099}',
        '゜' => '\u{309a}',
        other => other,
    };
    let joined = |last| CanonicalCompositionBorrowed::new().compose(last, mark);
    if let Some(joined) = text.chars().next_back().and_then(joined) {
        text.pop();
        text.push(joined);
    } else if mark == letter && text.chars().count() < longest {
        // A word starts with a capital, so that the keyboard on the screen needs no shift key.
        let starts_word = text.is_empty() || text.ends_with(' ');
        match (letter.is_whitespace(), starts_word) {
            (true, true) => {}
            (true, false) => text.push(' '),
            (false, true) => text.push(capital(letter)),
            (false, false) => text.push(letter),
        }
    }
}

/// One letter for one, so ß stays as it is.
fn capital(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    capitals.next().filter(|_| capitals.len() == 0).unwrap_or(letter)
}

fn compose(
    mut events: MessageReader<WindowEvent>,
    (keys, mut window): (Res<Keys>, Single<&mut Window>),
    (mut typed, mut composing): (ResMut<Typed>, ResMut<Composing>),
) {
    // An input method would swallow the game's shortcuts, so it is on only here.
    let is_typing = keys.typing.is_some();
    if window.ime_enabled != is_typing {
        window.ime_enabled = is_typing;
        window.ime_position = window.size() * Vec2::new(0.4, 0.25);
        composing.0.clear();
    }
    for event in events.read().filter(|_| is_typing) {
        let words = match event {
            WindowEvent::Ime(Ime::Preedit { value, .. }) => value.clone(),
            WindowEvent::Ime(Ime::Commit { .. } | Ime::Disabled { .. }) => String::new(),
            _ => continue,
        };
        let text = &mut typed.text;
        text.truncate(text.strip_suffix(&composing.0).unwrap_or(text).len());
        *text += &words;
        composing.0 = words;
    }
}

/// A name with an empty box in it would be worse than an apology.
fn drop_undrawable(
    (mut typed, composing): (ResMut<Typed>, Res<Composing>),
    (fallbacks, fonts, supplies): (Res<Fallbacks>, Res<Assets<Font>>, Res<Supplies>),
    (keys, mut notices): (Res<Keys>, ResMut<Notices>),
) {
    if keys.typing.is_some() && supplies.has_every_font() {
        let length = typed.text.len();
        typed.edit(&composing, |text| text.retain(|letter| fallbacks.can_draw(&fonts, letter)));
        if typed.text.len() < length {
            notices.confirm(tr("language.no-letter"));
        }
    }
}

/// The title stays in view while the keys scroll, so the words are written there. A space in
/// `letters` starts a new block of keys.
pub fn page(kit: &Kit, title: String, letters: &str, done: Action) -> Dialog {
    let (room, gap) = (Dialog::inner_width(kit), kit.layout.pick(5.0, 8.0));
    let wanted = kit.points(Size::Body).max(22.0) * kit.layout.pick(2.0, 2.5);
    // A child knows the kana in fives.
    let fives = if room >= 10.0 * (wanted + gap) { 10.0 } else { 5.0 };
    let side = wanted.min(room / fives - gap).floor();
    let key = |letter| {
        let control = Control::new(Key::Letter(letter), capital(letter));
        kit.button(control, "", Tone::Plain).pad(0.0, 0.0).width(side)
    };
    let blocks = letters.split_whitespace().map(|letters| {
        let block = row(gap).wrap().justify(JustifyContent::Center).pad(0.0, 4.0);
        block.children(letters.chars().map(key)).style(|node| {
            if letters.starts_with(['あ', 'ア']) {
                node.width = px(fives * (side + gap));
                node.align_self = AlignSelf::Center;
            }
        })
    });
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
        ..Dialog::new(title, blocks.collect())
    }
}
