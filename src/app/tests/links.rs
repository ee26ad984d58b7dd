//! Links, reloads, two windows and going back: the player's own game is never lost or mistaken.

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use owls_parlour::engine::game::Verdict;
use owls_parlour::engine::games::GameId::{self, Four, Isolate};
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::level::Level;
use owls_parlour::store::MemoryBackend;

use super::harness::{Parlour, launch_of};
use super::names::*;

impl Parlour {
    /// Opens the address that the browser would now have.
    fn reload(mut self) -> Parlour {
        let place = |it| if let Outgoing::Place(place) = it { Some(place) } else { None };
        let Place { query, saved, .. } =
            self.outgoing().into_iter().filter_map(place).next_back().unwrap();
        Parlour::launch(Launch { saved, ..launch_of(&query) }, self.disk.clone())
    }

    fn another_window(&self, query: &str) -> Parlour {
        Parlour::by_link(query, self.disk.clone())
    }
}

#[test]
fn last_game_takes_up_what_another_window_has_played_since() {
    let mut first = Parlour::playing(Four, "-");
    first.play(&["1"]);
    let mut second = first.another_window("game=four");
    second.type_text("n");
    first.play(&["7"]);
    second.click(ResumeReplaced);
    assert_eq!(second.moves(), first.moves());
    assert_eq!(second.get::<Saves>().unfinished(Four).unwrap().history.ply(), 4);
}

#[test]
fn a_link_names_its_rung_and_a_game_there_leaves_the_players_own() {
    let mut parlour = Parlour::at_menu();
    parlour.set(|settings| settings.game_mut(Four).rung = 7);
    assert_eq!(
        parlour.another_window("game=four&level=adaptive").level(),
        Some(Level::Adaptive(7))
    );
    let mut parlour = parlour.another_window("game=four&level=adaptive-4");
    assert_eq!(parlour.level(), Some(Level::Adaptive(3)));
    parlour.lose_at_four();
    assert_eq!(parlour.get::<Saves>().settings().game(Four).rung, 7);
}

#[test]
fn a_copy_of_a_game_raises_no_score() {
    let mut first = Parlour::playing(Four, "-");
    first.script(&["7", "7", "6", "5"]);
    first.play(&["1", "1", "1"]);
    let mut second = first.another_window("game=four");
    first.play(&["2"]);
    second.play(&["1"]);
    assert!(second.is_over() && second.shows("(practice)"));
    assert_eq!(
        (second.get::<Visit>().count(Verdict::Win), second.get::<Saves>().best_visit()),
        (0, 0)
    );
}

#[test]
fn a_move_and_a_key_that_leaves_in_one_frame_keep_the_move() {
    for leave in [Key::Escape, Key::Character("n".into())] {
        let mut parlour = Parlour::playing(Four, "-");
        let id = parlour.turn().game().id;
        for key in [Key::Enter, leave] {
            parlour.key_event(key, KeyCode::F20, ButtonState::Pressed);
        }
        parlour.frames(4);
        assert!(parlour.is_at_menu() || parlour.turn().game().id != id);
        assert_eq!(parlour.get::<Saves>().game(id).unwrap().history.ply(), 1);
    }
}

#[test]
fn a_link_or_playing_on_never_displaces_the_game_in_progress() {
    let mut parlour = Parlour::playing(Four, "-");
    parlour.play(&["1", "2"]);
    let own = parlour.turn().game().clone();
    parlour.type_text("p");
    parlour.press_on("Review");
    parlour.type_text("uu");
    parlour.press_on("Play on");
    parlour.play(&["7"]);
    let mut parlour = parlour.another_window("game=four&moves=4453");
    parlour.play(&["7"]);
    parlour.key(Key::Escape);
    parlour.click(ContinueGame(Four));
    assert!(parlour.turn().game().id == own.id && parlour.turn().game().counts);
}

#[test]
fn two_people_play_by_sending_links() {
    for &game in GameId::ALL {
        let mut link = format!("game={game}&level=two-players");
        let disks = [MemoryBackend::default(), MemoryBackend::default()];
        for (plies, disk) in disks.iter().cycle().take(4).enumerate() {
            let mut parlour = Parlour::by_link(&link, disk.clone());
            parlour.wait(1.0);
            assert_eq!((parlour.turn().history().ply(), parlour.level()), (plies, None));
            parlour.some_move().into_iter().for_each(|cell| parlour.click(Pick(cell)));
            parlour.click(Share::Move);
            let shared = |it| if let Outgoing::Share(link) = it { Some(link) } else { None };
            link = parlour.outgoing().into_iter().find_map(shared).unwrap();
            assert_eq!(parlour.get::<Saves>().past_count(), 0);
        }
    }
}

#[test]
fn a_link_from_history_keeps_its_side_and_level() {
    let mut parlour = Parlour::playing_as("second", Four, "-");
    parlour.settle();
    while !parlour.is_over() {
        parlour.script(&[&parlour.moves()[..1]]);
        let opening: usize = parlour.moves()[..1].parse().unwrap();
        let column = (opening + parlour.turn().history().ply() / 2 % 2) % 7 + 1;
        parlour.play(&[&column.to_string()]);
    }
    parlour.key(Key::Escape);
    parlour.click(PastGames);
    parlour.click(Past::Open(0));
    let mut opened = Parlour::by_link(&parlour.copy(Share::Link), MemoryBackend::default());
    assert!(opened.shows("The computer wins") && opened.level() == Some(Level::Low));
}

#[test]
fn a_reload_opens_what_was_on_the_board() {
    let mut parlour = Parlour::playing(Four, "44");
    parlour.fire(NewGame(Isolate));
    parlour.frames(1);
    parlour.play(&["d2xa1"]);
    let game = parlour.turn().game().clone();
    let mut parlour = parlour.reload();
    assert_eq!(*parlour.turn().game(), game);
    parlour.key(Key::Escape);
    assert!(parlour.reload().is_at_menu());

    assert_eq!(Parlour::playing(Four, "1212121").reload().moves(), "1212121");

    let mut parlour =
        Parlour::by_link("game=four&level=easy&side=second", MemoryBackend::default());
    parlour.settle();
    let game = parlour.turn().game().clone();
    assert!(game.history.ply() == 1 && *parlour.reload().turn().game() == game);
}

#[test]
fn a_level_that_a_saved_game_overrules_is_told_of_and_kept_for_the_next() {
    let mut parlour = Parlour::playing(Four, "-");
    parlour.play(&["1"]);
    assert!(!parlour.another_window("game=four&level=easy").shows("had not finished"));
    let mut parlour = parlour.another_window("game=four&level=perfect");
    assert!(parlour.shows("had not finished") && parlour.level() == Some(Level::Low));
    parlour.type_text("n");
    assert!(matches!(parlour.turn().history().seats, Seats::Computer { level: Level::High, .. }));
}

#[test]
fn back_goes_back_one_step_and_keeps_the_review() {
    let mut parlour = Parlour::playing(Four, "-");
    parlour.lose_at_four();
    parlour.press_on("Review");
    parlour.command(Browse::TurningPoint);
    let point = parlour.moves();
    parlour.press_on("Try again");
    parlour.searches().held = true;
    parlour.key(Key::Escape);
    assert!(parlour.moves() == point && parlour.shows("Accuracy"));
    parlour.key(Key::Escape);
    assert!(parlour.is_over() && parlour.offers(PlayAgain));
    parlour.key(Key::Escape);
    assert!(parlour.is_at_menu());

    parlour.click(PastGames);
    parlour.click(Past::Open(0));
    assert!(parlour.shows("Accuracy"));
    parlour.key(Key::Escape);
    assert_eq!(parlour.page(), Some(PastGames.into()));
    parlour.key(Key::Escape);

    for step in [Setup(Four).into(), Lessons(Four).into(), Action::from(OpenLesson(Four, 1))] {
        parlour.click(step);
    }
    parlour.click(Back);
    assert_eq!(parlour.page(), Some(Lessons(Four).into()));
}

#[test]
fn a_review_forgets_neither_the_new_rung_nor_the_opponent_just_chosen() {
    let mut parlour = Parlour::by_link("game=four&level=adaptive", MemoryBackend::default());
    parlour.win_at_four();
    let levels = [Level::Adaptive(parlour.get::<Saves>().settings().game(Four).rung), Level::High];
    assert_ne!(parlour.level(), Some(levels[0]));
    for level in levels {
        if level == Level::High {
            parlour.play(&["1"]);
            parlour.fire(Choose::Level(Four, level));
            parlour.type_text("p");
        }
        parlour.press_on("Review");
        parlour.key(Key::Escape);
        parlour.type_text("n");
        assert_eq!(parlour.level(), Some(level));
    }
}

#[test]
fn values_count_as_help_in_a_pasted_copy_and_in_a_game_from_history() {
    let mut parlour = Parlour::playing(Four, "-");
    parlour.play(&["1"]);
    let older = parlour.turn().game().id;
    parlour.type_text("n");
    parlour.play(&["7"]);
    let current = parlour.turn().game().id;
    let is_helped = |it: &Parlour, id| it.get::<Saves>().game(id).unwrap().history.helped;
    parlour.paste(&parlour.moves());
    parlour.command(Browse::ToggleValues);
    assert!(is_helped(&parlour, current) && !is_helped(&parlour, older));

    parlour.fire(Home::default());
    parlour.click(PastGames);
    parlour.click(Past::Open(0));
    parlour.command(Browse::ToggleValues);
    assert!(is_helped(&parlour, older));
    assert_eq!(parlour.get::<Saves>().unfinished(Four).unwrap().id, current);
}

#[test]
fn back_from_playing_on_leads_to_the_pasted_game_and_then_to_history() {
    let mut parlour = Parlour::at_menu();
    parlour.click(PastGames);
    parlour.paste("4453");
    parlour.press_on("Play on");
    parlour.play(&["1"]);
    parlour.key(Key::Escape);
    assert!(parlour.moves() == "4453" && parlour.offers(Moves));
    parlour.key(Key::Escape);
    assert_eq!(parlour.page(), Some(PastGames.into()));
}
