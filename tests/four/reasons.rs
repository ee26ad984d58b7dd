//! Hints and comments, recomputed from their JSON on the plain board.

use std::collections::BTreeSet;

use owls_parlour::engine::brain::{Basis, Brain};
use owls_parlour::engine::game::Verdict;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::owl::{self, Advice, advise};
use owls_parlour::engine::reason::{Mark, Role, Voice};
use owls_parlour::engine::search::{Control, rng_for};
use serde_json::json;

use crate::claims::{assert_true, true_claims};
use crate::plain::Board;
use crate::rules::spot;
use crate::{column, failing, index, long_game, position, scores};

/// Each cell is marked once, a disc as its owner's and a gap as anything else.
pub fn check_marks(board: &Board, marks: &[Mark]) {
    for (number, mark) in marks.iter().enumerate() {
        let owner = match mark.role {
            Role::Mine => Some(board.mover),
            Role::Theirs => Some(1 - board.mover),
            _ => None,
        };
        assert_eq!(board.at(spot(mark.cell)), owner, "{board:?} {marks:?}");
        assert!(marks[..number].iter().all(|other| other.cell != mark.cell), "{marks:?}");
    }
}

/// Checks the claim, the sentence and the marks, and returns the kind.
fn check(board: &Board, advice: &Advice, worse: &[usize]) -> String {
    let Advice { mv, reason, text, marks, .. } = advice;
    assert!(
        text.to_string().chars().count() <= 110
            && text.to_string().contains(&format!("column {mv}")),
        "{text}"
    );
    check_marks(board, marks);
    assert_true(board, index(mv), reason, worse)
}

fn hint(moves: &str) -> Advice {
    owl::hint(&position(moves), &Control::default()).unwrap()
}

#[test]
fn every_idea_of_every_move_is_true() {
    let mut kinds = BTreeSet::new();
    for (position, board) in (0..70).flat_map(long_game).filter(|(_, b)| b.discs >= 16).step_by(2) {
        let worse = failing(&scores(&position, &board));
        for (mv, reasons) in owl::ideas(&position, &Control::default()).unwrap() {
            kinds.extend(
                reasons.iter().map(|reason| assert_true(&board, index(&mv), reason, &worse)),
            );
        }
    }
    assert_eq!(kinds.len(), 33, "{kinds:?}");
}

#[test]
fn a_hint_tells_the_best_move_from_every_failing_one() {
    let (mut choices, mut telling) = (0, 0);
    for (position, board) in
        (100..170).flat_map(long_game).filter(|(_, b)| b.discs >= 16).step_by(3)
    {
        let (control, scores) = (Control::default(), scores(&position, &board));
        let (advice, worse) = (owl::hint(&position, &control).unwrap(), failing(&scores));
        let (kind, mv) = (check(&board, &advice, &worse), index(&advice.mv));
        let best = scores.iter().map(|scored| scored.1).max().unwrap();
        assert!(scores.contains(&(mv, best)), "{board:?}");
        match &*kind {
            "solved" => assert_eq!(advice.reason["outcome"], Verdict::of_score(best).id()),
            "only-move" => {}
            _ => assert_eq!(advice.reason["outcome"], json!((best < 0).then_some("loss"))),
        }

        let holding = board.legal().into_iter().filter(|c| *c != mv && !worse.contains(c));
        assert!(advice.also_good.iter().map(|name| index(name)).eq(holding), "{board:?}");
        assert!(
            !advice.nudge.to_string().contains(|c: char| c.is_ascii_digit()),
            "{}",
            advice.nudge
        );
        check_line(&board, &advice);

        assert_eq!(advice.foil.is_some(), !worse.is_empty());
        let Some(foil) = advice.foil else { continue };
        assert!(worse.contains(&index(&foil.mv)));
        assert_eq!(foil, owl::why_not(&position, column(index(&foil.mv)), &control).unwrap());
        choices += 1;
        if kind != "solved" {
            let is_false = |&other: &usize| true_claims(&board, other, &kind, &worse).is_empty();
            assert!(worse.iter().all(is_false), "{kind} {board:?}");
            telling += 1;
        }
    }
    assert!(choices >= 100 && telling * 100 >= choices * 85, "{telling} of {choices}");
}

/// The line is legal, and shows a promised win to its end.
fn check_line(board: &Board, advice: &Advice) {
    assert!(advice.line[0] == advice.mv && advice.line.len() <= 10);
    let end = advice.line.iter().fold(*board, |board, mv| {
        assert!(!board.has_four(1 - board.mover));
        board.play(index(mv))
    });
    if let Some(moves) = advice.reason["moves"].as_u64() {
        assert!(end.has_four(board.mover) && (advice.line.len() as u64) < 2 * moves, "{advice:?}");
    }
}

#[test]
fn every_level_comments_truly_and_chance_gets_no_praise() {
    for (position, board) in (0..12).flat_map(long_game) {
        let perfect = (board.discs >= 20).then_some(Level::High);
        let worse = perfect.map_or(Vec::new(), |_| failing(&scores(&position, &board)));
        for level in [Level::Low, Level::Middle, Level::Adaptive(0)].into_iter().chain(perfect) {
            let choice =
                position.choose(level, &mut rng_for(1, board.discs as u64), &Control::default());
            let kind = check(&board, &advise(&position, &choice, Voice::Comment), &worse);
            assert!(kind != "solved" || level == Level::High);
            let unpraised = kind == "casual" || kind == "only-move";
            assert!(if choice.basis == Basis::Chance { unpraised } else { kind != "casual" });
        }
    }
}

#[test]
fn the_reason_is_the_one_that_matters() {
    for (moves, reason) in [
        ("-", json!({ "kind": "centre" })),
        ("4455", json!({ "kind": "double-threat" })),
        ("4624432244", json!({ "kind": "odd-threat", "column": "3", "row": 3 })),
        ("1445455435467513", json!({ "kind": "seven", "column": "6" })),
        ("25336152575543764251", json!({ "kind": "forcing-sequence", "moves": 3 })),
        ("354433434234473555772", json!({ "kind": "follow-up", "wins": true })),
        ("44557653136163334414367761147717655", json!({ "kind": "zugzwang" })),
        ("464464664262221146772", json!({ "kind": "all-equal" })),
    ] {
        assert_eq!(hint(moves).reason, reason, "{moves}");
    }
}

#[test]
fn a_move_that_wins_too_is_never_warned_of() {
    let advice = hint("35523327");
    assert!(advice.also_good.contains(&"4".to_owned()) && advice.reason["instead"] != "4");
}
