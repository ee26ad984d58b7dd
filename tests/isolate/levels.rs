use std::collections::HashSet;

use owls_parlour::engine::brain::Brain;
use owls_parlour::engine::game::{Game, Side};
use owls_parlour::engine::isolate::Position;
use owls_parlour::engine::isolate::judge::Judge;
use owls_parlour::engine::isolate::network::NETWORK;
use owls_parlour::engine::level::Level::{self, Adaptive, High, Low, Middle};
use owls_parlour::engine::search::{Control, rng_for};
use rand::seq::IndexedRandom;

use crate::{after, choose, drawn, game};

/// The games that `level` wins of 100, from 50 random openings with the sides swapped.
fn wins(level: Level, opponent: Level) -> usize {
    let wins = |&(seed, side): &(u64, Side)| {
        let (mut position, mut rng) = (Position::default(), rng_for(seed, 0));
        for _ in 0..4 {
            position = position.play(*position.legal_moves().choose(&mut rng).unwrap());
        }
        while position.outcome().is_none() {
            let level = if position.mover() == side { level } else { opponent };
            position = position.play(choose(&position, level, seed).mv);
        }
        position.mover() != side
    };
    (0..50).flat_map(|seed| Side::BOTH.map(|side| (seed, side))).filter(wins).count()
}

#[test]
fn normal_beats_easy() {
    assert!(wins(Middle, Low) >= 75);
}

#[test]
#[ignore = "takes two minutes"]
fn hard_beats_normal() {
    assert!(wins(High, Middle) >= 75);
}

#[test]
fn easy_sinks_a_tile_beside_the_player_about_three_times_in_four() {
    let position = after("d2xa4 d6xg4 d3xa1");
    let is_beside =
        |&seed: &u64| position.them.neighbours().contains(choose(&position, Low, seed).mv.removal);
    assert!((700..800).contains(&(0..1000).filter(is_beside).count()));
}

#[test]
fn normal_looks_two_turns_ahead_and_varies_with_the_seed() {
    let position = after("d2xd6");
    let choices: Vec<_> = (0..20).map(|seed| choose(&position, Middle, seed)).collect();
    assert!(choices.iter().all(|choice| choice.depth == 2 && choice.proof.is_none()));
    assert!(choices.iter().map(|choice| choice.mv).collect::<HashSet<_>>().len() > 1);
}

#[test]
fn every_level_above_easy_and_the_four_lowest_rungs_takes_a_win_in_one() {
    let position = drawn(["To", ".o", "ooM", "ooo", "ooooo", "ooooo", "ooooo"]);
    for level in (4..Level::RUNGS).map(Adaptive).chain([Middle, High]) {
        assert!(position.play(choose(&position, level, 1).mv).outcome().is_some(), "{level:?}");
    }
}

#[test]
fn a_turn_depends_on_the_seed_the_level_and_the_position_alone() {
    let positions = game(1);
    let (position, another) = (positions[6], positions[9]);
    for level in (0..Level::RUNGS - 1).map(Adaptive).chain(Level::FIXED) {
        let first = choose(&position, level, 7);
        choose(&another, level, 8);
        assert_eq!(choose(&position, level, 7), first);
    }
}

#[test]
fn after_the_opening_hard_plays_the_owls_turn() {
    let position = game(1)[8];
    let hint = position.hint(&Control::default());
    assert_eq!(choose(&position, High, 5), hint);
    assert!(hint.depth >= 3);
}

#[test]
fn in_a_game_that_looks_lost_hard_looks_less_far_than_the_owl() {
    let is_open = |at: &Position| at.in_reach().len() > 36 && at.trap().is_none();
    let lost =
        (0..).flat_map(game).filter(|at| is_open(at) && (-1200..-900).contains(&NETWORK.judge(at)));
    let choices = |at: Position| (at.hint(&Control::default()), choose(&at, Level::High, 1));
    for (owls, hards) in lost.map(choices).filter(|(owls, _)| owls.proof.is_none()).take(3) {
        assert!(hards.depth == 6 && owls.depth > 6, "{hards:?} {owls:?}");
    }
}
