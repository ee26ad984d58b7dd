use owls_parlour::engine::game::Cell;
use owls_parlour::engine::games::AnyPosition;
use owls_parlour::engine::games::GameId::{Flip, Four};
use proptest::prelude::*;

use crate::support::{line, random_line, seeded};
use crate::{START, all_give, all_refused, detect, read};

const GAME: &str = "44536";

/// The rack after `moves`, with `signs` for a gap, Red and Yellow, and each row in a `frame`.
fn rack(moves: &str, signs: [&str; 3], frame: fn(usize, &[&str]) -> String) -> String {
    let AnyPosition::Four(rack) = line(Four, moves).position() else { unreachable!() };
    let sign = |column, row| signs[rack.at(Cell::new(column, row)).map_or(0, |it| it.index() + 1)];
    let row =
        |row| frame(6 - usize::from(row), &(0..7).map(|it| sign(it, row)).collect::<Vec<_>>());
    (0..6).map(|at| row(at) + "\n").collect()
}

fn spaced(_: usize, cells: &[&str]) -> String {
    cells.join(" ")
}

fn uci(moves: &str) -> String {
    let rows = rack(moves, ["b", "x", "o"], |_, cells| cells.concat());
    let cell = |at: usize| &rows.lines().nth(5 - at % 6).unwrap()[at / 6..][..1];
    (0..42).map(cell).collect::<Vec<_>>().join(",") + ",win\n"
}

#[track_caller]
fn has_discs_of(moves: &str, text: &str) {
    let (game, found) = detect(text).unwrap_or_else(|cause| panic!("{text}{cause}"));
    assert_eq!(line(game, &found).position(), line(Four, moves).position(), "{text}");
}

#[test]
fn racks_in_letters_and_emoji() {
    let tight = |_, cells: &[&str]| cells.concat();
    let barred =
        |_, cells: &[&str]| format!("| {} |\n+---+---+---+---+---+---+---+", cells.join(" | "));
    for text in [
        rack(GAME, [".", "X", "O"], spaced) + "1 2 3 4 5 6 7",
        "Look!\n1234567\n".to_owned() + &rack(GAME, ["-", "r", "y"], tight) + "Yellow to move",
        rack(GAME, [".", "R", "Y"], |row, cells| format!("{row} {}\n", cells.join(" ")))
            + "a b c d e f g",
        rack(GAME, [" ", "X", "O"], barred) + "  0   1   2   3   4   5   6",
        rack(GAME, ["0", "1", "2"], barred),
        rack(GAME, ["0", "1", "2"], |_, cells| format!("[{}]", cells.join(", "))),
        rack(GAME, ["_", "X", "O"], tight) + "-------\n\n1234567",
        "1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣\n".to_owned() + &rack(GAME, ["⚪", "🔴", "🟡"], tight),
        rack(GAME, ["⚫️", "🔴", "🔵"], spaced),
        rack(GAME, [":white_circle:", ":red_circle:", ":yellow_circle:"], tight),
        rack(GAME, ["🌊", "🦊", "🐇"], tight) + "1234567",
        format!("{GAME}\n") + &rack(GAME, [".", "X", "O"], spaced),
        rack(GAME, [".", "X", "O"], spaced) + "^\nColumns: 1 2 3 4 5 6 7",
        uci(GAME).trim().rsplit(',').collect::<Vec<_>>().join(","),
        uci(GAME),
    ] {
        has_discs_of(GAME, &text);
    }
    has_discs_of("-", &(rack("-", [".", "X", "O"], spaced) + "1 2 3 4 5 6 7"));
    let two = rack("4", [".", "X", "O"], spaced) + "\n" + &rack("44", [".", "X", "O"], spaced);
    all_give(Four, "4 / 44", &[&two, &(uci("4") + &uci("44"))]);
}

#[test]
fn a_rack_that_no_game_leads_to() {
    let picture = |rows: &str| ".......\n".repeat(6 - rows.lines().count()) + rows + "\n1234567";
    all_refused(
        Four,
        &[
            (
                &picture("..X....\n......."),
                "line 1, no order of moves leads to this board, because a disc in column 3",
            ),
            (&picture("XXX...O"), "line 1, no order of moves leads to this board: Red goes first"),
            (&picture("X......\nO......"), "line 1, no legal order of moves"),
            (&picture("OOOO...\nXXXX..."), "line 1, no legal order of moves"),
            (&picture("X.O.#.."), "line 1, it is not clear what"),
            (&picture("A.B...."), "line 1, it is not clear which discs began"),
            (&picture("...X... <- here"), "line 1, this picture has 5 rows of 7"),
            ("..O....\n..XX...\n1234567", "line 1, this picture has 2 rows of 7"),
            (&uci("44").replacen('b', "?", 1), "line 1,"),
        ],
    );
}

#[test]
fn flip_diagrams() {
    let rows = |frame: fn(usize, &str) -> String| -> String {
        (1..=8).map(|row| frame(row, &START[row * 8 - 8..][..8]) + "\n").collect()
    };
    let plain = rows(|_, cells| cells.to_owned());
    let edax = rows(|row, cells| {
        let cells: String = cells.replace('X', "*").chars().flat_map(|cell| [cell, ' ']).collect();
        let remark = if row == 2 { "O to move" } else { "*: discs =  2    moves =  4" };
        format!("{row} {cells}{row} {remark}")
    });
    let upended: Vec<_> = edax.lines().rev().collect();
    let texts = [
        format!("{plain}White to move"),
        format!("{plain}O"),
        format!("White's turn\n\n  a b c d e f g h\n{plain}"),
        format!("  A B C D E F G H\n{edax}  A B C D E F G H"),
        upended.join("\n"),
        plain.replace('X', "●").replace('O', "○").replace('-', "・") + "白番",
    ];
    all_give(Flip, &format!("{START} O"), &texts.each_ref().map(String::as_str));
    all_give(Flip, &format!("{START} O e3"), &[&format!("{plain}Light to play\n1. e3")]);
    all_give(
        Flip,
        &format!("{START} O / -"),
        &[
            &format!("{plain}O to move\n{plain}X to move"),
            &format!("O to move\n{plain}X to move\n{plain}"),
        ],
    );
    let after_f5 = plain.replace("XO-", "XXX");
    all_give(Flip, "f5", &[&format!("f5\n{after_f5}")]);
    all_refused(Flip, &[(&after_f5, "line 1, this board does not say whose turn")]);
    assert!(read(Four, &plain).unwrap_err().contains("a game of Flip Discs"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_rack_gives_its_discs(seed: u64, moves in 1..43_usize) {
        let moves = random_line(Four, seed, moves).to_string();
        has_discs_of(&moves, &rack(&moves, [".", "X", "O"], spaced));
        has_discs_of(&moves, &rack(&moves, ["⚪", "🔴", "🟡"], spaced));
        has_discs_of(&moves, &uci(&moves));
    }
}
