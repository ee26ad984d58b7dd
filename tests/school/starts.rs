use std::collections::HashSet;

use owls_parlour::engine::brain::Brain;
use owls_parlour::engine::coach::starts::{has_openings, head_start, opening_name, random_opening};
use owls_parlour::engine::flip::eval::{DISC, Weights};
use owls_parlour::engine::flip::openings::NAMED;
use owls_parlour::engine::flip::search::{Reach, Search, Tables};
use owls_parlour::engine::game::{Game, Side};
use owls_parlour::engine::games::AnyPosition;
use owls_parlour::engine::games::GameId::{self, Flip, Four};
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::search::{Control, rng_for};
use owls_parlour::engine::{flip, four, isolate};
use owls_parlour::{text, with_game};

use crate::play::{half_points, rung};

fn name(moves: &str) -> Option<String> {
    opening_name(&Line::parse(Flip.start(), moves).unwrap())
}

/// The `moves` as they are, turned half way round, and mirrored in each diagonal.
fn each_way(moves: &str) -> [String; 4] {
    [(false, 0), (false, 7), (true, 0), (true, 7)].map(|(swaps, reverse)| {
        let square = |mv: &[u8]| {
            let (column, row) = ((mv[0] - b'a') ^ reverse, (mv[1] - b'1') ^ reverse);
            let (column, row) = if swaps { (row, column) } else { (column, row) };
            [b'a' + column, b'1' + row].map(char::from)
        };
        moves.as_bytes().chunks(2).flat_map(square).collect()
    })
}

#[test]
fn every_opening_has_its_own_name_each_way_round() {
    for (id, moves) in NAMED {
        let key = format!("opening.{id}");
        assert!(text::has(&key), "{id}");
        assert_eq!(
            each_way(moves).map(|moves| name(&moves)),
            [(); 4].map(|()| Some(text::tr(&key)))
        );
    }
}

#[test]
fn a_game_keeps_the_last_name_that_it_reached_by_any_order_of_moves() {
    assert_eq!([name("-"), name("f5")], [None, None]);
    assert_eq!(name("f5d6c3").unwrap(), "Perpendicular opening");
    for moves in ["f5d6c3d3c4", "f5d6c4d3c3", "c4e3f6e6f5", "f5d6c3d3c4b5"] {
        assert_eq!(name(moves).unwrap(), "Tiger opening", "{moves}");
    }
    assert_eq!(opening_name(&Line::parse(Four.start(), "44").unwrap()), None);
}

#[test]
fn random_openings_are_many_short_and_even() {
    let lines: Vec<_> = (0..1000).map(|seed| random_opening(Flip, seed).unwrap()).collect();
    assert!(lines.iter().all(|line| line.choices().count() == 8 && line.moves().len() == 8));
    assert!(lines.iter().map(|line| line.position().key()).collect::<HashSet<_>>().len() > 600);
    for line in &lines[..20] {
        let AnyPosition::Flip(position) = line.position() else { panic!("{line}") };
        let (board, tables, control) = (position.board(), Tables::new(12, 0), Control::default());
        let mut search = Search::new(Weights::trained(), &tables, &control);
        let value = search.think(board, board.moves(), Reach::Plies(13)).value;
        assert!(value.abs() <= 2 * DISC, "{line}");
    }
    for &game in GameId::ALL {
        assert_eq!(random_opening(game, 1).is_some(), has_openings(game));
    }
}

fn start<G: Brain>(side: Side, size: u8) -> G {
    Line::parse(G::default(), &head_start(G::GAME, side, size).to_string()).unwrap().position()
}

#[test]
fn each_size_of_head_start_helps_more_between_equal_beginners() {
    for (&game, side) in GameId::ALL.iter().flat_map(|game| Side::BOTH.map(|side| (game, side))) {
        let scores = with_game!(game, G => [0, 1, 2, 3].map(|size| {
            let start = if size == 0 { G::default() } else { start::<G>(side, size) };
            assert_eq!(start.mover(), Side::First);
            let play = |seed: u64| {
                half_points(start, [rung(1 + seed as u8 % 5); 2], side, &mut rng_for(seed, 0))
            };
            (0..1000).map(play).sum::<u64>() / 20
        }));
        println!("{game} {side:?}: {scores:?}");
        assert!(scores.is_sorted_by(|less, more| less < more) && scores[3] >= 65);
    }
}

#[test]
fn a_head_start_leaves_a_game_to_play() {
    for (side, size) in Side::BOTH.into_iter().flat_map(|side| [1, 2, 3].map(|size| (side, size))) {
        let counts = start::<flip::Position>(side, size).counts();
        assert_eq!([counts[side.index()], counts[side.other().index()]], [2 + u32::from(size), 2]);

        // Nobody can force a win within four of their own moves.
        let rack = start::<four::Position>(side, size);
        let value = |mv| four::lookahead::Lookahead::default().value(&rack, mv, 8);
        let best = rack.legal_moves().into_iter().map(value).max().unwrap();
        assert!(best.abs() < four::lookahead::WIN, "{side:?} {size}");
        let ice = start::<isolate::Position>(side, size);
        let choice = ice.choose(Level::High, &mut rng_for(1, 0), &Control::default());
        assert!(choice.proof.is_none() || choice.depth > 8, "{side:?} {size}");
    }
}
