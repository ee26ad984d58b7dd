//! The arithmetic of a review, on made-up values.

use owls_parlour::engine::brain::{Proof, Value};
use owls_parlour::engine::coach::review::Grade::{self, Best, Blunder, Good, Inaccuracy, Mistake};
use owls_parlour::engine::coach::review::{MoveReview, Sight, accuracy, turning_points};
use owls_parlour::engine::game::{Side, Verdict};
use owls_parlour::text;

fn guess(chance: u16) -> Value {
    Value { chance, proof: None, estimate: 0 }
}

fn exact(score: i32) -> Value {
    let verdict = Verdict::of_score(score);
    let proof = Some(Proof { verdict, score: Some(score) });
    Value { chance: 500 * verdict as u16, proof, estimate: score }
}

/// A game in which the sides take turns to make moves of these grades and losses.
fn game(moves: &[(Grade, u16)]) -> Vec<MoveReview> {
    let review = |(ply, &(grade, lost))| MoveReview {
        ply,
        side: Side::BOTH[ply % 2],
        grade,
        lost,
        mv: String::new(),
        better: None,
        text: String::new(),
        marks: Vec::new(),
        chance: 500,
        proof: None,
        cost: lost,
        before: guess(500),
        line: Vec::new(),
        harm: None,
        fault: String::new(),
        sight: Sight::Near,
    };
    moves.iter().enumerate().map(review).collect()
}

#[test]
fn grades_follow_the_chances_given_away() {
    let grades =
        [710, 700, 699, 640, 639, 550, 549, 400, 399].map(|n| Grade::of(guess(n), guess(700)));
    assert_eq!(grades, [Best, Best, Good, Good, Inaccuracy, Inaccuracy, Mistake, Mistake, Blunder]);
}

#[test]
fn a_slower_win_holds_and_an_equal_one_is_best() {
    assert_eq!(Grade::of(exact(1), exact(18)), Good);
    assert_eq!(Grade::of(exact(-9), exact(-2)), Good);
    assert_eq!(Grade::of(exact(18), exact(18)), Best);
}

#[test]
fn throwing_away_a_proven_result_is_a_mistake_or_worse() {
    for (played, best) in [(0, 1), (-1, 0), (-1, 1)] {
        assert!(Grade::of(exact(played), exact(best)) >= Mistake);
    }
    assert!(!Grade::of(exact(-1), guess(20)).holds());
}

#[test]
fn each_grade_has_a_name() {
    for grade in Grade::ALL {
        assert_eq!(text::wordings(&format!("grade.{}", grade.id())).len(), 1);
        assert_eq!(serde_json::to_value(grade).unwrap(), grade.id());
    }
    assert_eq!(Grade::ALL.map(Grade::holds), [true, true, false, false, false]);
}

#[test]
fn accuracy_is_each_sides_own() {
    assert_eq!(accuracy(&[]), [100, 100]);
    assert_eq!(accuracy(&game(&[(Best, 0), (Blunder, 1000)])), [100, 0]);
    assert_eq!(accuracy(&game(&[(Good, 0), (Mistake, 300), (Best, 0), (Good, 60)])), [95, 51]);
}

#[test]
fn turning_points_are_the_three_worst_in_game_order() {
    let moves = [(Mistake, 200), (Blunder, 900), (Inaccuracy, 70), (Mistake, 200), (Blunder, 400)];
    assert_eq!(turning_points(&game(&moves)), [1, 3, 4]);
    assert_eq!(turning_points(&game(&[(Best, 0), (Good, 60), (Inaccuracy, 61)])), [2]);
}
