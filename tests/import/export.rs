use std::collections::BTreeMap;

use owls_parlour::engine::export::{Tags, ggf, pgn};
use owls_parlour::engine::games::GameId::Flip;
use proptest::prelude::*;

use crate::support::{any_game, random_line, seeded};
use crate::{START, TO_A_PASS, WIPE_OUT, detect, open};

#[test]
fn records_are_as_other_programs_expect() {
    let players = ["Fox \"Red\"", ""].map(str::to_owned);
    let tags = Tags { players, date: Some("2026-03-04".into()), event: None };
    let comments = BTreeMap::from([(0, "A {bold}\nstart".to_owned())]);
    let expected = "[Event \"?\"]\n[Site \"?\"]\n[Date \"2026.03.04\"]\n[Round \"-\"]\n[White \"?\"]\n\
        [Black \"Fox \\\"Red\\\"\"]\n[Result \"64-0\"]\n[Variant \"Othello\"]\n\n\
        1. e6 {A (bold) start} 1... f4 2. e3 f6 3. g5 d6 4. e7 f5 5. c5 64-0\n\n";
    assert_eq!(pgn(Flip, WIPE_OUT, &tags, &comments).unwrap(), expected);
    let board = START.replace('X', "*");
    let moves = "B[D3]W[C3]B[B3]W[B2]B[F5]W[A3]B[A1]W[C1]B[PA]";
    let expected = format!("(;GM[Othello]RE[?]TY[8]BO[8 {board} *]{moves};)\n");
    assert_eq!(ggf(Flip, TO_A_PASS, &Tags::default()).unwrap(), expected);
}

#[test]
fn games_from_a_board_come_back() {
    let must_pass = format!("OX{} X", "-".repeat(62));
    let over = format!("X{} O", "-".repeat(63));
    for moves in [
        format!("{START} O"),
        format!("{START} O e3f3"),
        format!("{must_pass} c1"),
        must_pass,
        over,
    ] {
        let tags = Tags::default();
        for record in [pgn(Flip, &moves, &tags, &BTreeMap::new()), ggf(Flip, &moves, &tags)] {
            assert_eq!(detect(record.unwrap().repeat(2)), Ok((Flip, format!("{moves} / {moves}"))));
        }
    }
}

/// Text with all that means something in a record.
fn awkward() -> impl Strategy<Value = String> {
    let part = r#"[\\"\[\]{}();%*“”×, ]|f5|44|1-0|"\]|\[Event "|\(;GM\[|\]B\[|ＦＯＸ|🦊"#;
    proptest::collection::vec(part, 0..8).prop_map(|parts| format!("A{}z", parts.concat()))
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_name_stays_a_name(
        game in any_game(), seed: u64, length in 0..70_usize,
        names in [awkward(), awkward(), awkward()], remarks in [awkward(), awkward()], end in r#"[\\"\]]?"#,
    ) {
        let moves = random_line(game, seed, length).to_string();
        let [first, second, event] = names.map(|name| name + &end);
        let tags = Tags { players: [first, second], date: Some("2026-03-04".into()), event: Some(event) };
        let comments = (0..70).map(|ply| (ply * 2, remarks[ply % 2].clone())).collect();
        for record in [pgn(game, &moves, &tags, &comments).unwrap(), ggf(game, &moves, &tags).unwrap()] {
            let found = open(&record).map_err(|cause| TestCaseError::fail(format!("{record}{cause}")))?;
            let entry = found.entry(0);
            prop_assert_eq!((found.game(), found.len(), &entry.moves), (game, 1, &moves), "{}", record);
            let players = entry.players.map(Option::unwrap_or_default);
            prop_assert_eq!(&Tags { players, date: entry.date, event: entry.event }, &tags, "{}", record);
        }
    }
}
