//! SGF, GGF and the tags of PGN.

use owls_parlour::engine::games::GameId::{Flip, Four};

use crate::{START, TO_A_PASS, all_give, all_refused, details, skips};

#[test]
fn sgf_as_different_programs_write_it() {
    let texts = [
        "(;FF[4]GM[2]SZ[8];B[fe];W[df];B[cc])",
        "(;FF[4]GM[2]SZ[8]AB[e4][d5]AW[d4][e5]PL[B]RE[Void]B[f5];W[d6];B[c3];)",
        "(;GM[2]\nC[a \\] and (;B[aa\\]) in a comment]\n;B [fe]\n(;W[df];B[cc]LB[aa:1])\n(;W[ff]))",
        "(;GM[Reversi]PB[Fox [the red] (Jr)]B[F5]W[D6]B[C3];)",
    ];
    all_give(Flip, "f5d6c3", &texts);
    for pass in ["B[]", "B[tt]", "B[PA]", ""] {
        let text = format!("(;GM[2];B[dc];W[cc];B[bc];W[bb];B[fe];W[ac];B[aa];W[ca];{pass};W[ec])");
        all_give(Flip, &format!("{TO_A_PASS}e3"), &[&text]);
    }
    all_give(Flip, &format!("XX{} O e3", &START[2..]), &["(;GM[2]AB[aa:ba];W[ec])"]);
    all_give(Flip, &format!("{START} O"), &["(;GM[2]PL[W])"]);
}

#[test]
fn records_give_their_names() {
    let sgf = "(;GM[2]EV[Cup]PC[Hall]PB[Fox \\] “×”]PW[Hare]DT[2026-03-04]RE[W+R];B[fe])";
    assert_eq!(details(sgf), "Fox ] “×”|Hare|Cup|2026-03-04|0-1");
    let ggf =
        "(;GM[Othello]PC[GGS/os]DT[2003.12.15_13:24:03.MST]PB[Fox]PW[Hare]RE[+64.000:r]B[f5];)";
    assert_eq!(details(ggf), "Fox|Hare|GGS/os|2003-12-15|1-0");
    let pgn = "[Event \"?\"]\n[Date \"1999.??.??\"]\n[Black \"Fox \"Red\" [2]\"]\n[White “Hare”]\n\nF5, D6";
    assert_eq!(details(pgn), "Fox \"Red\" [2]|Hare||1999|");
}

#[test]
fn a_game_on_another_board_is_left_out() {
    let text = "2 (;GM[Othello]TY[s8r4]B[f5];)(;GM[Othello]TY[10]B[g6];)\n(;GM[1]SZ[19];B[pd])\n\
        (;GM[Othello]TY[8a]B[f5];)\n(;GM[2]SZ[6];B[cb])\n(;GM[Othello]B[e6];)";
    let said = [
        "left out: line 1, this game is on a board of size 10",
        "left out: line 2, this is a record of \"go\"",
        "left out: line 3, this is a record of \"anti-othello\"",
        "left out: line 4, this game is on a board of size 6",
    ];
    skips(Flip, text, "f5 / e6", &said);
    let pgn =
        "[Event \"a\"]\n[Variant \"Othello\"]\n1. f5\nd6 *\n[Event \"b\"]\n[Event \"c\"]\n1. 4 *";
    skips(Four, pgn, "4", &["left out: line 2, this is a game of Flip Discs", "left out: line 5,"]);
    all_refused(Four, &[("1 (;GM[Othello]B[f5];)", "line 1, this is a game of Flip Discs")]);
}

#[test]
fn a_damaged_record_is_refused() {
    all_refused(
        Flip,
        &[
            ("(;GM[2];B[fe];W[df", "line 1, this [ is never closed"),
            ("(;GM[Othello]B[f5]\n(;GM[Othello]B[f5];)", "line 1, this (; is never closed"),
            ("(;GM[Othello]B[f5]Wd6];)", "line 1, \"Wd6]\" is out of place"),
            ("(;GM[2];B[fe];AB[aa])", "line 1, this record puts discs on the board"),
            ("(;GM[2];B[fe];W[])", "line 1, move 2, pass is not allowed"),
            (
                "(;GM[2];B[ec])",
                "line 1, move 1, e3 flips nothing; the game seems to be from the mirrored",
            ),
            (
                "[Event \"a\"]\n1. f5 {cut\n[Event \"b\"]\n1. f5 {ok} d6 *",
                "line 2, this { is never closed",
            ),
        ],
    );
}
