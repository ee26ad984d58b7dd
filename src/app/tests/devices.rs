//! Each device alone can do everything.

use bevy::a11y::{AccessibilityNode, ActionRequest};
use bevy::input::gamepad::GamepadConnection;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp, East, North, South};
use bevy::prelude::*;
use owls_parlour::engine::game::{Cell, Game};
use owls_parlour::engine::games::GameId::{self, Flip, Four};
use owls_parlour::engine::level::Level;
use owls_parlour::store::Pace;

use super::harness::Parlour;
use super::names::*;

/// From the menu to the end of a game of each kind, and on to the next.
fn play_all(parlour: &mut Parlour, mut act: impl FnMut(&mut Parlour, Action)) {
    parlour.set(|settings| settings.pace = Pace::Quick);
    for &game in GameId::ALL {
        act(parlour, Setup(game).into());
        act(parlour, Choose::Level(game, Level::Low).into());
        act(parlour, NewGame(game).into());
        parlour.wait(0.4);
        parlour.play_out(|parlour, cell| act(parlour, Pick(cell).into()));
        parlour.wait(1.0);
        act(parlour, PlayAgain.into());
        assert_eq!(parlour.moves(), "-");
        act(parlour, Back.into());
        let tally = parlour.get::<Saves>().tally(game, Some(Level::Low));
        assert!(parlour.is_at_menu() && tally.wins + tally.losses + tally.draws == 1);
        parlour.wait(0.4);
    }
}

impl Parlour {
    /// Moves the focus to `goal` with the d-pad, going the way that it lies.
    pub fn steer_to(&mut self, pad: Entity, goal: &Action) {
        for _ in 0..40 {
            let rect = |action: &Action| self.get::<Controls>().find(action).unwrap().rect;
            let (from, to) = (rect(&self.focus()), rect(goal));
            let button = match () {
                () if self.focus() == *goal => return,
                () if to.min.y > from.center().y => DPadDown,
                () if to.max.y < from.center().y => DPadUp,
                () if to.center().x > from.center().x => DPadRight,
                () => DPadLeft,
            };
            self.press(pad, button);
        }
        panic!("the d-pad did not reach {goal:?}");
    }

    pub fn choose(&mut self, pad: Entity, action: Action) {
        self.steer_to(pad, &action);
        self.press(pad, South);
    }

    fn cursor(&self) -> Cell {
        self.focus().cell().unwrap()
    }
}

#[test]
fn the_mouse_plays_whole_games() {
    play_all(&mut Parlour::at_menu(), |parlour, action| parlour.click(action));
}

#[test]
fn a_finger_plays_whole_games_on_a_phone() {
    let mut parlour = Parlour::at_menu();
    parlour.resize(360, 640);
    play_all(&mut parlour, |parlour, action| parlour.tap(action));
}

#[test]
fn the_keyboard_plays_whole_games() {
    play_all(&mut Parlour::at_menu(), |parlour, action| match action.cell() {
        Some(cell) => parlour.type_move(&parlour.turn().position().cell_name(cell)),
        None if action == Back.into() => parlour.key(Key::Escape),
        None => {
            for _ in 0..30 {
                if parlour.focus() != action {
                    parlour.key(Key::Tab);
                }
            }
            parlour.key(Key::Space);
        }
    });
}

#[test]
fn a_gamepad_plays_whole_games() {
    let mut parlour = Parlour::at_menu();
    let pad = parlour.plug_in();
    play_all(&mut parlour, |parlour, action| match action.get() {
        Some(Back) => parlour.press(pad, East),
        None => parlour.choose(pad, action),
    });
}

#[test]
fn two_presses_lead_from_the_menu_to_a_board() {
    let mut parlour = Parlour::at_menu();
    parlour.key(Key::Enter);
    parlour.key(Key::Enter);
    assert!(parlour.panel().is_live);
}

#[test]
fn a_pad_asks_the_owl_undoes_redoes_and_pauses_and_the_prompts_follow_it() {
    let mut parlour = Parlour::playing(Four, "1212");
    assert!(parlour.shows("Enter"));
    let pad = parlour.plug_in();
    parlour.press(pad, GamepadButton::LeftTrigger);
    assert!(parlour.moves() == "12" && parlour.shows("Start") && !parlour.shows("Enter"));
    parlour.press(pad, GamepadButton::RightTrigger);
    parlour.press(pad, North);
    parlour.settle();
    assert!(parlour.moves() == "1212" && parlour.speech().is_advice);
    parlour.press(pad, GamepadButton::Start);
    assert_eq!(parlour.page(), Some(Pause.into()));
}

#[test]
fn a_stick_does_not_creep_takes_one_step_on_a_diagonal_and_repeats_steadily() {
    let mut parlour = Parlour::playing(Flip, "-");
    let pad = parlour.plug_in();
    parlour.type_text("a1");
    parlour.tilt(pad, 0.2, -0.2);
    parlour.wait(2.0);
    assert_eq!(parlour.cursor(), Cell::new(0, 0));

    for (x, y) in [(0.72, -0.68), (0.66, -0.74), (0.73, -0.67), (0.0, 0.0)] {
        parlour.tilt(pad, x, y);
    }
    assert_eq!(parlour.cursor(), Cell::new(1, 0));

    parlour.tilt(pad, 0.0, -1.0);
    let rows = (0..22).map(|_| {
        parlour.frames(1);
        parlour.cursor().row
    });
    let stays: Vec<_> = rows.collect::<Vec<_>>().chunk_by(|a, b| a == b).map(<[_]>::len).collect();
    assert!(stays[0] >= 7 && stays[1..6].iter().all(|stay| (2..=3).contains(stay)), "{stays:?}");
}

#[test]
fn a_pad_that_shows_up_twice_acts_once_and_unplugging_one_leaves_the_rest() {
    let mut parlour = Parlour::playing(Four, "121277");
    let [pad, twin] = [(); 2].map(|()| parlour.plug_in());
    for button in [DPadRight, GamepadButton::LeftTrigger] {
        for (device, value) in [(pad, 1.0), (twin, 1.0), (pad, 0.0), (twin, 0.0)] {
            parlour.hold(device, button, value);
            parlour.frames(1);
        }
    }
    assert_eq!((parlour.cursor().column, parlour.moves()), (4, "1212".into()));

    parlour.tilt(pad, 1.0, 0.0);
    parlour.connect(pad, GamepadConnection::Disconnected);
    parlour.wait(1.0);
    parlour.press(twin, South);
    assert_eq!(parlour.moves(), "12126");
}

#[test]
fn a_pad_enters_a_name() {
    let mut parlour = Parlour::at_menu();
    let pad = parlour.plug_in();
    let pages = [Players.into(), Naming::Newcomer.into()];
    let keys = [Typing::Letter('j'), Typing::Letter('x'), Typing::Erase, Typing::Letter('o')];
    let done = [Roster::Name(Naming::Newcomer), Roster::Animal("koala"), Roster::Done];
    for action in pages.into_iter().chain(keys.map(Action::from)).chain(done.map(Action::from)) {
        parlour.choose(pad, action);
    }
    let profile = parlour.get::<Saves>().profile();
    assert_eq!((profile.name.as_str(), profile.animal.as_str()), ("Jo", "koala"));
    assert!(parlour.is_at_menu());
}

#[test]
fn each_column_is_a_stop_for_tab_and_no_strip_of_the_rack_is_dead() {
    let mut parlour = Parlour::playing(Four, "-");
    parlour.key(Key::Tab);
    assert_eq!(parlour.cursor().column, 4);
    parlour.chord(KeyCode::ShiftLeft, Key::Tab);
    assert_eq!(parlour.cursor().column, 3);

    let controls = parlour.get::<Controls>();
    let [left, right] =
        [0, 6].map(|it| controls.find(&Pick(Cell::new(it, 0)).into()).unwrap().rect);
    for x in left.min.x as u32 + 1..right.max.x as u32 {
        for y in [left.min.y + 1.0, left.max.y - 1.0] {
            assert!(
                controls.at(Vec2::new(x as f32 + 0.5, y)).and_then(|it| it.cell()).is_some(),
                "{x}"
            );
        }
    }
}

#[test]
fn the_focus_stays_inside_a_page_and_returns_to_where_it_was() {
    let mut parlour = Parlour::playing(Flip, "-");
    parlour.type_text("f5p");
    for key in [Key::Tab, Key::ArrowLeft, Key::ArrowUp] {
        for _ in 0..16 {
            parlour.key(key.clone());
            assert_eq!(parlour.focus().cell(), None);
        }
    }
    parlour.key(Key::Escape);
    assert_eq!(parlour.cursor(), Cell::new(5, 4));
}

#[test]
fn help_scrolls_by_arrows_and_by_dragging() {
    let mut parlour = Parlour::at_menu();
    parlour.click(Setup(Flip));
    parlour.click(Help(Flip));
    let offset = |it: &Parlour| it.get::<Controls>().scrollers[0].offset;
    parlour.key(Key::ArrowDown);
    let by_key = offset(&parlour);
    for (phase, y) in
        [(TouchPhase::Started, 500.0), (TouchPhase::Moved, 400.0), (TouchPhase::Ended, 400.0)]
    {
        parlour.touch(phase, Vec2::new(640.0, y));
    }
    assert!(by_key > 50.0 && (offset(&parlour) - by_key - 100.0).abs() < 2.0);
}

#[test]
fn a_screen_reader_finds_a_square_by_name_and_plays_it() {
    let mut parlour = Parlour::playing(Flip, "-");
    let world = parlour.app.world_mut();
    let mut nodes = world.query::<(Entity, &AccessibilityNode)>();
    let (square, _) =
        nodes.iter(world).find(|(_, it)| it.label() == Some("f5, empty, can be played")).unwrap();
    world.write_message(ActionRequest(accesskit::ActionRequest {
        action: accesskit::Action::Click,
        target_tree: accesskit::TreeId::ROOT,
        target_node: accesskit::NodeId(square.to_bits()),
        data: None,
    }));
    parlour.frames(2);
    let world = parlour.app.world_mut();
    assert!(nodes.iter(world).all(|(_, it)| it.label().is_none() || it.bounds().is_some()));
    assert!(
        nodes.iter(world).any(|(_, it)| it.live().is_some() && it.value() == Some("Dark plays f5"))
    );
}
