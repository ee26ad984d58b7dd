use owls_parlour::engine::game::{Game, Refusal, Side};
use owls_parlour::engine::games::GameId::{self, Flip, Four, Isolate};
use owls_parlour::engine::line::Line;
use proptest::prelude::*;

use crate::support::{FOUR_PASSES, any_game, line, random_line, seeded};

fn refusal(game: GameId, moves: &str) -> String {
    Line::parse(game.start(), moves).unwrap_err().to_string()
}

#[test]
fn capitals_spaces_and_a_byte_order_mark_are_read() {
    assert_eq!(line(Flip, "\u{feff} F5 d6\tC3\r\n").to_string(), "f5d6c3");
    assert_eq!(line(Four, " 4 4 53 ").to_string(), "4453");
    assert_eq!(line(Isolate, "D2XD6   c6xd3").to_string(), "d2xd6 c6xd3");
}

#[test]
fn a_dash_is_the_game_with_no_moves() {
    for &game in GameId::ALL {
        assert_eq!(line(game, "-"), Line::new(game.start()));
        assert_eq!(Line::new(game.start()).to_string(), "-");
    }
}

#[test]
fn a_refusal_names_the_move_and_the_cause() {
    assert_eq!(refusal(Flip, "f5d6c3d3c4f4c9"), "move 7, c9, is not a square");
    assert_eq!(refusal(Four, "12121213"), "move 8, 3, comes after the end of the game");
    assert!(refusal(Isolate, "d2xd6 d6xa1").starts_with("move 2, d6xa1, "));
    assert!(refusal(Flip, &"z".repeat(50_000)).len() < 100);
}

#[test]
fn passes_are_recorded_but_not_written_or_numbered() {
    let game = line(Flip, FOUR_PASSES);
    let passes: Vec<_> = (0..100).filter(|&ply| game.is_pass(ply)).collect();
    assert_eq!(passes, [56, 58, 60, 62]);
    assert!(passes.iter().all(|&ply| game.positions()[ply].mover() == Side::First));
    assert_eq!(game.choices().count(), 60);
    assert_eq!(game.to_string(), FOUR_PASSES);
    assert!(refusal(Flip, &format!("{FOUR_PASSES}a1")).starts_with("move 61, a1, "));
}

#[test]
fn a_board_whose_side_must_pass_starts_with_the_pass() {
    let board = format!("OX{} X", "-".repeat(62));
    let game = line(Flip, &format!("{board} c1"));
    assert!(game.is_pass(0));
    assert_eq!(game.prefix(0).position().mover(), Side::Second);
    assert_eq!(game.to_string(), format!("{board} c1"));
}

#[test]
fn the_answer_on_a_line_of_a_test_set_is_not_played() {
    for (text, moves) in [
        ("2344122172 1", "2344122172"),
        ("4453\t-2", "4453"),
        ("4453 0", "4453"),
        ("4453 12", "4453"),
        ("47 4", "47"),
        ("4 -1", "4"),
        ("4 4 5 3 1", "44531"),
        ("4453 62", "445362"),
        ("44 5", "445"),
        ("7 2", "72"),
    ] {
        assert_eq!(line(Four, text).to_string(), moves, "{text}");
    }
    let board = format!("-XO{} X", "-".repeat(61));
    for tail in [";", "; D1:+64;", ";d1:+64; a1:-2; % a note", "; +64"] {
        assert_eq!(line(Flip, &format!("{board}{tail}")).to_string(), board, "{tail}");
    }
    for tail in [";D1", "; d1;"] {
        assert_eq!(line(Flip, &format!("{board}{tail}")).to_string(), format!("{board} d1"));
    }
}

#[test]
fn a_move_of_another_game_is_refused() {
    let column = Four.start().legal_moves()[0];
    assert_eq!(line(Flip, "f5").push(column), Err(Refusal("refusal.other-game")));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn canonical_text_reads_back(game in any_game(), seed: u64, moves in 0..70_usize) {
        let played = random_line(game, seed, moves);
        prop_assert_eq!(line(game, &played.to_string()), played);
    }

    #[test]
    fn no_prefix_rests_on_a_pass(seed: u64) {
        let played = random_line(Flip, seed, 60);
        for plies in 0..played.moves().len() + 2 {
            let prefix = played.prefix(plies);
            prop_assert!(prefix.position().forced_pass().is_none());
            prop_assert!(played.moves().starts_with(prefix.moves()));
        }
    }

    #[test]
    fn any_text_is_read_or_refused(game in any_game(), text in "[a-h1-9xoXO é\u{130};-]{0,70}") {
        match Line::parse(game.start(), &text) {
            Ok(read) => prop_assert_eq!(line(game, &read.to_string()), read),
            Err(cause) => prop_assert!(!cause.is_empty()),
        }
    }
}
