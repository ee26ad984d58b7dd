//! The endgame a little before its last squares. Subtrees are too small to repay the evaluation or
//! a trip to main memory, so moves that leave few replies go first and the table fits in the cache.

use std::hint::select_unpredictable;

use super::last::LAST_SQUARES;
use super::stable::ceiling_under;
use super::{INFINITY, Search};
use crate::engine::flip::board::Board;
use crate::engine::flip::cpu::{Brood, Cpu, MOST_MOVES};

/// The most empty squares that are searched here.
pub const LATE_SQUARES: u32 = 11;
const _: () = assert!(LATE_SQUARES as usize <= MOST_MOVES);

impl Search<'_> {
    /// [`Search::endgame`] for at most [`LATE_SQUARES`] empty squares, where the mover has `moves`.
    /// It is soon over, so it cannot be halted.
    #[inline(always)]
    pub(super) fn late(&mut self, cpu: impl Cpu, board: Board, moves: u64, bar: i32) -> i32 {
        if board.empties() == LAST_SQUARES {
            return self.last_squares(cpu, board, moves, bar);
        }
        self.nodes += 1;
        let spot = self.memo.spot(board);
        let (lower, upper) = self.memo.bounds(spot);
        if lower > bar {
            return lower;
        } else if upper < bar {
            return upper;
        }
        let search = &mut *self;
        let score = cpu.call(
            #[inline(always)]
            move || search.late_moves(cpu, board, moves, bar),
        );
        self.memo.put(spot, select_unpredictable(score > bar, (score, upper), (lower, score)));
        score
    }

    #[inline(always)]
    fn late_moves(&mut self, cpu: impl Cpu, board: Board, mut moves: u64, bar: i32) -> i32 {
        if let Some(ceiling) = ceiling_under(board, bar) {
            return ceiling;
        }
        if moves == 0 {
            return match cpu.moves(board.pass()) {
                0 => board.final_score(),
                replies => -self.late(cpu, board.pass(), replies, -bar),
            };
        }
        let (mut brood, has_notes) = (Brood::EMPTY, board.empties() > LAST_SQUARES + 1);
        cpu.fill(
            &mut brood,
            board,
            moves,
            #[inline(always)]
            |after| {
                if has_notes {
                    self.memo.prefetch(cpu, after);
                }
            },
        );
        let mut best = -INFINITY;
        loop {
            let (after, replies) = brood.child(board);
            best = best.max(-self.late(cpu, after, replies, -bar));
            moves &= moves - 1;
            if select_unpredictable(best > bar, 0, moves) == 0 {
                return best;
            }
            brood.advance();
        }
    }
}
