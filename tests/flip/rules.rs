use owls_parlour::engine::brain::Brain;
use owls_parlour::engine::flip::Position;
use owls_parlour::engine::flip::bits::{bit, squares};
use owls_parlour::engine::flip::board::Board;
use owls_parlour::engine::flip::cpu::{Cpu, Portable, Vector};
use owls_parlour::engine::flip::search::last::last_one;
use owls_parlour::engine::flip::search::stable::stable_discs;
use owls_parlour::engine::game::{Game, Outcome, Side};
use owls_parlour::engine::search::rng_for;
use proptest::prelude::*;
use rand::seq::IteratorRandom;

use crate::plain::{self, Grid};
use crate::support::{FOUR_PASSES, seeded};
use crate::{any_board, position, reference_lines};

const PERFT: [u64; 11] =
    [4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288, 24_571_284, 212_258_800];

#[test]
fn perft_matches_the_published_counts() {
    for (depth, leaves) in (1..).zip(PERFT) {
        assert_eq!(Position::default().perft(depth), leaves, "depth {depth}");
    }
}

#[test]
fn recorded_games_end_with_their_scores() {
    // The empty squares of a game that ends early go to the winner.
    let own = [[FOUR_PASSES, "15-49"], ["e6f4e3f6g5d6e7f5c5", "64-0"]];
    let own = own.map(|game| game.map(str::to_owned).to_vec());
    for game in own.into_iter().chain(reference_lines("flip_tournament_games.txt")) {
        let end = position(&game[0]);
        assert!(end.outcome().is_some(), "{game:?}");
        let margin = end.board().final_score() * if end.mover() == Side::First { 1 } else { -1 };
        assert_eq!(format!("{}-{}", 32 + margin / 2, 32 - margin / 2), game[1], "{game:?}");
    }
}

#[test]
fn a_wipe_out_ends_the_game_with_real_counts() {
    let end = position("e6f4e3f6g5d6e7f5c5");
    assert_eq!((end.outcome(), end.counts()), (Some(Outcome::Win(Side::First)), [13, 0]));
}

#[test]
fn a_side_with_no_move_passes() {
    let after = position("d3c3b3b2f5a3a1c1");
    let legal: Vec<_> = after.legal_moves().iter().map(ToString::to_string).collect();
    assert_eq!((after.mover(), legal.join(" ").as_str()), (Side::Second, "e3 f6"));
    assert_eq!(position(FOUR_PASSES).counts(), [15, 49]);
}

#[test]
fn equal_counts_draw() {
    let end = position(
        "c4c3f5f6f7c5e6f4e3d2g4e7d3g3b5f8e8a5e2h3g6f2f1b4h4d6c1g8c7g5d8g7b6f3a3b7b8c6h2c2h6a4h8c8\
         b3a7d1a8d7e1b2a2g1g2a1b1a6h1h7h5",
    );
    assert_eq!((end.outcome(), end.counts()), (Some(Outcome::Draw), [32, 32]));
}

#[test]
fn a_full_edge_is_stable_but_one_with_a_gap_only_from_its_corner() {
    assert_eq!(stable_discs(Board { mine: 0b1001_0001, theirs: 0b0110_1110 }), 0b0110_1110);
    assert_eq!(stable_discs(Board { mine: 0b0000_1000, theirs: 0b0011_0111 }), 0b0000_0111);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_game_goes_on_until_neither_side_can_move_on_an_array(seed: u64) {
        let (mut position, mut rng) = (Position::default(), rng_for(seed, 0));
        let can_move = |board| Grid::of(board).moves() != 0;
        while let Some(mv) = position.legal_moves().into_iter().choose(&mut rng) {
            let (board, next) = (position.board(), position.play(mv));
            prop_assert_eq!(mv.cell().is_some(), can_move(board));
            let square = mv.cell().map(|cell| 8 * cell.row + cell.column);
            let won = square.map_or(0, |square| Grid::of(board).flips(square) | 1 << square);
            prop_assert_eq!(next.board(), Board { mine: board.theirs & !won, theirs: board.mine | won });
            position = next;
        }
        prop_assert!(!can_move(position.board()) && !can_move(position.board().pass()));
        prop_assert!(position.outcome().is_some());
    }

    #[test]
    fn bitboards_agree_with_an_array(board in any_board()) {
        let grid = Grid::of(board);
        prop_assert_eq!(board.moves(), grid.moves());
        for square in squares(board.empty()) {
            prop_assert_eq!(board.flips(square), grid.flips(square));
        }
    }

    #[test]
    fn vector_code_agrees_with_its_portable_twin(board in any_board()) {
        if let Some(vector) = Vector::detect() {
            prop_assert_eq!(vector.moves(board), Portable.moves(board));
            for square in squares(board.empty()) {
                prop_assert_eq!(vector.flips(board, square), Portable.flips(board, square));
            }
        }
    }

    #[test]
    fn the_last_square_is_scored_as_if_it_were_played(discs in any_board(), square in 0..64_u8) {
        let board = Board { mine: discs.mine & !bit(square), theirs: !discs.mine & !bit(square) };
        prop_assert_eq!(last_one(board, square), plain::final_score(board, -65, 65));
    }

    #[test]
    fn stable_discs_never_turn_over(mut board in any_board(), seed: u64) {
        let (stable, mut rng) = (stable_discs(board), rng_for(seed, 0));
        while !board.is_over() {
            let square = squares(board.moves()).choose(&mut rng);
            prop_assert_eq!(square.map_or(0, |square| board.flips(square)) & stable, 0);
            board = square.map_or(board.pass(), |square| board.play(square));
        }
    }
}
