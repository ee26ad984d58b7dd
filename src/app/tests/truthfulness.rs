//! What is shown belongs to the position shown, and what the screen offers is what happens.

use bevy::input::keyboard::Key;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::games::GameId::{Flip, Four, Isolate};
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::search::mix;
use owls_parlour::store::MemoryBackend;

use super::harness::{Parlour, launch_of};
use super::names::*;
use super::{DRAWN_FOUR, FOUR_PASSES, WON_ISOLATE};

impl Parlour {
    pub fn level(&self) -> Option<Level> {
        if let Seats::Computer { level, .. } = self.turn().history().seats {
            Some(level)
        } else {
            None
        }
    }
}

#[test]
fn a_hint_does_not_outlive_a_friends_move_or_a_pass() {
    let mut parlour =
        Parlour::by_link("game=four&level=two-players&moves=121212", MemoryBackend::default());
    parlour.type_text("??");
    let hint = parlour.speech().text.clone();
    parlour.play(&["7"]);
    assert!(!parlour.shows(&hint.to_string()) && parlour.get::<Marks>().0.is_empty());

    let mut parlour = Parlour::playing_as("second", Flip, "d3c3b3b2f5a3a1");
    parlour.type_text("??");
    let hint = parlour.speech().text.clone();
    parlour.play(&["c1"]);
    assert!(!parlour.shows(&hint.to_string()) && parlour.get::<Marks>().0.is_empty());
    assert!(parlour.shows("must pass") && parlour.shows("Your turn"));
    parlour.click(Log);
    assert!(parlour.shows("The computer must pass"));
}

#[test]
fn another_step_hides_the_hint_and_the_plates_count_from_the_step() {
    let mut parlour = Parlour::playing(Isolate, "-");
    parlour.type_text("??");
    let hint = parlour.speech().clone();
    let position = parlour.turn().position();
    let other = ["d2", "c2"].into_iter().find(|&it| position.cell_name(hint.marks[0].cell) != it);
    parlour.play(&[other.unwrap()]);
    assert!(!parlour.shows(&hint.text.to_string()) && parlour.get::<Marks>().0.is_empty());
    assert!(parlour.shows_just("8 exits"));
    parlour.type_text("u");
    assert!(parlour.shows(&hint.text.to_string()) && !parlour.shows_just("8 exits"));
}

/// Each piece of advice is matched with the position that the engine was asked about.
#[test]
fn over_random_input_advice_is_only_ever_shown_on_its_own_position() {
    let mut checked = 0;
    // Late in each game, where the searches are quick.
    let starts =
        [(Flip, &FOUR_PASSES[..96]), (Four, &DRAWN_FOUR[..20]), (Isolate, &WON_ISOLATE[..180])];
    for ((game, moves), level) in
        starts.into_iter().flat_map(|it| [(it, "easy"), (it, "two-players")])
    {
        let link = format!("game={game}&level={level}&seed=1&moves={moves}");
        let mut parlour = Parlour::by_link(&link, MemoryBackend::default());
        for roll in (0..70).map(|turn| mix(turn ^ (game as u64) << 20)) {
            let position = parlour.turn().position();
            let moves = position.legal_moves();
            match roll % 12 {
                0..5 if !moves.is_empty() => {
                    let cells = position.move_cells(moves[(roll >> 8) as usize % moves.len()]);
                    let half = usize::from(parlour.turn().draft().is_some());
                    parlour.type_move(&position.cell_name(cells[half]));
                }
                5 => parlour.wait(0.8),
                key => parlour.type_text(["?", "u", "r", "w", "s", "?"][key as usize % 6]),
            }
            let shown = match &parlour.get::<Vision>().0 {
                Some(vision) => vision.positions()[0],
                None => parlour.turn().position(),
            };
            let speech = parlour.speech();
            assert!(speech.is_advice || parlour.get::<Marks>().0.is_empty() || parlour.is_over());
            if speech.is_advice {
                let said = &parlour.searches().said;
                assert!(
                    said.contains(&(shown, speech.text.to_string())),
                    "{game}: {}",
                    speech.text
                );
                checked += 1;
            }
        }
    }
    assert!(checked > 60, "{checked}");
}

#[test]
fn values_say_whose_they_are_and_hide_the_remark_on_the_last_move() {
    let mut parlour = Parlour::playing(Four, "4344147414");
    parlour.press_on("Review");
    for order in [Browse::TurningPoint, Browse::ToggleValues, Browse::Next] {
        parlour.command(order);
    }
    let side = Four.side_name(parlour.turn().position().mover());
    assert!(
        parlour.speech().text.to_string().contains(&side) && parlour.status().starts_with(&side)
    );
    assert!(parlour.panel().labels.len() >= 6 && !parlour.shows("~"));
}

#[test]
fn a_refusal_leaves_whose_turn_it_is() {
    let mut parlour = Parlour::playing(Isolate, "-");
    parlour.play(&["d2xd7"]);
    assert!(parlour.shows("A penguin is standing") && parlour.shows("now sink a tile"));
}

#[test]
fn a_turning_point_keeps_its_answer_and_a_winning_retry_offers_no_playing_on() {
    let mut parlour = Parlour::playing(Four, "47474717");
    parlour.press_on("Review");
    while parlour.moves() != "474747" {
        parlour.command(Browse::TurningPoint);
    }
    assert!(
        parlour.sprites("marks/tick").is_empty()
            && !parlour.speech().text.to_string().contains('4')
    );
    parlour.command(Browse::Reveal);
    assert_eq!(parlour.sprites("marks/tick").len(), 1);
    parlour.press_on("Try again");
    parlour.play(&["4"]);
    assert!(parlour.shows("wins the game") && !parlour.shows("You can play on"));
}

#[test]
fn a_copy_is_confirmed_only_once_it_is_made() {
    let mut parlour = Parlour::playing(Four, "44");
    parlour.copy(Share::Link);
    assert!(!parlour.shows("I copied"));
    parlour.app.world_mut().write_message(Incoming::Copied);
    parlour.frames(2);
    assert!(parlour.shows("I copied a link"));
}

#[test]
fn the_pause_menus_new_game_has_the_opponent_just_chosen() {
    let mut parlour = Parlour::playing(Four, "44");
    parlour.type_text("p");
    assert!(parlour.shows("New game: Easy"));
    parlour.click(Setup(Four));
    parlour.click(Choose::Level(Four, Level::High));
    parlour.key(Key::Escape);
    parlour.click_on("New game: Perfect");
    assert_eq!(parlour.level(), Some(Level::High));
}

#[test]
fn the_focus_is_on_what_is_highlighted() {
    let mut parlour = Parlour::at_menu();
    parlour.fire(NewGame(Isolate));
    parlour.frames(1);
    parlour.play(&["d2xa1"]);
    parlour.key(Key::Escape);
    parlour.click(Setup(Isolate));
    assert_eq!(parlour.focus(), ContinueGame(Isolate).into());
    parlour.set(|settings| settings.game_mut(Isolate).level = Level::High);
    assert_eq!(parlour.focus(), NewGame(Isolate).into());
}

#[test]
fn another_puzzle_is_a_new_one_on_each_visit() {
    let mut parlour = Parlour::at_menu();
    let mut seen = Vec::new();
    for _ in 0..2 {
        parlour.fire(OpenPuzzle::Another(Four));
        parlour.settle();
        seen.push(parlour.moves());
        parlour = parlour.restart();
    }
    assert_ne!(seen[0], seen[1]);
}

#[test]
fn a_phone_shows_the_level_and_its_tools_grow_with_the_text() {
    let mut parlour = Parlour::playing(Flip, "-");
    parlour.resize(360, 640);
    assert!(parlour.shows("Easy"));
    let sizes = |parlour: &mut Parlour| ["Hint", "Undo", "a"].map(|text| parlour.size_of(text));
    let small = sizes(&mut parlour);
    parlour.set(|settings| settings.text_size = 200);
    let large = sizes(&mut parlour);
    assert!(
        small.iter().zip(large).all(|(small, large)| large >= small * 1.45),
        "{small:?} {large:?}"
    );
}

#[test]
fn the_systems_preferences_are_taken_on_a_first_visit_only() {
    let open = |disk| {
        Parlour::hosted(launch_of(""), disk, |host| {
            host.preferences = || Preferences { reduced_motion: true, high_contrast: true };
        })
    };
    let taken = |it: &Parlour| {
        let settings = it.get::<Saves>().settings();
        [settings.reduced_motion, settings.high_contrast]
    };
    let mut parlour = open(MemoryBackend::default());
    assert_eq!(taken(&parlour), [true, true]);
    parlour.set(|settings| settings.high_contrast = false);
    assert_eq!(taken(&open(parlour.disk.clone())), [true, false]);
}
