//! Hints in steps, "Why not?" and "Show me".

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use owls_parlour::engine::game::{Cell, Game};
use owls_parlour::engine::games::GameId::{self, Four};
use owls_parlour::engine::protocol::{Reply, Task, answer};
use owls_parlour::engine::search::Control;
use owls_parlour::store::MemoryBackend;

use super::harness::{Parlour, launch_of};
use super::names::*;
use crate::thinker::request;

/// Red must block column 7.
const THREATENED: &str = "172717";

impl Parlour {
    fn engine_says(&self, after: Option<&str>, task: Task) -> Reply {
        let mut line = self.turn().history().played();
        after.inspect(|mv| line.push(line.position().parse_move(mv).unwrap()).unwrap());
        answer(&request(&line, task), &Control::default()).unwrap()
    }

    fn ghosts(&self) -> usize {
        self.get::<Vision>().0.as_ref().map_or(0, |line| line.choices().count())
    }
}

#[test]
fn the_first_press_nudges_and_the_second_names_the_move_unless_the_setting_says_at_once() {
    for &game in GameId::ALL {
        let mut parlour = Parlour::playing(game, "-");
        let Reply::Advice(advice) = parlour.engine_says(None, Task::Hint) else { panic!() };
        parlour.command(AskHint);
        assert!(parlour.shows(&advice.nudge.to_string()) && parlour.get::<Marks>().0.is_empty());
        assert!(parlour.turn().history().helped);
        for _ in 0..2 {
            parlour.command(AskHint);
            assert!(
                parlour.shows(&advice.text.to_string()) && parlour.get::<Marks>().0 == advice.marks
            );
        }

        parlour.fire(PlayAgain);
        parlour.set(|settings| settings.hint_at_once = true);
        parlour.command(AskHint);
        assert!(parlour.shows(&advice.text.to_string()) && parlour.moves() == "-");
    }
}

#[test]
fn the_hint_is_worked_out_ahead_only_with_the_focus_and_with_hints_on() {
    let open = || {
        let launch = launch_of("game=four&moves=4453");
        Parlour::hosted(launch, MemoryBackend::default(), |host| host.thinks_ahead = true)
    };
    let mut parlour = open();
    assert!(!parlour.turn().history().helped && !parlour.speech().is_advice);
    parlour.searches().held = true;
    parlour.type_text("?");
    assert!(parlour.speech().is_advice && parlour.searches().pending.is_empty());

    let unfocus =
        |it: &mut Parlour| it.app.world_mut().get_mut::<Window>(it.window).unwrap().focused = false;
    let quieten = |it: &mut Parlour| it.set(|settings| settings.game_mut(Four).hints = false);
    for stop in [unfocus, quieten] {
        let mut parlour = open();
        stop(&mut parlour);
        parlour.searches().held = true;
        parlour.fire(Rewind::Undo);
        parlour.frames(3);
        assert!(parlour.searches().pending.is_empty());
    }
}

#[test]
fn why_not_works_with_each_device_plays_nothing_and_counts_as_help() {
    let column = || Action::from(Pick(Cell::new(3, 0)));
    let devices: [&dyn Fn(&mut Parlour); 4] = [
        &|it| [WhyNot::Begin.into(), column()].into_iter().for_each(|action| it.click(action)),
        &|it| [WhyNot::Begin.into(), column()].into_iter().for_each(|action| it.tap(action)),
        &|it| it.type_text("w4 "),
        &|it| {
            let pad = it.plug_in();
            it.press(pad, GamepadButton::West);
            it.choose(pad, column());
        },
    ];
    for ask in devices {
        let mut parlour = Parlour::playing(Four, THREATENED);
        let Reply::WhyNot(why) = parlour.engine_says(Some("4"), Task::WhyNot) else { panic!() };
        ask(&mut parlour);
        parlour.settle();
        assert!(
            !why.holds() && parlour.shows(&why.text.to_string()) && parlour.moves() == THREATENED
        );
        assert!(parlour.get::<Saves>().unfinished(Four).unwrap().history.helped);
        parlour.key(Key::Escape);
        parlour.play(&["7"]);
        assert!(parlour.moves().starts_with("1727177"));
    }
}

#[test]
fn why_not_asks_about_a_move_that_was_played_on_the_board_as_it_was() {
    for &game in GameId::ALL {
        let mut parlour = Parlour::playing(game, "-");
        let mv = game.start().legal_moves()[0].to_string();
        let Reply::WhyNot(why) = parlour.engine_says(Some(&mv), Task::WhyNot) else { panic!() };
        parlour.play(&[&mv]);
        let moves = parlour.moves();
        parlour.command(WhyNot::Begin);
        parlour.command(WhyNot::LastMove);
        assert!(parlour.shows(&why.text.to_string()) && parlour.get::<Marks>().0 == why.marks);
        assert_eq!(parlour.get::<Vision>().0.as_ref().unwrap().position(), game.start());
        parlour.command(WhyNot::End);
        assert!(parlour.get::<Vision>().0.is_none() && parlour.moves() == moves);
    }
}

#[test]
fn show_me_plays_a_refutation_in_ghosts_a_step_at_a_time_and_puts_it_back() {
    let mut parlour = Parlour::playing(Four, THREATENED);
    parlour.click_at(Vec2::ZERO);
    parlour.type_text("w4 ");
    parlour.settle();
    let (game, discs) = (parlour.turn().game().clone(), parlour.sprites("four/yellow").len());
    parlour.command(Show::Begin);
    assert_eq!(parlour.ghosts(), 1);
    parlour.command(Show::Next);
    assert!(parlour.ghosts() == 2 && parlour.sprites("four/yellow").len() == discs + 1);
    assert!(parlour.get::<Vision>().0.as_ref().unwrap().position().outcome().is_some());
    parlour.command(Show::Previous);
    assert_eq!(parlour.ghosts(), 1);
    parlour.command(Show::PutBack);
    assert!(parlour.ghosts() == 0 && parlour.sprites("four/yellow").len() == discs);
    assert!(*parlour.turn().game() == game && parlour.offers(WhyNot::End));
}

#[test]
fn a_hint_and_a_review_remark_can_be_shown_and_a_new_game_puts_all_back() {
    for &game in GameId::ALL {
        let mut parlour = Parlour::playing(game, "-");
        parlour.type_text("??s");
        assert_eq!((parlour.ghosts(), parlour.moves()), (1, "-".into()));
        parlour.type_text("n");
        assert!(parlour.ghosts() == 0 && parlour.turn().accepts_picks());
    }
    let mut parlour = Parlour::playing(Four, "17271747");
    parlour.press_on("Review");
    parlour.type_text("us");
    assert_eq!((parlour.ghosts(), parlour.moves()), (1, "1727174".into()));
}

#[test]
fn at_the_end_the_owl_says_what_decided_the_game() {
    let mut parlour = Parlour::playing(Four, "-");
    parlour.lose_at_four();
    let player = Some(parlour.turn().position().mover());
    let Reply::Remark { text, .. } = parlour.engine_says(None, Task::Decided { player }) else {
        panic!()
    };
    assert_eq!(parlour.speech().text, text);
}

#[test]
fn a_press_too_many_after_show_me_plays_nothing() {
    let mut parlour = Parlour::playing(Four, "121212");
    parlour.type_text("??s");
    let column = parlour.place_of(Pick(Cell::new(5, 0)));
    parlour.click_at(column);
    parlour.click_at(column);
    parlour.key(Key::Enter);
    assert_eq!((parlour.ghosts(), parlour.moves()), (0, "121212".into()));
}
