use owls_parlour::engine::games::GameId::{Flip, Four, Isolate};

use crate::{START, WIPE_OUT, all_give, all_refused, details, skips};

const LONG: &str = "5443712463777332";

#[test]
fn a_header_names_the_column() {
    let texts = [
        "id,red,yellow,rating,moves\n1,Ed,Abe,1234,4453\n2,Ed,Abe,1235,44",
        "Moves;Winner\n4453;1\n44;2\n;\n;",
        "Club night,,\n,,\nGame Id\tMove List\tTime\n1234567\t4453\t1712345671\n\n7\t44\t1",
        "sep=;\n# Exported: 2026-03-04\n\"game\";\"moves\";\n\"a;b\";\"4.453\";\n\"c\nd\";\"44.0\";",
        "```csv\ngame, moves\nfirst, 4 4 5 3\ngame, moves\nsecond, dd\n```",
        "| Game | Moves |\n|---|---|\n| 12 | 4453 |\n| 13 | 44 |",
        "name,rating,moves\n-,-,-\nFox,1234,4,4,5,3\nHare,1234,4,4",
        "id,move1,move2,move3,move4\n17,4,4,5,3\n23,4,4,,",
        "game,ply,column,seconds\n7,0,4,1\n7,1,4,2\n7,2,5,3\n7,3,3,1\n9,0,4,1\n9,1,4,1",
        "Move,Red,Yellow,Seconds\n1,4,4,2\n2,5,3,6\n1,4,4,1",
        "game,winner\n4453,1\n44,2",
        "Moves,6\nClub moves,March,\nid,winner,moves\n12,1,4453\n15,2,44",
        "id moves\n15 4453\n17 44",
    ];
    all_give(Four, "4453 / 44", &texts);
    all_give(Four, LONG, &[&format!("moves,record\n16,{LONG}")]);
    let texts = [
        "Black,White,Opening,Moves,Next\nb2,a1,f5d6,f5 d6 c3,d3\nFox,Hare,f5,F5,d6",
        "moves,transcript\n3,f5d6c3\n1,f5",
        "Nr;Partie;Ergebnis\n1;f5d6c3;33-31\n2;f5;20-44",
        "no,move,best\n1,f5,d6\n2,d6,c3\n3,c3,d3\n1,f5,e6",
    ];
    all_give(Flip, "f5d6c3 / f5", &texts);
    all_give(Flip, &format!("{START} O e3"), &[&format!("board,side,moves\n{START},O,e3")]);
    all_give(Isolate, "d2xd6 c6xd3 / d2xa1", &["id,moves\n4,d2xd6 c6xd3\n5,d2xa1"]);
}

#[test]
fn without_a_header_the_cells_show_it() {
    let texts = [
        format!("1234,Ed,{LONG},2\n1235,Abe,44,1"),
        format!("1234 {LONG} 2\n1235 44 1"),
        format!("{LONG} 8 Fox Hare\n44 -8 Hare Fox"),
    ];
    all_give(Four, &format!("{LONG} / 44"), &texts.each_ref().map(String::as_str));
    all_give(
        Four,
        "4453 / 44",
        &[
            "4453,1\n44,2",
            "4,4,5,3 | 1 | Fox\n4,4 | 2 | Hare",
            "4 4 5 3;1;8:20\n4 4;2;9:00",
            "1\t4 4 5 3\n5\t4 4",
            "12,4453\n13,44",
            "Ed,Abe,4453\nAbe,Ed,44",
        ],
    );
    all_give(Four, "4453 / 445566", &["Fox 4453\nMole 445566"]);
    let text = format!("1234567,{WIPE_OUT},b2,1\n1234568,f5d6,Fox,-1");
    all_give(Flip, &format!("{WIPE_OUT} / f5d6"), &[&text]);
    all_refused(Four, &[(&text, "line 1, this is a game of Flip Discs")]);
}

#[test]
fn a_list_with_commas_is_no_table() {
    let texts = [
        "f5 d6 c3, d3 c4",
        "Round 1, moves\nf5d6c3d3c4, well played",
        "Round 1, moves\nf5d6c3d3c4\nRound 2, moves\nRound 3, moves",
        "f5d6c3, then d3, c4",
        "Fox, f5 d6 c3\nd3 c4",
        "My moves, today\nf5,d6\nc3,d3\nc4",
    ];
    all_give(Flip, "f5d6c3d3c4", &texts);
    all_give(
        Four,
        "445362",
        &[
            "44,53,62",
            "Round 1, moves\n4,4,5,3,6,2",
            "4 4 5 3 6 2\nFox, moves\nwell, played",
            "445,362",
            "Fox,Hare\n4,4\n5,3\n6,2",
            "Fox, 1456\n\n445362",
        ],
    );
}

#[test]
fn names_dates_and_results_come_along() {
    let text =
        "Event,Date,Black Player,white_name,Result,Moves\nCup,2026.3.4,\"Fox, Jr\",Hare,1-0,f5";
    assert_eq!(details(text), "Fox, Jr|Hare|Cup|2026-03-04|1-0");
    assert_eq!(details("yellow,red,moves\nHare,Fox,1212121"), "Fox|Hare|||1-0");
}

#[test]
fn a_row_that_is_no_game_is_named() {
    let text = "game,moves\nfirst,4453\nsecond,\nthird,forfeit\nTotal,4453";
    let said = [
        "left out: line 3, this game has no",
        "left out: line 4,",
        "left out: line 5, this row is a total",
    ];
    skips(Four, text, "4453", &said);
}

#[test]
fn no_other_cell_becomes_moves() {
    all_refused(
        Four,
        &[
            ("game,moves\nfirst,4.45312E+15", "line 2, a spreadsheet took this game for a number"),
            ("game;moves\n\nfirst;4,45312E+15", "line 3, a spreadsheet took"),
            ("1234,4.45312E+15", "line 1, a spreadsheet took"),
            ("1234,4453", "line 1, it is not clear which column"),
            ("1234567,44583", "line 1, it is not clear which column"),
            ("id,rating\n1,1234", "line 2, it is not clear which column"),
            (
                "name,rating,moves\nFox, Jr,1234,4453",
                "line 2, this row has 4 cells and the table has 3",
            ),
            ("id,moves,rating\n4453,1234", "line 2, this row has 2 cells"),
            ("moves,name\n4453,\"Fox\n4455,Hare\n", "line 2, this \" is never closed"),
            ("id,moves\n1,4453\n2,3302", "line 3, move 3, 0 is not a column"),
            ("ply,column\n1,4\n2,4\n\n3,8", "line 5, move 3, 8 is not a column"),
        ],
    );
}
