//! The arithmetic of a review, on made-up values.

use owls_parlour::engine::brain::{Proof, Value};
use owls_parlour::engine::coach::caption::{caption, key};
use owls_parlour::engine::coach::review::Grade::{self, Best, Blunder, Good, Inaccuracy, Mistake};
use owls_parlour::engine::coach::review::{MoveReview, Sight, accuracy, turning_points};
use owls_parlour::engine::game::{Side, Verdict};
use owls_parlour::engine::games::GameId;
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
        text: Default::default(),
        marks: Vec::new(),
        chance: 500,
        proof: None,
        cost: lost,
        before: guess(500),
        line: Vec::new(),
        harm: None,
        fault: Default::default(),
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
    assert_eq!(accuracy(&game(&[(Good, 0), (Mistake, 300), (Best, 0), (Good, 60)])), [95, 32]);

    let mut reviews = game(&[(Best, 0), (Best, 0), (Blunder, 1000)]);
    reviews[2].sight = Sight::Glaring;
    assert_eq!(accuracy(&reviews), [25, 100]);
    reviews[0].before = guess(100);
    assert_eq!(accuracy(&reviews), [7, 100]);
}

#[test]
fn turning_points_are_the_three_worst_in_game_order() {
    let moves = [(Mistake, 200), (Blunder, 900), (Inaccuracy, 70), (Mistake, 200), (Blunder, 400)];
    assert_eq!(turning_points(&game(&moves)), [1, 3, 4]);
    assert_eq!(turning_points(&game(&[(Best, 0), (Good, 60), (Inaccuracy, 61)])), [2]);
}

#[test]
fn turning_points_are_first_the_errors_in_sight_and_one_is_the_losers() {
    let mut reviews =
        game(&[(Mistake, 1000), (Best, 0), (Mistake, 500), (Inaccuracy, 70)].repeat(2));
    reviews.push(MoveReview {
        ply: 8,
        sight: Sight::Glaring,
        ..game(&[(Inaccuracy, 61)]).remove(0)
    });
    reviews[0].sight = Sight::Hidden;
    assert_eq!(turning_points(&reviews), [4, 6, 8]);
    reviews[8].proof = exact(1).proof;
    assert_eq!(turning_points(&reviews), [4, 7, 8]);
}

#[test]
fn a_value_reads_as_words() {
    let estimate = |estimate| caption(GameId::Flip, &Value { estimate, ..guess(500) });
    assert_eq!([-6, 0, 4].map(estimate), ["6\nbehind", "Level", "4\nahead"]);
    assert_eq!([-2, 0].map(|score| caption(GameId::Flip, &exact(score))), ["Loss\nby 2", "Draw"]);
    assert_eq!(caption(GameId::Isolate, &exact(1)), "Win");
    let first = |moves| caption(GameId::Four, &crate::values(GameId::Four, moves)[0].1);
    assert_eq!(["414141", "4455", "44553"].map(first), ["Win\nin 1", "Win\nin 2", "Loss\nin 1"]);
    assert!(
        GameId::ALL.iter().all(|&game| key(game, Side::Second)
            .to_string()
            .contains(&game.side_name(Side::Second)))
    );
}
