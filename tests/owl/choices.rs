//! Of the reasons that are true, the owl gives the one that explains the choice.

use owls_parlour::engine::brain::{Basis, Brain, Choice, Proof};
use owls_parlour::engine::flip::Move;
use owls_parlour::engine::game::Verdict;
use serde_json::{Value, json};

use crate::{position, searched};

fn choice(mv: &str, runner_up: &str) -> Choice<Move> {
    searched(mv.parse().unwrap(), runner_up.parse().ok())
}

fn reason(moves: &str, choice: Choice<Move>) -> Value {
    json!(position(moves).explain(&choice).reason)
}

#[test]
fn the_runner_up_decides_between_two_true_ideas() {
    // f3 leaves the fewest replies and is as quiet as e3, and g7 is diagonal to a corner.
    assert_eq!(reason("f5f6e6f4", choice("f3", "e3"))["kind"], "few-replies");
    assert_eq!(reason("f5f6e6f4", choice("f3", "g7"))["kind"], "spares-corner");
}

#[test]
fn the_move_that_flips_most_is_named_when_it_does_worse() {
    let moves = "f5d6c4b3b4b5a4f4a2f6b6d3";
    let expected = json!({ "kind": "few-replies", "replies": 2, "instead": "g4", "against": 6 });
    assert_eq!(reason(moves, choice("e2", "e6")), expected);
}

#[test]
fn a_corner_given_away_is_owned_up_to_at_every_level() {
    for basis in [Basis::Search, Basis::Habit, Basis::Chance] {
        let reason = reason("c4c3c2b2a2a1f5c1d2f6", Choice { basis, ..choice("g7", "") });
        assert_eq!(reason, json!({ "kind": "gives-corner", "corner": "h8" }));
    }
}

#[test]
fn a_corner_passed_up_is_not_passed_over_in_silence() {
    let reason = reason("f5d6c6f4e6b7b6d7", choice("c5", "c4"));
    assert_eq!(reason, json!({ "kind": "corner-can-wait", "corner": "a8" }));
}

#[test]
fn a_move_diagonal_to_an_empty_corner_is_called_a_risk() {
    let reason = reason("e6d6c3f7c5b4e7d2a3a5", choice("g7", "b2"));
    assert_eq!(reason, json!({ "kind": "few-replies", "replies": 2, "despite": "h8" }));
}

#[test]
fn a_corner_taken_by_chance_gets_no_praise() {
    let lucky = Choice { basis: Basis::Chance, ..choice("a1", "") };
    assert_eq!(reason("c4c3c2b2d3c1", lucky), json!({ "kind": "casual" }));
}

#[test]
fn an_idea_on_the_board_comes_before_a_proof() {
    let proof = Some(Proof { verdict: Verdict::Win, score: None });
    assert_eq!(reason("c4c3c2b2d3c1", Choice { proof, ..choice("a1", "b3") })["kind"], "corner");
}

#[test]
fn a_contrast_names_the_corner_that_was_given_away() {
    let (played, better) = ("g7".parse().unwrap(), "d3".parse().unwrap());
    let text = position("c4c3c2b2a2a1f5c1d2f6").contrast(played, better).text;
    assert!(text.contains("the corner h8") && text.contains("Light"), "{text}");
}
