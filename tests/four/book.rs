use std::collections::{HashMap, HashSet};

use owls_parlour::engine::brain::{Brain, SolveOptions, Solver};
use owls_parlour::engine::four::Position;
use owls_parlour::engine::four::book::Book;
use owls_parlour::engine::four::score::Bounds;
use owls_parlour::engine::four::solver::{Exact, Goal, Search, Table};
use owls_parlour::engine::game::Game;
use owls_parlour::engine::search::Control;

use crate::{column, long_game, own_scores, pons};

const PACKED: &[u8] = include_bytes!("../../assets/engine/four.book");

/// Every unfinished position of each ply up to `last_ply`, mirror images included.
fn openings(last_ply: usize) -> Vec<Position> {
    let mut seen = HashSet::new();
    let next = |positions: &Vec<Position>| {
        let after =
            |&before: &Position| before.legal_moves().into_iter().map(move |mv| before.play(mv));
        let fresh = |after: &Position| after.outcome().is_none() && seen.insert(*after);
        Some(positions.iter().flat_map(after).filter(fresh).collect())
    };
    std::iter::successors(Some(vec![Position::default()]), next)
        .take(last_ply + 1)
        .flatten()
        .collect()
}

#[test]
fn the_book_is_whole_and_small() {
    assert!(PACKED.len() <= 300_000);
    assert_eq!(Book::embedded().pack(), PACKED);
    assert!(Book::embedded().last_ply() <= Book::MAX_PLY);
}

#[test]
fn a_damaged_book_is_refused() {
    let mut changed = PACKED.to_vec();
    changed[PACKED.len() / 2] ^= 1;
    for damaged in [&[], &PACKED[..PACKED.len() - 1], &changed, b"not a book"] {
        assert!(Book::unpack(damaged).is_none());
    }
}

#[test]
fn only_mirror_images_share_a_code() {
    let mut owners = HashMap::new();
    let later = (0..500).flat_map(long_game).map(|(position, _)| position);
    for position in openings(6).into_iter().chain(later) {
        let code = Book::code(&position);
        assert_eq!(code, Book::code(&position.mirrored()));
        assert_eq!(code.is_some(), position.ply() <= Book::MAX_PLY);
        let owner = code.map_or(position, |code| *owners.entry(code).or_insert(position));
        assert!(owner == position || owner == position.mirrored());
    }
}

#[test]
fn the_opener_wins_only_from_the_centre() {
    let options = SolveOptions { all: true, threads: 1, book: true };
    let solution = Exact::default().solve(&Position::default(), options, &Control::default());
    let scores: Vec<_> = solution.scores.iter().map(|scored| scored.1).collect();
    assert_eq!(scores, [-2, -1, 0, 1, 0, -1, -2]);
    assert_eq!(Position::default().hint(&Control::default()).mv, column(3));
}

#[test]
fn the_first_plies_need_no_search_and_no_entry_contradicts_another() {
    let (table, control) = (Table::new(0), Control::default());
    let search = Search::new(&table, Book::embedded(), &control);
    for position in openings(7) {
        let bounds = search.look_up(&position).bounds;
        assert!(bounds.lower <= bounds.upper, "{position:?}");
        assert!(position.ply() > 6 || bounds.verdict().is_some(), "{position:?}");
    }
}

#[test]
fn sampled_entries_are_proven_again_without_the_book() {
    let (table, control) = (Table::new(16 << 20), Control::default());
    let mut search = Search::new(&table, Book::EMPTY, &control);
    let known = |position: &Position| Book::embedded().bounds(position) != Bounds::UNKNOWN;
    let late = (0..).flat_map(long_game).map(|(position, _)| position).filter(|p| p.ply() >= 7);
    for position in late.filter(known).take(25) {
        let ceiling = Book::embedded().bounds(&position).upper;
        let proven = search.prove(&position, Goal::Reaches(ceiling + 1), u64::MAX);
        assert!(proven.bounds.upper <= ceiling, "{position:?}");
    }
}

#[test]
fn the_book_agrees_with_known_scores() {
    let (table, control) = (Table::new(0), Control::default());
    let search = Search::new(&table, Book::embedded(), &control);
    for (position, score) in
        ["L1_R1", "L1_R2", "L1_R3"].into_iter().flat_map(pons).chain(own_scores())
    {
        let bounds = search.look_up(&position).bounds;
        assert!((bounds.lower..=bounds.upper).contains(&score), "{position:?}");
    }
}
