//! Keys, read in the order that they were pressed.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::Intent;
use crate::ui::{Device, Keys, Shortcut};

/// The browser has its own pasting and its own full screen.
const DESKTOP: bool = cfg!(not(target_arch = "wasm32"));

/// Kept here because a quick Ctrl+Z can be over within one frame.
#[derive(Default)]
pub struct Held {
    command: bool,
    shift: bool,
    alt: bool,
    /// Windows sends AltGr as Ctrl with the right Alt.
    alt_graph: bool,
}

pub fn read(
    mut events: MessageReader<WindowEvent>,
    keys: Res<Keys>,
    mut held: Local<Held>,
    mut device: ResMut<Device>,
    mut intents: MessageWriter<Intent>,
) {
    for event in events.read() {
        match event {
            WindowEvent::WindowFocused(_) => *held = Held::default(),
            WindowEvent::KeyboardInput(input) => {
                let down = input.state.is_pressed();
                match input.key_code {
                    KeyCode::ControlLeft | KeyCode::ControlRight => held.command = down,
                    KeyCode::SuperLeft | KeyCode::SuperRight => held.command = down,
                    KeyCode::ShiftLeft | KeyCode::ShiftRight => held.shift = down,
                    KeyCode::AltLeft => held.alt = down,
                    KeyCode::AltRight => held.alt_graph = down,
                    _ => {}
                }
                if let Some(intent) = intent_of(input, &held).filter(|_| down && !held.alt) {
                    *device = Device::Keyboard;
                    // Only the text has a dead key's accent, which may be a letter of its own.
                    match input.text.as_deref().filter(|_| matches!(intent, Intent::Type(_))) {
                        Some(text) => _ = intents.write_batch(letters(text)),
                        None => _ = intents.write(intent),
                    }
                }
            }
            // Words that come after their page has closed must not act as shortcuts.
            WindowEvent::Ime(Ime::Commit { value, .. }) if keys.typing.is_some() => {
                intents.write_batch(letters(value));
            }
            _ => {}
        }
    }
}

fn letters(text: &str) -> impl Iterator<Item = Intent> {
    text.chars().filter(|letter| !letter.is_control()).map(Intent::Type)
}

fn intent_of(input: &KeyboardInput, held: &Held) -> Option<Intent> {
    Some(Intent::Shortcut(match &input.logical_key {
        Key::ArrowLeft => return Some(Intent::Arrow(IVec2::NEG_X)),
        Key::ArrowRight => return Some(Intent::Arrow(IVec2::X)),
        Key::ArrowUp => return Some(Intent::Arrow(IVec2::NEG_Y)),
        Key::ArrowDown => return Some(Intent::Arrow(IVec2::Y)),
        Key::Tab => return Some(Intent::Tab(if held.shift { -1 } else { 1 })),
        Key::PageUp => return Some(Intent::Scroll(-0.8)),
        Key::PageDown => return Some(Intent::Scroll(0.8)),
        Key::Backspace => Shortcut::Erase,
        // A held key must not play a second move, or start the next game.
        _ if input.repeat => return None,
        Key::Enter => return Some(Intent::Confirm),
        Key::Space => return Some(Intent::Type(' ')),
        Key::Escape | Key::BrowserBack | Key::GoBack => Shortcut::Back,
        Key::Home => Shortcut::First,
        Key::End => Shortcut::Last,
        Key::F1 => Shortcut::Hint,
        Key::F11 if DESKTOP => Shortcut::FullScreen,
        Key::Character(text) if held.command && !held.alt_graph => {
            match latin_letter(text, input.key_code)? {
                'z' if held.shift => Shortcut::Redo,
                'z' => Shortcut::Undo,
                'y' => Shortcut::Redo,
                'c' => Shortcut::Copy,
                'v' if DESKTOP => Shortcut::Paste,
                _ => return None,
            }
        }
        Key::Character(text) => return text.chars().next().map(Intent::Type),
        _ => return None,
    }))
}

/// The letter on a key. A layout with another alphabet goes by where the key is, as systems do.
fn latin_letter(text: &str, place: KeyCode) -> Option<char> {
    let typed = text.chars().next().filter(char::is_ascii).map(|it| it.to_ascii_lowercase());
    typed.or(match place {
        KeyCode::KeyZ => Some('z'),
        KeyCode::KeyY => Some('y'),
        KeyCode::KeyC => Some('c'),
        KeyCode::KeyV => Some('v'),
        _ => None,
    })
}

/// What a typed character means where it is not part of a name or a square.
pub fn meaning_of(character: char) -> Option<Intent> {
    Some(Intent::Shortcut(match character {
        ' ' => return Some(Intent::Confirm),
        '?' => Shortcut::Hint,
        'w' => Shortcut::WhyNot,
        's' => Shortcut::ShowMe,
        'u' | ',' => Shortcut::Undo,
        'r' | '.' => Shortcut::Redo,
        'n' => Shortcut::NewGame,
        'm' => Shortcut::Mute,
        'p' => Shortcut::Pause,
        _ => return None,
    }))
}
