//! Whole hints: whether the reason tells good from bad, and the fields beside it.

use std::collections::BTreeSet;

use owls_parlour::engine::game::Game;
use owls_parlour::engine::isolate::meter::Meter;
use owls_parlour::engine::isolate::solver::Prover;
use owls_parlour::engine::isolate::{Move, Position};
use owls_parlour::engine::line::Line;
use owls_parlour::engine::owl::{self, decided, hint};
use owls_parlour::engine::search::Control;

use crate::array::{Board, Oracle};
use crate::words::{assert_is_speech, assert_speaks_of};
use crate::{drawn, patch, quiet_game};

#[test]
fn most_hints_in_hard_endings_are_false_of_every_losing_turn() {
    let control = Control::default();
    let (mut asked, mut telling, mut misleading) = (0, 0, 0);
    for position in (0..150).map(|seed| quiet_game(seed, 12 + seed as u32 % 2).position()) {
        let Some(advice) = position.outcome().is_none().then(|| hint(&position, &control)) else {
            continue;
        };
        let advice = advice.unwrap();
        assert_speaks_of(&advice.text.to_string(), advice.mv.parse().unwrap());
        if advice.foil.is_none() {
            continue;
        }
        let ideas = owl::ideas(&position, &control).unwrap();
        let failing =
            ideas.iter().filter(|(mv, _)| *mv != advice.mv && !advice.also_good.contains(mv));
        let kind = advice.reason["kind"].as_str().unwrap();
        // Stricter than the owl's own test, since better counts are no excuse here.
        let is_shared = failing.flat_map(|(_, ideas)| ideas).any(|idea| idea["kind"] == kind);
        asked += 1;
        misleading += u32::from(is_shared);
        telling += u32::from(!is_shared && kind != "solved");
    }
    assert!(asked >= 60 && 100 * telling >= 70 * asked, "{telling} of {asked}");
    assert!(100 * misleading <= 5 * asked, "{misleading} of {asked}");
}

#[test]
fn the_turns_that_hold_are_those_that_keep_the_result_and_a_forced_trap_is_played_out() {
    let (mut traps, mut equal) = (0, 0);
    for position in (0..60).map(|seed| patch(seed, 6 + seed as u32 % 3, seed as u32 % 2)) {
        let (board, mut oracle) = (Board::of(&position), Oracle::default());
        let advice = hint(&position, &Control::default()).unwrap();
        let (wins, losses): (Vec<_>, Vec<_>) =
            board.turns().into_iter().partition(|&mv| oracle.wins_with(&board, mv));
        assert_eq!(advice.foil.is_some(), !wins.is_empty() && !losses.is_empty());
        assert_eq!(advice.reason["outcome"] == "loss", wins.is_empty(), "{advice:?}");
        let holding = if wins.is_empty() { losses } else { wins };
        let named: BTreeSet<_> = advice.also_good.iter().chain([&advice.mv]).cloned().collect();
        assert_eq!(named, holding.iter().map(Move::to_string).collect());

        assert_is_speech(&advice.nudge.to_string());
        assert!(advice.mv.split('x').all(|square| !advice.nudge.to_string().contains(square)));
        let end = Line::parse(position, &advice.line.join(" ")).unwrap().position();
        assert!(advice.line.len() > 1 || end.outcome().is_some(), "{advice:?}");
        if let Some(turns) = advice.reason["turns"].as_u64() {
            assert!(Board::of(&end).is_over() && advice.line.len() as u64 == 2 * turns - 1);
            traps += 1;
        }
        equal += u32::from(advice.reason["kind"] == "all-equal");
    }
    assert!(traps >= 5 && equal >= 1, "{traps} {equal}");
}

#[test]
fn a_hint_explains_the_sinking_when_that_is_what_matters() {
    const ABOUT_THE_STEP: [&str; 4] = ["room", "claims-ice", "blocks-exit", "only-safe-step"];
    let hangs_on_one_sinking = |position: &Position| {
        let mut prover = Prover::new(Meter::new(Meter::UNLIMITED, &Control::default()), 1 << 16);
        let winners = prover.winners(position).unwrap_or_default();
        winners.len() > 1 && winners.iter().all(|mv| mv.removal == winners[0].removal)
    };
    let endings = (0..).map(|seed| quiet_game(seed, 14).position());
    for position in
        endings.filter(|at| at.outcome().is_none()).filter(hangs_on_one_sinking).take(12)
    {
        let advice = hint(&position, &Control::default()).unwrap();
        assert!(!ABOUT_THE_STEP.contains(&advice.reason["kind"].as_str().unwrap()), "{advice:?}");
        assert_ne!(advice.foil.unwrap().harm.unwrap()["kind"], "lookahead", "{position:?}");
    }
}

#[test]
fn a_hint_in_a_lost_game_owns_up_to_it() {
    let position = drawn(["To", "oo", "", "", "", "Moooooo", ""]);
    let advice = hint(&position, &Control::default()).unwrap();
    assert_eq!(advice.reason["outcome"], "loss");
    assert!(advice.text.to_string().contains("They can win"), "{}", advice.text);
}

#[test]
fn the_last_word_names_what_decided_the_game() {
    let apart = |last: &'static str| ["ooooo", "ooMoo", "ooooo", "", "", last, "T"];
    let bridge = ["ooooo", "ooMoo", "ooooo", "o", "o", "T", ""];
    let level = ["ooT", "", "", "", "", "", "Moo"];
    for (ranks, moves, words) in [
        (apart(".o"), "c5xa7 b2xa1 c6xb7", "Sinking a1 took your own last exit"),
        (apart("o"), "c5xa7 a2xb7 c6xa1", "caught on a2, at the edge"),
        (apart(".o"), "c5xa7 b2xb7 c6xa1", "exits round b2 closed"),
        (bridge, "c5xa4 a3xb7 c6xa2", "when a4 sank, and you had the smaller side: 1 tile to 14"),
        (level, "b1xc1 b7xa1", "a way to win until you stepped to b1 and sank c1"),
        (["Too", "oo", "", "", "", "", "Mo"], "b1xa6 b6xa1", "The ice ran out"),
    ] {
        let game = Line::parse(drawn(ranks), moves).unwrap();
        let loser = game.position().mover();
        let (text, _) = decided(&game, Some(loser), &Control::default()).unwrap();
        assert!(text.to_string().contains(words), "{moves}: {text}");
    }
}
