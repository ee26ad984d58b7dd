use owls_parlour::engine::brain::{Brain, SolveOptions, Solver};
use owls_parlour::engine::coach::review::{Grade, MoveReview};
use owls_parlour::engine::game::{Cell, Game, Side, Verdict};
use owls_parlour::engine::games::GameId::{self, Flip, Four};
use owls_parlour::engine::line::Line;
use owls_parlour::engine::protocol::{self, Request, Task};
use owls_parlour::engine::reason::{Mark, Role};
use owls_parlour::engine::search::Control;
use owls_parlour::{text, with_game};

use crate::support::{FOUR_PASSES, line, middle_game, random_line};
use crate::{ask, hint, review, values};

/// Holds a review to what the window and the command line rely on.
fn check_form(game: GameId, moves: &str, review: &MoveReview) {
    let played = line(game, moves);
    let (position, mv) = (played.positions()[review.ply], played.moves()[review.ply]);
    let MoveReview { text, better, marks, .. } = review;
    assert_eq!((&review.mv, review.side), (&mv.to_string(), position.mover()));
    assert!(text.chars().count() <= 110 && text.contains(&review.mv), "{text}");
    assert!(Side::BOTH.iter().any(|&side| text.contains(&game.side_name(side))), "{text}");
    assert_eq!(better.is_none(), review.grade == Grade::Best, "{review:?}");

    let to_make = better.as_ref().map_or(mv, |better| position.parse_move(better).unwrap());
    assert!(marks.contains(&Mark { cell: position.move_cells(to_make)[0], role: Role::Move }));
    if let Some(better) = better {
        assert!(marks.iter().any(|mark| mark.role == Role::Avoid));
        assert!(review.grade.holds() || text.contains(better), "{text}");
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
        assert_eq!(review.grade >= Grade::Mistake, threw_away, "{moves}: {review:?}");
        thrown_away += usize::from(threw_away);
    }
    thrown_away
}

#[test]
fn late_mistakes_are_exactly_the_moves_that_throw_a_result_away() {
    for (game, length) in [(Flip, 60), (Four, 34), (GameId::Isolate, 38)] {
        let long = (0..).filter(|&seed| random_line(game, seed, 99).moves().len() >= length);
        let found = long.take(8).map(|seed| with_game!(game, G => check_ending::<G>(game, seed)));
        assert!(found.sum::<usize>() > 0, "{game}");
    }
}

#[test]
fn the_owls_own_move_is_best_and_heads_the_values() {
    for &game in GameId::ALL {
        let mut played = middle_game(game);
        let (before, position) = (played.to_string(), played.position());
        let owls = hint(game, &before);
        let values = values(game, &before);
        assert_eq!((&values[0].0, values.len()), (&owls, position.legal_moves().len()));
        assert!(values[1..].is_sorted_by(|a, b| a.1.chance >= b.1.chance));

        let ply = played.moves().len();
        played.push(position.parse_move(&owls).unwrap()).unwrap();
        let review = review(game, &played.to_string(), ply);
        assert_eq!((review.grade, review.lost), (Grade::Best, 0));
        check_form(game, &played.to_string(), &review);
    }
}

#[test]
fn a_missed_block_never_holds_even_in_a_lost_game() {
    let review = review(Four, "414147", 5);
    assert!(!review.grade.holds());
    assert_eq!((review.better.as_deref(), review.chance), (Some("4"), 1000));
    assert!(review.marks.contains(&Mark { cell: Cell::new(6, 5), role: Role::Avoid }));
}

#[test]
fn allowing_a_trap_never_holds_even_in_a_lost_game() {
    let careless = review(Four, "14737", 4);
    assert_eq!((careless.grade, careless.lost), (Grade::Inaccuracy, 0));
}

#[test]
fn a_missed_win_in_one_holds_if_the_game_is_still_won() {
    let review = review(Four, "4455374", 6);
    assert_eq!(review.grade, Grade::Good);
    assert!(review.text.contains("won at once"), "{}", review.text);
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
    let puzzle = Task::Puzzle { date: "2027-01-01".parse().unwrap(), extra: 0 };
    for &game in GameId::ALL {
        for task in [Task::Hint, Task::Review { ply: 5, later: None }, Task::Values, puzzle.clone()]
        {
            let request = Request { game, moves: middle_game(game).to_string(), task };
            assert_eq!(protocol::answer(&request, &control), Err(text::tr("error.stopped")));
        }
    }
}

#[test]
fn every_remark_fits_with_the_longest_names() {
    let remarks = text::all().filter(|(key, _)| key.starts_with("review."));
    for wording in remarks.flat_map(|(_, wordings)| wordings) {
        let filled = wording.split(['{', '}']).enumerate().map(|(index, part)| match index % 2 {
            0 => part.len(),
            _ => "Blue Hat".len(),
        });
        assert!(filled.sum::<usize>() <= 110, "{wording}");
    }
}
