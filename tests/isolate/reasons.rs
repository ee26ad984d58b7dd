//! Every idea of the owl's, worked out again with the array rules.

use std::collections::{BTreeMap, BTreeSet};

use owls_parlour::engine::brain::{Basis, Brain, Choice, Value};
use owls_parlour::engine::game::{Game, Verdict};
use owls_parlour::engine::isolate::solver::Ending;
use owls_parlour::engine::isolate::{Move, Position};
use owls_parlour::engine::level::Level;
use owls_parlour::engine::owl::{self, Rated, Standing, Survey, Tutor, advise};
use owls_parlour::engine::reason::{Idea, Voice};
use owls_parlour::engine::search::Control;
use serde_json::json;

use crate::array::{Board, Oracle};
use crate::claims::{Counts, claims};
use crate::words::{assert_speaks_of, kinds_with};
use crate::{choose, game, patch, quick_hint};

fn all_counts(board: &Board) -> Vec<Counts> {
    board.turns().into_iter().map(|mv| Counts::new(board, mv)).collect()
}

/// Passes every turn off as a proven win, so that no idea is held back for want of a proof.
fn all_won(position: &Position) -> Survey<Move> {
    let value = Value { chance: 1000, proof: Some(Ending(2).proof()), estimate: 0 };
    let rate = |mv| Rated { mv, value, standing: Standing::Holds };
    let moves = position.legal_moves().into_iter().map(rate).collect();
    Survey { choice: choose(position, Level::Low, 0), equals: Vec::new(), moves }
}

#[test]
fn every_turn_has_just_the_ideas_that_are_true_of_it_with_their_marks() {
    let mut seen = BTreeMap::<String, u32>::new();
    let patches = (0..100).map(|seed| patch(seed, 1 + seed as u32 % 14, seed as u32 % 4));
    for position in (0..16).flat_map(game).step_by(6).chain(patches) {
        let (board, survey) = (Board::of(&position), all_won(&position));
        let mut tutor = <Position as Brain>::Tutor::new(&position, &Control::default());
        let all = all_counts(&board);
        for turn in &all {
            let listed = tutor.ideas(turn.mv, &survey).into_iter().map(|idea| {
                let mut marks: Vec<_> =
                    tutor.marks(turn.mv, &idea).iter().map(|mark| (mark.cell, mark.role)).collect();
                marks.sort_by_key(|&(cell, role)| (cell.row, cell.column, role as u8));
                let times = seen.entry(json!(idea)["kind"].as_str().unwrap().into()).or_default();
                *times += 1;
                for voice in [Voice::Hint, Voice::Comment].into_iter().filter(|_| *times < 300) {
                    assert_speaks_of(
                        &idea.text(&"".into(), voice, (*times).into()).to_string(),
                        turn.mv,
                    );
                }
                (json!(idea).to_string(), marks)
            });
            let expected = claims(&board, turn, &all).into_iter();
            let expected = expected.map(|claim| (claim.reason.to_string(), claim.marks));
            let (listed, expected): (BTreeMap<_, _>, BTreeMap<_, _>) =
                (listed.collect(), expected.collect());
            assert_eq!(listed, expected, "{position:?} {}", turn.mv);
        }
    }
    for kind in kinds_with("nudge").into_iter().filter(|&kind| kind != "forces-trap") {
        assert!(seen.get(kind) >= Some(&5), "{kind} in {seen:?}");
    }
}

#[test]
fn a_trap_is_promised_in_just_the_turns_that_it_takes() {
    let mut seen = BTreeSet::new();
    for position in (0..40).map(|seed| patch(seed, 7 + seed as u32 % 3, seed as u32 % 2)) {
        let (board, mut oracle) = (Board::of(&position), Oracle::default());
        for (mv, ideas) in owl::ideas(&position, &Control::default()).unwrap() {
            let promise = ideas.iter().find(|idea| idea["kind"] == "forces-trap");
            let turns = oracle.forces(&board, mv.parse().unwrap(), 4).filter(|&turns| turns > 1);
            assert_eq!(promise.map(|idea| idea["turns"].clone()), turns.map(Into::into), "{mv}");
            seen.extend(turns);
        }
    }
    assert_eq!(seen, [2, 3, 4].into());
}

/// Checks the comment on a turn, and returns its kind.
fn check_comment(position: &Position, choice: &Choice<Move>) -> String {
    let (board, mut comment) = (Board::of(position), advise(position, choice, Voice::Comment));
    assert_speaks_of(&comment.text.to_string(), choice.mv);
    assert!(comment.text.to_string().contains("computer"), "{}", comment.text);
    let verdict = choice.proof.map(|proof| proof.verdict);
    let outcome = comment.reason.as_object_mut().unwrap().remove("outcome");
    assert!(outcome.is_none_or(|outcome| outcome == verdict.unwrap().id()));
    let kind = comment.reason["kind"].as_str().unwrap();
    let is_true = match kind {
        "solved" => verdict.is_some(),
        "lookahead" => choice.basis == Basis::Search && verdict.is_none(),
        "casual" => choice.basis == Basis::Chance,
        "forces-trap" => {
            verdict == Some(Verdict::Win) && comment.reason["turns"] == choice.depth / 2
        }
        _ => claims(&board, &Counts::new(&board, choice.mv), &all_counts(&board))
            .iter()
            .any(|claim| claim.reason == comment.reason),
    };
    assert!(is_true, "{position:?} {comment:?}");
    kind.to_owned()
}

#[test]
fn comments_are_true_and_most_name_something_on_the_board() {
    let mut kinds = Vec::new();
    for (position, seed) in (0..10).flat_map(game).step_by(5).zip(0..) {
        for choice in [quick_hint(&position), choose(&position, Level::Middle, seed)] {
            kinds.push(check_comment(&position, &choice));
        }
    }
    let plain = kinds.iter().filter(|kind| ["solved", "lookahead"].contains(&kind.as_str()));
    assert!(kinds.len() > 50 && 4 * plain.count() <= kinds.len(), "{kinds:?}");
}

#[test]
fn easy_gets_no_praise() {
    for position in (0..10).flat_map(game) {
        let kind = check_comment(&position, &choose(&position, Level::Low, 1));
        assert!(["casual", "traps"].contains(&kind.as_str()), "{kind}");
    }
}
