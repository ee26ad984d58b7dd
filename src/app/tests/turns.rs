//! What breaks in games like this: late replies, passes, double clicks and ends of games.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};
use owls_parlour::engine::game::{Cell, Game, Verdict};
use owls_parlour::engine::games::GameId::{self, Flip, Four, Isolate};
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::protocol::{Reply, Request, Task, answer};
use owls_parlour::engine::search::Control;

use super::harness::Parlour;
use super::names::*;
use super::{DRAWN_FLIP, DRAWN_FOUR, FOUR_PASSES, FULL_FOUR, WON_ISOLATE};

const OPENINGS: [(GameId, &str); 3] = [(Flip, "f5"), (Four, "4"), (Isolate, "d2xa4")];

impl Parlour {
    /// Every picture on the board that can be seen, and where.
    pub fn sprites(&mut self, prefix: &str) -> Vec<(&'static str, [i32; 2])> {
        let world = self.app.world_mut();
        let mut poses = world.query::<&Pose>();
        let seen =
            poses.iter(world).filter(|it| it.picture.starts_with(prefix) && it.tint.alpha() > 0.0);
        let mut sprites: Vec<_> =
            seen.map(|it| (it.picture, it.at.round().as_ivec2().into())).collect();
        sprites.sort_unstable();
        sprites
    }

    fn sleeps(&self) -> bool {
        let mode = self.get::<WinitSettings>().focused_mode;
        matches!(mode, UpdateMode::Reactive { wait, .. } if wait.as_secs() > 60)
    }

    pub fn lose_at_four(&mut self) {
        self.script(&["7", "7", "7", "7"]);
        self.play(&["1", "2", "1", "2"]);
    }
}

#[test]
fn a_late_reply_never_lands_and_its_search_is_stopped() {
    for (game, mv) in OPENINGS {
        for way_out in ["u", "n", "leave"] {
            let mut parlour = Parlour::playing(game, "-");
            parlour.searches().held = true;
            parlour.type_move(mv);
            assert_eq!(parlour.searches().pending.len(), 1);
            if way_out == "leave" {
                parlour.key(Key::Escape);
                parlour.click(Setup(game));
                parlour.click(NewGame(game));
            } else {
                parlour.type_text(way_out);
            }
            assert_eq!(parlour.searches().stops, 1);
            parlour.searches().held = false;
            parlour.wait(2.0);
            assert_eq!(parlour.moves(), "-", "{game} after {way_out}");
        }
    }
}

#[test]
fn ten_quick_undos_during_animations_leave_the_view_equal_to_the_history() {
    for (game, mv) in OPENINGS {
        let mut parlour = Parlour::playing(game, "-");
        parlour.click_at(Vec2::ZERO);
        let start = parlour.sprites(game.id());
        for _ in 0..10 {
            parlour.type_move(mv);
            assert_ne!(parlour.sprites(game.id()), start);
            parlour.type_text("u");
        }
        parlour.click_at(Vec2::ZERO);
        assert_eq!((parlour.moves(), parlour.sprites(game.id())), ("-".into(), start));
    }
}

#[test]
fn an_animation_ends_where_a_jump_would_have_put_things() {
    for (game, mv) in OPENINGS {
        let mut parlour = Parlour::playing(game, "-");
        parlour.play(&[mv]);
        parlour.wait(2.0);
        let animated = parlour.sprites(game.id());
        parlour.type_text("ur");
        assert_eq!(parlour.sprites(game.id()), animated);
    }
}

#[test]
fn undoing_a_loss_withdraws_it_and_the_board_takes_input_again() {
    let mut parlour = Parlour::playing(Four, "-");
    parlour.lose_at_four();
    let losses = |it: &Parlour| {
        (it.get::<Saves>().tally(Four, None).losses, it.get::<Visit>().count(Verdict::Loss))
    };
    assert_eq!(losses(&parlour), (1, 1));
    parlour.chord(KeyCode::ControlLeft, Key::Character("z".into()));
    assert_eq!(losses(&parlour), (0, 0));
    parlour.type_move("7");
    assert_eq!(parlour.moves(), "1727177");
}

#[test]
fn a_win_is_final_counts_with_help_and_its_last_press_does_not_play_again() {
    let mut parlour = Parlour::playing(Four, "-");
    parlour.script(&["7", "7", "6"]);
    parlour.play(&["1", "1", "1"]);
    parlour.type_text("?");
    parlour.type_move("1");
    parlour.key(Key::Enter);
    parlour.type_text("u");
    assert_eq!(parlour.moves(), "1717161");
    assert!(parlour.shows("You win (with help)") && parlour.shows("1 win"));
    let saves = parlour.get::<Saves>();
    assert_eq!((saves.tally(Four, None).wins_with_help, saves.best_visit()), (1, 1));

    parlour.wait(1.0);
    assert_eq!(parlour.focus(), PlayAgain.into());
    parlour.key(Key::Enter);
    assert_eq!(parlour.moves(), "-");
    assert!(parlour.shows("1 win"));
}

#[test]
fn a_double_click_is_one_move_even_with_two_players() {
    for game in [Flip, Four, Isolate] {
        let mut parlour = Parlour::at_menu();
        parlour.set(|settings| settings.game_mut(game).two_players = true);
        parlour.click(Setup(game));
        parlour.click(NewGame(game));
        parlour.wait(0.5);
        for cell in parlour.some_move() {
            let place = parlour.place_of(Pick(cell));
            parlour.click_at(place);
            parlour.click_at(place);
        }
        parlour.settle();
        assert_eq!((parlour.turn().history().ply(), &parlour.get::<Note>().0), (1, &None));
    }
}

#[test]
fn four_passes_are_each_announced_and_one_undo_crosses_them_all() {
    let (start, ending) = FOUR_PASSES.split_at(FOUR_PASSES.len() - 12);
    let mut parlour = Parlour::playing(Flip, start);
    parlour.script(&["a8", "a2", "a1", "e1", "h1"]);
    parlour.type_move(&ending[..2]);
    let mut shown = vec![];
    while !parlour.is_over() {
        parlour.frames(1);
        shown.push(parlour.turn().history().ply());
    }
    // Each of the computer's moves stays on the board for over a second.
    let stays: Vec<_> = shown.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
    assert!(stays.len() == 6 && stays[1..5].iter().all(|&frames| frames > 20), "{stays:?}");
    let passes = parlour.announcements().into_iter().filter(|line| line.contains("must pass"));
    assert_eq!(passes.count(), 4);
    parlour.type_text("u");
    assert_eq!(parlour.moves(), start);
}

#[test]
fn when_the_computer_passes_the_player_moves_again() {
    let mut parlour = Parlour::playing_as("second", Flip, "d3c3b3b2f5a3a1");
    parlour.play(&["c1"]);
    assert!(parlour.shows("The computer must pass, so you play again."));
    parlour.type_move("e3");
    assert_eq!(parlour.moves(), "d3c3b3b2f5a3a1c1e3");
}

#[test]
fn the_last_empty_cell_can_win() {
    let mut parlour = Parlour::playing_as("second", Four, &FULL_FOUR[..41]);
    parlour.play(&["2"]);
    assert!(parlour.shows("You win"));
}

#[test]
fn every_disc_of_two_winning_lines_is_outlined() {
    let mut parlour = Parlour::playing(Four, "235524214334");
    parlour.play(&["2"]);
    assert_eq!(parlour.sprites("marks/ring").len(), 7);
}

#[test]
fn a_draw_shows_in_the_banner_the_owls_line_and_the_tally() {
    for (game, moves) in [(Flip, DRAWN_FLIP), (Four, DRAWN_FOUR)] {
        let mut parlour = Parlour::playing(game, "-");
        let line = Line::parse(game.start(), moves).unwrap();
        let (mine, theirs): (Vec<_>, Vec<_>) =
            line.choices().partition(|it| it.1.mover().index() == 0);
        parlour.searches().script = theirs.iter().map(|it| it.2.to_string()).collect();
        for (.., mv) in mine {
            parlour.play(&[&mv.to_string()]);
        }
        assert!(parlour.status().starts_with("It is a draw"));
        assert!(parlour.speech().text.to_string().contains("draw"));
        assert_eq!(parlour.get::<Saves>().tally(game, None).draws, 1);
    }
}

#[test]
fn a_hint_that_comes_after_the_move_is_dropped() {
    for (game, mv) in OPENINGS {
        let mut parlour = Parlour::playing(game, "-");
        parlour.searches().held = true;
        parlour.key(Key::F1);
        parlour.type_move(mv);
        parlour.searches().held = false;
        parlour.frames(3);
        assert!(!parlour.speech().is_advice && !parlour.turn().history().helped, "{game}");
    }
}

#[test]
fn a_hint_marks_its_squares_and_plays_nothing_and_hints_off_removes_it() {
    let mut parlour = Parlour::playing(Four, "121212");
    parlour.type_text("??");
    let line = parlour.speech().text.clone();
    assert!(parlour.shows(&line.to_string()) && parlour.sprites("marks/tick").len() == 1);
    assert_eq!(parlour.moves(), "121212");

    parlour.set(|settings| settings.game_mut(Four).hints = false);
    parlour.type_text("?");
    assert!(!parlour.shows(&line.to_string()) && parlour.sprites("marks/tick").is_empty());
    assert!(!parlour.offers(AskHint) && !parlour.offers(Log));
    parlour.announcements();
    parlour.script(&["6"]);
    parlour.play(&["7"]);
    assert!(
        parlour
            .announcements()
            .iter()
            .all(|line| !line.contains("The computer ") || line.contains("wins"))
    );
    parlour.wait(1.0);
    assert_eq!(parlour.sprites("four/last").len(), 1);
}

#[test]
fn during_a_long_search_the_window_is_alive_drops_input_and_can_be_left() {
    let mut parlour = Parlour::playing(Four, "-");
    parlour.searches().held = true;
    parlour.type_move("4");
    parlour.wait(12.0);
    assert!(parlour.shows("The computer is thinking") && !parlour.sleeps());
    assert_eq!(parlour.sprites("owl/wings-think").len(), 1);
    parlour.type_move("1");
    parlour.searches().held = false;
    parlour.settle();
    assert_eq!(parlour.moves().len(), 2);

    parlour.searches().held = true;
    parlour.type_move("4");
    parlour.key(Key::Escape);
    assert!(parlour.is_at_menu());
}

#[test]
fn a_failed_search_is_told_of_and_can_be_repeated() {
    let mut parlour = Parlour::playing(Four, "-");
    parlour.searches().failure = Some("no worker".into());
    parlour.play(&["4"]);
    assert!(parlour.shows("no worker"));
    parlour.click(ThinkAgain);
    parlour.settle();
    assert_eq!(parlour.moves().len(), 2);
}

#[test]
fn a_refused_move_says_why_and_keeps_the_turn() {
    let cases = [
        (Flip, "-", "a1", "a1 would flip nothing"),
        (Flip, "-", "d4", "d4 already has a disc"),
        (Four, "111111", "1", "Column 1 is full"),
        (Isolate, "-", "d4", "d4 is too far"),
        (Isolate, "-", "d1", "must take a step"),
        (Isolate, "-", "d2xd7", "A penguin is standing on d7"),
        (Isolate, "d2xa1 d6xd3", "d3", "d3 has already sunk"),
    ];
    for (game, moves, attempt, cause) in cases {
        let mut parlour = Parlour::playing(game, moves);
        parlour.play(&[attempt]);
        assert!(parlour.shows(cause) && parlour.moves() == moves, "{cause}");
    }
}

#[test]
fn between_step_and_removal_the_sea_is_dark_and_undo_takes_back_only_the_step() {
    let mut parlour = Parlour::playing(Isolate, "d2xa1 d6xg7");
    let shade = |it: &mut Parlour| it.sprites("").iter().filter(|it| it.0.is_empty()).count();
    parlour.play(&["d3"]);
    assert_eq!(parlour.turn().draft(), Some(Cell::new(3, 4)));
    assert!(parlour.shows("now sink a tile") && shade(&mut parlour) == 1);
    parlour.type_text("u");
    assert_eq!((parlour.turn().draft(), parlour.moves()), (None, "d2xa1 d6xg7".into()));
    assert_eq!(shade(&mut parlour), 0);
}

#[test]
fn the_winning_penguin_cheers_and_the_other_slumps() {
    let (start, last) = WON_ISOLATE.rsplit_once(' ').unwrap();
    let mut parlour = Parlour::playing(Isolate, start);
    parlour.play(&[last]);
    parlour.wait(2.0);
    for picture in ["isolate/blue-cheer", "isolate/crested-slump", "owl/wings-cheer"] {
        assert_eq!(parlour.sprites(picture).len(), 1, "{picture}");
    }
}

#[test]
fn with_a_seed_the_computer_plays_and_announces_what_the_engine_gives() {
    for (game, mv) in OPENINGS {
        let mut parlour = Parlour::playing(game, "-");
        parlour.announcements();
        parlour.play(&[mv]);
        let request =
            Request { game, moves: mv.into(), task: Task::Move { level: Level::Low, seed: 1 } };
        let Ok(Reply::Advice(reply)) = answer(&request, &Control::default()) else { panic!() };
        let heard = parlour.announcements();
        let [.., own, theirs, line] = &heard[..] else { panic!("{heard:?}") };
        assert!(
            own.ends_with(mv) && theirs.ends_with(&reply.mv) && *line == reply.text.to_string(),
            "{heard:?}"
        );
    }
}

#[test]
fn left_alone_it_sleeps_and_unfocused_it_sleeps_at_once() {
    let mut parlour = Parlour::playing(Isolate, "-");
    parlour.wait(2.0);
    assert!(!parlour.sleeps());
    parlour.wait(7.0);
    assert!(parlour.sleeps() && parlour.sprites("owl/lids").is_empty());
    parlour.key(Key::ArrowUp);
    assert!(!parlour.sleeps());
    parlour.app.world_mut().get_mut::<Window>(parlour.window).unwrap().focused = false;
    parlour.wait(0.5);
    assert!(parlour.sleeps());
}
