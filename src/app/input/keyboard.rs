//! Keys, read in the order that they were pressed.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::{Device, Intent};
use crate::action::{Action, Change, Command};

/// The browser has its own pasting and its own full screen.
const DESKTOP: bool = cfg!(not(target_arch = "wasm32"));

/// Kept here because a quick Ctrl+Z can be over within one frame.
#[derive(Default)]
pub struct Held {
    command: bool,
    shift: bool,
    alt: bool,
}

pub fn read(
    mut events: MessageReader<WindowEvent>,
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
                    _ => {}
                }
                if let Some(intent) = intent_of(input, &held).filter(|_| down && !held.alt) {
                    *device = Device::Keyboard;
                    intents.write(intent);
                }
            }
            _ => {}
        }
    }
}

fn intent_of(input: &KeyboardInput, held: &Held) -> Option<Intent> {
    let on_table = |command| Intent::Shortcut(Action::Table(command));
    Some(match &input.logical_key {
        Key::ArrowLeft => Intent::Steer(IVec2::NEG_X),
        Key::ArrowRight => Intent::Steer(IVec2::X),
        Key::ArrowUp => Intent::Steer(IVec2::NEG_Y),
        Key::ArrowDown => Intent::Steer(IVec2::Y),
        Key::Tab => Intent::Tab(if held.shift { -1 } else { 1 }),
        Key::PageUp => Intent::Scroll(-0.8),
        Key::PageDown => Intent::Scroll(0.8),
        Key::Backspace => Intent::Shortcut(Action::Set(Change::Erase)),
        // A held key must not play a second move, or start the next game.
        _ if input.repeat => return None,
        Key::Enter => Intent::Confirm,
        Key::Space => Intent::Type(' '),
        Key::Escape => Intent::Shortcut(Action::Back),
        Key::Home => on_table(Command::First),
        Key::End => on_table(Command::Last),
        Key::F1 => on_table(Command::Hint),
        Key::F11 if DESKTOP => Intent::Shortcut(Action::FullScreen),
        Key::Character(text) if held.command => match text.to_lowercase().as_str() {
            "z" if held.shift => on_table(Command::Redo),
            "z" => on_table(Command::Undo),
            "y" => on_table(Command::Redo),
            "c" => Intent::Shortcut(Action::CopyText),
            "v" if DESKTOP => Intent::Shortcut(Action::Paste),
            _ => return None,
        },
        Key::Character(text) => Intent::Type(text.chars().next()?),
        _ => return None,
    })
}

/// What a typed character means where it is not part of a name or a square.
pub fn meaning_of(character: char) -> Option<Intent> {
    let on_table = |command| Intent::Shortcut(Action::Table(command));
    Some(match character.to_ascii_lowercase() {
        ' ' => Intent::Confirm,
        '?' => on_table(Command::Hint),
        'u' | ',' => on_table(Command::Undo),
        'r' | '.' => on_table(Command::Redo),
        'n' => on_table(Command::NewGame),
        'm' => Intent::Shortcut(Action::Set(Change::ToggleMute)),
        'p' => Intent::Pause,
        _ => return None,
    })
}
