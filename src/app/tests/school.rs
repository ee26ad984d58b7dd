//! Profiles, the ladder, the map, rated puzzles, medals and what the home screen offers.

use bevy::input::keyboard::Key;
use owls_parlour::engine::coach::ladder;
use owls_parlour::engine::coach::lessons::lessons;
use owls_parlour::engine::game::{Game, Side};
use owls_parlour::engine::games::GameId::{Flip, Four};
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::level::Level;
use owls_parlour::store::{ProfileId, Store};

use super::harness::{Parlour, launch_of};
use super::names::*;

impl Parlour {
    /// Adds a profile from the home screen, which is then theirs.
    pub fn join(&mut self, name: &str) -> ProfileId {
        self.click(Players);
        self.click(Naming::Newcomer);
        self.type_text(name);
        self.click(Roster::Name(Naming::Newcomer));
        self.click(Roster::Done);
        self.get::<Saves>().profile().id
    }

    pub fn win_at_four(&mut self) {
        self.script(&["7", "7", "6"]);
        self.play(&["1", "1", "1", "1"]);
    }

    fn click_through(&mut self, steps: impl IntoIterator<Item = Action>) {
        for step in steps {
            self.command(step);
        }
    }
}

#[test]
fn two_presses_switch_to_another_players_games_and_text_size() {
    let mut parlour = Parlour::playing(Four, "-");
    let first = parlour.get::<Saves>().profile().id;
    parlour.play(&["1"]);
    parlour.key(Key::Escape);
    parlour.join("Bo");
    parlour.set(|settings| settings.text_size = 150);
    assert!(!parlour.offers(ContinueGame(Four)) && parlour.shows_just("Bo"));

    let mut parlour = parlour.restart();
    assert_eq!(parlour.get::<Layout>().text, 1.5);
    parlour.click_through([Players.into(), Roster::Choose(first).into()]);
    assert!(parlour.is_at_menu() && parlour.offers(ContinueGame(Four)));
    assert_eq!(parlour.get::<Layout>().text, 1.0);
}

#[test]
fn deleting_a_player_asks_first_and_can_be_undone() {
    let mut parlour = Parlour::at_menu();
    let second = parlour.join("Bo");
    parlour.click_through([Setup(Four).into(), NewGame(Four).into()]);
    parlour.win_at_four();
    parlour.key(Key::Escape);
    parlour.click_through([Players.into(), EditPlayer.into(), AskToDelete.into()]);
    parlour.key(Key::Enter);
    assert_eq!(parlour.get::<Saves>().profiles().len(), 2);
    parlour.click_through([AskToDelete.into(), Roster::Delete.into()]);
    assert_eq!(parlour.get::<Saves>().profiles().len(), 1);

    let mut parlour = parlour.restart();
    let back = [Roster::BringBack(second), Roster::Choose(second)].map(Action::from);
    parlour.click_through([Players.into()].into_iter().chain(back));
    assert_eq!(parlour.get::<Saves>().tally(Four, None).wins, 1);
}

#[test]
fn an_empty_name_and_one_that_is_taken_are_refused() {
    let mut parlour = Parlour::at_menu();
    parlour.join("Bo");
    parlour.click_through([Players.into(), Naming::Newcomer.into()]);
    for name in ["", "bo"] {
        parlour.type_text(name);
        parlour.key(Key::Enter);
        assert_eq!(parlour.page(), Some(Naming::Newcomer.into()));
        assert_eq!(parlour.get::<Saves>().profiles().len(), 2);
    }
}

#[test]
fn a_first_win_earns_a_medal_a_hat_and_the_next_character() {
    let mut parlour = Parlour::at_menu();
    parlour.click_through([Records.into(), Wardrobe.into()]);
    assert!(!parlour.offers(Wear::Hat(Some("party"))));
    parlour.click_through([Back.into(), Back.into(), Setup(Four).into(), NewGame(Four).into()]);
    assert!(parlour.shows_just(&ladder::name(0)));
    parlour.win_at_four();
    let rung = parlour.get::<Saves>().settings().game(Four).rung;
    assert!(parlour.shows("A new medal!") && rung > 0);
    parlour.press_on(&format!("Next: {}", ladder::name(rung)));
    assert_eq!(parlour.speech().text.to_string(), ladder::tip(Four, rung).to_string());

    parlour.key(Key::Escape);
    parlour.click_through([Records.into(), RecordsOf(Flip).into()]);
    assert!(parlour.shows("Medals: 0 of 15"));
    parlour.command(RecordsOf(Four));
    assert!(parlour.shows("Medals: 1 of 15"));
    parlour.click_through([Wardrobe.into(), Wear::Hat(Some("party")).into()]);
    assert_eq!(parlour.get::<Saves>().settings().hat.as_deref(), Some("party"));
}

#[test]
fn any_character_can_be_challenged_without_moving_the_players_rung() {
    let mut parlour = Parlour::at_menu();
    let seats = Seats::Computer { player: Side::First, level: Level::Adaptive(5) };
    parlour.click_through([Setup(Four).into(), Ladder(Four).into(), Meet(5).into()]);
    assert!(parlour.shows(&ladder::tip(Four, 5).to_string()));
    parlour.command(Challenge(Four, seats));
    parlour.lose_at_four();
    assert!(parlour.shows(&format!("{} wins", ladder::name(5))));
    parlour.command(PlayAgain);
    assert_eq!(parlour.turn().history().seats, seats);
    assert_eq!(parlour.get::<Saves>().settings().game(Four).rung, 0);
}

#[test]
fn home_and_the_map_lead_to_the_first_lesson_that_is_not_done() {
    let mut parlour = Parlour::at_menu();
    assert!(parlour.offers(OpenLesson(Flip, 0)) && parlour.offers(OpenPuzzle::Daily(Flip)));
    parlour.app.world_mut().resource_mut::<Saves>().finish_lesson(Flip, &lessons(Flip)[0].id);
    parlour.frames(2);
    assert!(parlour.offers(OpenLesson(Flip, 1)));
    parlour.click_through([Setup(Flip).into(), Lessons(Flip).into()]);
    assert!(parlour.shows(&format!("Course: 1 of {}", lessons(Flip).len())));
    parlour.key(Key::Enter);
    assert_eq!(parlour.panel().title, lessons(Flip)[1].title().to_string());
}

#[test]
fn only_a_puzzles_first_try_moves_the_rating() {
    let mut parlour = Parlour::at_menu();
    let rating = |parlour: &Parlour| parlour.get::<Saves>().rating(Four);
    let before = rating(&parlour);
    parlour.click_through([Setup(Four).into(), Puzzles(Four).into()]);
    parlour.command(OpenPuzzle::About(Four, "double-threat"));
    let answers = &parlour.get::<Puzzle>().answers;
    let mut moves = parlour.turn().position().legal_moves().into_iter().map(|mv| mv.to_string());
    let wrong = moves.find(|mv| !answers.contains(mv)).unwrap();
    parlour.play(&[&wrong]);
    let after = rating(&parlour);
    parlour.play(&[&wrong]);
    assert!(after < before && rating(&parlour) == after && !parlour.shows("The idea"));
    while !parlour.is_over() {
        parlour.follow_the_owl();
    }
    assert!(rating(&parlour) == after && parlour.shows("The idea"));
}

#[test]
fn a_random_opening_counts_and_cannot_be_undone() {
    let mut parlour = Parlour::at_menu();
    parlour.click_through([Setup(Flip).into(), MoreChoices(Flip).into()]);
    parlour.click_through([Choose::RandomOpening(Flip).into(), Back.into(), NewGame(Flip).into()]);
    let game = parlour.turn().game();
    assert!(game.counts && game.history.ply() > 4 && !parlour.offers(Rewind::Undo));
}

#[test]
fn a_newcomer_who_comes_in_by_a_lesson_or_a_puzzle_meets_the_first_character() {
    for door in [Action::from(OpenLesson(Four, 0)), OpenPuzzle::Daily(Four).into()] {
        let mut parlour = Parlour::at_menu();
        parlour.set(|settings| settings.game_mut(Four).rung = 3);
        parlour.fire(door);
        parlour.fire(NewGame(Four));
        assert_eq!(parlour.level(), Some(Level::Adaptive(0)));
    }
}

#[test]
fn a_tab_keeps_its_player_through_a_reload_and_leaves_the_board_of_a_deleted_one() {
    let mut parlour = Parlour::at_menu();
    let (first, second) = (parlour.get::<Saves>().profile().id, parlour.join("Bo"));
    parlour.click_through([Setup(Four).into(), NewGame(Four).into()]);
    parlour.play(&["1"]);
    let mut other = Store::open(Box::new(parlour.disk.clone()));
    other.switch_to(first);
    let reload = Launch { saved: Some(parlour.turn().game().id), ..launch_of("game=four") };
    let mut parlour = Parlour::launch(reload, parlour.disk.clone());
    assert!(parlour.get::<Saves>().profile().id == second && parlour.panel().is_live);

    other.delete_profile(second);
    parlour.app.world_mut().resource_mut::<Saves>().refresh();
    parlour.frames(4);
    assert!(parlour.is_at_menu() && parlour.shows("deleted in another window"));
}

#[test]
fn on_a_phone_a_pad_reaches_every_control_of_the_school() {
    let mut parlour = Parlour::at_menu();
    parlour.join("Bo");
    parlour.resize(360, 640);
    let pad = parlour.plug_in();
    let pages: [&[Action]; 9] = [
        &[],
        &[Setup(Four).into()],
        &[Setup(Four).into(), Ladder(Four).into()],
        &[Setup(Four).into(), Lessons(Four).into()],
        &[Setup(Four).into(), Puzzles(Four).into()],
        &[Setup(Four).into(), Choose::TwoPlayers(Four).into(), Pairing(Four).into()],
        &[Players.into()],
        &[Players.into(), EditPlayer.into()],
        &[Records.into(), Wardrobe.into()],
    ];
    for way in pages {
        parlour.fire(Home::default());
        parlour.frames(3);
        way.iter().for_each(|step| parlour.choose(pad, step.clone()));
        parlour.frames(3);
        let targets = parlour.get::<Controls>().targets.iter();
        let controls: Vec<_> = targets.map(|it| it.control.action.clone()).collect();
        assert!(controls.len() > 3, "{way:?}");
        controls.iter().for_each(|goal| parlour.steer_to(pad, goal));
    }
}

#[test]
fn the_owl_names_the_character_who_moved_on_a_whim() {
    let mut parlour = Parlour::by_link("game=four&level=adaptive-1&seed=1", Default::default());
    parlour.play(&["4"]);
    assert!(parlour.speech().text.to_string().starts_with(&ladder::name(0)));
}
