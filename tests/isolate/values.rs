//! Appraisals and puzzles.

use owls_parlour::engine::brain::{Appraisal, Brain, Puzzle};
use owls_parlour::engine::coach::review::Grade;
use owls_parlour::engine::game::{Game, Side, Verdict};
use owls_parlour::engine::isolate::Position;
use owls_parlour::engine::isolate::solver::Ending;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::search::{Control, rng_for};

use crate::solver::Negamax;
use crate::{after, choose, patch};

#[test]
fn late_values_are_exact_and_a_quicker_win_is_worth_more() {
    for position in (0..20).map(|seed| patch(seed, 7, seed as u32 % 3)) {
        let mut negamax = Negamax::default();
        let Appraisal { best, values } = position.appraise(None, &Control::default());
        assert_eq!(values.len(), position.legal_moves().len());
        assert_eq!(values[0].0, best);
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
    let Appraisal { values, .. } = position.appraise(None, &Control::default());
    assert_eq!(values.len(), position.legal_moves().len());
    let best = values[0].1;
    assert!(values.iter().all(|(_, value)| value.proof.is_some() || value.chance <= best.chance));
    assert!(
        best.proof.is_none() && values.iter().any(|&(_, value)| !Grade::of(value, best).holds())
    );
}

#[test]
fn hards_varied_openings_hold_in_a_review() {
    for (seed, position) in
        [(1, Position::default()), (2, after("d2xd6")), (3, after("c2xd5 e6xd3 c3xe5"))]
    {
        let mv = choose(&position, Level::High, seed).mv;
        let Appraisal { values, .. } = position.appraise(Some(&[mv]), &Control::default());
        assert!(
            Grade::of(values.last().unwrap().1, values[0].1) <= Grade::Inaccuracy,
            "{values:?}"
        );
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
