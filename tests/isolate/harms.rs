//! Every harm and its line, worked out again with the array rules.

use std::collections::BTreeSet;

use owls_parlour::engine::brain::Brain;
use owls_parlour::engine::game::Cell;
use owls_parlour::engine::isolate::{Move, Position};
use owls_parlour::engine::owl::{Judgement, Refutation, Scope, Tutor, WhyNot, why_not};
use owls_parlour::engine::search::{Control, rng_for};
use rand::seq::IndexedRandom;
use serde_json::json;

use crate::array::{Board, Oracle, name, touch};
use crate::claims::{Counts, sizes};
use crate::words::{assert_is_speech, kinds_with};
use crate::{patch, quiet_game};

/// Checks the line and the harm of a worse turn, and returns the harm's kind. `oracle` is given
/// where the ice is small enough to try every turn.
fn check(board: &Board, answer: &WhyNot, mut oracle: Option<&mut Oracle>) -> String {
    let parse = |text: &String| text.parse::<Move>().unwrap();
    let [played, better] = [&answer.mv, answer.better.as_ref().unwrap()];
    let [played, better] = [played, better].map(|mv| Counts::new(board, parse(mv)));
    let line: Vec<_> = answer.line.iter().map(parse).collect();
    let mut end = played.after;
    for (&mv, ply) in line.iter().zip(0..) {
        assert!(end.turns().contains(&mv), "{answer:?}");
        assert!(ply % 2 == 1 || oracle.as_mut().is_none_or(|oracle| oracle.wins_with(&end, mv)));
        end = end.play(mv);
    }
    assert_is_speech(&answer.text.to_string());

    let harm = answer.harm.as_ref().unwrap();
    let kind = harm["kind"].as_str().unwrap();
    let (reply, hole) = (Counts::new(&played.after, line[0]), played.mv.removal.cell());
    let sides = |[mine, theirs]: [i32; 2]| harm["mine"] == mine && harm["theirs"] == theirs;
    let gap = |count: i32, against: i32| {
        *harm == json!({"kind": kind, "count": count, "against": against})
    };
    let by_degree = |tiles: fn(&Counts) -> &[Vec<Cell>; 2]| {
        let side = usize::from(kind.starts_with("their"));
        let [count, against] = [&played, &better].map(|turn| sizes(tiles(turn))[side]);
        gap(count, against) && if side == 0 { count < against } else { count > against }
    };
    if let Some(oracle) = &mut oracle {
        let turns = (1..=4).find(|&turns| oracle.traps_within(&played.after, turns));
        assert!(turns.is_none_or(|turns| end.is_over() && line.len() as u32 == 2 * turns - 1));
    }
    let is_true = match kind {
        "solved" => harm["outcome"] == "loss",
        "no-exit" => played.exits[0].is_empty() && end.is_over(),
        "trapped" => end.is_over() && harm["turns"] == line.len().div_ceil(2),
        "missed-trap" => {
            oracle.is_none_or(|oracle| harm["turns"] == json!(oracle.forces(board, better.mv, 4)))
        }
        "walled-in" => {
            let [theirs, mine] = sizes(&reply.territory);
            end.cut_off() && !better.after.cut_off() && mine < theirs && sides([mine, theirs])
        }
        "missed-wall" => {
            let [mine, theirs] = sizes(&better.territory);
            better.splits(board) && !played.splits(board) && mine > theirs && sides([mine, theirs])
        }
        "cornered" => {
            let exits = end.exits(end.mover).len();
            harm["exits"] == exits && exits <= 2 && better.exits[0].len() > exits + 2
        }
        "leaves-tile" => line[0].step == better.mv.removal && harm["tile"] == name(end.other),
        "loses-tile" => {
            line[0].removal == better.mv.step && harm["tile"] == name(better.after.other)
        }
        "sinks-own-exit" => {
            harm["tile"] == name(hole)
                && touch(hole, played.after.other)
                && !touch(hole, board.other)
        }
        "wrong-exit" => {
            let [count, against] =
                [&played, &better].map(|turn| turn.round_the_hole().len() as i32);
            let both =
                [hole, better.mv.removal.cell()].iter().all(|&tile| touch(tile, board.other));
            both && count < against && gap(count, against)
        }
        "my-exits" | "their-exits" => by_degree(|turn| &turn.exits),
        "my-roomy" | "their-roomy" => by_degree(|turn| &turn.roomy),
        "my-range" | "their-range" => by_degree(|turn| &turn.range),
        "my-territory" | "their-territory" => by_degree(|turn| &turn.territory),
        _ => false,
    };
    assert!(is_true, "{board:?} {answer:?}");
    kind.to_owned()
}

/// The answers about every `nth` turn that does not hold.
fn worse(position: &Position, nth: usize) -> Vec<WhyNot> {
    let turns = Board::of(position).turns().into_iter().step_by(nth);
    let answers = turns.map(|mv| why_not(position, mv, &Control::default()).unwrap());
    answers.filter(|answer| !answer.holds()).collect()
}

#[test]
fn a_line_keeps_the_other_sides_win_and_a_near_trap_is_played_to_the_end() {
    let mut checked = 0;
    for position in (0..30).map(|seed| patch(seed, 7 + seed as u32 % 2, seed as u32 % 2)) {
        let (board, mut oracle) = (Board::of(&position), Oracle::default());
        for answer in worse(&position, 3) {
            check(&board, &answer, Some(&mut oracle));
            checked += 1;
        }
    }
    assert!(checked >= 50, "{checked}");
}

#[test]
fn most_losing_turns_have_a_named_harm() {
    let mut kinds = Vec::new();
    for position in (0..40).map(|seed| quiet_game(seed, 12).position()) {
        let board = Board::of(&position);
        kinds.extend(worse(&position, 9).iter().map(|answer| check(&board, answer, None)));
    }
    let unnamed = kinds.iter().filter(|&kind| kind == "solved").count();
    assert!(kinds.len() >= 100 && 5 * unnamed <= kinds.len(), "{unnamed} of {}", kinds.len());
}

/// A review may set any two turns side by side, so these pairs are drawn at random.
#[test]
fn every_harm_is_true_and_each_kind_occurs() {
    let mut seen = BTreeSet::new();
    let quiet = (0..60).map(|seed| quiet_game(seed, 11).position());
    let patches = (0..150).map(|seed| patch(seed, 9 + seed as u32 % 3, seed as u32 % 9));
    for (position, seed) in quiet.chain(patches).zip(0..) {
        let (board, mut rng) = (Board::of(&position), rng_for(seed, 0));
        if board.is_over() || board.can_trap() {
            continue;
        }
        let mut tutor = <Position as Brain>::Tutor::new(&position, &Control::default());
        let (best, turns) = (tutor.survey(Scope::Hint).choice.mv, board.turns());
        for better in turns.sample(&mut rng, 6).copied().chain([best; 2]) {
            let mv = *turns.choose(&mut rng).unwrap();
            let Refutation { line, harm: Some(harm), marks } = tutor.refute(mv, better) else {
                continue;
            };
            let answer = WhyNot {
                mv: mv.to_string(),
                verdict: Judgement::Worse,
                better: Some(better.to_string()),
                line: line.iter().map(Move::to_string).collect(),
                harm: Some(json!(harm)),
                text: Default::default(),
                marks,
            };
            seen.insert(check(&board, &answer, None));
        }
    }
    assert_eq!(seen, kinds_with("fault").into_iter().map(String::from).collect());
}
