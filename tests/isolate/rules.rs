use std::collections::HashSet;

use owls_parlour::engine::brain::Brain;
use owls_parlour::engine::game::{Cell, Game, Outcome, Refusal, Side};
use owls_parlour::engine::isolate::tiles::{Square, Tiles};
use owls_parlour::engine::isolate::{Move, Position, judge};
use owls_parlour::engine::search::rng_for;
use rand::seq::IndexedRandom;

use crate::array::{Board, cells};
use crate::{after, drawn, game};

fn as_cells(tiles: Tiles) -> Vec<Cell> {
    cells().filter(|&cell| tiles.contains(Square::of_cell(cell))).collect()
}

#[test]
fn perft_gives_the_published_counts() {
    assert_eq!([1, 2, 3].map(|depth| Position::default().perft(depth)), [235, 52_900, 15_491_250]);
}

#[test]
fn random_games_follow_the_array_rules() {
    for seed in 0..60 {
        let (mut position, mut board) = (Position::default(), Board::start());
        let mut rng = rng_for(seed, 0);
        for side in Side::BOTH.into_iter().cycle() {
            assert_eq!((Board::of(&position), position.mover()), (board, side));
            let legal: HashSet<_> = board.turns().into_iter().collect();
            let moves = position.legal_moves();
            assert_eq!(
                (moves.iter().copied().collect(), moves.len()),
                (legal.clone(), legal.len())
            );
            for mv in cells().flat_map(|step| cells().map(move |tile| Move::new(step, tile))) {
                assert_eq!(position.try_play(mv).is_ok(), legal.contains(&mv), "{position:?} {mv}");
                assert_eq!(position.allows(mv), legal.contains(&mv), "{position:?} {mv}");
            }
            assert_eq!(position.outcome(), board.is_over().then_some(Outcome::Win(side.other())));
            let Some(&mv) = moves.choose(&mut rng) else { break };
            assert_eq!(mv.to_string().parse(), Ok(mv));
            (position, board) = (position.play(mv), board.play(mv));
        }
    }
}

#[test]
fn areas_and_traps_match_the_array() {
    for position in (0..80).flat_map(game) {
        let board = Board::of(&position);
        let sides = [(board.mover, board.other), (board.other, board.mover)];
        assert_eq!(position.regions().map(as_cells), sides.map(|(own, _)| board.region(own)));
        let territories = sides.map(|(own, rival)| board.territory(own, rival));
        assert_eq!(position.territories().map(as_cells), territories);
        assert_eq!(as_cells(position.near_them(2)), board.within(board.other, 2));
        assert_eq!(position.cut_off(), board.cut_off(), "{position:?}");
        let trap =
            position.trap().map(|mv| board.turns().contains(&mv) && board.play(mv).is_over());
        assert_eq!(trap, board.can_trap().then_some(true), "{position:?}");
    }
}

#[test]
fn the_judge_counts_what_the_array_counts() {
    for position in (0..20).flat_map(game) {
        let board = Board::of(&position);
        let sets = |own, rival| {
            let [one, two, three, four] = [1, 2, 3, 4].map(|steps| board.within(own, steps));
            let first = board.territory(own, rival);
            let count = |tiles: &[Cell], room: usize, only_first: bool| {
                let counts = |cell: &&Cell| {
                    board.exits(**cell).len() >= room && (!only_first || first.contains(cell))
                };
                tiles.iter().filter(counts).count().min(judge::COUNTS - 1) as u8
            };
            [
                count(&one, 0, false),
                count(&one, 2, false),
                count(&one, 4, false),
                count(&one, 0, true),
                count(&two, 0, false),
                count(&two, 4, false),
                count(&three, 0, false),
                count(&three, 6, false),
                count(&four, 0, true),
                count(&four, 4, true),
            ]
        };
        let expected = [sets(board.mover, board.other), sets(board.other, board.mover)].concat();
        assert_eq!(judge::counts(&position).to_vec(), expected, "{position:?}");
    }
}

#[test]
fn a_refused_turn_says_why() {
    let position = after("d2xd3 d6xa1");
    for (turn, cause) in [
        ("d2xa2", "still"),
        ("d4xa2", "far"),
        ("d3xa2", "sunk"),
        ("c2xa1", "sunk"),
        ("c2xc2", "occupied"),
        ("c2xd6", "occupied"),
        ("c2xh1", "off-board"),
        ("c0xa2", "off-board"),
        ("c2", "notation"),
    ] {
        let Refusal(key) = turn.parse().and_then(|mv| position.try_play(mv)).unwrap_err();
        assert_eq!(key, format!("isolate.refusal.{cause}"), "{turn}");
    }
}

#[test]
fn sinking_your_own_last_exit_is_legal_and_loses_only_on_your_turn() {
    let position = drawn(["oo", "oT", "", "", "", "", "Mo"]);
    let stuck = position.try_play("b1xa1".parse().unwrap()).unwrap();
    assert_eq!(stuck.outcome(), None);
    let end = stuck.play(stuck.legal_moves()[0]);
    assert_eq!(end.outcome(), Some(Outcome::Win(stuck.mover())));
}

#[test]
fn when_neither_can_step_the_mover_loses() {
    let position = drawn(["T", "", "", "", "", "", "Mo"]);
    let end = position.try_play("b1xa1".parse().unwrap()).unwrap();
    assert!(end.steps().is_empty() && end.their_steps().is_empty());
    assert_eq!(end.outcome(), Some(Outcome::Win(position.mover())));
}
