//! Every claim of the owl's, worked out again with the array rules.

use std::collections::BTreeMap;

use owls_parlour::engine::brain::{Basis, Brain, Choice};
use owls_parlour::engine::game::{Cell, Game};
use owls_parlour::engine::isolate::{Move, Position};
use owls_parlour::engine::level::Level;
use owls_parlour::engine::protocol::{Advice, advise};
use owls_parlour::engine::reason::{Role, Voice};
use owls_parlour::engine::search::rng_for;
use owls_parlour::text;
use rand::seq::IndexedRandom;

use crate::array::{Board, cells, name, touch};
use crate::{choose, drawn, game, patch, quick_hint};

const IDEAS: [&str; 9] = [
    "traps",
    "splits",
    "takes-exit",
    "room",
    "territory",
    "avoids-trap",
    "blocks-exit",
    "closes-in",
    "waits",
];

fn kind(advice: &Advice) -> &str {
    advice.reason["kind"].as_str().unwrap()
}

/// Whether the reason's condition holds, and its numbers and marks are the tiles that it speaks of.
fn is_true(board: &Board, choice: &Choice<Move>, advice: &Advice) -> bool {
    let (step, tile) = (choice.mv.step.cell(), choice.mv.removal.cell());
    let (after, them, reason) = (board.play(choice.mv), board.other, &advice.reason);
    let marked = |role| -> Vec<Cell> {
        let is_marked =
            |&cell: &Cell| advice.marks.iter().any(|mark| (mark.cell, mark.role) == (cell, role));
        cells().filter(is_marked).collect()
    };
    let shows =
        |field: &str, role, tiles: Vec<Cell>| reason[field] == tiles.len() && marked(role) == tiles;
    let room = |step| board.stepped(step).exits(step).len();
    let steps = board.exits(board.mover);
    let verdict = choice.proof.map(|proof| proof.verdict.id());
    let honest = reason["outcome"].as_str().is_none_or(|outcome| Some(outcome) == verdict);
    honest
        && match kind(advice) {
            "solved" => reason["outcome"].is_string(),
            "lookahead" => choice.basis == Basis::Search && verdict.is_none(),
            "casual" => choice.basis == Basis::Chance,
            "traps" => after.is_over(),
            "splits" => {
                board.share_ice()
                    && after.cut_off()
                    && shows("mine", Role::Mine, after.region(step))
                    && shows("theirs", Role::Theirs, after.region(them))
            }
            "takes-exit" => {
                touch(tile, them)
                    && reason["behind"] == (tile == board.mover)
                    && shows("exits", Role::Reply, after.exits(them))
            }
            "room" => {
                steps.iter().all(|&other| room(other) <= after.exits(step).len())
                    && shows("exits", Role::Mine, after.exits(step))
            }
            "territory" => {
                reason["mine"].as_u64() > reason["theirs"].as_u64()
                    && shows("mine", Role::Mine, after.territory(step, them))
                    && shows("theirs", Role::Theirs, after.territory(them, step))
            }
            "avoids-trap" => {
                let [instead] = marked(Role::Avoid)[..] else { return false };
                let is_deadly = |step| board.turns_by(step).all(|mv| board.play(mv).can_trap());
                reason["instead"] == name(instead)
                    && steps.contains(&instead)
                    && !after.can_trap()
                    && is_deadly(instead)
            }
            "blocks-exit" => {
                touch(step, them)
                    && after.exits(them).len() < board.exits(them).len()
                    && shows("exits", Role::Reply, after.exits(them))
            }
            "closes-in" => {
                !touch(tile, them)
                    && board.stepped(step).within(them, 2).contains(&tile)
                    && shows("tiles", Role::Theirs, after.within(them, 2))
            }
            "waits" => {
                let stepped = board.stepped(step);
                let reaches = |from| stepped.region(from).contains(&tile);
                verdict.is_some() && !after.cut_off() && !reaches(step) && !reaches(them)
            }
            _ => false,
        }
}

/// Checks both voices of a line, and returns its kind.
fn check(position: &Position, choice: &Choice<Move>) -> String {
    let [hint, comment] =
        [Voice::Hint, Voice::Comment].map(|voice| advise(position, choice, voice));
    assert!(is_true(&Board::of(position), choice, &hint), "{position:?} {hint:?}");
    for Advice { text, mv, .. } in [&hint, &comment] {
        assert!(text.chars().count() <= 110 && text.contains(mv), "{text}");
        let wrong_plural = [" 1 tiles", " 1 exits", " 1 ways"].iter().any(|bad| text.contains(bad));
        assert!(!wrong_plural, "{text}");
    }
    assert!(comment.text.contains("computer"), "{}", comment.text);
    assert!(choice.basis == Basis::Chance || !hint.text.contains("computer"), "{}", hint.text);
    kind(&hint).to_owned()
}

#[test]
fn every_claim_is_true_whoever_chose_the_turn() {
    let mut seen = BTreeMap::<String, u32>::new();
    let patches = (0..300).map(|seed| patch(seed, 1 + seed as u32 % 9, seed as u32 % 4));
    for (position, seed) in (0..60).flat_map(game).chain(patches).zip(0..) {
        let normal = choose(&position, Level::Middle, seed);
        // A review asks about any turn that a person played.
        let mv = *position.legal_moves().choose(&mut rng_for(seed, 0)).unwrap();
        let played = Choice { mv, runner_up: None, ..normal };
        for choice in [quick_hint(&position), normal, played, choose(&position, Level::Low, seed)] {
            *seen.entry(check(&position, &choice)).or_default() += 1;
        }
    }
    for kind in IDEAS.iter().chain(&["solved", "lookahead", "casual"]) {
        assert!(seen.get(*kind) >= Some(&5), "{kind} in {seen:?}");
    }
}

#[test]
fn most_hints_along_whole_games_name_something_on_the_board() {
    let (mut hints, mut ideas) = (0, 0);
    for seed in 0..20 {
        let mut position = Position::default();
        while position.outcome().is_none() {
            hints += 1;
            ideas += u32::from(IDEAS.contains(&check(&position, &quick_hint(&position)).as_str()));
            position = position.play(choose(&position, Level::Middle, seed).mv);
        }
    }
    assert!(100 * ideas >= 75 * hints, "{ideas} of {hints}");
}

#[test]
fn easy_gets_no_praise() {
    for position in (0..10).flat_map(game) {
        let kind = check(&position, &choose(&position, Level::Low, 1));
        assert!(["casual", "traps"].contains(&kind.as_str()), "{kind}");
    }
}

#[test]
fn a_hint_in_a_lost_game_owns_up_to_it() {
    let position = drawn(["To", "oo", "", "", "", "Moooooo", ""]);
    let advice = advise(&position, &quick_hint(&position), Voice::Hint);
    assert_eq!(advice.reason["outcome"], "loss");
    assert!(["can win", "beat", "way to win"].iter().any(|words| advice.text.contains(words)));
}

#[test]
fn every_wording_fits_with_the_longest_gaps() {
    let spoken = Position::spoken("d2xd6".parse().unwrap());
    assert!(spoken.contains("d2xd6"));
    let numbers = ["mine", "theirs", "tiles", "a", "b"].map(|gap| (gap, "20"));
    let words = [
        ("move", &*spoken),
        ("exits", "8"),
        ("instead", "a1"),
        ("side", "Blue Hat"),
        ("other", "Blue Hat"),
    ];
    let gaps = [&numbers[..], &words, &[("played", "d2xd6"), ("better", "d2xd6")]].concat();
    let gaps: Vec<_> =
        gaps.iter().map(|(gap, value)| (*gap, value as &dyn std::fmt::Display)).collect();
    let is_line = |key: &str| {
        ["owl.", "review.isolate.", "isolate.contrast."].iter().any(|start| key.starts_with(start))
            || IDEAS.iter().any(|idea| key.starts_with(&format!("isolate.{idea}")))
    };
    for wording in text::all().filter(|(key, _)| is_line(key)).flat_map(|(_, list)| list) {
        let line = text::fill(wording, &gaps);
        assert!(line.chars().count() <= 110, "{line}");
    }
    for (idea, voice) in IDEAS.iter().flat_map(|idea| [(idea, "hint"), (idea, "comment")]) {
        assert!(text::wordings(&format!("isolate.{idea}.{voice}")).len() >= 3, "{idea} {voice}");
    }
}
