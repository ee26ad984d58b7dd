//! A damaged game is named, no part of it is kept, and the others are.

use owls_parlour::engine::games::GameId::{Flip, Four, Isolate};

use crate::{WIPE_OUT, parts, skips};

#[test]
fn in_a_list() {
    let said = ["damaged: line 2, move 3,"];
    for bad in ["f5d6h8", "f5d6c9d3", "f5 d6 oops"] {
        skips(Flip, format!("f5f6e6\n{bad}\n{WIPE_OUT}"), &format!("f5f6e6 / {WIPE_OUT}"), &said);
    }
    skips(Flip, "f5f6e6\nh8f5d6\nf5f4e3", "f5f6e6 / f5f4e3", &["damaged: line 2, move 1,"]);
    skips(Four, "4453\n448\n4455", "4453 / 4455", &said);
    skips(Four, "4453 1\n440 2\n4455 -1", "4453 / 4455", &said);
    skips(Isolate, "d2xd6 c6xd3\nd2xd6 c6xd3 a1xa2\nd2xa1", "d2xd6 c6xd3 / d2xa1", &said);
    skips(Four, "id,moves\n1,448\n2,44", "44", &said);
}

#[test]
fn in_a_game_of_several_lines() {
    skips(Flip, "f5d6c3\nd3c4h8\n\nf5f6e6", "f5f6e6", &["damaged: line 2, move 6,"]);
    skips(Four, "5443712463\n7778325536\n1367\n\n44", "44", &["damaged: line 2, move 14,"]);
    skips(Four, "1. 4 4\n2. 5 x\n3. 6 2\n1. 3 3", "33", &["damaged: line 2, move 4,"]);
    skips(Four, "4\n8\n5\n\n3\n3", "33", &["damaged: line 2, move 2,"]);
}

#[test]
fn in_records() {
    let pgn = |moves| format!("[Event \"a\"]\n{moves}\n[Event \"b\"]\n1. e6 *");
    for bad in ["1. f5 h8\n2. c3 d3 *", "1. f5 {cut\n2. c3", "1. f5 d\n2. c3 d3 *"] {
        skips(Flip, pgn(bad), "e6", &["damaged: line 2,"]);
    }
    for bad in ["B[f5]W[h8];)", "B[f5]W[d", "B[f5]"] {
        skips(
            Flip,
            format!("(;GM[Othello]{bad}\n(;GM[Othello]B[e6];)"),
            "e6",
            &["damaged: line 1,"],
        );
    }
}

#[test]
fn a_list_counted_from_zero_gives_no_games() {
    let cause = parts(Four, "3302\n3324\n0011", true).unwrap_err();
    assert!(cause.contains("counted from 0"), "{cause}");
}
