use std::collections::{BTreeSet, HashMap};

use owls_parlour::engine::brain::{Brain, SolveOptions, Solver};
use owls_parlour::engine::game::{Game, Verdict};
use owls_parlour::engine::isolate::meter::Meter;
use owls_parlour::engine::isolate::solver::{Ending, Exact, Prover};
use owls_parlour::engine::isolate::{Move, Position, plain};
use owls_parlour::engine::level::Level;
use owls_parlour::engine::search::Control;

use crate::support::reference_text;
use crate::{after, choose, drawn, game, patch, quick_hint};

/// Negamax over every legal turn, with no pruning at all.
#[derive(Default)]
pub struct Negamax(HashMap<Position, u8>);

impl Negamax {
    /// The ply that cannot be made, as in [`Ending`].
    pub fn ending(&mut self, position: &Position) -> u8 {
        if let Some(&known) = self.0.get(position) {
            return known;
        }
        let endings = position.legal_moves().into_iter().map(|mv| self.ending_with(position, mv));
        let worth = |&plies: &u8| if plies % 2 == 0 { 200 - plies } else { plies };
        let best = endings.max_by_key(worth).unwrap_or(1);
        self.0.insert(*position, best);
        best
    }

    pub fn ending_with(&mut self, position: &Position, mv: Move) -> u8 {
        1 + self.ending(&position.play(mv))
    }
}

fn wins_race(position: &Position, plies: u8) -> bool {
    let wins = |mv| plies == 1 || !wins_race(&position.play(mv), plies - 1);
    position.legal_moves().into_iter().any(wins)
}

fn prover(sweep_tiles: u32) -> Prover {
    let mut prover = Prover::new(Meter::new(Meter::UNLIMITED, &Control::default()), 1 << 20);
    prover.sweep_tiles = sweep_tiles;
    prover
}

fn winning_turns(position: &Position, solver: &mut Exact) -> BTreeSet<String> {
    winning_turns_on(1, position, solver)
}

fn winning_turns_on(threads: usize, position: &Position, solver: &mut Exact) -> BTreeSet<String> {
    let options = SolveOptions { all: true, threads, book: true };
    let solution = solver.solve(position, options, &Control::default());
    assert_eq!(solution.scores.len(), position.legal_moves().len());
    assert!(solution.scores.contains(&(solution.mv, solution.score)));
    assert!(solution.scores.iter().all(|&(_, score)| score <= solution.score));
    solution.scores.iter().filter(|pair| pair.1 == 1).map(|pair| pair.0.to_string()).collect()
}

/// Small endings, with and without tiles out of reach: the duty to sink something decides many.
fn small_endings() -> impl Iterator<Item = Position> {
    let patches = (0..160).map(|seed| patch(seed, 2 + seed as u32 % 7, seed as u32 % 4));
    patches.chain((0..300).flat_map(game).filter(|position| position.free.len() == 9))
}

#[test]
fn the_search_and_the_sweep_give_every_turn_its_negamax_ending() {
    let (mut searcher, mut sweeper, mut solver) = (prover(0), prover(16), Exact::default());
    for position in small_endings() {
        let (mut negamax, moves) = (Negamax::default(), position.legal_moves());
        let ending = |&mv| Some(Ending(negamax.ending_with(&position, mv)));
        let expected: Vec<_> = moves.iter().map(ending).collect();
        for prover in [&mut searcher, &mut sweeper] {
            assert_eq!(prover.endings(&position, &moves, u8::MAX), expected, "{position:?}");
            assert_eq!(prover.ending(&position), Ok(Ending(negamax.ending(&position))));
        }
        let wins = moves.iter().zip(expected).filter(|(_, ending)| ending.unwrap().is_win());
        let wins = wins.map(|(mv, _)| mv.to_string()).collect();
        assert_eq!(winning_turns(&position, &mut solver), wins, "{position:?}");
    }
}

#[test]
fn the_search_and_the_sweep_agree_on_larger_patches() {
    let (mut searcher, mut sweeper) = (prover(0), prover(16));
    for seed in 0..15 {
        let position = patch(seed, 9 + seed as u32 % 2, [0, 1, 2, 3, 6][seed as usize % 5]);
        let moves = position.legal_moves();
        assert_eq!(
            searcher.endings(&position, &moves, u8::MAX),
            sweeper.endings(&position, &moves, u8::MAX),
            "{seed}"
        );
    }
}

#[test]
fn waiting_games_last_until_the_far_tiles_run_out() {
    let (mut searcher, mut sweeper, mut long) = (prover(0), prover(16), 0);
    for position in (0..150).map(|seed| patch(seed, 4 + seed as u32 % 3, 10 + seed as u32 % 7)) {
        let ending = sweeper.ending(&position).unwrap();
        assert_eq!(searcher.ending(&position), Ok(ending), "{position:?}");
        long += u32::from(ending.0 > 14);
    }
    assert!(long >= 3, "{long}");
}

#[test]
fn short_races_on_open_ice_match_a_search_of_every_turn() {
    let (mut prover, mut traps) = (prover(0), 0);
    for positions in (0..40).map(game) {
        for position in positions.iter().rev().take(5) {
            for plies in 1..=5 {
                let won = wins_race(position, plies);
                assert_eq!(prover.wins(position, plies), Ok(won), "{position:?} {plies}");
                traps += u32::from(plies >= 4 && won == (plies % 2 == 0));
            }
        }
    }
    assert!(traps > 100);
}

#[test]
fn the_listed_endings_have_exactly_their_winning_turns() {
    // Each is a game and its winning turns, from a separate search of every turn.
    let endgames = include_str!("endings.txt").to_owned()
        + &reference_text("isolate_endgames.txt").unwrap_or_default();
    let mut solver = Exact::default();
    for (moves, wins) in endgames.lines().map(|line| line.split_once(" | ").unwrap()) {
        let wins = wins.split(',').filter(|&turn| turn != "-").map(String::from).collect();
        assert_eq!(winning_turns(&after(moves), &mut solver), wins, "{moves}");
    }
}

#[test]
fn threads_share_a_sweep_and_change_no_answer() {
    let mut solver = Exact::default();
    let position = (0..)
        .map(|seed| patch(seed, 16, 1))
        .find(|p| p.trap().is_none() && !winning_turns(p, &mut solver).is_empty())
        .unwrap();
    let [alone, shared] =
        [1, 3].map(|threads| winning_turns_on(threads, &position, &mut Exact::default()));
    assert_eq!(alone, shared);
}

#[test]
fn the_widest_sweep_agrees_with_the_search() {
    let position = drawn(["ooo.o", "oooM", "ooo", "oooo", "ooTo", "oo", ""]);
    assert_eq!(position.in_reach().len(), 19);
    let moves = position.legal_moves();
    let [searched, swept] = [0, 19].map(|tiles| {
        let mut prover = prover(tiles);
        moves.iter().map(|&mv| prover.wins_with(&position, mv, 9)).collect::<Vec<_>>()
    });
    assert_eq!(searched, swept);
    assert!(swept.contains(&Ok(true)) && swept.contains(&Ok(false)));
}

#[test]
fn open_ice_is_solved_alike_on_any_number_of_threads() {
    let shut_in = ["To.oooo", "oo.oooo", "...oMoo", "ooooooo", "ooooooo", "", ""];
    let (mut solver, lost) = (Exact::default(), drawn(shut_in).passed());
    let wins = winning_turns_on(1, &drawn(shut_in), &mut solver);
    assert!(wins.contains("e4xb6"));
    for threads in [1, 3] {
        assert_eq!(winning_turns_on(threads, &drawn(shut_in), &mut solver), wins);
        assert!(winning_turns_on(threads, &lost, &mut solver).is_empty());
        let options = SolveOptions { all: false, threads, book: true };
        let [won, lost] =
            [drawn(shut_in), lost].map(|p| solver.solve(&p, options, &Control::default()));
        assert!(wins.contains(&won.mv.to_string()));
        assert_eq!([won.score, lost.score], [1, -1]);
    }
}

#[test]
fn hard_and_the_owl_win_soonest_and_lose_latest() {
    for position in small_endings().step_by(3) {
        let mut negamax = Negamax::default();
        let best = negamax.ending(&position);
        for choice in [position.hint(&Control::default()), choose(&position, Level::High, 1)] {
            assert_eq!(negamax.ending_with(&position, choice.mv), best, "{position:?}");
            assert_eq!(choice.proof, Some(Ending(best).proof()));
        }
    }
}

#[test]
fn the_owl_knows_the_result_with_seventeen_tiles_in_reach() {
    let mut solver = Exact::default();
    for position in (0..3).map(|seed| patch(seed, 17, 4 * seed as u32)) {
        let (wins, choice) =
            (winning_turns(&position, &mut solver), position.hint(&Control::default()));
        assert!(wins.is_empty() || wins.contains(&choice.mv.to_string()));
        assert_eq!(choice.proof.unwrap().verdict == Verdict::Win, !wins.is_empty());
    }
}

#[test]
fn no_win_slips_with_fourteen_tiles_in_reach_however_small_the_budget() {
    let (mut solver, mut won) = (Exact::default(), 0);
    for seed in 0..10 {
        let position = patch(seed, 14, seed as u32 % 3);
        let (wins, choice) = (winning_turns(&position, &mut solver), quick_hint(&position));
        assert!(wins.is_empty() || wins.contains(&choice.mv.to_string()), "{seed}");
        assert_eq!(choice.proof.unwrap().verdict == Verdict::Win, !wins.is_empty());
        won += u32::from(!wins.is_empty());
    }
    assert!(won >= 3);
}

#[test]
fn the_end_of_a_long_corridor_loses_to_a_small_block() {
    let position = drawn(["To", "oo", "", "", "", "Moooooo", ""]);
    assert!(plain::evaluate(&position) > 0);
    for position in [position, drawn(["To", "oo", "", "", "......o", "Moooooo", ""])] {
        assert_eq!(position.hint(&Control::default()).proof.unwrap().verdict, Verdict::Loss);
        assert_eq!(Negamax::default().ending(&position) % 2, 1);
    }
}

#[test]
fn a_win_that_only_holds_against_nearby_removals_is_not_promised() {
    fn wins_pruned(position: Position) -> bool {
        plain::candidates(position).any(|mv| !wins_pruned(position.play(mv)))
    }
    let positions = (0..4000).map(|seed| patch(seed, 4 + seed as u32 % 4, seed as u32 % 2));
    let mut prover = prover(0);
    let is_lost = |position: &Position| !prover.ending(position).unwrap().is_win();
    let fooled: Vec<_> = positions.filter(is_lost).filter(|&lost| wins_pruned(lost)).collect();
    assert!(!fooled.is_empty());
    for position in fooled.iter().take(10) {
        assert_eq!(Negamax::default().ending(position) % 2, 1);
        assert_eq!(position.hint(&Control::default()).proof.unwrap().verdict, Verdict::Loss);
    }
}

#[test]
fn a_stopped_solve_returns_at_once() {
    let control = Control::default();
    control.stop();
    for position in [Position::default(), patch(1, 16, 2)] {
        let options = SolveOptions { all: true, threads: 1, book: true };
        assert!(Exact::default().solve(&position, options, &control).nodes < 100_000);
    }
}
