//! The end of a game, a first visit, the owl's voice and the analysis board.

use bevy::input::keyboard::Key;
use owls_parlour::engine::games::GameId::{self, Flip, Four};
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::text::wordings;

use super::DRAWN_FLIP;
use super::harness::Parlour;
use super::names::*;

#[test]
fn the_result_waits_for_the_show_unless_a_press_or_reduced_motion_skips_it() {
    for way in ["wait", "press", "reduced motion"] {
        let mut parlour = Parlour::playing(Four, "121212");
        parlour.set(|settings| settings.reduced_motion = way == "reduced motion");
        parlour.type_move("1");
        assert_eq!(parlour.shows("You win"), way == "reduced motion");
        match way {
            "wait" => parlour.wait(2.0),
            "press" => parlour.key(Key::Enter),
            _ => {}
        }
        assert!(parlour.shows("You win") && parlour.is_over(), "{way}");
    }
}

#[test]
fn the_discs_are_counted_up() {
    let (start, last) = DRAWN_FLIP.split_at(DRAWN_FLIP.len() - 2);
    let mut parlour =
        Parlour::by_link(&format!("game=flip&level=two-players&moves={start}"), Default::default());
    parlour.type_move(last);
    assert!(parlour.shows_just("0") && !parlour.shows_just("32"));
    parlour.settle();
    assert!(parlour.shows_just("32") && parlour.shows("It is a draw"));
}

#[test]
fn a_newcomer_meets_the_gentlest_opponent_and_a_win_offers_the_next() {
    let mut parlour = Parlour::at_menu();
    parlour.click(Setup(Four));
    parlour.click(NewGame(Four));
    assert_eq!(parlour.level(), Some(Level::Adaptive(0)));
    parlour.key(Key::Escape);
    for step in
        [Setup(Four).into(), Choose::Level(Four, Level::Low).into(), Action::from(NewGame(Four))]
    {
        parlour.click(step);
    }
    parlour.script(&["7", "7", "6"]);
    parlour.play(&["1", "1", "1", "1"]);
    parlour.click_on("Harder");
    assert_eq!(parlour.level(), Some(Level::Middle));
    parlour.key(Key::Escape);
    parlour.click(Setup(Four));
    assert_eq!(parlour.get::<Saves>().settings().game(Four).level, Level::Middle);
    assert_eq!(Parlour::by_link("game=flip", parlour.disk.clone()).level(), Some(Level::Middle));
}

#[test]
fn the_owl_reads_each_line_aloud_only_when_asked_to() {
    let mut parlour = Parlour::playing(Flip, "-");
    for read_aloud in [false, true] {
        parlour.set(|settings| settings.read_aloud = read_aloud);
        parlour.outgoing();
        parlour.type_text("?");
        let spoken = Outgoing::Speak(parlour.speech().text.to_string());
        assert_eq!(parlour.outgoing().contains(&spoken), read_aloud);
    }
}

#[test]
fn the_graph_and_the_arrows_move_through_a_studied_game() {
    let mut parlour = Parlour::playing(Four, "1212121");
    parlour.press_on("Review");
    parlour.click(Graph(3));
    assert_eq!(parlour.moves(), "121");
    for key in [Key::ArrowRight, Key::ArrowRight, Key::ArrowLeft] {
        parlour.key(key);
    }
    assert_eq!(parlour.moves(), "1212");
}

#[test]
fn the_boards_in_the_help_are_legal() {
    for &game in GameId::ALL {
        let pictures = wordings(&format!("help.{game}.boards"));
        assert_eq!(pictures.len(), 2);
        for moves in &pictures {
            Line::parse(game.start(), moves).unwrap();
        }
    }
}
