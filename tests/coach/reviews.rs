use owls_parlour::engine::brain::{Brain, SolveOptions, Solver};
use owls_parlour::engine::coach::review::{
    Grade, MoveReview, accuracy, review_game, summary, turning_points,
};
use owls_parlour::engine::game::{Cell, Game, Side, Verdict};
use owls_parlour::engine::games::GameId::{self, Flip, Four};
use owls_parlour::engine::line::Line;
use owls_parlour::engine::protocol::{self, Reply, Request, Task};
use owls_parlour::engine::reason::{Mark, Role};
use owls_parlour::engine::search::Control;
use owls_parlour::{text, with_game};

use crate::support::{FOUR_PASSES, line, middle_game, random_line};
use crate::{ask, hint, names, review, review_all, values};

/// Holds a review to what the window and the command line rely on.
fn check_form(game: GameId, moves: &str, review: &MoveReview) {
    let played = line(game, moves);
    let (position, mv) = (played.positions()[review.ply], played.moves()[review.ply]);
    let MoveReview { text, better, marks, .. } = review;
    assert_eq!((&review.mv, review.side), (&mv.to_string(), position.mover()));
    assert!(
        text.to_string().chars().count() <= 110 && names(&text.to_string(), &review.mv),
        "{text}"
    );
    assert!(
        Side::BOTH.iter().any(|&side| text.to_string().contains(&game.side_name(side))),
        "{text}"
    );
    assert_eq!(better.is_none(), review.grade == Grade::Best, "{review:?}");

    let to_make = better.as_ref().map_or(mv, |better| position.parse_move(better).unwrap());
    assert!(marks.contains(&Mark { cell: position.move_cells(to_make)[0], role: Role::Move }));
    if better.is_some() {
        assert!(marks.iter().any(|mark| mark.role == Role::Avoid));
    }
    assert_eq!(review.grade.holds(), review.harm.is_none(), "{review:?}");
    assert_eq!(review.grade.holds(), review.fault.is_empty(), "{review:?}");
    assert!(review.fault.to_string().chars().count() <= 110, "{review:?}");
    let mut shown = played.prefix(review.ply + 1);
    for mv in &review.line {
        shown.push(position.parse_move(mv).unwrap()).unwrap();
    }
    if let Some(proof) = review.proof {
        let own = 500 * proof.verdict as u16;
        assert_eq!(review.chance, [own, 1000 - own][review.side.index()]);
    }
}

/// Reviews the last moves of a random game and compares each grade with the exact solver.
fn check_ending<G: Brain>(game: GameId, seed: u64) -> usize {
    let moves = random_line(game, seed, 99).to_string();
    let played = Line::parse(G::default(), &moves).unwrap();
    let mut solver = G::Solver::default();
    let mut thrown_away = 0;
    for (ply, position, mv) in played.choices().rev().take(6) {
        let review = review(game, &moves, ply);
        check_form(game, &moves, &review);
        // A short random game ends with too much of the board open to solve quickly.
        if ply < 28 {
            continue;
        }
        let options = SolveOptions { all: true, threads: 1, book: true };
        let solution = solver.solve(&position, options, &Control::default());
        let score = solution.scores.iter().find(|scored| scored.0 == mv).unwrap().1;
        let threw_away = Verdict::of_score(score) < Verdict::of_score(solution.score);
        assert_eq!(review.lost > 0, threw_away, "{moves}: {review:?}");
        assert!(!threw_away || review.grade >= Grade::Mistake, "{moves}: {review:?}");
        assert!(solution.score - score < 10 || game != Flip || !review.grade.holds(), "{review:?}");
        thrown_away += usize::from(threw_away);
    }
    thrown_away
}

#[test]
fn a_late_move_that_throws_a_result_away_is_a_mistake_or_worse() {
    for (game, length) in [(Flip, 60), (Four, 34), (GameId::Isolate, 38)] {
        let long = (0..).filter(|&seed| random_line(game, seed, 99).moves().len() >= length);
        let found = long.take(8).map(|seed| with_game!(game, G => check_ending::<G>(game, seed)));
        assert!(found.sum::<usize>() > 0, "{game}");
    }
}

#[test]
fn the_owls_own_move_holds_and_heads_the_values() {
    for &game in GameId::ALL {
        let mut played = middle_game(game);
        let (before, position) = (played.to_string(), played.position());
        let owls = hint(game, &before).mv;
        let values = values(game, &before);
        assert_eq!((&values[0].0, values.len()), (&owls, position.legal_moves().len()));
        assert!(values[1..].is_sorted_by(|a, b| a.1.chance >= b.1.chance));

        let ply = played.moves().len();
        played.push(position.parse_move(&owls).unwrap()).unwrap();
        let review = review(game, &played.to_string(), ply);
        assert!(review.grade.holds(), "{review:?}");
        check_form(game, &played.to_string(), &review);
    }
}

#[test]
fn a_missed_block_never_holds_even_in_a_lost_game() {
    let review = review(Four, "414147", 5);
    assert!(review.grade >= Grade::Mistake);
    assert_eq!((review.better.as_deref(), review.chance), (Some("4"), 1000));
    assert!(review.marks.contains(&Mark { cell: Cell::new(6, 5), role: Role::Avoid }));
}

#[test]
fn allowing_a_trap_never_holds_even_in_a_lost_game() {
    let careless = review(Four, "14737", 4);
    assert_eq!((careless.grade.holds(), careless.lost), (false, 0));
}

#[test]
fn a_missed_win_in_one_is_a_turning_point_even_if_the_game_is_still_won() {
    let reviews = review_all(Four, "4455374");
    assert_eq!((reviews[6].grade, reviews[6].lost), (Grade::Inaccuracy, 0));
    assert!(reviews[6].text.to_string().contains("on the spot"), "{}", reviews[6].text);
    assert!(turning_points(&reviews).contains(&6));
}

#[test]
fn an_opening_whose_harm_no_line_shows_is_no_blunder() {
    for opening in ["1", "2", "3"] {
        assert_eq!(review(Four, opening, 0).grade, Grade::Mistake);
    }
}

#[test]
fn the_moves_that_hastened_a_loss_are_named() {
    let reviews = review_all(Four, "414151133151622");
    assert!(accuracy(&reviews)[1] < 75);
    assert!(turning_points(&reviews).contains(&9));
    assert!(summary(Four, &reviews).to_string().contains("held out longer"));
}

#[test]
fn a_random_game_scores_low_and_its_graph_is_level_after_a_best_move() {
    for &game in GameId::ALL {
        let moves = random_line(game, 3, 99).to_string();
        let reviews = review_all(game, &moves);
        reviews.iter().for_each(|review| check_form(game, &moves, review));
        let best = reviews.windows(2).filter(|pair| pair[1].grade == Grade::Best);
        let steps: Vec<_> = best.map(|pair| pair[0].chance.abs_diff(pair[1].chance)).collect();
        assert!(steps.iter().max().is_some_and(|&step| step <= 25), "{moves}: {steps:?}");
        assert!(accuracy(&reviews).into_iter().min() < Some(60), "{moves}");
    }
}

#[test]
fn what_is_found_late_corrects_earlier_values_and_then_fades() {
    let moves = "f5d6c3d3c4f4";
    let mut later = review(Flip, moves, 5);
    later.before.chance = 990;
    let mut chances = Vec::new();
    for ply in (0..5).rev() {
        let task = Task::Review { ply, later: Some(Box::new(later)) };
        let Ok(Reply::Review(earlier)) = ask(Flip, moves, task) else { panic!("{ply}") };
        chances.push(earlier.chance);
        later = earlier;
    }
    assert!(chances[0] == 10 && chances[4] >= 70, "{chances:?}");
}

#[test]
fn a_lopsided_game_stays_within_every_budget() {
    // Each is over early, so its last moves are proven while the others are far from it.
    for (game, moves) in [
        (Flip, "f5f4e3f2g4h4f3f6d3c3c4b4"),
        (Four, "1212121"),
        (GameId::Isolate, "c1xd1 d6xb1 b2xc1 d5xc2 a1xb2 d4xa2"),
    ] {
        let (played, control) = (line(game, moves), Control::default());
        with_game!(game, G => review_game(&Line::parse(G::default(), moves).unwrap(), &control))
            .unwrap();
        assert!(control.nodes() < 100_000_000, "{game}: {}", control.nodes());

        let last = played.choices().next_back().unwrap().0;
        let before = played.prefix(last).to_string();
        for (task, moves) in
            [(Task::Hint, &*before), (Task::Values, &before), (Task::WhyNot, moves)]
        {
            let (request, control) =
                (Request { game, moves: moves.to_owned(), task }, Control::default());
            protocol::answer(&request, &control).unwrap();
            assert!(control.nodes() < 40_000_000, "{request:?}: {}", control.nodes());
        }
    }
}

#[test]
fn only_a_real_move_can_be_reviewed() {
    assert_eq!(review(Flip, FOUR_PASSES, 63).mv, "h1");
    for ply in [62, 64, usize::MAX] {
        assert!(
            ask(Flip, FOUR_PASSES, Task::Review { ply, later: None })
                .unwrap_err()
                .contains("no move")
        );
    }
    assert!(ask(Flip, FOUR_PASSES, Task::Values).unwrap_err().contains("over"));
}

#[test]
fn a_stopped_request_gives_no_reply() {
    let control = Control::default();
    control.stop();
    let puzzle = Task::Puzzle {
        date: "2027-01-01".parse().unwrap(),
        extra: 0,
        difficulty: Some(5),
        theme: None,
    };
    for &game in GameId::ALL {
        for task in [
            Task::Hint,
            Task::WhyNot,
            Task::Ideas,
            Task::Review { ply: 5, later: None },
            Task::Values,
            puzzle.clone(),
        ] {
            let request = Request { game, moves: middle_game(game).to_string(), task };
            assert_eq!(
                protocol::answer(&request, &control),
                Err(text::phrase("error.stopped", &[]))
            );
        }
    }
}

#[test]
fn every_remark_fits_with_the_longest_names() {
    let remarks = text::keys()
        .filter(|key| ["review.", "owl.", "summary."].iter().any(|start| key.starts_with(start)));
    for wording in remarks.flat_map(text::wordings) {
        let filled = wording.split(['{', '}']).enumerate().map(|(index, part)| match index % 2 {
            0 => part.len(),
            _ => "Blue Hat".len(),
        });
        assert!(filled.sum::<usize>() <= 110, "{wording}");
    }
}
