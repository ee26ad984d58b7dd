use std::collections::HashSet;

use owls_parlour::engine::brain::{Brain, SolveOptions, Solver};
use owls_parlour::engine::coach::date::Date;
use owls_parlour::engine::coach::puzzle::{DIFFICULTIES, theme_name, themes};
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::protocol::{Reply, Task};
use owls_parlour::engine::search::Control;
use owls_parlour::with_game;

use crate::{ask, hint, values};

/// The puzzle of a day, counted from the start of 2027.
fn puzzle(game: GameId, day: i64, extra: u32) -> (String, Vec<String>) {
    match ask(
        game,
        "",
        Task::Puzzle { date: Date::from_days(20_819 + day), extra, difficulty: None, theme: None },
    ) {
        Ok(Reply::Puzzle { moves, answers, .. }) => (moves, answers),
        other => panic!("{other:?}"),
    }
}

/// Checks a puzzle with the exact solver, and returns the key of its position.
fn prove<G: Brain>((moves, mut answers): (String, Vec<String>)) -> u64 {
    let position = Line::parse(G::default(), &moves).unwrap().position();
    let options = SolveOptions { all: true, threads: 1, book: false };
    let scores = G::Solver::default().solve(&position, options, &Control::default()).scores;
    let wins: Vec<_> = scores.iter().filter(|(_, score)| *score > 0).map(|&(mv, _)| mv).collect();
    assert!(!wins.is_empty() && wins.len() * 4 <= scores.len(), "{moves}");
    assert!(wins.iter().all(|&mv| position.play(mv).outcome().is_none()), "{moves}");
    let mut wins: Vec<_> = wins.iter().map(ToString::to_string).collect();
    wins.sort();
    answers.sort();
    assert_eq!(answers, wins, "{moves}");
    position.key()
}

fn all_proven_and_different(days_and_extras: &[(i64, u32)]) {
    for &game in GameId::ALL {
        let prove = |&(day, extra): &(i64, u32)| with_game!(game, G => prove::<G>(puzzle(game, day, extra)));
        let keys: HashSet<_> = days_and_extras.iter().map(prove).collect();
        assert_eq!(keys.len(), days_and_extras.len(), "{game}");
    }
}

#[test]
fn the_same_date_gives_the_same_puzzle() {
    for &game in GameId::ALL {
        assert_eq!(puzzle(game, 0, 0), puzzle(game, 0, 0));
    }
}

#[test]
fn another_day_or_another_one_is_a_new_proven_puzzle() {
    all_proven_and_different(&[(0, 0), (1, 0), (0, 1), (1, 1), (0, u32::MAX)]);
}

/// A proven puzzle of the kind asked for, with its difficulty and theme.
fn chosen(
    game: GameId,
    difficulty: Option<u8>,
    theme: Option<&str>,
) -> Result<(String, u8, String), String> {
    let (date, theme) = (Date::from_days(20_819), theme.map(str::to_owned));
    match ask(game, "", Task::Puzzle { date, extra: 0, difficulty, theme })? {
        Reply::Puzzle { moves, answers, difficulty, theme } => {
            with_game!(game, G => prove::<G>((moves.clone(), answers)));
            Ok((moves, difficulty, theme))
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_theme_has_a_name_and_a_puzzle_that_it_decides() {
    for &game in GameId::ALL {
        assert!(themes(game).len() > 6, "{game}");
        for theme in themes(game) {
            assert!(theme_name(game, theme).starts_with(char::is_uppercase), "{theme}");
            let (moves, _, given) = chosen(game, None, Some(theme)).unwrap();
            let kind = hint(game, &moves).reason["kind"].as_str().unwrap().to_owned();
            let is_plain = theme == "lookahead" && !themes(game).contains(&&*kind);
            assert!(given == theme && (kind == theme || is_plain), "{moves}: {kind}, not {theme}");
        }
    }
}

#[test]
fn fewer_rungs_solve_a_harder_puzzle() {
    for &game in GameId::ALL {
        let solvers = |wanted| {
            let (moves, difficulty, _) = chosen(game, Some(wanted), None).unwrap();
            assert_eq!(difficulty, wanted, "{game}");
            let values = values(game, &moves);
            let solves = |&rung: &u8| {
                let task = Task::Move { level: Level::Adaptive(rung), seed: 0 };
                let Ok(Reply::Advice(advice)) = ask(game, &moves, task) else { panic!("{moves}") };
                values.iter().any(|(mv, value)| *mv == advice.mv && value.chance == 1000)
            };
            (0..10).filter(solves).count()
        };
        let counts: Vec<_> = DIFFICULTIES.map(solvers).collect();
        assert!(counts.is_sorted_by(|easier, harder| easier > harder), "{game}: {counts:?}");
    }
}

#[test]
fn a_wrong_theme_or_difficulty_is_named() {
    assert!(chosen(GameId::Four, None, Some("corner")).unwrap_err().contains("seven"));
    assert!(chosen(GameId::Four, Some(6), None).unwrap_err().contains("not 6"));
}

#[test]
#[ignore = "makes and proves over a thousand puzzles"]
fn a_year_has_no_repeat() {
    all_proven_and_different(&(0..366).map(|day| (day, 0)).collect::<Vec<_>>());
}
