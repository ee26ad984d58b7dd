use std::collections::HashMap;

use owls_parlour::engine::game::Game;
use owls_parlour::engine::isolate::Position;
use owls_parlour::engine::isolate::features::{ROWS, picked_rows};
use owls_parlour::engine::isolate::judge::{Judge, SETS, TRAINED};
use owls_parlour::engine::isolate::lookahead::Lookahead;
use owls_parlour::engine::isolate::network::NETWORK;
use owls_parlour::engine::isolate::tiles::{Square, Tiles};
use owls_parlour::engine::search::Control;

use crate::game;

/// Across and up from one square to another.
fn offset(from: Square, to: Square) -> (i8, i8) {
    (to.file() as i8 - from.file() as i8, to.rank() as i8 - from.rank() as i8)
}

/// The position under each of the board's eight symmetries.
fn views(position: Position) -> impl Iterator<Item = Position> {
    (0..8).map(move |symmetry| {
        let turn = |square: Square| {
            let file = if symmetry & 1 == 0 { square.file() } else { 6 - square.file() };
            let rank = if symmetry & 2 == 0 { square.rank() } else { 6 - square.rank() };
            if symmetry & 4 == 0 { Square::new(file, rank) } else { Square::new(rank, file) }
        };
        let free = position.free.squares().map(turn).collect();
        Position { free, me: turn(position.me), them: turn(position.them) }
    })
}

#[test]
fn no_two_features_share_a_row() {
    let mut owners = HashMap::new();
    for position in (0..60).flat_map(game).flat_map(views) {
        for (feature, row) in picked_rows(&position).into_iter().enumerate() {
            assert!(row < ROWS && *owners.entry(row).or_insert(feature) == feature, "{position:?}");
        }
    }
}

#[test]
fn a_window_reads_just_the_tiles_in_it_that_are_two_steps_away() {
    let middles = [(0, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)];
    let (mut rows_seen, mut tiles_seen) = (HashMap::new(), HashMap::new());
    let is_faced =
        |at: &Position| (0..=offset(at.me, at.them).1).contains(&offset(at.me, at.them).0);
    for position in (0..60).flat_map(game).flat_map(views).filter(is_faced) {
        let near = [position.passed().near_them(2), position.near_them(2)];
        let penguins = [position.me, position.them].into_iter().zip(near);
        let windows = penguins.flat_map(|penguin| middles.map(|middle| (penguin, middle)));
        for (window, ((penguin, near), (across, up))) in windows.enumerate() {
            let offsets = Tiles::squares(near).map(|tile| offset(penguin, tile));
            let tiles: Vec<_> =
                offsets.filter(|(x, y)| (x - across).abs() <= 1 && (y - up).abs() <= 1).collect();
            let row = picked_rows(&position)[2 * SETS + window];
            assert_eq!(*rows_seen.entry((window, tiles.clone())).or_insert(row), row);
            assert_eq!(*tiles_seen.entry(row).or_insert(tiles.clone()), tiles);
        }
    }
    assert!(tiles_seen.len() > 1000, "{}", tiles_seen.len());
}

#[test]
fn turning_the_board_changes_no_score() {
    // Penguins in one line have two views that face the same way.
    let is_askew = |at: &Position| {
        let (across, up) = offset(at.me, at.them);
        across != 0 && up != 0 && across.abs() != up.abs()
    };
    for position in (0..20).flat_map(game).filter(is_askew) {
        for view in views(position) {
            assert_eq!(NETWORK.judge(&view), NETWORK.judge(&position), "{position:?}");
        }
    }
}

#[test]
fn the_network_beats_the_glance_on_the_same_budget() {
    let wins = |mut position: Position, first: usize| {
        let (judges, mut turn): ([&dyn Judge; 2], _) = ([&NETWORK, &TRAINED], first);
        while position.outcome().is_none() {
            let mut lookahead = Lookahead::new(judges[turn % 2], 4000, &Control::default());
            (position, turn) = (position.play(lookahead.pick(&position, i32::MAX).mv), turn + 1);
        }
        turn % 2 == 1
    };
    let starts = (0..100).map(|seed| game(seed)[4]);
    let won = starts.flat_map(|start| [0, 1].map(|first| wins(start, first))).filter(|&won| won);
    let won = won.count();
    assert!(won >= 140, "{won} of 200");
}
