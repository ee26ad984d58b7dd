use owls_parlour::engine::games::GameId::{Flip, Four};
use owls_parlour::engine::import::detect;

use crate::read;
use crate::support::{reference, reference_text};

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
        as_expected(
            detect(&bytes).map(|(_, games)| games[0].to_string()).map_err(|e| e.to_string()),
        );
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
