//! Reviews, second tries, the study view and puzzles.

use bevy::input::keyboard::Key;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::games::GameId::{self, Four};

use super::WON_ISOLATE;
use super::harness::{NOW, Parlour};
use super::names::*;

/// Red leaves three in column 7 unblocked.
const CARELESS: &str = "47473757";

impl Parlour {
    /// Asks the owl, and plays its move.
    pub fn follow_the_owl(&mut self) {
        self.type_text("??");
        self.settle();
        let position = self.turn().position();
        let squares = position.move_cells(position.legal_moves()[0]).len();
        let marks = self.speech().marks.iter().take(squares);
        let mv = marks.map(|mark| position.cell_name(mark.cell)).collect::<Vec<_>>().join("x");
        self.play(&[&mv]);
    }
}

#[test]
fn a_review_fills_in_can_be_stopped_and_leads_to_a_second_try() {
    let mut parlour = Parlour::playing(Four, CARELESS);
    parlour.searches().held = true;
    parlour.click_on("Review");
    assert!(parlour.shows("Reviewed 0 of 8"));
    parlour.click(Browse::ToggleReview);
    assert_eq!(parlour.searches().stops, 1);
    parlour.searches().held = false;
    parlour.command(Browse::ToggleReview);
    assert!(parlour.shows("Accuracy: Red"));

    while parlour.moves() != CARELESS[..6] {
        parlour.command(Browse::TurningPoint);
    }
    assert!(!parlour.speech().marks.is_empty());
    parlour.press_on("Try again");
    parlour.play(&["1"]);
    assert!(parlour.shows("does not quite hold") && parlour.moves() == CARELESS[..6]);
    parlour.play(&["7"]);
    assert!(parlour.shows("holds up"));
    parlour.press_on("Play on");
    assert!(parlour.panel().is_live && parlour.moves().starts_with("4747377"));
}

#[test]
fn reviewing_a_game_in_the_middle_counts_as_help() {
    let mut parlour = Parlour::playing(Four, "-");
    parlour.play(&["4"]);
    parlour.type_text("p");
    parlour.press_on("Review");
    assert!(parlour.get::<Saves>().unfinished(Four).unwrap().history.helped);
    parlour.press_on("Play on");
    assert!(parlour.turn().game().counts && parlour.turn().history().helped);
}

#[test]
fn the_study_view_values_each_move_and_comes_back_from_a_line() {
    let mut parlour = Parlour::at_menu();
    parlour.paste("4453");
    parlour.command(Browse::ToggleValues);
    assert_eq!(parlour.panel().labels.len(), 7);
    parlour.command(Browse::ToggleValues);
    parlour.type_text("u");
    parlour.play(&["1", "2"]);
    assert_eq!(parlour.moves(), "44512");
    parlour.key(Key::Escape);
    parlour.type_text("r");
    assert_eq!(parlour.moves(), "4453");
}

#[test]
fn isolate_values_the_steps_and_then_the_removals() {
    let mut parlour = Parlour::at_menu();
    parlour.paste(WON_ISOLATE);
    parlour.type_text("u");
    parlour.command(Browse::ToggleValues);
    let position = parlour.turn().position();
    let removals =
        position.legal_moves().iter().filter(|it| it.to_string().starts_with("b3")).count();
    assert_eq!(parlour.panel().labels.len(), position.legal_moves().len() / removals);
    parlour.play(&["b3"]);
    assert!(parlour.panel().labels.len() == removals && parlour.shows("Win"));
}

#[test]
fn with_hints_off_a_study_has_no_evaluation() {
    let mut parlour = Parlour::playing(Four, CARELESS);
    parlour.press_on("Review");
    parlour.set(|settings| settings.game_mut(Four).hints = false);
    assert!(!parlour.shows("Accuracy") && !parlour.shows("?") && !parlour.speech().is_advice);
    assert!(!parlour.offers(Browse::ToggleValues));
}

#[test]
fn the_daily_puzzle_takes_back_a_wrong_move_is_played_out_and_starts_a_streak() {
    for &game in GameId::ALL {
        let mut parlour = Parlour::at_menu();
        parlour.click(Setup(game));
        parlour.click(Puzzles(game));
        parlour.click(OpenPuzzle::Daily(game));
        parlour.settle();
        let (start, position) = (parlour.moves(), parlour.turn().position());
        let answers = &parlour.get::<Puzzle>().answers;
        let mut moves = position.legal_moves().into_iter().map(|mv| mv.to_string());
        let wrong = moves.find(|mv| !answers.contains(mv)).unwrap();
        parlour.play(&[&wrong]);
        assert_eq!(parlour.moves(), start);

        while !parlour.is_over() {
            parlour.follow_the_owl();
        }
        let saves = parlour.get::<Saves>();
        assert_eq!((saves.daily_streak(game, NOW / 86_400), saves.past_count()), (1, 0), "{game}");
        assert!(parlour.shows("a new daily puzzle tomorrow"));
        parlour.click(OpenPuzzle::Another(game));
        parlour.settle();
        assert!(parlour.moves() != start && !parlour.is_over());
    }
}
