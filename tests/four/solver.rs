use owls_parlour::engine::brain::{Brain, SolveOptions, Solver};
use owls_parlour::engine::coach::review::ranked_moves;
use owls_parlour::engine::four::Position;
use owls_parlour::engine::four::book::Book;
use owls_parlour::engine::four::solver::{Exact, Goal, Instructions, Search, Table};
use owls_parlour::engine::game::{Game, Verdict};
use owls_parlour::engine::search::Control;

use crate::{column, own_scores, pons, position, positions_at};

const PLAIN: SolveOptions = SolveOptions { all: false, threads: 1, book: false };

#[test]
fn every_move_scores_as_in_plain_negamax() {
    let mut solver = Exact::default();
    for (position, board) in (26..42).flat_map(|ply| positions_at(ply).take(40)) {
        let scores: Vec<_> = board.legal().iter().map(|&c| (column(c), board.score(c))).collect();
        let best = scores.iter().map(|scored| scored.1).max().unwrap();
        let options = SolveOptions { all: true, ..PLAIN };
        let solution = solver.solve(&position, options, &Control::default());
        assert_eq!((&solution.scores, solution.score), (&scores, best), "{board:?}");
        assert!(scores.contains(&(solution.mv, best)), "{board:?}");
    }
}

#[test]
fn the_owl_wins_soonest_loses_latest_and_values_moves_truly() {
    let mut solver = Exact::default();
    let control = Control::default();
    for (position, board) in (14..42).flat_map(|ply| positions_at(ply).take(4)) {
        let solution = solver.solve(&position, SolveOptions { all: true, ..PLAIN }, &control);
        let hint = position.hint(&control);
        assert!(solution.scores.contains(&(hint.mv, solution.score)), "{board:?}");
        assert_eq!(hint.proof.unwrap().score, Some(solution.score));

        let values = ranked_moves(&position, &control).unwrap();
        assert_eq!((values[0].0, values.len()), (hint.mv, solution.scores.len()));
        for (mv, score) in solution.scores {
            let value = values.iter().find(|valued| valued.0 == mv).unwrap().1;
            let proof = value.proof.unwrap();
            assert_eq!(proof.verdict, Verdict::of_score(score), "{board:?}");
            assert_eq!(value.chance, 500 * proof.verdict as u16);
            assert!(proof.score.is_none_or(|exact| exact == score), "{board:?}");
        }
    }
}

fn solve_all(solver: &mut Exact, cases: &[(Position, i32)], options: SolveOptions) -> u64 {
    assert!(!cases.is_empty());
    let solve = |(position, score): &(Position, i32)| {
        let solution = solver.solve(position, options, &Control::default());
        assert_eq!(solution.score, *score, "{position:?}");
        solution.nodes
    };
    cases.iter().map(solve).sum()
}

#[test]
fn known_scores_are_exact() {
    let mut solver = Exact::default();
    assert!(solve_all(&mut solver, &own_scores(), PLAIN) <= 3_000_000);
    for (set, count) in
        [("L2_R2", 1000), ("L3_R1", 1000), ("L2_R1", 1000), ("L1_R1", 1000), ("L1_R2", 20)]
    {
        if let Some(cases) = pons(set).get(..count) {
            assert!(solve_all(&mut solver, cases, PLAIN) <= 15_000_000, "{set}");
        }
    }
}

#[test]
#[ignore = "takes minutes, and needs the reference data"]
fn the_slow_benchmark_sets_are_exact() {
    for set in ["L1_R2", "L1_R3"] {
        solve_all(&mut Exact::default(), &pons(set), SolveOptions { book: true, ..PLAIN });
    }
}

#[test]
fn threads_instructions_and_table_size_leave_the_score_alone() {
    let control = Control::default();
    for (position, _) in positions_at(14).take(12) {
        let solve = |bytes, threads, instructions| {
            let table = Table::new(bytes);
            let search = Search::new(&table, Book::EMPTY, &control);
            let mut search = search.on_threads(threads).with_instructions(instructions);
            (search.prove(&position, Goal::Score, u64::MAX), search.nodes())
        };
        let fastest = solve(1 << 20, 1, Instructions::detect());
        assert_eq!(solve(1 << 20, 1, Instructions::PORTABLE), fastest);
        assert_eq!(solve(1 << 20, 3, Instructions::detect()).0.bounds, fastest.0.bounds);
        assert_eq!(solve(32 << 10, 1, Instructions::detect()).0.bounds, fastest.0.bounds);
    }
}

#[test]
fn a_search_that_is_cut_short_is_still_true() {
    let control = Control::default();
    let mut cut_short = 0;
    for (position, _) in positions_at(13).take(25) {
        let table = Table::new(4 << 20);
        let mut search = Search::new(&table, Book::EMPTY, &control);
        let early = search.prove(&position, Goal::Score, 2_000);
        let score = search.prove(&position, Goal::Score, u64::MAX).bounds.lower;
        assert!((early.bounds.lower..=early.bounds.upper).contains(&score));
        let reply = search.prove(&position.play(early.mv), Goal::Score, u64::MAX);
        assert!(-reply.bounds.lower >= early.bounds.lower);
        cut_short += u32::from(early.bounds.score().is_none());
    }
    assert!(cut_short > 5);
}

#[test]
fn a_stopped_search_ends_at_once() {
    let control = Control::default();
    control.stop();
    for threads in [1, 2] {
        let options = SolveOptions { all: true, threads, book: false };
        assert!(Exact::default().solve(&position("4"), options, &control).nodes < 50_000);
    }
}
