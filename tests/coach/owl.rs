//! What the owl's answers promise in every game. Each game's own tests check her claims.

use owls_parlour::engine::game::{Game, Side};
use owls_parlour::engine::games::{AnyPosition, GameId};
use owls_parlour::engine::line::Line;
use owls_parlour::engine::protocol::{Reply, Task, WhyNot};

use crate::support::random_line;
use crate::{ask, hint, names};

fn extended(line: &Line<AnyPosition>, moves: &[String]) -> Line<AnyPosition> {
    let mut line = line.clone();
    for mv in moves {
        line.push(line.position().parse_move(mv).unwrap()).unwrap();
    }
    line
}

fn why_not(line: &Line<AnyPosition>, mv: &str) -> WhyNot {
    let moves = extended(line, &[mv.to_owned()]).to_string();
    match ask(line.position().game(), &moves, Task::WhyNot) {
        Ok(Reply::WhyNot(answer)) => answer,
        other => panic!("{moves}: {other:?}"),
    }
}

#[test]
fn a_hint_agrees_with_why_not_and_with_the_ideas() {
    for &game in GameId::ALL {
        let mut foils = 0;
        for seed in 0..8 {
            let whole = random_line(game, seed, 99);
            let line = whole.prefix(whole.moves().len().saturating_sub(3 + seed as usize));
            let (moves, advice) = (line.to_string(), hint(game, &line.to_string()));
            assert!(advice.line[0] == advice.mv && advice.line.len() <= 10, "{advice:?}");
            extended(&line, &advice.line);
            assert!(
                !advice.nudge.is_empty() && !names(&advice.nudge.to_string(), &advice.mv),
                "{advice:?}"
            );

            let Ok(Reply::Ideas(ideas)) = ask(game, &moves, Task::Ideas) else { panic!("{moves}") };
            assert_eq!(ideas.len(), line.position().legal_moves().len());
            let own = &ideas.iter().find(|listed| listed.0 == advice.mv).unwrap().1;
            let is_plain =
                ["solved", "lookahead"].iter().any(|kind| advice.reason["kind"] == *kind);
            assert!(is_plain || own.contains(&advice.reason), "{moves}");

            assert!(
                why_not(&line, advice.also_good.last().unwrap_or(&advice.mv)).holds(),
                "{moves}"
            );
            assert_eq!(advice.foil.is_none(), advice.also_good.len() + 1 == ideas.len(), "{moves}");
            if let Some(foil) = advice.foil {
                assert_eq!(
                    (&foil, foil.better.as_ref()),
                    (&why_not(&line, &foil.mv), Some(&advice.mv))
                );
                assert!(!foil.holds() && foil.text.to_string().chars().count() <= 110, "{foil:?}");
                extended(&line, &[vec![foil.mv], foil.line].concat());
                foils += 1;
            }
        }
        assert!(foils > 0, "{game}");
    }
}

#[test]
fn a_finished_game_gets_one_line_for_each_listener() {
    for &game in GameId::ALL {
        for seed in 0..3 {
            let moves = random_line(game, seed, 99).to_string();
            for player in [None, Some(Side::First), Some(Side::Second)] {
                let Ok(Reply::Remark { text, .. }) = ask(game, &moves, Task::Decided { player })
                else {
                    panic!("{moves}")
                };
                assert!(
                    text.to_string().chars().count() <= 110 && text.to_string().contains(' '),
                    "{text}"
                );
            }
        }
        assert!(ask(game, "-", Task::Decided { player: None }).unwrap_err().contains("not over"));
    }
}
