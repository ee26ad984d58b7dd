//! Two players: their match, their head start, their pads and the owl's interest.

use bevy::prelude::*;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::games::GameId::{self, Flip, Four};

use super::harness::Parlour;
use super::names::*;

const OPENER_WINS: [&str; 7] = ["1", "2", "1", "2", "1", "2", "1"];

/// Bo against the profile with no name, on these terms.
fn pair(game: GameId, terms: &[Agree]) -> Parlour {
    let mut parlour = Parlour::at_menu();
    parlour.join("Bo");
    parlour.click(Setup(game));
    parlour.click(Choose::TwoPlayers(game));
    parlour.click(Pairing(game));
    for &term in terms {
        parlour.click(term);
    }
    parlour.command(NewGame(game));
    parlour
}

#[test]
fn a_best_of_three_alternates_starts_survives_a_restart_and_adds_to_the_running_score() {
    let mut parlour = pair(Four, &[Agree::BestOf(3)]);
    assert_eq!(parlour.status(), "Bo: drop a disc");
    parlour.play(&OPENER_WINS);
    assert!(parlour.shows("Bo wins") && parlour.shows("Best of 3: Bo 1–0 Cat"));
    for goes_on in [Some("Next game"), None] {
        goes_on.inspect(|name| parlour.press_on(name));
        parlour = parlour.restart();
        parlour.command(ContinueGame(Four));
        assert!(parlour.status() == "Cat: drop a disc" && parlour.shows("Best of 3: Cat 0–1 Bo"));
    }
    parlour.play(&["7"]);
    parlour.play(&OPENER_WINS);
    assert!(parlour.shows("Bo wins the match, 2–0!"));
    parlour.command(Rewind::Undo);
    parlour.play(&["1"]);
    parlour.press_on("Play again");
    assert!(parlour.shows("Best of 3: Bo 0–0 Cat"));
    parlour.fire(Home(vec![Records.into()]));
    parlour.command(RecordsOf(Four));
    assert!(parlour.shows("Bo 2–0 Cat"));
}

#[test]
fn the_head_start_stays_with_its_player_when_they_change_sides() {
    let mut parlour = pair(Flip, &[Agree::Younger(Some(Who::Rival)), Agree::HeadStart(2)]);
    let counts = |it: &Parlour| it.get::<Boards>().of(Flip).score(&it.turn().position()).unwrap();
    assert!(parlour.shows("Cat has a head start") && counts(&parlour) == [4, 2]);
    parlour
        .set(|settings| (settings.game_mut(Flip).hints, settings.reduced_motion) = (false, true));
    while !parlour.is_over() {
        let mv = parlour.turn().position().legal_moves()[0];
        parlour.type_move(&mv.to_string());
    }
    parlour.set(|settings| settings.game_mut(Flip).hints = true);
    parlour.command(PlayAgain);
    assert!(parlour.shows("Cat has a head start") && counts(&parlour) == [2, 4]);
}

#[test]
fn one_pad_plays_both_sides_until_a_second_is_picked_up() {
    let mut parlour = pair(Four, &[]);
    let pads = [parlour.plug_in(), parlour.plug_in()];
    let mut drop_with = |pad: usize| {
        parlour.wait(0.6);
        parlour.press(pads[pad], GamepadButton::South);
        parlour.turn().history().ply()
    };
    assert_eq!([0, 0, 0, 1, 1, 0, 0].map(&mut drop_with), [1, 2, 3, 4, 4, 5, 5]);
    let cursor = parlour.focus();
    parlour.press(pads[0], GamepadButton::DPadLeft);
    assert_eq!(parlour.focus(), cursor);

    parlour.connect(pads[1], bevy::input::gamepad::GamepadConnection::Disconnected);
    parlour.wait(0.6);
    parlour.press(pads[0], GamepadButton::South);
    assert_eq!(parlour.turn().history().ply(), 6);
}

#[test]
fn the_owl_praises_either_side_and_gives_no_blunder_away() {
    let mut parlour = pair(Four, &[]);
    parlour.play(&["1", "7", "1", "7", "1", "1"]);
    assert!(parlour.speech().text.to_string().contains("Yellow"));
    parlour.play(&["2", "7", "3"]);
    assert!(!parlour.speech().is_advice);
    parlour.command(Rewind::Undo);
    parlour.play(&["7"]);
    assert!(parlour.speech().text.to_string().contains("Red"));
}

#[test]
fn a_match_can_be_left_between_games_and_its_terms_are_not_the_next_players() {
    let mut parlour = pair(Four, &[Agree::BestOf(3)]);
    parlour.play(&OPENER_WINS);
    parlour.command(Back);
    parlour.command(ContinueGame(Four));
    assert!(parlour.shows("Best of 3: Cat 0–1 Bo"));
    parlour.command(Back);
    parlour.join("Cy");
    parlour.click(Setup(Four));
    parlour.click(Choose::TwoPlayers(Four));
    assert!(parlour.shows("one game at a time"));
}

#[test]
fn a_pad_that_shows_up_twice_is_never_locked_out() {
    let mut parlour = pair(Four, &[]);
    let twins = [parlour.plug_in(), parlour.plug_in()];
    for (ply, first) in [0, 1, 1, 0, 0].into_iter().enumerate() {
        parlour.wait(0.6);
        parlour.press(twins[first], GamepadButton::South);
        parlour.press(twins[1 - first], GamepadButton::South);
        assert_eq!(parlour.turn().history().ply(), ply + 1);
    }
}
