//! The endgame a little before its last squares. Subtrees are too small to repay the evaluation or
//! a trip to main memory, so moves that leave few replies go first and the table fits in the cache.

use super::last::{LAST_SQUARES, odd_quarters};
use super::queue::Queue;
use super::stable::ceiling_under;
use super::{INFINITY, Search};
use crate::engine::flip::bits::{CORNERS, bit, spread, squares};
use crate::engine::flip::board::Board;
use crate::engine::flip::cpu::Cpu;

/// The most empty squares that are searched here.
pub const LATE_SQUARES: u32 = 11;
const MEMO_BITS: u32 = 12;

#[derive(Clone, Copy)]
struct Note {
    board: Board,
    lower: i8,
    upper: i8,
}

impl Note {
    fn blank(board: Board) -> Note {
        Note { board, lower: -64, upper: 64 }
    }
}

/// One thread's bounds for the positions that it saw last.
pub struct Memo(Box<[Note; 1 << MEMO_BITS]>);

impl Default for Memo {
    fn default() -> Memo {
        Memo(Box::new([Note::blank(Board::START); 1 << MEMO_BITS]))
    }
}

impl Memo {
    #[inline(always)]
    fn note(&mut self, board: Board) -> &mut Note {
        let mine = board.mine.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = (mine.rotate_left(32) ^ board.theirs).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        &mut self.0[(hash >> (64 - MEMO_BITS)) as usize]
    }
}

/// The number of `moves`, with corners counted twice.
#[inline(always)]
pub fn mobility(moves: u64) -> i32 {
    (moves.count_ones() + (moves & CORNERS).count_ones()) as i32
}

impl Search<'_> {
    /// [`Search::endgame`] for at most [`LATE_SQUARES`] empty squares. It is soon over, so it
    /// cannot be halted.
    #[inline(always)]
    pub(super) fn late(&mut self, cpu: impl Cpu, board: Board, bar: i32) -> i32 {
        if board.empties() == LAST_SQUARES {
            return self.last_squares(cpu, board, bar);
        }
        cpu.call(
            #[inline(always)]
            move || {
                self.nodes += 1;
                let old = *self.memo.note(board);
                let mut note = if old.board == board { old } else { Note::blank(board) };
                if i32::from(note.lower) > bar {
                    return note.lower.into();
                } else if i32::from(note.upper) < bar {
                    return note.upper.into();
                } else if let Some(ceiling) = ceiling_under(board, bar) {
                    return ceiling;
                }
                let score = self.late_moves(cpu, board, bar);
                *(if score > bar { &mut note.lower } else { &mut note.upper }) = score as i8;
                *self.memo.note(board) = note;
                score
            },
        )
    }

    #[inline(always)]
    fn late_moves(&mut self, cpu: impl Cpu, board: Board, bar: i32) -> i32 {
        let moves = cpu.moves(board);
        if moves == 0 {
            let over = cpu.moves(board.pass()) == 0;
            return if over { board.final_score() } else { -self.late(cpu, board.pass(), -bar) };
        }
        let odd = odd_quarters(board.empty());
        let risky = spread(board.empty() & CORNERS) & !CORNERS;
        let mut queue = Queue::<{ LATE_SQUARES as usize }>::empty();
        let mut flips = [0; 64];
        for square in squares(moves) {
            flips[usize::from(square & 63)] = cpu.flips(board, square);
            let after = board.after(square, flips[usize::from(square & 63)]);
            let is_in = |set: u64| i32::from(set & bit(square) != 0);
            // Empty squares beside the mover's discs are the replies of the future.
            let openings = (spread(after.theirs) & after.empty()).count_ones() as i32;
            let cost = 4 * mobility(cpu.moves(after)) + openings + is_in(risky);
            queue.push(square, cost - 2 * (is_in(odd) + is_in(CORNERS)));
        }
        let mut best = -INFINITY;
        while best < bar
            && let Some(square) = queue.pop()
        {
            let after = board.after(square, flips[usize::from(square & 63)]);
            best = best.max(-self.late(cpu, after, -bar));
        }
        best
    }
}
