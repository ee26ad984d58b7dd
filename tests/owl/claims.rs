//! The owl lists every idea that is true of a move and no other, with true marks and a line that
//! shows it.

use std::collections::BTreeSet;

use owls_parlour::engine::brain::{Basis, Choice};
use owls_parlour::engine::flip::Position;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::owl::{Standing, Tutor};
use owls_parlour::engine::reason::{Idea, Voice};
use owls_parlour::text;
use serde_json::{Value, json};

use crate::definitions::Truths;
use crate::facts::{CORNERS, Facts, Grid, marked, square};
use crate::wording::check_line;
use crate::{facts_of, position, positions, replay, rough_survey};

/// Games that reach the kinds which the seeded ones miss.
const RARE: &[&str] = &["e6f4e3f6g5d6e7f5", "f5f4e3f2g4h4f3f6d3c3c4"];

/// Whether the moves after the idea's own bring about what it promises.
fn is_shown(reason: &Value, line: &[(bool, Facts)]) -> bool {
    let mine = line.iter().filter(|(is_mine, _)| *is_mine).count();
    let in_time = reason["within"].as_u64().is_none_or(|within| mine as u64 <= within);
    let ends = |goal: &dyn Fn(&Facts) -> bool| {
        in_time && line.last().is_some_and(|(is_mine, last)| *is_mine && goal(last))
    };
    let ends_on =
        |field: &str| ends(&|last| last.square == square(reason[field].as_str().unwrap()));
    match reason["kind"].as_str().unwrap() {
        "wins-corner" | "best-way-to-corner" | "wedge" | "corner-can-wait" => ends_on("corner"),
        "corner-trade" | "unbalanced-edge" => ends_on("prize"),
        "both-gaps" | "keeps-gap" => ends_on("gap"),
        "no-safe-reply" => ends(&Facts::is_corner),
        "pass-coming" => ends(&Facts::forces_pass),
        "last-move" => ends(&|last| last.after.is_over()),
        "wins-early" => ends(&Facts::wins),
        _ => true,
    }
}

fn kind(reason: &Value) -> String {
    reason["kind"].as_str().unwrap().to_owned()
}

/// Checks every idea of every move, and returns their kinds.
fn check_ideas(position: Position) -> BTreeSet<String> {
    let (mut tutor, survey) = rough_survey(&position);
    let all: Vec<_> = Grid::of(&position).plays().collect();
    let errors = survey.moves.iter().filter(|rated| rated.standing != Standing::Holds);
    let errors: Vec<_> = errors.map(|rated| facts_of(&position, rated.mv)).collect();
    let is_estimated = survey.choice.proof.is_none();
    let mut seen = BTreeSet::new();
    for mv in position.legal_moves() {
        let (own, place) =
            (facts_of(&position, mv), format!("{mv} on {:?}", position.setup_text()));
        let allowed =
            Truths { own: &own, all: &all, errors: &errors, is_estimated, allowed: Vec::new() }
                .list();
        let mut kinds = BTreeSet::new();
        for idea in tutor.ideas(mv, &survey) {
            let reason = json!(idea.kind);
            let truth = allowed.iter().find(|truth| truth.reason == reason);
            let truth = truth.unwrap_or_else(|| panic!("{reason} is false of {place}"));
            assert_eq!(
                marked(&tutor.marks(mv, &idea), truth.role),
                truth.squares,
                "{reason} of {place}"
            );
            let line = tutor.show(mv, Some(&idea));
            assert!(is_shown(&reason, &replay(&own, &line)), "{reason} of {place} in {line:?}");
            check_line(
                &idea.text(&mv.to_string().into(), Voice::Hint, position.key()).to_string(),
                &mv.to_string(),
            );
            kinds.insert(kind(&reason));
        }
        assert_eq!(kinds, allowed.iter().map(|truth| kind(&truth.reason)).collect(), "{place}");
        seen.append(&mut kinds);
    }
    seen
}

#[test]
fn the_ideas_of_each_move_are_just_those_that_the_plain_rules_give() {
    let positions = positions(12).step_by(2).chain(RARE.iter().map(|moves| position(moves)));
    let seen: BTreeSet<_> = positions.flat_map(check_ideas).collect();
    let nudged = text::keys().filter_map(|key| key.strip_prefix("flip.")?.strip_suffix(".nudge"));
    assert_eq!(seen, nudged.map(str::to_owned).collect());
}

#[test]
fn a_comment_on_the_computers_move_is_true_and_gives_chance_no_praise() {
    let mut seen = BTreeSet::new();
    for (turn, position) in positions(8).enumerate() {
        let moves = position.legal_moves();
        let (mv, basis) =
            (moves[turn % moves.len()], [Basis::Search, Basis::Habit, Basis::Chance][turn % 3]);
        let choice = Choice { mv, basis, runner_up: None, proof: None, depth: 1, nodes: 1 };
        let advice = owls_parlour::engine::owl::advise(&position, &choice, Voice::Comment);
        check_line(&advice.text.to_string(), &advice.mv);

        let (own, all): (_, Vec<_>) =
            (facts_of(&position, mv), Grid::of(&position).plays().collect());
        let flips = own.flipped().len();
        let holds = match kind(&advice.reason).as_str() {
            "only-move" => all.len() == 1,
            "casual" => basis != Basis::Search,
            "lookahead" => basis == Basis::Search,
            "gives-corner" => {
                CORNERS.contains(&square(advice.reason["corner"].as_str().unwrap()))
                    && own.opens_a_corner()
            }
            "most-flips" => {
                basis == Basis::Habit
                    && advice.reason["flips"] == flips
                    && all.iter().all(|other| other.flipped().len() <= flips)
            }
            _ => {
                let truths = Truths {
                    own: &own,
                    all: &all,
                    errors: &[],
                    is_estimated: true,
                    allowed: Vec::new(),
                };
                basis == Basis::Search
                    && truths.list().iter().any(|truth| truth.reason == advice.reason)
            }
        };
        assert!(holds, "{} of {mv} on {:?}", advice.reason, position.setup_text());
        seen.insert(kind(&advice.reason));
    }
    assert!(
        ["casual", "most-flips", "gives-corner", "quiet"].iter().all(|kind| seen.contains(*kind)),
        "{seen:?}"
    );
}
