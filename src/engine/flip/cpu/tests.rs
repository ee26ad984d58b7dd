use super::{Cpu, Vector};
use crate::engine::flip::bits::{RAYS, squares};
use crate::engine::flip::board::Board;
use crate::engine::search::mix;

/// Holds `C` to the portable code, if this processor has it: on every filling of every line, and on
/// boards of scattered discs.
pub fn agrees_with_portable<C: Cpu>() {
    let Some(cpu) = C::detect() else { return };
    let check = |board: Board, tried: u64| {
        assert_eq!(cpu.moves(board), board.moves(), "{board:x?}");
        for square in squares(tried) {
            assert_eq!(cpu.flips(board, square), board.flips(square), "{board:x?} {square}");
        }
    };
    let subsets =
        |set: u64| std::iter::successors(Some(set), move |part| Some(part.checked_sub(1)? & set));
    cpu.call(|| {
        for (square, rays) in RAYS.iter().enumerate() {
            for line in (0..4).map(|direction| rays[direction] | rays[direction + 4]) {
                for mine in subsets(line) {
                    for theirs in subsets(line ^ mine) {
                        check(Board { mine, theirs }, 1 << square);
                    }
                }
            }
        }
        for seed in 0..10_000 {
            let [a, b, c, d] = [0, 1, 2, 3].map(|part| mix(4 * seed + part));
            let board = Board { mine: (a | b) & c & d, theirs: (a | b) & !(c & d) };
            check(board, board.empty());
            check(board.pass(), board.empty());
        }
    });
}

#[test]
fn vectors_agree_with_the_portable_twin() {
    agrees_with_portable::<Vector>();
}
