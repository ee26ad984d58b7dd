//! The units of the course, from the owl's first line to the closing game.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use owls_parlour::engine::coach::lessons::{Goal, Kind, Step, lessons};
use owls_parlour::engine::game::{Cell, Game, Side};
use owls_parlour::engine::games::AnyPosition;
use owls_parlour::engine::games::GameId::{self, Flip, Four, Isolate};
use owls_parlour::engine::line::Line;
use owls_parlour::engine::protocol::{Reply, Task, answer};
use owls_parlour::engine::reason::Role;
use owls_parlour::engine::search::Control;

use super::harness::Parlour;
use super::names::*;
use crate::thinker::request;

fn unit(game: GameId, id: &str) -> usize {
    lessons(game).iter().position(|lesson| lesson.id == id).unwrap()
}

fn right(game: GameId, step: &Step) -> String {
    step.answers(game).next().unwrap().to_string()
}

/// A wrong move whose finding has this name.
fn wrong(game: GameId, step: &Step, name: &str) -> String {
    let position = step.line(game).position();
    let mut moves = position.legal_moves().into_iter().map(|mv| (mv, step.judge(&position, mv)));
    moves.find(|(_, it)| !it.is_right && it.name == name).unwrap().0.to_string()
}

/// Whether the learner can force `goal` in `game`, which is a step from ply `start` on.
fn reaches(goal: Goal, game: &Line<AnyPosition>, start: usize) -> bool {
    goal.result(game, start).unwrap_or_else(|| {
        let mut ends = followers(game).map(|next| reaches(goal, &next, start));
        if game.position().mover() == Side::First { ends.any(|it| it) } else { ends.all(|it| it) }
    })
}

fn followers(game: &Line<AnyPosition>) -> impl Iterator<Item = Line<AnyPosition>> {
    game.position().legal_moves().into_iter().map(|mv| {
        let mut next = game.clone();
        next.push(mv).unwrap();
        next
    })
}

impl Parlour {
    fn says(&self, words: impl ToString) -> bool {
        self.speech().text.to_string().contains(&words.to_string())
    }

    /// Opens a unit, and passes its steps before the first of which `stop` is true.
    fn learning(game: GameId, id: &str, stop: fn(&Kind) -> bool) -> (Parlour, &'static Step) {
        let (mut parlour, index) = (Parlour::at_menu(), unit(game, id));
        parlour.fire(OpenLesson(game, index));
        parlour.settle();
        for step in &lessons(game)[index].steps {
            if stop(&step.kind) {
                return (parlour, step);
            }
            parlour.pass(game, step);
            parlour.go_on();
        }
        panic!("no such step in {id}");
    }

    /// Presses the button that has the focus, once that is no longer taken for a press on the board.
    fn go_on(&mut self) {
        self.wait(0.85);
        assert_eq!(self.focus(), Learn::GoOn.into());
        self.key(Key::Enter);
        self.settle();
    }

    fn pass(&mut self, game: GameId, step: &Step) {
        let start = step.line(game).moves().len();
        match step.kind {
            Kind::Show { .. } => {
                self.go_on();
                let (before, last) = step.shown(game).pop().unwrap();
                assert_eq!(self.turn().position(), Line::new(before.play(last)).position());
            }
            Kind::Find => {
                let (position, mv) = (self.turn().position(), step.answers(game).next().unwrap());
                self.play(&[&mv.to_string()]);
                assert_eq!(self.speech().text, step.judge(&position, mv).text(game));
            }
            Kind::Play(goal) => {
                self.play(&[&right(game, step)]);
                while self.turn().awaits_person() {
                    let mv = best(goal, &self.turn().history().played(), start);
                    self.play(&[&mv]);
                }
            }
        }
    }
}

fn best(goal: Goal, game: &Line<AnyPosition>, start: usize) -> String {
    if goal != Goal::Win {
        let next = followers(game).find(|next| reaches(goal, next, start)).unwrap();
        return next.moves()[game.moves().len()].to_string();
    }
    match answer(&request(game, Task::Hint), &Control::default()) {
        Ok(Reply::Advice(hint)) => hint.mv,
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_unit_of_every_game_can_be_walked_to_its_end_by_keyboard() {
    for &game in GameId::ALL {
        let mut parlour = Parlour::at_menu();
        parlour.set(|settings| settings.pace = owls_parlour::store::Pace::Quick);
        parlour.fire(Setup(game));
        parlour.settle();
        for (index, lesson) in lessons(game).iter().enumerate() {
            assert!(parlour.offers(OpenLesson(game, index)));
            parlour.fire(OpenLesson(game, index));
            parlour.settle();
            for (number, step) in lesson.steps.iter().enumerate() {
                assert!(!parlour.get::<Saves>().lesson_done(game, &lesson.id));
                assert_eq!(parlour.speech().text, lesson.task(game, number), "{step:?}");
                parlour.pass(game, step);
                if number + 1 < lesson.steps.len() {
                    parlour.go_on();
                }
            }
            assert!(parlour.get::<Saves>().lesson_done(game, &lesson.id), "{}", lesson.id);
            assert!(parlour.says("You did it!") && parlour.status() == "Lesson done!");
            let is_between = (1..lessons(game).len() - 1).contains(&index);
            let next: Action =
                if is_between { OpenLesson(game, index + 1).into() } else { NewGame(game).into() };
            assert_eq!(parlour.focus(), next);
        }
        parlour.press_on("Map");
        assert_eq!(parlour.page(), Some(Lessons(game).into()));
    }
}

#[test]
fn a_wrong_move_stays_with_its_refutation_until_it_is_taken_back() {
    let (mut parlour, step) = Parlour::learning(Flip, "look", |kind| *kind == Kind::Find);
    let (start, mv) = (parlour.moves(), wrong(Flip, step, "gives-corner"));
    parlour.play(&[&mv]);
    parlour.wait(10.0);
    assert!(parlour.says(format!("After {mv}, Light takes the corner")));
    assert_eq!(parlour.moves(), format!("{start}{mv}"));
    assert!(parlour.speech().marks.iter().any(|mark| mark.role == Role::Danger));

    parlour.command(Show::Begin);
    assert_eq!(parlour.get::<Vision>().0.as_ref().unwrap().choices().count(), 1);
    parlour.command(Show::PutBack);
    let cell = parlour.turn().position().move_cells(parlour.turn().position().legal_moves()[0])[0];
    parlour.tap(Pick(cell));
    parlour.settle();
    assert_eq!(parlour.moves(), start);
    assert!(parlour.turn().awaits_person());
}

#[test]
fn the_owl_adds_the_harm_that_the_task_does_not_show() {
    let (mut parlour, step) = Parlour::learning(Isolate, "bridges", |kind| *kind == Kind::Find);
    parlour.play(&[&wrong(Isolate, step, "bridge")]);
    assert!(parlour.says("Crest can still reach") && parlour.says("whatever you do"));
    assert!(parlour.offers(Show::Begin));
}

#[test]
fn after_two_misses_she_nudges_and_after_three_she_shows() {
    let (mut parlour, step) = Parlour::learning(Isolate, "intro", |kind| *kind == Kind::Find);
    parlour.pass(Isolate, step);
    parlour.go_on();
    let step = lessons(Isolate)[0].steps.iter().find(|step| step.aim == "exit").unwrap();
    for misses in 1..=3 {
        parlour.play(&[&wrong(Isolate, step, "no-exit")]);
        parlour.go_on();
        assert!(parlour.says("sink one of Crest's exits"));
        assert_eq!(parlour.says(step.nudge(Isolate)), misses == 2);
        assert_eq!(parlour.speech().marks.len(), if misses == 3 { 2 } else { 0 });
    }
    for mark in parlour.speech().marks.clone() {
        parlour.command(Pick(mark.cell));
    }
    assert_eq!(parlour.status(), "Well done!");
}

#[test]
fn the_hint_button_nudges_and_then_shows_with_a_gamepad_in_hand() {
    let (mut parlour, step) = Parlour::learning(Four, "block", |kind| *kind == Kind::Find);
    parlour.command(Learn::Help);
    assert!(parlour.says(step.nudge(Four)));
    parlour.command(Learn::Help);
    let (pad, cell) = (parlour.plug_in(), parlour.speech().marks[0].cell);
    assert_eq!(parlour.turn().position().cell_name(cell), right(Four, step));
    parlour.command(Pick(Cell { row: 0, ..cell }));
    parlour.wait(0.25);
    parlour.press(pad, GamepadButton::South);
    parlour.settle();
    assert!(parlour.panel().subtitle.contains("step 4 of 6"));
}

#[test]
fn a_lost_closing_game_says_why_and_is_offered_again() {
    let (mut parlour, step) =
        Parlour::learning(Four, "intro", |kind| *kind == Kind::Play(Goal::Win));
    let start = parlour.moves();
    parlour.play(&[&wrong(Four, step, "block")]);
    assert!(parlour.is_over() && parlour.says("went wrong at your first move"));
    assert!(parlour.says("and makes four") && !parlour.get::<Saves>().lesson_done(Four, "intro"));
    parlour.go_on();
    assert_eq!(parlour.moves(), start);
    parlour.pass(Four, step);
    assert!(parlour.get::<Saves>().lesson_done(Four, "intro"));
}

#[test]
fn a_corner_that_is_not_won_in_time_is_missed() {
    let (mut parlour, step) =
        Parlour::learning(Flip, "quiet", |kind| matches!(kind, Kind::Play(_)));
    for left in ["3 moves left", "2 moves left", "1 move left"] {
        assert!(parlour.status().contains(left), "{}", parlour.status());
        let position = parlour.turn().position();
        let mut moves = position.legal_moves().into_iter();
        let loud = moves.find(|&mv| !step.judge(&position, mv).is_right).unwrap();
        parlour.play(&[&loud.to_string()]);
    }
    assert!(parlour.says("Not this time") && !parlour.turn().awaits_computer());
}

#[test]
fn a_double_tap_skips_nothing_and_her_line_can_be_seen_again() {
    let (mut parlour, step) = Parlour::learning(Four, "intro", |_| true);
    let place = parlour.place_of(Learn::GoOn);
    parlour.click_at(place);
    parlour.wait(0.2);
    parlour.click_at(place);
    parlour.settle();
    assert!(parlour.panel().subtitle.contains("step 1 of") && parlour.moves() == "4");
    parlour.click(Learn::Again);
    assert_eq!(parlour.moves(), step.moves);
    parlour.settle();
    assert_eq!(parlour.moves(), "4");
    parlour.command(Pick(Cell::new(0, 0)));
    assert!(parlour.panel().subtitle.contains("step 2 of"), "a press on the board goes on too");
}
