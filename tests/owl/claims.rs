//! Every reason that the owl could give for any move is true, and so are its marks.

use std::collections::BTreeSet;

use owls_parlour::engine::brain::{Basis, Brain, Choice, Proof};
use owls_parlour::engine::flip::Move;
use owls_parlour::engine::game::{Game, Verdict};
use owls_parlour::engine::reason::{Mark, Role, Voice};
use serde_json::{Value, json};

use crate::facts::{CORNERS, Facts, Squares, marked, square};
use crate::wording::check_line;
use crate::{position, positions, searched};

const KINDS: &str = "casual corner corner-can-wait few-replies fewer-replies finishes first-move \
    forces-pass gives-corner last-in-area lookahead most-flips only-move quiet safe-edge solved \
    spares-corner";
/// Random games seldom offer a choice of moves where one wins on the spot.
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5";

fn holds(reason: &Value, marks: &[Mark], choice: &Choice<Move>, all: &[Facts]) -> bool {
    let named = |field: &str| square(reason[field].as_str().unwrap());
    let facts_of = |square| all.iter().find(|facts| facts.square == square).unwrap();
    let own = facts_of(square(&choice.mv.to_string()));
    let shows = |role, squares: &Squares| marked(marks, role) == *squares;
    let shows_field = |role, field| shows(role, &[named(field)].into());
    let replies = |facts: &Facts| facts.replies.len();
    let touching = |facts: &Facts| facts.touched().len();
    let is_least = |count: fn(&Facts) -> usize| all.iter().all(|other| count(other) >= count(own));
    let beats_one = |count: fn(&Facts) -> usize| all.iter().any(|other| count(other) > count(own));
    let flips_most = |facts: &Facts| all.iter().all(|f| f.flipped.len() <= facts.flipped.len());
    let aside_is_true = |count: fn(&Facts) -> usize| {
        if reason["despite"].is_string() {
            return own.is_diagonal_to_empty(named("despite"))
                && shows_field(Role::Danger, "despite");
        } else if reason["instead"].is_null() {
            return shows(Role::Avoid, &Squares::new());
        }
        let greedy = facts_of(named("instead"));
        flips_most(greedy)
            && greedy.flipped.len() > own.flipped.len()
            && reason["against"] == count(greedy)
            && count(greedy) >= count(own) + 2
            && shows_field(Role::Avoid, "instead")
    };
    let counts_replies = || {
        reason["replies"] == replies(own)
            && replies(own) > 0
            && beats_one(replies)
            && aside_is_true(replies)
            && shows(Role::Reply, &own.replies)
    };

    match reason["kind"].as_str().unwrap() {
        "only-move" => all.len() == 1,
        "casual" => choice.basis != Basis::Search,
        "lookahead" => choice.basis == Basis::Search && choice.proof.is_none(),
        "solved" => choice.proof.is_some_and(|proof| {
            reason["outcome"] == json!(proof.verdict) && reason["score"] == json!(proof.score)
        }),
        "corner" => {
            let edges = own.joined_to(own.square);
            own.is_corner() && reason["secures"] == edges.len() && shows(Role::Mine, &edges)
        }
        "spares-corner" => {
            let (instead, corner) = (facts_of(named("instead")), named("corner"));
            let at_risk = match reason["at_once"].as_bool().unwrap() {
                true => CORNERS.contains(&corner) && instead.replies.contains(&corner),
                false => instead.is_diagonal_to_empty(corner),
            };
            at_risk
                && !own.is_risky()
                && shows_field(Role::Avoid, "instead")
                && shows_field(Role::Danger, "corner")
        }
        "gives-corner" => {
            CORNERS.contains(&named("corner"))
                && own.replies.contains(&named("corner"))
                && shows_field(Role::Danger, "corner")
        }
        "corner-can-wait" => {
            facts_of(named("corner")).is_corner()
                && !own.is_corner()
                && replies(own) > 0
                && own.answers().iter().all(|answer| answer.replies.contains(&named("corner")))
                && shows_field(Role::Goal, "corner")
        }
        "few-replies" => counts_replies() && (replies(own) <= 3 || is_least(replies)),
        "fewer-replies" => counts_replies() && reason["instead"].is_string(),
        "quiet" => {
            own.empties > 14
                && reason["touching"] == touching(own)
                && reason["flips"] == own.flipped.len()
                && is_least(touching)
                && beats_one(touching)
                && aside_is_true(touching)
                && shows(Role::Mine, &own.flipped)
                && shows(Role::Theirs, &own.touched())
        }
        "last-in-area" => {
            let area = own.area();
            (area.len() + 1..=24).contains(&own.empties)
                && [1, 3, 5, 7].contains(&area.len())
                && reason["size"] == area.len()
                && shows(Role::Mine, &(&area - &[own.square].into()))
        }
        "forces-pass" => own.forces_pass() && shows(Role::Goal, &own.next_moves()),
        "most-flips" => {
            choice.basis == Basis::Habit && flips_most(own) && reason["flips"] == own.flipped.len()
        }
        "safe-edge" => {
            CORNERS.contains(&named("corner"))
                && own.joined_to(named("corner")).contains(&own.square)
        }
        "finishes" => own.wins() && shows(Role::Mine, &own.flipped),
        "first-move" => own.empties == 60,
        _ => false,
    }
}

/// Every way in which a level might have come to `mv`.
fn choices(mv: Move, runner_up: Move, turn: usize) -> [Choice<Move>; 5] {
    let search = searched(mv, Some(runner_up).filter(|&other| other != mv));
    let score = turn as i32 % 3 * 2 - 2;
    let proof = Some(Proof { verdict: Verdict::of_score(score), score: Some(score) });
    let easy = |basis| Choice { basis, depth: 0, ..searched(mv, None) };
    [
        search,
        searched(mv, None),
        Choice { proof, ..search },
        easy(Basis::Habit),
        easy(Basis::Chance),
    ]
}

#[test]
fn every_claim_holds_by_the_plain_rules() {
    let mut kinds = BTreeSet::new();
    for (turn, position) in positions(60).chain([position(WIPE_OUT)]).enumerate() {
        let (all, moves) = (Facts::of(&position), position.legal_moves());
        for choice in moves.iter().flat_map(|&mv| choices(mv, moves[turn % moves.len()], turn)) {
            if choice.proof.is_some() && position.play(choice.mv).outcome().is_some() {
                // The made-up proof could contradict a result that is on the board.
                continue;
            }
            let explanation = position.explain(&choice);
            let reason = json!(explanation.reason);
            let is_true = holds(&reason, &explanation.marks, &choice, &all);
            assert!(is_true, "{reason} for {choice:?} on {:?}", position.setup_text());

            let name = choice.mv.to_string();
            let line = |voice| explanation.reason.text(&name, voice, turn as u64 / 3);
            check_line(&line(Voice::Comment), &name);
            if choice.basis == Basis::Search {
                check_line(&line(Voice::Hint), &name);
                let lost = choice.proof.is_some_and(|proof| proof.verdict == Verdict::Loss);
                assert!(all.len() == 1 || lost == (reason["outcome"] == "loss"), "{reason}");
            }
            kinds.insert(reason["kind"].as_str().unwrap().to_owned());
        }
    }
    assert_eq!(Vec::from_iter(kinds).join(" "), KINDS);
}
