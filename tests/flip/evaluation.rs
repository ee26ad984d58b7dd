use owls_parlour::engine::flip::bits::squares;
use owls_parlour::engine::flip::board::Board;
use owls_parlour::engine::flip::cpu::Portable;
use owls_parlour::engine::flip::eval::{DISC, Node, Weights};
use proptest::prelude::*;

use crate::support::seeded;
use crate::{any_board, plain, random_position};

const PACKED: &[u8] = include_bytes!("../../assets/engine/flip.weights");

fn estimate(board: Board) -> i32 {
    Node::new(board).estimate(Weights::trained(), board.moves(), board.pass().moves())
}

#[test]
fn the_weights_are_small_and_damaged_ones_are_refused() {
    assert!(PACKED.len() <= 400_000);
    assert!(Weights::unpack(PACKED).is_some());
    assert!(Weights::unpack(&PACKED[..PACKED.len() / 2]).is_none());
    assert!(Weights::from_terms(vec![0; 6]).is_none());
}

#[test]
fn estimates_err_by_under_half_as_much_as_the_disc_count_even_after_random_play() {
    let (mut by_estimate, mut by_count) = (0, 0);
    for board in (0..200).map(|seed| random_position(seed, 9).board()) {
        let score = plain::final_score(board, -65, 65);
        by_estimate += (estimate(board) - score * DISC).abs();
        by_count += (board.lead() - score).abs() * DISC;
    }
    assert!(2 * by_estimate < by_count, "{by_estimate} against {by_count}");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn patterns_kept_up_move_by_move_equal_those_read_afresh(board in any_board()) {
        let node = Node::new(board);
        prop_assert_eq!(node.pass(), Node::new(board.pass()));
        for square in squares(board.moves()) {
            prop_assert_eq!(node.play(Portable, square), Node::new(board.play(square)));
        }
    }

    #[test]
    fn turning_the_board_leaves_the_estimate(board in any_board(), symmetry in 1..8_usize) {
        prop_assert_eq!(estimate(board.turned(symmetry)), estimate(board));
    }
}
