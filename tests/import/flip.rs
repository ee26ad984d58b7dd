use owls_parlour::engine::games::GameId::Flip;

use crate::{START, TO_A_PASS, WIPE_OUT, all_give, all_refused};

#[test]
fn move_lists() {
    let texts = [
        "f5d6c3d3c4",
        "F5 D6 C3 D3 C4",
        "f5, D6, c3, D3, c4.",
        "f5-d6-c3-d3-c4",
        "f5; d6; c3; d3; c4;",
        "f5 → d6 → c3 → d3 → c4",
        "Ｆ５Ｄ６Ｃ３Ｄ３Ｃ４",
        "[\"f5\", \"d6\", \"c3\", \"d3\", \"c4\"]",
        "(f5, d6) (c3, d3) (c4)",
        "f5\nd6\nc3\nd3\nc4\n",
        "f5\n\nd6\n\nc3\n\nd3\n\nc4\n",
        "f5 d6\nc3 d3\nc4",
        "f5d6c3\nd3c4",
        "f5d6c\n3d3c4",
        "> f5d6c3\n> d3c4",
        "- f5 d6\n- c3 d3\n- c4",
        "```\nf5d6c3d3c4\n```",
        "f5 d6! c3?! d3 (+2) c4 (-1.5)",
        "f5 then d6 then c3, d3 and c4",
        "Black: f5\nWhite: d6\nBlack: c3\nWhite: d3\nBlack: c4",
        "Ann: f5\nBen: d6\nAnn: c3\nBen: d3\nAnn: c4",
        "B f5 W d6 B c3 W d3 B c4",
    ];
    all_give(Flip, "f5d6c3d3c4", &texts);
}

#[test]
fn numbered_lists() {
    let texts = [
        "1. f5 d6 2. c3 d3 3. c4",
        "1.f5 2.d6 3.c3 4.d3 5.c4",
        "1.f52.d63.c34.d35.c4",
        "1) f5 d6\n2) c3 d3\n3) c4",
        "1: f5 d6\n\n3: c3 d3\n\n5: c4",
        "Move 1: f5\nMove 2: d6\nMove 3: c3\nMove 4: d3\nMove 5: c4",
        "1. f5 1... d6 2. c3 2... d3 3.\nc4",
        "Move\tBlack\tWhite\n1\tf5\td6\n2\tc3\td3\n3\tc4",
        "| # | Dark | Light |\n|---|---|---|\n| 1 | f5 | d6 |\n| 2 | c3 | d3 |\n| 3 | c4 | |",
        "1. f5 0:03 d6 0:10\n2. c3 0:15 d3 0:31\n3. c4 1:02",
        "1. f5 d6\nA quiet start.\n2. c3 d3\n3. c4",
        "1. f5 d6 (1... f6 2. e6) 2. c3 d3 3. c4",
    ];
    all_give(Flip, "f5d6c3d3c4", &texts);
}

#[test]
fn titles_and_notes() {
    let texts = [
        "My game on Tuesday\n\nMoves: f5d6c3d3c4",
        "Club night, table b2\nf5d6c3d3c4",
        "A1 Müller vs Zoë d7, 4 March 2026 :(\nf5d6c3d3c4",
        "Date: 2026-03-04\nTable: b2\nResult: 33-31\nf5d6c3d3c4",
        "1st game\n========\nf5d6c3d3c4\n\nI should have played e6 there.",
        "# f5 f6 was the plan\nf5d6c3d3c4 # the Tiger",
        "f5d6c3d3c4 (the Tiger)",
        "f5d6c3d3c4 - what should I play next?",
        "I played f5 d6 c3 d3 c4",
        "f5d6c3d3c4 White resigns",
        "f5d6c3d3c4 Black wins 40 - 24",
        "f5d6c3d3c4\nThanks!\nSent from my phone",
        "https://example.org/games/17\nf5d6c3d3c4",
    ];
    all_give(Flip, "f5d6c3d3c4", &texts);
}

#[test]
fn passes_written_or_not() {
    let texts = [
        "",
        "--",
        "pa",
        "PASS",
        " ps ",
        " - ",
        " (pass) ",
        " Black passes ",
        "パス",
        " ﾊﾟｽ ",
        "\n--\n",
    ]
    .map(|pass| format!("{TO_A_PASS}{pass}e3"));
    all_give(Flip, &format!("{TO_A_PASS}e3"), &texts.each_ref().map(String::as_str));
    let texts = [
        "1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. -- e3",
        "1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. e3",
        "d3\nc3\nb3\nb2\nf5\na3\na1\nc1\n-\ne3",
    ];
    all_give(Flip, &format!("{TO_A_PASS}e3"), &texts);
    all_give(Flip, WIPE_OUT, &[&format!("{WIPE_OUT} pa pa"), &format!("{WIPE_OUT}\n--")]);
}

#[test]
fn several_games() {
    let texts = [
        "f5d6c3\nf5f6e6f4",
        "f5d6c3 33-31\nf5f6e6f4 20-44",
        "f5d6\nc3\n\nf5f6e6\nf4",
        "1. f5 d6 2. c3\n1. f5 f6 2. e6 f4",
        "1. f5d6c3\n2. f5f6e6f4",
        "Game 1: f5d6c3\nGame 2: f5f6e6f4",
        "Game 1\nf5\nd6\nc3\nGame 2\nf5\nf6\ne6\nf4",
        "[Event \"a\"]\n1. f5 d6 2. c3 *\n\n[Event \"b\"]\n1. f5 f6 2. e6 f4 1/2-1/2",
        "[Event \"a\"]\nf5 d6\nc3\n[Event \"b\"]\nf5 f6\ne6 f4",
        "[Event \"a\"] 1. f5 d6 2. c3 1-0 [Event \"b\"] 1. f5 f6 2. e6 f4 0-1",
        "1 (;GM[Othello]B[f5]W[d6]B[c3];)\n1 (;GM[Othello]B[f5]W[f6]B[e6]W[f4];)",
    ];
    all_give(Flip, "f5d6c3 / f5f6e6f4", &texts);
    all_give(Flip, &format!("{WIPE_OUT} / f5d6c3"), &["e6f4e3f6\ng5d6e7f5\nc5\nf5d6\nc3"]);
    all_give(Flip, "- / f5d6", &["-\nf5d6", "[Event \"a\"]\n*\n[Event \"b\"]\n1. f5 d6 *"]);
}

#[test]
fn pgn_comments_and_variations() {
    let pgn = "% made by hand\n[Event \"Cup [b2]\"]\n[Site \"https://example.org/?moves=c4\"]\n\n\
        1. f5 {or e6,\nor c4} d6 $1 (1... f6 {:)} (1... f4)) ; f6 is sharper\n2. c3 *";
    all_give(Flip, "f5d6c3", &[pgn]);
}

#[test]
fn boards() {
    let board = format!("{START} O");
    let texts = [
        board.clone(),
        format!("{board}; e3:+0; f4:+0;"),
        format!("{}o", START.to_lowercase()),
        format!("Position: {} white", START.replace('X', "*").replace('-', ".")),
    ];
    all_give(Flip, &board, &texts.each_ref().map(String::as_str));
    let rows = (0..8).map(|row| &START[row * 8..][..8]).collect::<Vec<_>>().join(" ");
    let texts = [
        format!("{board} e3f3"),
        format!("{board};E3F3"),
        format!("{board}; e3 f3; % a note"),
        "8/8/8/3pP3/3Pp3/8/8/8 w - - 0 1\ne3 f3".to_owned(),
        "[FEN \"8/8/8/3pP3/3Pp3/8/8/8 w - - 0 1\"]\n\n 1. e3 f3 *".to_owned(),
        format!("{board}\n1. e3 f3"),
        format!("[FEN \"{board}\"]\n[Result \"*\"]\n\n1... e3 2. f3 *"),
        format!("(;GM[Othello]C[fun;)]BO[8 {} O]W[e3/1.0/2]B[f3];)", rows.replace('X', "*")),
    ];
    all_give(Flip, &format!("{board} e3f3"), &texts.each_ref().map(String::as_str));
    all_give(Flip, &format!("{board} / {board}"), &[&format!("{board}\n{board}")]);
}

#[test]
fn nothing_is_dropped_in_silence() {
    all_refused(
        Flip,
        &[
            ("1. f5 d6\n2. c3 h8", "line 2, move 4, h8 flips nothing"),
            (
                "e3f3f4",
                "line 1, move 1, e3 flips nothing; the game seems to be from the mirrored start",
            ),
            ("f5d6c9d3", "line 1, move 3, c9 is not a square"),
            ("f5 d6 c10", "line 1, move 3, c10 is not a square"),
            ("f5 d6 i3", "line 1, move 3, i3 is not a square"),
            ("f5 d6 \u{441}3", "line 1, move 3, \u{441}3 is not a square"),
            ("f5d6c", "line 1, move 3, c is not a square"),
            ("f5 d6 cc", "line 1, move 3, cc is not a move"),
            ("f5 d6 7", "line 1, move 3, 7. is the wrong number"),
            ("f5 d6 oops c3 d3", "line 1, move 3, oops is not a move"),
            ("f5d6\nxx\n", "line 2, move 3, xx is not a move"),
            ("f5d6\nnext came c3", "line 2, move 3, c3 could be a move or part of a note"),
            ("f5 -- d6", "line 1, move 2, pass is not allowed"),
            ("f5\nd6\nc3\nf5", "line 4, move 4, f5 already has a disc"),
            ("1. f5 d6\n2. f5 f6", "line 2, move 3, f5 already has a disc"),
            ("1. f5 d6\n4. c4 d3", "line 2, move 3, 4. is the wrong number"),
            ("f5d6c3d3\nc4f4h8", "line 2, move 7, h8 flips nothing"),
            ("f5d6c3\nf5f6\nf5f4h8", "line 3, move 3, h8 flips nothing"),
            ("f5d6c3\nd3c5", "line 2, move 4, d3 is ambiguous"),
            (&format!("{WIPE_OUT}a1"), "line 1, move 10, a1 comes after the end"),
            ("f5 d6 {c3\nd3", "line 1, this { is never closed"),
            ("[Event \"a\"]\n1. f5 (1. e6", "line 2, this ( is never closed"),
            ("f5d6\n[Event \"b", "line 2, this [ is never closed"),
            ("f5d6\n[Event \"b\"]\n", "line 2, these tags have no moves"),
            ("[FEN \"8/8/8/3Pp3/3pP3/8/8 b\"]\n1. f5", "line 1, a board is 64"),
            (&format!("{} X", &START[1..]), "line 1, a board is 64"),
            (START, "line 1, a board is 64"),
            ("(;GM[Othello]B[f5]W[d6]", "line 1, this (; is never closed"),
            ("(;GM[Othello]B[f5]\nB[d6];)", "line 2, move 2, d6 is given to the wrong side"),
            ("(;GM[Chess]W[e4];)", "line 1, this is a record of \"chess\""),
            ("Nothing to see", "there are no moves"),
            ("", "there are no moves"),
        ],
    );
}

#[test]
fn logistello_games() {
    let text = "+d3-c3+b3-b2+f5-a3+a1-c1-e3: -04 10\n+f5-d6: +12 10\n";
    all_give(Flip, &format!("{TO_A_PASS}e3 / f5d6"), &[text]);
    assert_eq!(crate::details(text), "||||30-34");
    all_refused(Flip, &[("+f5+d6: +00 10", "line 1, move 2, d6 is given to the wrong side")]);
}

#[test]
fn a_link_with_no_moves_is_named() {
    let text = "f5d6c3\nhttps://example.org/game/7\nf5f6e6";
    crate::skips(Flip, text, "f5d6c3 / f5f6e6", &["left out: line 2, this link has no moves"]);
    all_refused(Flip, &[("https://example.org/game/7", "line 1, this link has no moves")]);
}
