//! The reference data, where it is there. The other modules have cases of each kind without it.

use owls_parlour::engine::games::GameId::{Flip, Four};

use crate::support::{line, reference, reference_text};
use crate::{detect, parts, read};

#[test]
fn transcripts_give_what_is_expected() {
    let Some(cases) = reference_text("transcripts/expected.txt") else { return };
    for case in cases.lines() {
        let (name, expected) = case.split_once(" | ").unwrap();
        let bytes = std::fs::read(reference(&format!("transcripts/{name}")).unwrap()).unwrap();
        let as_expected = |result: Result<_, _>| {
            assert_eq!(result.unwrap_or_else(|cause| format!("refused: {cause}")), expected);
        };
        as_expected(read(Flip, &bytes));
        as_expected(detect(&bytes).map(|(_, games)| games));
    }
}

#[test]
fn lists_with_a_score_after_each_game() {
    for (game, name) in [
        (Flip, "flip_tournament_games.txt"),
        (Four, "four_pons_L1_R3.txt"),
        (Four, "four_pons_L3_R1.txt"),
    ] {
        let Some(list) = reference_text(name) else { return };
        let games: Vec<_> = list.lines().filter_map(|line| line.split(' ').next()).collect();
        assert_eq!(read(game, &list), Ok(games.join(" / ")), "{name}");
    }
}

#[test]
fn dialects_give_what_is_expected() {
    let Some(cases) = reference_text("dialects/expected.txt") else { return };
    for case in cases.lines() {
        let [name, game, expected] = case.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("not a case: {case}");
        };
        let bytes = std::fs::read(reference(&format!("dialects/{name}")).unwrap()).unwrap();
        let game = game.parse().unwrap();
        let result = parts(game, &bytes, false);
        assert_eq!(detect(&bytes), read(game, &bytes).map(|games| (game, games)), "{name}");
        if expected.starts_with("refused") {
            assert!(result.is_err(), "{name}");
            continue;
        }
        let (games, left_out) = result.unwrap_or_else(|cause| panic!("{name}: {cause}"));
        assert_eq!(!left_out.is_empty(), expected.contains("left out"), "{name}");
        match expected.strip_prefix("the discs of ") {
            Some(moves) => assert_eq!(line(game, &games).position(), line(game, moves).position()),
            None => assert_eq!(Some(&*games), expected.split(" (").next(), "{name}"),
        }
    }
}
