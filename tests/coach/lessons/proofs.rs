//! The answers are good moves, and the closing games are decided by them.

use owls_parlour::engine::brain::{Brain, SolveOptions, Solver};
use owls_parlour::engine::coach::lessons::{Goal, Kind, Step};
use owls_parlour::engine::game::{Game, Side};
use owls_parlour::engine::games::{AnyMove, AnyPosition, GameId};
use owls_parlour::engine::search::Control;

use super::{after, flip, forces, judged, steps};

/// 1, 0 or -1 for each move, where the position is small enough to solve.
fn results(position: &AnyPosition) -> Option<Vec<(AnyMove, i32)>> {
    fn solve<G: Brain<Move: Into<AnyMove>>>(position: &G) -> Vec<(AnyMove, i32)> {
        let options = SolveOptions { all: true, threads: 1, book: true };
        let scores = G::Solver::default().solve(position, options, &Control::default()).scores;
        scores.into_iter().map(|(mv, score)| (mv.into(), score.signum())).collect()
    }
    match position {
        AnyPosition::Flip(at) => (at.board().empties() <= 16).then(|| solve(at)),
        AnyPosition::Four(at) => Some(solve(at)),
        AnyPosition::Isolate(at) => (at.in_reach().len() <= 20).then(|| solve(at)),
    }
}

pub fn winners(position: &AnyPosition) -> Vec<AnyMove> {
    let results = results(position).expect("an ending");
    results.into_iter().filter(|result| result.1 > 0).map(|result| result.0).collect()
}

/// The moves that hold in a middle game, by the owl's estimates.
fn estimated(game: GameId, moves: &str) -> Vec<String> {
    if game == GameId::Flip {
        let hint = crate::hint(game, moves);
        return [vec![hint.mv], hint.also_good].concat();
    }
    // On open ice she calls no turn within 150 a failure.
    let values = crate::values(game, moves);
    let holding = values.iter().filter(|it| it.1.chance + 150 >= values[0].1.chance);
    holding.map(|it| it.0.clone()).collect()
}

/// An Isolate turn with the right step may win although it sinks a tile that was not asked for.
fn ignores_the_idea(step: &Step, position: &AnyPosition, mv: AnyMove) -> bool {
    let finding = step.judge(position, mv);
    !finding.is_right && finding.name != "no-exit"
}

#[test]
fn every_answer_and_every_move_that_she_recommends_holds() {
    let mut faults = Vec::new();
    for (game, lesson, step) in steps().filter(|(.., step)| step.aim != "any") {
        let mut answers = judged(game, step);
        answers.retain(|(position, mv)| step.judge(position, *mv).is_right);
        if answers.is_empty() || matches!(step.kind, Kind::Play(_)) {
            continue;
        }
        let position = answers[0].0;
        let holding: Vec<String> = match results(&position) {
            Some(results) => {
                let best = results.iter().map(|result| result.1).max();
                let holding = results.iter().filter(|result| Some(result.1) == best);
                holding.map(|result| result.0.to_string()).collect()
            }
            None => {
                let mut line = step.line(game);
                for (_, mv) in step.shown(game).into_iter().take_while(|it| it.0 != position) {
                    line.push(mv).unwrap();
                }
                estimated(game, &line.to_string())
            }
        };
        answers.retain(|(_, mv)| !holding.contains(&mv.to_string()));
        faults.extend(answers.iter().map(|it| format!("{} {}: {}", lesson.id, step.moves, it.1)));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_closing_game_is_won_by_its_idea_and_not_without_it() {
    for (game, _, step) in steps() {
        let (Kind::Play(goal), position) = (&step.kind, step.line(game).position()) else {
            continue;
        };
        let winners = match (*goal, position) {
            (Goal::Corner(moves), AnyPosition::Flip(start)) => {
                let had = flip::corners(&start, Side::First);
                let wins = |&mv: &_| {
                    let goal = |end: &_| flip::corners(end, Side::First) > had;
                    forces(&after(&start, mv), Side::First, moves - 1, &goal)
                };
                start.legal_moves().into_iter().filter(wins).map(Into::into).collect()
            }
            _ => winners(&position),
        };
        for mv in step.answers(game) {
            assert!(winners.contains(&mv), "{mv} in {step:?}");
            assert!(position.play(mv).outcome().is_none(), "{mv} leaves no game in {step:?}");
        }
        for mv in winners {
            assert!(!ignores_the_idea(step, &position, mv), "{mv} in {step:?}");
        }
    }
}
