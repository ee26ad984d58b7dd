//! What a paste does, with no game named. The other modules check `detect` on all that they read.

use owls_parlour::engine::games::GameId::{Flip, Four, Isolate};
use owls_parlour::engine::import;

use crate::{all_give, detect};

#[test]
fn the_parlours_own_links() {
    all_give(Flip, "f5d6", &["https://owl.example/play/?game=flip&level=hard&moves=f5d6"]);
    all_give(Four, "4453", &["file:///owl/index.html?moves=4453&game=four", "?moves=4453"]);
    let links = ["+", "%20"].map(|space| format!("?game=isolate&moves=d2xd6{space}c6xd3"));
    all_give(Isolate, "d2xd6 c6xd3", &links.each_ref().map(String::as_str));
    all_give(Isolate, "-", &["https://owl.example/?game=isolate", "?game=isolate&moves=-"]);
    let board = format!("-XO{} O", "-".repeat(61));
    all_give(Flip, &board, &[&format!("?game=flip&moves={}", board.replace(' ', "%20"))]);
}

#[test]
fn a_fault_is_told_in_the_words_of_the_likeliest_game() {
    for (text, start) in [
        ("f5 d6 c3 h8", "line 1, move 4, h8 flips nothing"),
        ("h8", "line 1, move 1, h8 flips nothing"),
        ("4444444", "line 1, move 7, 4 is into a full column"),
        ("8", "line 1, move 1, 8 is not a column"),
        ("d5xd6", "line 1, move 1, d5xd6 is too far"),
        ("?game=isolate&moves=d5xd6", "line 1, move 1, d5xd6, is too far"),
        ("?game=chess&moves=e4", "line 1, this is a record of \"chess\""),
        ("Hello there", "there are no moves"),
        ("-", "this could be a game of"),
    ] {
        let cause = detect(text).unwrap_err();
        assert!(cause.starts_with(start), "{text}: {cause}");
    }
}

#[test]
fn the_preferred_game_only_breaks_a_tie() {
    let game =
        |text: &str| import::open(&text.as_bytes().to_vec().into(), Some(Four)).unwrap().game();
    assert_eq!([game("-"), game("f5d6")], [Four, Flip]);
}

#[test]
fn games_after_a_long_preface_are_found() {
    let text = "Some words about our club.\n".repeat(4000) + "4453";
    assert_eq!(detect(text), Ok((Four, "4453".to_owned())));
}
