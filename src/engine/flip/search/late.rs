//! The endgame a little before its last squares. Subtrees are too small to repay the evaluation or
//! a trip to main memory, so moves that leave few replies go first and the table fits in the cache.

use std::hint::select_unpredictable;

use super::last::LAST_SQUARES;
use super::stable::ceiling_under;
use super::{INFINITY, Search};
use crate::engine::flip::bits::{CORNERS, EDGES, bit, lone, spread, squares};
use crate::engine::flip::board::Board;
use crate::engine::flip::cpu::Cpu;

/// The most empty squares that are searched here.
pub const LATE_SQUARES: u32 = 11;
/// Room for every move, in whole vectors.
const ROOM: usize = 16;

/// What a move's place in the order loses by each reply, and again if that is a corner or the last
/// of its area.
const REPLY: u32 = 12;
const GOOD_REPLY: u32 = 8;
/// What it loses by being beside an empty corner.
const RISK: u32 = 3;
/// And by its square.
static SQUARE_COSTS: [u8; 64] = {
    let (mut costs, mut square) = ([0; 64], 0);
    while square < 64 {
        costs[square] = (4 * (!CORNERS >> square & 1) + 4 * (!EDGES >> square & 1)) as u8;
        square += 1;
    }
    costs
};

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
        let score = cpu.call(
            #[inline(always)]
            || self.late_moves(cpu, board, moves, bar),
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
        let empty = board.empty();
        let risky = spread(empty & CORNERS) & !CORNERS;
        // A key is a move's cost above its place in `children`, which has its flips and replies.
        let (mut keys, mut children) = ([u16::MAX; ROOM], [[0; 2]; LATE_SQUARES as usize]);
        let mut least = u16::MAX;
        for (index, square) in squares(moves).enumerate() {
            let flips = cpu.flips(board, square);
            let after = board.after(square, flips);
            self.memo.prefetch(cpu, after);
            let replies = cpu.moves(after);
            let good = replies & (CORNERS | lone(empty ^ bit(square)));
            let cost = REPLY * replies.count_ones()
                + GOOD_REPLY * good.count_ones()
                + RISK * (risky >> square & 1) as u32
                + u32::from(SQUARE_COSTS[usize::from(square & 63)]);
            let key = (cost as usize * ROOM + index) as u16;
            (children[index], keys[index]) = ([flips | bit(square), replies], key);
            least = least.min(key);
        }
        let mut best = -INFINITY;
        loop {
            let [won, replies] = children[usize::from(least) % ROOM];
            let after = Board { mine: board.theirs & !won, theirs: board.mine | won };
            best = best.max(-self.late(cpu, after, replies, -bar));
            moves &= moves - 1;
            if select_unpredictable(best > bar, 0, moves) == 0 {
                return best;
            }
            // The keys that are done with wrap round to the top.
            let floor = least + 1;
            least = floor + keys.iter().fold(u16::MAX, |gap, key| gap.min(key.wrapping_sub(floor)));
        }
    }
}
