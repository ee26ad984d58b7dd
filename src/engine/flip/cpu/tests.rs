use super::{Brood, Cpu, MOST_MOVES, Portable, Vector};
use crate::engine::flip::bits::{RAYS, bit, squares};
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
            let moves = squares(board.moves()).take(1 + seed as usize % MOST_MOVES).map(bit).sum();
            assert_eq!(in_order(cpu, board, moves), in_order(Portable, board, moves), "{board:x?}");
        }
    });
}

/// What a [`Brood`] gives, which must be the board and the replies after each of `moves`.
fn in_order(cpu: impl Cpu, board: Board, moves: u64) -> Vec<(Board, u64)> {
    let mut brood = Brood::EMPTY;
    cpu.fill(&mut brood, board, moves, |_| {});
    let next = |place| {
        if place > 0 {
            brood.advance();
        }
        brood.child(board)
    };
    let children: Vec<_> = (0..moves.count_ones()).map(next).collect();
    for after in squares(moves).map(|square| board.play(square)) {
        assert!(children.contains(&(after, after.moves())), "{board:x?}");
    }
    children
}

#[test]
fn vectors_agree_with_the_portable_twin() {
    agrees_with_portable::<Vector>();
}
