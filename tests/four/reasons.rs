//! Every claim that the owl makes, recomputed from its JSON on the plain board.

use std::collections::BTreeMap;

use owls_parlour::engine::brain::{Basis, Brain, Choice};
use owls_parlour::engine::game::Verdict;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::protocol::{Advice, advise};
use owls_parlour::engine::reason::{Role, Voice};
use owls_parlour::engine::search::{Control, rng_for};
use owls_parlour::text;
use serde_json::{Value, json};

use crate::plain::Board;
use crate::rules::spot;
use crate::{column, long_game, position};

fn holds(board: &Board, mv: usize, reason: &Value) -> bool {
    let field = |name: &str| reason[name].as_str().unwrap().parse::<usize>().unwrap() - 1;
    let (me, after, safe) = (board.mover, board.play(mv), board.is_safe(mv));
    let my_wins = after.passed().winning_columns();
    match reason["kind"].as_str().unwrap() {
        "only-move" => board.legal().len() == 1,
        "wins-now" => board.wins(mv),
        "blocks" => board.passed().wins(mv),
        "double-threat" => safe && my_wins.len() >= 2,
        "stacked-threats" => board.stacks(mv, field("column")),
        "threat" => {
            let fits = |&(at, row): &(usize, usize)| {
                let playable = after.landing(at) == Some((at, row));
                let suits = !playable && row % 2 == usize::from(me);
                let rows = suits.then_some(["odd", "even"][row % 2]);
                at == field("column")
                    && reason["playable"] == playable
                    && reason["rows"] == json!(rows)
            };
            board.new_gaps(mv).iter().any(fits)
                && (reason["then"].is_null() || board.forces_trap(mv, field("then")))
        }
        "avoids-giveaway" => safe && board.gives_away(field("instead")),
        "centre" => mv == 3,
        "stops-trap" => safe && board.passed().has_trap() && !after.has_trap(),
        "avoids-trap" => {
            let instead = field("instead");
            safe && !after.has_trap() && board.is_safe(instead) && board.play(instead).has_trap()
        }
        "readies-trap" => {
            safe && my_wins.is_empty()
                && !board.has_trap()
                && after.passed().is_trap(field("column"))
        }
        "keeps-threat" => {
            let instead = field("instead");
            let wastes = board.is_under_own_gap(instead) && !board.is_trap(instead);
            safe && !board.is_under_own_gap(mv) && board.is_safe(instead) && wastes
        }
        "spoils-line" => safe && board.enters_line(mv, 1 - me, 2),
        "builds-line" => safe && board.enters_line(mv, me, 1),
        "solved" | "lookahead" | "casual" => true,
        unknown => panic!("{unknown}"),
    }
}

/// Checks the claim, the sentence and the marks, and returns the kind.
fn check(board: &Board, advice: &Advice) -> String {
    let Advice { mv, reason, text, marks, .. } = advice;
    assert!(holds(board, mv.parse::<usize>().unwrap() - 1, reason), "{board:?} {advice:?}");
    assert!(text.chars().count() <= 110 && text.contains(&format!("column {mv}")), "{text}");
    for mark in marks {
        let owner = match mark.role {
            Role::Mine => Some(board.mover),
            Role::Theirs => Some(1 - board.mover),
            _ => None,
        };
        assert_eq!(board.at(spot(mark.cell)), owner, "{board:?} {advice:?}");
    }
    reason["kind"].as_str().unwrap().to_owned()
}

fn searched<M>(mv: M) -> Choice<M> {
    Choice { mv, basis: Basis::Search, runner_up: None, proof: None, depth: 1, nodes: 0 }
}

#[test]
fn the_reason_for_any_legal_move_is_true() {
    let mut kinds = BTreeMap::new();
    for (position, board) in (0..600).flat_map(long_game) {
        for (mv, voice) in board.legal().into_iter().zip([Voice::Hint, Voice::Comment].repeat(4)) {
            let advice = advise(&position, &searched(column(mv)), voice);
            *kinds.entry(check(&board, &advice)).or_insert(0) += 1;
        }
    }
    // All but `solved` and `casual`, which the move alone does not decide.
    assert!(kinds.len() == 15 && kinds.values().all(|&count| count >= 50), "{kinds:?}");
}

#[test]
fn the_lower_levels_comment_truly_and_chance_gets_no_praise() {
    for (position, board) in (0..40).flat_map(long_game) {
        for level in [Level::Low, Level::Middle, Level::Adaptive(0), Level::Adaptive(4)] {
            let choice =
                position.choose(level, &mut rng_for(1, board.discs as u64), &Control::default());
            let kind = check(&board, &advise(&position, &choice, Voice::Comment));
            assert!(kind != "solved");
            let unpraised = kind == "casual" || kind == "only-move";
            assert!(if choice.basis == Basis::Chance { unpraised } else { kind != "casual" });
        }
    }
}

#[test]
fn a_hint_states_only_true_results_and_owns_up_to_a_loss() {
    let (mut hints, mut on_the_board) = (0, 0);
    for (position, board) in (0..60).flat_map(long_game).filter(|(_, board)| board.discs >= 26) {
        let choice = position.hint(&Control::default());
        let advice = advise(&position, &choice, Voice::Hint);
        let (kind, score) = (check(&board, &advice), board.score(choice.mv.column().into()));
        if kind == "solved" {
            assert_eq!(advice.reason["outcome"], Verdict::of_score(score).id());
            assert_eq!(advice.reason["score"], score);
        } else if kind != "only-move" {
            assert_eq!(advice.reason["outcome"], json!((score < 0).then_some("loss")));
            on_the_board += 1;
        }
        hints += 1;
    }
    assert!(on_the_board * 3 >= hints * 2, "{on_the_board} of {hints}");
}

#[test]
fn the_reason_is_the_one_that_matters() {
    let reason =
        |moves, mv: usize| advise(&position(moves), &searched(column(mv - 1)), Voice::Hint).reason;
    // Two on the bottom row with room at both ends must be met, and the centre is beside the point.
    assert_eq!(reason("223", 4), json!({ "kind": "stops-trap" }));
    assert_eq!(reason("44", 5), json!({ "kind": "readies-trap", "column": "3" }));
    assert_eq!(reason("4455", 3), json!({ "kind": "double-threat" }));
    assert_eq!(reason("-", 4), json!({ "kind": "centre" }));
}

#[test]
fn every_wording_is_one_short_sentence_in_its_own_voice() {
    let (mv, digit, side): (_, _, &str) = ("column 4", "4", "Yellow");
    let args: text::Args = &[
        ("move", &mv),
        ("column", &digit),
        ("played", &digit),
        ("better", &digit),
        ("side", &side),
        ("other", &side),
    ];
    for (key, wordings) in text::all() {
        let (several, names) = match key.split('.').collect::<Vec<_>>()[..] {
            ["four", _, "hint" | "lost" | "comment"] => (3, &["{move}"][..]),
            ["four", "contrast", _] => (2, &["{played}", "{better}"][..]),
            _ => continue,
        };
        assert!(wordings.len() >= several, "{key}");
        for wording in wordings {
            let line = text::fill(wording, args);
            assert!(line.chars().count() <= 110, "{line}");
            assert_eq!(line.find(['.', '!']), Some(line.len() - 1), "{line}");
            assert!(line.starts_with(char::is_uppercase), "{line}");
            assert!(names.iter().all(|name| wording.contains(name)), "{wording}");
            assert_eq!(line.contains("computer"), key.ends_with("comment"), "{line}");
        }
    }
}
