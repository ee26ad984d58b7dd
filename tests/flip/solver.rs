use std::ops::RangeInclusive;

use owls_parlour::engine::brain::{Brain, Solution, SolveOptions, Solver};
use owls_parlour::engine::flip::board::Board;
use owls_parlour::engine::flip::{Move, Position};
use owls_parlour::engine::game::{Game, Side};
use owls_parlour::engine::search::Control;
use proptest::prelude::*;

use crate::support::{self, seeded};
use crate::{plain, position, random_position, reference_lines};

type Exact = <Position as Brain>::Solver;

fn solve(solver: &mut Exact, position: &Position, all: bool, threads: usize) -> Solution<Move> {
    solver.solve(position, SolveOptions { all, threads, book: true }, &Control::default())
}

fn plain_score(position: &Position, mv: Move) -> i32 {
    -plain::final_score(position.play(mv).board(), -65, 65)
}

/// Checks the score and the move of each ending, and returns the nodes that they took.
fn solve_each(endings: impl Iterator<Item = [String; 3]>) -> u64 {
    let mut solver = Exact::default();
    let check = |[game, score, best]: [String; 3]| {
        let solution = solve(&mut solver, &position(&game), false, 1);
        assert_eq!(solution.score.to_string(), score, "{game}");
        assert!(best.contains(&solution.mv.to_string()), "{game}");
        solution.nodes
    };
    endings.map(check).reduce(|sum, nodes| sum + nodes).expect("no endings to solve")
}

/// From self-play, with 14 to 21 empty squares. NTest gives the same scores and best moves.
fn own_endings() -> impl Iterator<Item = [String; 3]> {
    let fields =
        |line: &str| Vec::from_iter(line.split(' ').map(str::to_owned)).try_into().unwrap();
    include_str!("endings.txt").lines().map(fields)
}

/// These positions of the FFO suite, where the reference data is there.
fn ffo(numbers: RangeInclusive<u32>) -> impl Iterator<Item = [String; 3]> {
    let lines = reference_lines("flip_ffo.txt").into_iter();
    let wanted = lines.filter(move |line| numbers.contains(&line[0].parse().unwrap()));
    wanted.map(|line| [line[1..3].join(" "), line[4].clone(), line[5].clone()])
}

#[test]
fn known_endings_give_their_scores_within_a_count_of_nodes() {
    assert!(solve_each(own_endings()) < 10_000_000);
    if support::reference("flip_ffo.txt").is_some() {
        solve_each(ffo(1..=19));
        assert!(solve_each(ffo(40..=44)) < 200_000_000);
    }
}

#[test]
#[ignore = "takes half a minute, and needs the reference data"]
fn ffo_45_to_49_give_the_published_scores() {
    solve_each(ffo(45..=49));
}

#[test]
fn threads_change_no_score() {
    for position in (0..3).map(|seed| random_position(seed, 18)) {
        let [alone, team] =
            [1, 3].map(|threads| solve(&mut Exact::default(), &position, true, threads));
        assert_eq!(team.score, alone.score);
        assert!(alone.scores.iter().all(|scored| team.scores.contains(scored)));
        assert!(alone.scores.contains(&(team.mv, team.score)));
    }
}

#[test]
fn what_the_solver_remembers_holds_all_through_a_game() {
    let (mut solver, mut position) = (Exact::default(), random_position(5, 19));
    let (side, score) = (position.mover(), solve(&mut solver, &position, false, 1).score);
    while position.outcome().is_none() {
        let mv = position.forced_pass().unwrap_or_else(|| {
            let solution = solve(&mut solver, &position, false, 1);
            assert_eq!(solution.score, if position.mover() == side { score } else { -score });
            solution.mv
        });
        position = position.play(mv);
    }
    assert_eq!(position.board().final_score().abs(), score.abs());
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_move_scores_as_in_plain_alpha_beta(seed: u64, empties in 7..=13_u32) {
        let position = random_position(seed, empties);
        let solution = solve(&mut Exact::default(), &position, true, 1);
        prop_assert_eq!(solution.scores.len(), position.legal_moves().len());
        prop_assert_eq!(solution.scores[0], (solution.mv, solution.score));
        for (mv, score) in solution.scores {
            prop_assert_eq!(score, plain_score(&position, mv));
            prop_assert!(score <= solution.score);
        }
    }

    /// These are rich in passes, early ends and stable discs.
    #[test]
    fn lopsided_boards_score_as_in_plain_alpha_beta(seed: u64, rare: [u64; 3], swap: bool) {
        let discs = !random_position(seed, 12).board().empty();
        let few = rare[0] & rare[1] & rare[2] & discs;
        let board = Board { mine: few, theirs: discs ^ few };
        let board = if swap { board.pass() } else { board };
        prop_assume!(board.moves() != 0);
        let solution = solve(&mut Exact::default(), &Position::new(board, Side::First), false, 1);
        prop_assert_eq!(solution.score, plain::final_score(board, -65, 65));
    }
}
