use owls_parlour::engine::games::GameId::Four;

use crate::{all_give, all_refused};

const DRAW: &str = "544371246377733255361367224656545126114271";

#[test]
fn digits_and_letters() {
    let texts = [
        "445362",
        "445362.",
        "4 4 5 3 6 2.",
        "4,4,5,3,6,2",
        "4-4-5-3-6-2",
        "[4, 4, 5, 3, 6, 2]",
        "44 53 62",
        "4453 62",
        "ddecfb",
        "D D E C F B",
        "d1 d2 e1 c1 f1 b1",
        "4\n4\n5\n3\n6\n2\n",
        "4\n\n4\n\n5\n\n3\n\n6\n\n2\n",
        "4 4\n5 3\n6 2",
        "Red: 4\nYellow: 4\nRed: 5\nYellow: 3\nRed: 6\nYellow: 2",
        "Red plays column 4, then 4, 5, 3, 6 and 2",
    ];
    all_give(Four, "445362", &texts);
}

#[test]
fn move_numbers_are_not_columns() {
    let texts = [
        "1. 4 4 2. 5 3 3. 6 2",
        "1.4 2.4 3.5 4.3 5.6 6.2",
        "1) d d\n2) e c\n3) f b",
        "1. 44\n2. 53\n3. 62",
        "1. 4 4 2.\n5 3 3. 6\n2",
        "1. d1 d2 2. e1 c1 3. f1 b1 *",
        "Move,Red,Yellow\n1,4,4\n2,5,3\n3,6,2",
        "1\t4\n2\t4\n3\t5\n4\t3\n5\t6\n6\t2",
        "[Event \"Round 5\"]\n\n1. 4 4 {or 3} 2. 5 $2 3 3. 6 2 0-1",
    ];
    all_give(Four, "445362", &texts);
}

#[test]
fn numbers_in_titles_are_not_columns() {
    let titles = [
        "Connect 4",
        "4 in a row",
        "Game 123",
        "Round: 3",
        "Rating: 1456",
        "1st game, 12 May 2026",
        "12 May 2026",
        "2026-03-04 12:35",
        "25/12/2026",
        "Me vs Dad",
        "Dad wins",
        "Dad",
        "Ed and Abe",
        "A bad game",
        "#3",
        "Red wins 3-1",
    ];
    let texts = titles.map(|title| format!("{title}\n445362"));
    all_give(Four, "445362", &texts.each_ref().map(String::as_str));
    all_give(Four, "445362", &["Game 7: 445362", "Ann vs Ben: 445362", "445362 Red wins"]);
    all_give(Four, "1212121", &["1212121 Red wins in 7", "1212121 1-0"]);
}

#[test]
fn solver_links() {
    let texts = [
        "https://solver.example/en/?pos=4453",
        "solver.example/?lang=en&amp;pos=4453#board",
        "Have a look at <https://solver.example/?pos=4453>.",
        "[my game](https://solver.example/?pos=4453)",
        "?pos=4453.",
    ];
    all_give(Four, "4453", &texts);
    all_give(Four, "-", &["https://solver.example/?pos="]);
}

#[test]
fn wrapped_games_and_lists_of_games() {
    for width in [5, 7, 10, 21, 40] {
        let rows: Vec<_> = DRAW.as_bytes().chunks(width).flat_map(str::from_utf8).collect();
        all_give(Four, DRAW, &[&rows.join("\n"), &rows.join("\n\n")]);
    }
    let texts = [
        "4453\n4455",
        "4 4 5 3\n\n4 4 5 5",
        "Game 1\n4453\nGame 2\n4455",
        "1. 4453\n2. 4455",
        "4453 -2\n4455 18",
        "4453 2\n4455 11",
        "?pos=4453 ?pos=4455",
    ];
    all_give(Four, "4453 / 4455", &texts);
    all_give(Four, "1212 / 121", &["1. 1212\n2. 121"]);
    all_give(Four, "1212121 / 44", &["1212121\n44"]);
}

#[test]
fn nothing_is_dropped_in_silence() {
    all_refused(
        Four,
        &[
            ("1111111", "line 1, move 7, 1 is into a full column"),
            ("4\n4\n4\n4\n4\n4\n4", "line 7, move 7, 4 is into a full column"),
            ("12121213", "line 1, move 8, 3 comes after the end"),
            ("1\n2\n1\n2\n1\n2\n1\n3", "line 8, move 8, 3 comes after the end"),
            ("4483", "line 1, move 3, 8 is not a column"),
            ("3 3 0 1", "line 1, move 3, 0 is not a column"),
            ("4 4 5 3 8", "line 1, move 5, 8 is not a column"),
            (
                "[3, 3, 0]",
                "line 1, move 3, 0 is not a column from 1 to 7; if these columns are counted",
            ),
            ("17 445312", "line 1, it is not clear which of the numbers"),
            ("445312 1 1234 56", "line 1, it is not clear which of the numbers"),
            ("17,4,4,5,3", "line 1, it is not clear which of the numbers"),
            ("44531212 1234", "line 1, it is not clear which of the numbers"),
            ("4 2026-03-21 734", "line 1, it is not clear which of the numbers"),
            ("-1, 736", "line 1, it is not clear which of the numbers"),
            ("1234: 44", "line 1, it is not clear which of the numbers"),
            ("4453\n4.45312E+15", "line 2, a spreadsheet took this game for a number"),
            ("112734735125423000000", "line 1, a spreadsheet took this game for a number"),
            ("44x53", "line 1, move 3, x is not a column"),
            ("4 4 x 5", "line 1, move 3, x is not a move"),
            (&"4 ".repeat(20_000), "line 1, this line has over 10000 words"),
            ("ddeh", "line 1, move 4, h is not a column"),
            ("d d e h", "line 1, move 4, h is not a move"),
            ("d1 d3", "line 1, move 2, d3 is not the row"),
            ("4.4.5.3", "line 1, move 1, 4. is the wrong number"),
            ("1. 4 4\n4. 5 3", "line 2, move 3, 4. is the wrong number"),
            ("4 4 5\n3 3 2 1", "line 2, move 4, 3 is ambiguous"),
            ("5443712463\n7773325", "line 2, move 11, 7 is ambiguous"),
            ("Look:\n?pos=448", "line 2, move 3, 8, is not a column"),
            ("?game=flip&moves=f5", "line 1, this is a game of Flip Discs, not of Connect Four"),
        ],
    );
}

#[test]
fn a_score_after_the_moves_is_no_move() {
    let texts =
        ["4453 1", "4453\t-2", "4453 0", "4453 12", "4453,1", "Game 2: 4453 (3)", "7. 4453 1"];
    all_give(Four, "4453", &texts);
    all_give(Four, "44531", &["4 4 5 3 1", "44 53 1", "4,4,5,3,1"]);
    all_give(Four, "7 / 37 / 4453 / 4455", &["7 2\n37 3\n4453 1\n4455"]);
    all_give(Four, "44531212365", &["445 312 123 65", "44531 21236 5"]);
}

#[test]
fn numbers_as_spreadsheets_write_them() {
    all_give(
        Four,
        "1234567",
        &["1234567.0", "1.234.567", "1'234'567", "1.234567E+06", "123. 1234567"],
    );
    all_give(Four, "4453", &["Ed: 4453"]);
}
