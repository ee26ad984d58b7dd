//! Of the things that are true, the owl says the one that matters.

use owls_parlour::engine::flip::Position;
use owls_parlour::engine::game::{Game, Side};
use owls_parlour::engine::line::Line;
use owls_parlour::engine::owl::{self, Advice};
use owls_parlour::engine::search::Control;
use serde_json::json;

use crate::facts::{Grid, name};
use crate::support::FOUR_PASSES;
use crate::{position, positions};

fn hint(position: &Position) -> Advice {
    owl::hint(position, &Control::default()).unwrap()
}

#[test]
fn a_corner_that_is_won_by_force_is_named_and_shown() {
    let advice = hint(&position("e6f4g3f6c4d6c7e3f2c6e7f5c5f7g5g4g8f3h3h5h4h2e2d1g2"));
    assert_eq!([&advice.reason["corner"], &advice.reason["within"]], [&json!("h1"), &json!(1)]);
    assert!(
        advice.text.to_string().contains("corner h1")
            && !advice.nudge.to_string().contains(&advice.mv),
        "{advice:?}"
    );
    assert_eq!((advice.line.len(), advice.line[2].as_str()), (3, "h1"));
}

#[test]
fn a_wipe_out_is_played_to_its_end() {
    let (position, mv) = (position("f5f4e3f2g4h4f3f6d3c3"), "c4".parse().unwrap());
    let answer = owl::why_not(&position, mv, &Control::default()).unwrap();
    assert_eq!(answer.harm, Some(json!({ "kind": "wipe-out" })));
    let end = crate::position(&format!("f5f4e3f2g4h4f3f6d3c3c4{}", answer.line.concat()));
    assert_eq!(end.counts()[0], 0);
}

#[test]
fn in_an_ending_no_failing_move_shares_the_hints_idea() {
    let (mut telling, mut with_failures) = (0, 0);
    for position in positions(60).filter(|position| (5..=9).contains(&position.board().empties())) {
        let results: Vec<_> = Grid::of(&position)
            .plays()
            .map(|play| (name(play.square), -play.after.margin(-1, 1)))
            .collect();
        let best = results.iter().map(|(_, result)| result.signum()).max().unwrap();
        let fails =
            |mv: &str| results.iter().any(|(name, result)| name == mv && result.signum() < best);
        let advice = hint(&position);
        assert!(!fails(&advice.mv) && !advice.also_good.iter().any(|mv| fails(mv)), "{advice:?}");
        let mut lists = owl::ideas(&position, &Control::default()).unwrap();
        lists.retain(|(mv, _)| fails(mv));
        for theirs in lists.iter().flat_map(|(_, ideas)| ideas) {
            let is_more = theirs["replies"].as_u64() > advice.reason["replies"].as_u64();
            assert!(theirs["kind"] != advice.reason["kind"] || is_more, "{advice:?}");
        }
        with_failures += usize::from(!lists.is_empty());
        telling += usize::from(!lists.is_empty() && advice.reason["kind"] != "solved");
    }
    assert!(
        with_failures > 30 && 10 * telling >= 7 * with_failures,
        "{telling} of {with_failures}"
    );
}

#[test]
fn where_the_moves_are_level_she_says_so() {
    let is_level = |position: &Position| {
        let margins: Vec<_> =
            Grid::of(position).plays().map(|play| play.after.margin(-65, 65)).collect();
        margins.len() > 1 && margins.iter().all(|&margin| margin == margins[0])
    };
    let level = positions(30).filter(|position| position.board().empties() <= 6).find(is_level);
    assert_eq!(hint(&level.unwrap()).reason["kind"], "all-equal");
}

#[test]
fn the_last_line_names_what_decided_the_game() {
    let decided = |moves: &str, player| {
        owl::decided(&Line::parse(Position::default(), moves).unwrap(), player, &Control::default())
            .unwrap()
    };
    assert_eq!(
        decided("e6f4e3f6g5d6e7f5c5", None).0.to_string(),
        "Dark flipped every one of Light's discs."
    );
    let corners = Grid::of(&position(FOUR_PASSES))
        .all(1)
        .iter()
        .filter(|s| crate::facts::CORNERS.contains(s))
        .count();
    let (text, marks) = decided(FOUR_PASSES, Some(Side::First));
    let lights = if position(FOUR_PASSES).mover() == Side::Second { corners } else { 4 - corners };
    assert!(
        text.to_string().starts_with(&format!("Light won {lights} corners"))
            && marks.len() == lights,
        "{text}"
    );
}
