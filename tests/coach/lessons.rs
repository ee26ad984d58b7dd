use std::collections::HashSet;

use owls_parlour::engine::brain::{Brain, Value};
use owls_parlour::engine::coach::lessons::{Check, Step, lessons};
use owls_parlour::engine::game::Side;
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::search::Control;
use owls_parlour::with_game;

fn is_sound(answer: Value, best: Value) -> bool {
    match answer.proof.zip(best.proof) {
        Some((answer, best)) => answer.verdict == best.verdict,
        None => answer.chance + 60 >= best.chance,
    }
}

fn check_answers<G: Brain>(step: &Step) {
    let position = Line::parse(G::default(), &step.moves).unwrap().position();
    assert_eq!((position.outcome(), position.mover()), (None, Side::First), "{step:?}");
    let mut answers = position.legal_moves();
    answers.retain(|mv| step.accepts(&mv.to_string()));
    assert!(step.answers.is_empty() || answers.len() == step.answers.len(), "{step:?}");
    if step.check == Check::Sound {
        let appraisal = position.appraise(Some(&answers), &Control::default());
        let value = |mv| appraisal.values.iter().find(|valued| valued.0 == mv).unwrap().1;
        for mv in answers {
            assert!(is_sound(value(mv), value(appraisal.best)), "{mv} in {step:?}");
        }
    }
}

#[test]
fn the_engine_agrees_with_every_answer() {
    for &game in GameId::ALL {
        for step in lessons(game).iter().flat_map(|lesson| &lesson.steps) {
            with_game!(game, G => check_answers::<G>(step));
        }
    }
}

#[test]
fn lessons_open_with_the_intro_and_fit_the_screen() {
    let length = |text: &str| text.chars().count();
    for &game in GameId::ALL {
        let mut ids = HashSet::new();
        for (index, lesson) in lessons(game).iter().enumerate() {
            assert_eq!(lesson.id == "intro", index == 0);
            assert!(ids.insert(&lesson.id) && !lesson.steps.is_empty(), "{}", lesson.id);
            assert!((1..26).contains(&length(&lesson.title)), "{}", lesson.title);
            for step in &lesson.steps {
                assert!((1..130).contains(&length(&step.task)), "{step:?}");
                assert!((1..110).contains(&length(&step.praise)), "{step:?}");
                assert!(length(&step.nudge) < 110, "{step:?}");
            }
        }
    }
}
