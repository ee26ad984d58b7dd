//! Values, reviews and puzzles.

use owls_parlour::engine::brain::{Brain, Puzzle};
use owls_parlour::engine::coach::review::{
    Grade, accuracy, ranked_moves, review_game, review_move,
};
use owls_parlour::engine::game::{Game, Side, Verdict};
use owls_parlour::engine::isolate::Position;
use owls_parlour::engine::isolate::solver::Ending;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::search::{Control, rng_for};
use rand::seq::IndexedRandom;

use crate::solver::Negamax;
use crate::{after, choose, patch, quiet_game};

#[test]
fn late_values_are_exact_and_a_quicker_win_is_worth_more() {
    for position in (0..20).map(|seed| patch(seed, 7, seed as u32 % 3)) {
        let mut negamax = Negamax::default();
        let values = ranked_moves(&position, &Control::default()).unwrap();
        assert_eq!(values.len(), position.legal_moves().len());
        for &(mv, value) in &values {
            let ending = Ending(negamax.ending_with(&position, mv));
            assert_eq!(value.proof, Some(ending.proof()));
            assert_eq!(value.chance, if ending.is_win() { 1000 } else { 0 });
            let is_best = ending.0 == negamax.ending(&position);
            assert_eq!(Grade::of(value, values[0].1) == Grade::Best, is_best);
        }
    }
}

#[test]
fn early_values_are_estimates_and_none_outdoes_the_owl() {
    let position = after("d2xd6 c6xd3 e3xc5");
    let values = ranked_moves(&position, &Control::default()).unwrap();
    assert_eq!(values.len(), position.legal_moves().len());
    let best = values[0].1;
    assert!(values.iter().all(|(_, value)| value.proof.is_some() || value.chance <= best.chance));
    assert!(
        best.proof.is_none() && values.iter().any(|&(_, value)| !Grade::of(value, best).holds())
    );
}

#[test]
fn hards_varied_openings_hold_in_a_review() {
    for (seed, moves) in [(1, "-"), (2, "d2xd6"), (3, "c2xd5 e6xd3 c3xe5")] {
        let mut line = Line::parse(Position::default(), moves).unwrap();
        line.push(choose(&line.position(), Level::High, seed).mv).unwrap();
        let review = review_move(&line, line.moves().len() - 1, None, &Control::default()).unwrap();
        assert!(review.grade <= Grade::Inaccuracy, "{review:?}");
    }
}

#[test]
fn a_review_does_not_fault_a_player_for_following_the_hint() {
    // In each, the review's first and shallower search may like another turn better.
    for moves in [
        "d2xd6 c6xc3 e3xd5 c5xe2 d4xc4 b5xe4 e3xb4",
        "d2xd6 c6xc3 e3xd5 c5xe2 d4xc4 b5xe4 e3xb4 c6xf5 d2xb6",
    ] {
        let mut line = Line::parse(Position::default(), moves).unwrap();
        line.push(line.position().hint(&Control::default()).mv).unwrap();
        let review = review_move(&line, line.moves().len() - 1, None, &Control::default()).unwrap();
        assert_eq!(review.grade, Grade::Best, "{review:?}");
    }
}

/// A game in which each side plays at its level, or at random if it has none.
fn played(levels: [Option<Level>; 2], seed: u64) -> Line<Position> {
    let (mut line, mut rng) = (Line::new(Position::default()), rng_for(seed, 0));
    while let Some(&any) = line.position().legal_moves().choose(&mut rng) {
        let level = levels[line.position().mover().index()];
        line.push(level.map_or(any, |level| choose(&line.position(), level, seed).mv)).unwrap();
    }
    line
}

#[test]
fn a_random_mover_scores_under_sixty_and_below_whoever_beat_it() {
    let marks = (0..4).map(|seed| {
        let game = played([None, Some(Level::Middle)], seed);
        let [random, winner] = accuracy(&review_game(&game, &Control::default()).unwrap());
        assert!(random < winner, "{game}");
        u32::from(random)
    });
    let marks: Vec<_> = marks.collect();
    assert!(marks.iter().sum::<u32>() < 4 * 60, "{marks:?}");
}

/// The penguins wall themselves in on 15 tiles and then sink the rest, so that every proof is slow.
const LONG_WAIT: &str = "\
    c2xe2 d6xe3 b2xe4 d5xe5 b3xc5 c4xb5 b2xa5 c3xf1 b3xf2 c4xd5 b2xa6 c3xa7 b3xb6 c4xb7 b2xc6 \
    c3xc7 b3xd6 c4xd7 b2xe6 c3xe7 b3xf3 c4xf4 b2xf5 c3xf6 b3xf7 c4xg1 b2xg2 c3xg3 b3xg4 c4xg5 \
    b2xg6 c3xg7 b3xe1 c4xa1 b2xd1 c3xa4 b3xd4 c4xb1 b2xc1 c3xa2 b3xa3 c4xd2 b2xd3 c3xb4 b3xc2";

#[test]
fn the_longest_and_most_lopsided_games_are_reviewed_within_a_budget() {
    for game in [quiet_game(1, 0), Line::parse(Position::default(), LONG_WAIT).unwrap()] {
        let control = Control::default();
        let reviews = review_game(&game, &control).unwrap();
        assert!(reviews.len() >= 40 && control.nodes() < 110_000_000, "{}", control.nodes());
        let (position, control) = (game.positions()[12], Control::default());
        assert_eq!(ranked_moves(&position, &control).unwrap().len(), position.legal_moves().len());
        assert!(control.nodes() < 25_000_000, "{}", control.nodes());
    }
}

#[test]
fn a_puzzle_played_out_against_hard_is_won_by_its_answers_alone() {
    let control = Control::default();
    for seed in 0..4 {
        let Puzzle { moves, answers } = Position::puzzle(&mut rng_for(seed, 0), &control);
        let start = moves.iter().fold(Position::default(), |now, &mv| now.try_play(mv).unwrap());
        assert_eq!(start.mover(), Side::First);
        let wrong = start.legal_moves().into_iter().find(|mv| !answers.contains(mv)).unwrap();
        for (first, verdict) in [(answers[0], Verdict::Win), (wrong, Verdict::Loss)] {
            let mut position = start.play(first);
            assert_eq!(position.outcome(), None);
            while position.outcome().is_none() {
                position = position.play(choose(&position, Level::High, seed).mv);
            }
            assert_eq!(position.outcome().unwrap().verdict(Side::First), verdict, "{seed}");
        }
    }
}
