//! The review in the background, the analysis board, and "My mistakes".

use bevy::prelude::*;
use owls_parlour::engine::coach::starts::opening_name;
use owls_parlour::engine::game::Side;
use owls_parlour::engine::games::GameId::{self, Flip, Four};
use owls_parlour::engine::history::{History, Seats};
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::protocol::Task;
use owls_parlour::store::{MemoryBackend, Mistake, SavedGame, Store};

use super::harness::{NOW, Parlour};
use super::names::*;
use crate::modes::doors::{Revise, StudyGame, StudyOpening};
use crate::modes::retry::NextMistake;
use crate::modes::study::Drawn;

const TODAY: i64 = NOW / 86_400;
/// Red's last move leaves three in column 7 unblocked.
const CARELESS: &str = "47473757";

fn saved(game: GameId, moves: &str, given: usize) -> SavedGame {
    let seats = Seats::Computer { player: Side::First, level: Level::Low };
    let history = History::new(Line::parse(game.start(), moves).unwrap(), seats, 1);
    SavedGame::new(u64::MAX, history.with_given(given), NOW)
}

/// At the menu, with an owl who thinks ahead, after `before` has had the saves.
fn after(before: impl FnOnce(&mut Store)) -> Parlour {
    let disk = MemoryBackend::default();
    before(&mut Store::open(Box::new(disk.clone())));
    Parlour::hosted(Launch::default(), disk, |host| host.thinks_ahead = true)
}

fn due(moves: &str, played: &str) -> Mistake {
    Mistake::new(Four, moves.into(), played.into(), "missed-block".into(), TODAY - 1)
}

impl Parlour {
    fn study(&mut self, game: &SavedGame, opening: StudyOpening) {
        self.fire(StudyGame::new(game.clone(), opening));
        self.frames(2);
    }

    fn days_to_wait(&self) -> Vec<i64> {
        self.get::<Saves>().open_mistakes(Four).iter().map(|it| it.due - TODAY).collect()
    }
}

#[test]
fn a_finished_game_is_reviewed_unasked_and_never_again() {
    let game = saved(Four, CARELESS, 4);
    let mut parlour = after(|store| store.save_game(&game));
    parlour.settle();
    let mistakes = parlour.get::<Saves>().open_mistakes(Four);
    let last = mistakes.iter().find(|it| it.moves == CARELESS[..6]).unwrap();
    assert_eq!((&*last.played, &*last.idea, last.due), ("5", "missed-block", TODAY + 1));
    assert!(mistakes.iter().all(|it| [4, 6].contains(&it.moves.len())), "{mistakes:?}");

    let mut parlour = Parlour::hosted(Launch::default(), parlour.disk, |it| it.thinks_ahead = true);
    parlour.searches().held = true;
    parlour.study(&game, StudyOpening::WithReview);
    assert!(parlour.shows("Accuracy") && parlour.offers(Browse::TurningPoint));
    assert!(parlour.searches().pending.is_empty());
    assert_eq!(parlour.get::<Saves>().open_mistakes(Four), mistakes);
    parlour.named("Move 7: Red plays 5 · Blunder");
    parlour.named("Move 4: Yellow plays 7");
}

#[test]
fn the_review_in_the_background_gives_way_to_every_other_search() {
    let mut parlour = after(|_| {});
    parlour.searches().held = true;
    parlour.app.world_mut().resource_mut::<Saves>().save_game(&saved(Four, CARELESS, 4));
    parlour.frames(2);
    let task = |parlour: &Parlour| parlour.searches().pending.back().unwrap().1.task.clone();
    assert!(matches!(task(&parlour), Task::Review { ply: 7, .. }));
    assert!(!parlour.get::<crate::thinker::Thinker>().is_busy());
    parlour.fire(NewGame(Four));
    parlour.frames(2);
    assert_eq!(task(&parlour), Task::Hint);
}

#[test]
fn a_review_in_the_background_that_fails_lets_the_window_rest() {
    let mut parlour = after(|_| {});
    parlour.searches().failure = Some("no worker".into());
    parlour.app.world_mut().resource_mut::<Saves>().save_game(&saved(Four, CARELESS, 4));
    parlour.settle();
    assert!(!parlour.shows("no worker") && parlour.get::<Saves>().next_to_review().is_some());
}

#[test]
fn due_mistakes_come_one_after_another_and_only_the_first_try_counts() {
    let mistakes = vec![due("474737", "5"), due("414131", "5"), due("323252", "7")];
    let mut parlour = after(|store| store.add_mistakes(1, mistakes));
    parlour.fire(Revise(None));
    assert!(parlour.moves() == "474737" && parlour.shows("1 of 3"));
    parlour.play(&["7"]);
    assert_eq!(parlour.days_to_wait(), [0, 0, 3]);
    parlour.command(NextMistake);
    parlour.press_on("Skip");

    // This game is lost anyway, but not to block is still wrong.
    parlour.type_move("6");
    parlour.frames(6);
    assert!(parlour.shows("free to make four"), "{}", parlour.speech().text);
    parlour.settle();
    parlour.play(&["7"]);
    assert!(parlour.shows("last time") && parlour.moves() == "323252");
    parlour.play(&["2"]);
    assert!(parlour.shows("1 of 3 right"));
    assert_eq!(parlour.days_to_wait(), [0, 1, 3]);
    parlour.press_on("Finish");
    assert!(parlour.is_at_menu());

    parlour.fire(Revise(Some(Flip)));
    assert!(parlour.is_at_menu() && parlour.shows("No mistakes"));
}

#[test]
fn a_mistake_solved_with_a_hint_comes_back_tomorrow() {
    let mut parlour = after(|store| store.add_mistakes(1, vec![due("474737", "5")]));
    parlour.fire(Revise(Some(Four)));
    parlour.press_on("Hint");
    parlour.play(&["7"]);
    assert!(parlour.shows("tomorrow") && parlour.days_to_wait() == [1]);
}

#[test]
fn tried_lines_are_listed_kept_and_can_be_forgotten() {
    let (mut parlour, game) = (Parlour::at_menu(), saved(Four, "4453", 0));
    parlour.study(&game, StudyOpening::At(2));
    parlour.play(&["1", "2"]);
    parlour.click(Browse::To(1));
    parlour.play(&["7"]);

    let mut parlour = parlour.restart();
    parlour.study(&game, StudyOpening::AtEnd);
    parlour.click_on("Your own line, move 3: Red plays 1");
    assert_eq!(parlour.moves(), "441");
    parlour.command(Browse::Next);
    parlour.play(&["3"]);
    assert_eq!((parlour.moves(), parlour.get::<Saves>().lines(&game).len()), ("44123".into(), 2));
    parlour.click(Browse::Forget(1));
    assert_eq!(parlour.moves(), "44123");
    parlour.click(Browse::Forget(0));
    assert_eq!((parlour.moves(), parlour.get::<Saves>().lines(&game)), ("44".into(), vec![]));
}

#[test]
fn a_wide_screen_shows_twenty_moves_and_the_openings_name() {
    let game = saved(Flip, "f5d6c3d3c4f4f6f3e6e7d7c5b6d8c6c7d2b5a5a6a7g5e3b4", 0);
    let name = opening_name(&game.history.played()).unwrap();
    let mut parlour = Parlour::at_menu();
    parlour.study(&game, StudyOpening::AtEnd);
    for (width, height) in [(1280, 800), (1920, 1080)] {
        parlour.resize(width, height);
        let controls = parlour.get::<Controls>();
        let list = controls.scrollers.iter().find(|it| it.name == "moves").unwrap().rect;
        let shown = controls.targets.iter().filter(|it| list.contains(it.rect.center()));
        assert!(shown.count() >= 20 && parlour.shows_just(&name));
    }
    parlour.resize(360, 640);
    assert!(parlour.shows(&name));
}

#[test]
fn the_last_word_of_a_review_is_about_the_player_even_after_a_win() {
    let mut parlour = Parlour::at_menu();
    parlour.study(&saved(Four, "1212131", 0), StudyOpening::WithReview);
    parlour.settle();
    assert!(parlour.shows("I found") && !parlour.shows("found my move"));
}

#[test]
fn a_study_at_rest_draws_nothing_again() {
    let mut parlour = Parlour::at_menu();
    parlour.study(&saved(Four, CARELESS, 4), StudyOpening::WithReview);
    let drawn = |parlour: &Parlour| parlour.app.world().resource_ref::<Drawn>().last_changed();
    for order in [Browse::TurningPoint, Browse::ToggleValues, Browse::Previous] {
        let before = drawn(&parlour);
        parlour.command(order);
        let after = drawn(&parlour);
        parlour.frames(10);
        assert!(before != after && after == drawn(&parlour));
    }
}
