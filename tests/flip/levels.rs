use std::collections::HashSet;

use owls_parlour::engine::brain::{Basis, Brain, Choice};
use owls_parlour::engine::flip::{Move, Position};
use owls_parlour::engine::game::{Game, Side};
use owls_parlour::engine::level::Level::{self, Adaptive, High, Low, Middle};
use owls_parlour::engine::owl;
use owls_parlour::engine::search::{Control, rng_for};

use crate::{plain, position, random_position};

fn choose(position: &Position, level: Level, seed: u64) -> Choice<Move> {
    position.choose(level, &mut rng_for(seed, position.key()), &Control::default())
}

/// The end of a game, with `levels` for the first and the second side.
fn play_out(mut position: Position, levels: [Level; 2], seed: u64) -> Position {
    while position.outcome().is_none() {
        let level = levels[position.mover().index()];
        let mv = position.forced_pass().unwrap_or_else(|| choose(&position, level, seed).mv);
        position = position.play(mv);
    }
    position
}

/// The percentage that `level` scores from so many random openings, each played from both sides.
fn percent(level: Level, opponent: Level, openings: u64) -> u64 {
    let sides = [(Side::First, [level, opponent]), (Side::Second, [opponent, level])];
    let half_points = |seed| {
        let end = |levels| play_out(random_position(seed, 56), levels, seed).outcome().unwrap();
        sides.map(|(side, levels)| end(levels).verdict(side) as u64)
    };
    25 * (0..openings).flat_map(half_points).sum::<u64>() / openings
}

#[test]
fn medium_beats_easy() {
    assert!(percent(Middle, Low, 50) >= 75);
}

#[test]
#[ignore = "two thousand moves at full strength"]
fn hard_beats_medium() {
    assert!(percent(High, Middle, 50) >= 75);
}

#[test]
fn easy_tosses_a_coin_between_flipping_most_and_chance() {
    let mut habits = 0;
    for seed in 0..400 {
        let position = random_position(seed, 30);
        let gain = |mv| -position.play(mv).board().lead();
        let choice = choose(&position, Low, seed);
        assert_eq!((position.check(choice.mv), choice.nodes), (Ok(()), 0));
        if choice.basis != Basis::Chance {
            let most = position.legal_moves().into_iter().map(gain).max();
            assert_eq!((choice.basis, Some(gain(choice.mv))), (Basis::Habit, most));
            habits += 1;
        }
    }
    assert!((160..=240).contains(&habits), "{habits}");
}

#[test]
fn medium_looks_three_plies_ahead_and_is_exact_from_ten_empties() {
    for seed in 0..40 {
        let early = choose(&random_position(seed, 11), Middle, seed);
        assert_eq!((early.depth, early.proof), (3, None));
        let position = random_position(seed, 10);
        let choice = choose(&position, Middle, seed);
        let best = plain::final_score(position.board(), -65, 65);
        assert_eq!(-plain::final_score(position.play(choice.mv).board(), -65, 65), best);
        assert_eq!(choice.proof.unwrap().score, Some(best));
    }
}

#[test]
fn medium_does_not_play_one_game_for_ever() {
    let end = |seed| play_out(position("f5d6c3d3"), [Middle; 2], seed).key();
    assert!((0..20).map(end).collect::<HashSet<_>>().len() >= 18);
}

#[test]
fn hard_is_the_hint_whatever_the_seed_and_whatever_came_before() {
    let positions = [44, 22, 18, 3].map(|empties| random_position(6, empties));
    let hints = positions.map(|position| position.hint(&Control::default()));
    for (seed, (position, hint)) in (0..).zip(positions.iter().zip(hints).rev()) {
        assert_eq!(choose(position, High, seed), hint);
        assert!(position.board().empties() > 18 || hint.proof.is_some());
        let advice = owl::hint(position, &Control::default()).unwrap();
        assert_eq!(advice.mv, hint.mv.to_string());
    }
}

#[test]
fn the_same_seed_gives_the_same_game() {
    for levels in [[Low, Middle], [Adaptive(0), Adaptive(9)]] {
        let end = |seed| play_out(Position::default(), levels, seed);
        assert_eq!(end(1), end(1));
        assert_ne!(end(1), end(2));
    }
}

#[test]
fn every_level_above_easy_takes_a_win_in_one() {
    let position = position("e6f4e3f6g5d6e7f5");
    for level in (0..Level::RUNGS).map(Adaptive).chain([Middle, High]) {
        let choice = choose(&position, level, 1);
        assert_eq!(choice.mv.to_string(), "c5", "{level:?}");
        assert_eq!(choice.proof.unwrap().score, Some(64));
    }
}

#[test]
fn puzzles_are_late_positions_with_a_real_choice() {
    for seed in 0..30 {
        let puzzle = Position::puzzle(&mut rng_for(seed, 0), &Control::default());
        let position = position(&puzzle.moves.iter().map(Move::to_string).collect::<String>());
        let mut wins = position.legal_moves();
        assert!((8..=12).contains(&position.board().empties()) && wins.len() >= 4);
        wins.retain(|&mv| plain::final_score(position.play(mv).board(), -1, 0) < 0);
        assert!(
            wins.len() == puzzle.answers.len() && wins.iter().all(|mv| puzzle.answers.contains(mv))
        );
    }
}
