//! Input, as each device sends it.

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
    RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowResized};
use owls_parlour::engine::game::{Cell, Game};

use super::harness::Parlour;
use super::names::*;

const DOWN_AND_UP: [ButtonState; 2] = [ButtonState::Pressed, ButtonState::Released];

impl Parlour {
    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        let (window, world) = (self.window, self.app.world_mut());
        world.get_mut::<Window>(window).unwrap().resolution = (width, height).into();
        world.write_message(WindowResized { window, width: width as f32, height: height as f32 });
        self.frames(4);
    }

    pub fn key_event(&mut self, logical_key: Key, key_code: KeyCode, state: ButtonState) {
        let window = self.window;
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    }

    pub fn key(&mut self, key: Key) {
        for state in DOWN_AND_UP {
            self.key_event(key.clone(), KeyCode::Unidentified(NativeKeyCode::Unidentified), state);
        }
        self.frames(2);
    }

    /// Presses `key` with a modifier held.
    pub fn chord(&mut self, modifier: KeyCode, key: Key) {
        self.key_event(Key::Control, modifier, ButtonState::Pressed);
        self.key(key);
        self.key_event(Key::Control, modifier, ButtonState::Released);
    }

    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            self.key(Key::Character(character.to_string().into()));
        }
    }

    /// Types a move a square at a time, each followed by Enter.
    pub fn type_move(&mut self, mv: &str) {
        for square in mv.split('x') {
            self.type_text(square);
            self.key(Key::Enter);
        }
    }

    /// Plays each move, and waits for the answer.
    pub fn play(&mut self, moves: &[&str]) {
        for mv in moves {
            self.type_move(mv);
            self.settle();
        }
    }

    pub fn focus(&self) -> Action {
        self.get::<Focus>().action().unwrap().clone()
    }

    pub fn offers(&self, action: impl Into<Action>) -> bool {
        self.get::<Controls>().find(&action.into()).is_some_and(|target| target.control.enabled)
    }

    /// The middle of a control, scrolled into view.
    pub fn place_of(&mut self, action: impl Into<Action>) -> Vec2 {
        let action = &action.into();
        self.app.world_mut().resource_mut::<Controls>().reveal(action);
        self.frames(1);
        let target = self.get::<Controls>().find(action);
        target.unwrap_or_else(|| panic!("no control for {action:?}")).rect.center()
    }

    pub fn click_at(&mut self, position: Vec2) {
        let window = self.window;
        self.send(CursorMoved { window, position, delta: None });
        for state in DOWN_AND_UP {
            self.send(MouseButtonInput { button: MouseButton::Left, state, window });
        }
        self.frames(2);
    }

    /// A click that is never mistaken for the second half of a double click.
    pub fn click(&mut self, action: impl Into<Action>) {
        self.wait(0.35);
        let position = self.place_of(action);
        self.click_at(position);
    }

    /// The action of the control that a screen reader calls `name`.
    pub fn named(&self, name: &str) -> Action {
        let found = self.get::<Controls>().targets.iter().find(|it| it.control.name == name);
        found.unwrap_or_else(|| panic!("no control called {name}")).control.action.clone()
    }

    pub fn click_on(&mut self, name: &str) {
        self.click(self.named(name));
    }

    /// Clicks, and waits for all that follows.
    pub fn press_on(&mut self, name: &str) {
        self.command(self.named(name));
    }

    pub fn command(&mut self, action: impl Into<Action>) {
        self.click(action);
        self.settle();
    }

    pub fn touch(&mut self, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id: 1 });
        self.frames(1);
    }

    pub fn tap(&mut self, action: impl Into<Action>) {
        let position = self.place_of(action);
        self.touch(TouchPhase::Started, position);
        self.touch(TouchPhase::Ended, position);
        self.frames(1);
    }

    pub fn plug_in(&mut self) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        let name = "Pad".into();
        self.connect(pad, GamepadConnection::Connected { name, vendor_id: None, product_id: None });
        pad
    }

    pub fn connect(&mut self, pad: Entity, connection: GamepadConnection) {
        self.app.world_mut().write_message(GamepadConnectionEvent::new(pad, connection));
        self.frames(2);
    }

    pub fn hold(&mut self, pad: Entity, button: GamepadButton, value: f32) {
        let event = RawGamepadButtonChangedEvent::new(pad, button, value);
        self.app.world_mut().write_message(RawGamepadEvent::Button(event));
    }

    pub fn press(&mut self, pad: Entity, button: GamepadButton) {
        for value in [1.0, 0.0] {
            self.hold(pad, button, value);
            self.frames(1);
        }
    }

    pub fn tilt(&mut self, pad: Entity, x: f32, y: f32) {
        for (axis, value) in [(GamepadAxis::LeftStickX, x), (GamepadAxis::LeftStickY, y)] {
            let event = RawGamepadAxisChangedEvent::new(pad, axis, value);
            self.app.world_mut().write_message(RawGamepadEvent::Axis(event));
        }
        self.frames(1);
    }

    /// The places to pick for the first legal move.
    pub fn some_move(&self) -> Vec<Cell> {
        let position = self.turn().position();
        let shape = self.get::<Boards>().of(position.game()).shape();
        let cells = position.move_cells(position.legal_moves()[0]);
        cells.into_iter().map(|cell| shape.place_of(cell)).collect()
    }

    /// Plays to the end, with `pick` for each place.
    pub fn play_out(&mut self, mut pick: impl FnMut(&mut Parlour, Cell)) {
        while !self.is_over() {
            let before = self.moves();
            for cell in self.some_move() {
                pick(self, cell);
            }
            self.settle();
            assert_ne!(self.moves(), before);
        }
    }
}
