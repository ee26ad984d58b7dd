//! Reviews, second tries, the study view, puzzles and lessons.

use bevy::input::keyboard::Key;
use owls_parlour::engine::coach::lessons::lessons;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::games::GameId::{self, Four};

use super::WON_ISOLATE;
use super::harness::{NOW, Parlour};
use crate::action::{Action, Command, Opening};
use crate::pages::Page;
use crate::saves::Saves;
use crate::table::{Kind, Mode};

/// Red leaves three in column 7 unblocked.
const CARELESS: &str = "47473757";

impl Parlour {
    fn command(&mut self, command: Command) {
        self.click(Action::Table(command));
        self.settle();
    }

    /// Asks the owl, and plays its move.
    fn follow_the_owl(&mut self) {
        self.type_text("?");
        self.settle();
        let (table, position) = (self.table(), self.table().position());
        let squares = position.move_cells(position.legal_moves()[0]).len();
        let marks = table.speech.marks.iter().take(squares);
        let mv = marks.map(|mark| position.cell_name(mark.cell)).collect::<Vec<_>>().join("x");
        self.play(&[&mv]);
    }
}

#[test]
fn a_review_fills_in_can_be_stopped_and_leads_to_a_second_try() {
    let mut parlour = Parlour::playing(Four, CARELESS);
    parlour.searches().held = true;
    parlour.click(Action::Table(Command::Study));
    assert!(parlour.shows("Reviewed 0 of 8"));
    parlour.click(Action::Table(Command::ToggleReview));
    assert_eq!(parlour.searches().stops, 1);
    parlour.searches().held = false;
    parlour.command(Command::ToggleReview);
    assert!(parlour.shows("Accuracy: Red"));

    while parlour.moves() != CARELESS[..6] {
        parlour.command(Command::NextTurningPoint);
    }
    assert!(!parlour.table().speech.marks.is_empty());
    parlour.command(Command::TryAgain);
    parlour.play(&["1"]);
    assert!(parlour.shows("does not quite hold") && parlour.moves() == CARELESS[..6]);
    parlour.play(&["7"]);
    assert!(parlour.shows("holds up"));
    parlour.command(Command::PlayOn);
    assert!(parlour.table().is_live() && parlour.moves().starts_with("4747377"));
}

#[test]
fn reviewing_a_game_in_the_middle_counts_as_help() {
    let mut parlour = Parlour::playing(Four, "-");
    parlour.play(&["4"]);
    parlour.type_text("p");
    parlour.command(Command::Study);
    assert!(parlour.get::<Saves>().unfinished(Four).unwrap().history.helped);
    parlour.command(Command::PlayOn);
    assert!(parlour.table().game.counts && parlour.table().game.history.helped);
}

#[test]
fn the_study_view_values_each_move_and_comes_back_from_a_line() {
    let mut parlour = Parlour::at_menu();
    parlour.paste("4453");
    parlour.command(Command::ToggleValues);
    assert_eq!(parlour.table().values().len(), 7);
    parlour.command(Command::ToggleValues);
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
    parlour.command(Command::ToggleValues);
    let position = parlour.table().position();
    let removals =
        position.legal_moves().iter().filter(|it| it.to_string().starts_with("b3")).count();
    assert_eq!(parlour.table().values().len(), position.legal_moves().len() / removals);
    parlour.play(&["b3"]);
    assert!(parlour.table().values().len() == removals && parlour.shows("Win"));
}

#[test]
fn with_hints_off_a_study_has_no_evaluation() {
    let mut parlour = Parlour::playing(Four, CARELESS);
    parlour.command(Command::Study);
    parlour.set(|settings| settings.game_mut(Four).hints = false);
    assert!(!parlour.shows("Accuracy") && !parlour.shows("?") && !parlour.table().speech.is_advice);
    assert!(!parlour.offers(Action::Table(Command::ToggleValues)));
}

#[test]
fn the_daily_puzzle_takes_back_a_wrong_move_is_played_out_and_starts_a_streak() {
    for &game in GameId::ALL {
        let mut parlour = Parlour::at_menu();
        parlour.click(Action::Open(Page::Setup(game)));
        parlour.click(Action::Begin(Opening::Puzzle(game, 0)));
        parlour.settle();
        let (start, position) = (parlour.moves(), parlour.table().position());
        let Mode::Exercise(exercise) = &parlour.table().mode else { panic!() };
        let Kind::Puzzle { answers, .. } = &exercise.kind else { panic!() };
        let mut moves = position.legal_moves().into_iter().map(|mv| mv.to_string());
        let wrong = moves.find(|mv| !answers.contains(mv)).unwrap();
        parlour.play(&[&wrong]);
        assert_eq!(parlour.moves(), start);

        while !parlour.is_over() {
            parlour.follow_the_owl();
        }
        let saves = parlour.get::<Saves>();
        assert_eq!((saves.daily_streak(game, NOW / 86_400), saves.past_count()), (1, 0), "{game}");
        assert!(parlour.shows("1 day"));
        parlour.click(Action::Begin(Opening::Puzzle(game, 1)));
        parlour.settle();
        assert!(parlour.moves() != start && !parlour.is_over());
    }
}

#[test]
fn the_first_visit_offers_a_lesson_and_every_lesson_can_be_finished() {
    for &game in GameId::ALL {
        let mut parlour = Parlour::at_menu();
        parlour.click(Action::Open(Page::Setup(game)));
        for (index, lesson) in lessons(game).iter().enumerate() {
            parlour.click(Action::Begin(Opening::Lesson(game, index)));
            for step in &lesson.steps {
                assert!(parlour.shows(&step.task));
                let legal = parlour.table().position().legal_moves();
                let (right, wrong): (Vec<_>, Vec<_>) =
                    legal.iter().map(ToString::to_string).partition(|mv| step.accepts(mv));
                if let Some(mv) = wrong.first().filter(|_| index == 0) {
                    parlour.play(&[mv]);
                    assert!(parlour.shows(&step.nudge));
                }
                parlour.play(&[&right[0]]);
                assert!(parlour.shows(&step.praise));
                if parlour.table().has_next_step() {
                    parlour.command(Command::NextStep);
                }
            }
            assert!(parlour.get::<Saves>().lesson_done(game, &lesson.id));
        }
        parlour.key(Key::Escape);
        parlour.click(Action::Open(Page::Setup(game)));
        assert!(!parlour.offers(Action::Begin(Opening::Lesson(game, 0))));
    }
}
