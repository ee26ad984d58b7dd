//! The search to the end of the game, while many squares are empty.
//!
//! Final scores are even. Each search asks only on which side of an odd *bar* the score lies, and
//! answers with a bound on that side.

use super::late::LATE_SQUARES;
use super::probcut::CERTAIN;
use super::queue::Order;
use super::stable::{ceiling_under, stable_discs};
use super::table::{Entry, Key};
use super::{INFINITY, Search, Searched};
use crate::engine::flip::bits::{CORNERS, bit, lone, spread, squares};
use crate::engine::flip::board::Board;
use crate::engine::flip::cpu::Cpu;
use crate::engine::flip::eval::{DISC, Node};

impl Search<'_> {
    /// A lower bound on the final score that is over `bar`, or an upper bound that is under it.
    #[inline(always)]
    pub(super) fn endgame(&mut self, cpu: impl Cpu, node: &Node, bar: i32) -> Searched<i32> {
        if node.board.empties() <= LATE_SQUARES {
            return Ok(self.late(cpu, node.board, cpu.moves(node.board), bar));
        }
        cpu.call(
            #[inline(always)]
            move || {
                self.count_node()?;
                let key = Key::of(node.board);
                let known = self.tables.endgame.get(key);
                let settled = self.trust(known, bar).or_else(|| ceiling_under(node.board, bar));
                if let Some(score) = settled {
                    return Ok(score);
                }
                let moves = cpu.moves(node.board);
                if moves == 0 {
                    return Ok(match cpu.moves(node.board.pass()) {
                        0 => node.board.final_score(),
                        _ => -self.endgame(cpu, &node.pass(), -bar)?,
                    });
                }
                let (nodes, guesses) = (self.nodes, self.guesses);
                let shared = self.enter(node.board, key, bar);
                let found = self.best_ending(cpu, node, moves, known, bar);
                let (score, square) = if shared { self.leave(found)? } else { found? };
                if let Some(square) = square {
                    // What was found without a guess holds at every confidence.
                    let draft = if self.guesses == guesses { CERTAIN } else { self.confidence };
                    let entry = Entry::new(score, (bar, bar), square, draft, self.nodes - nodes);
                    self.tables.endgame.put(key, entry);
                }
                Ok(score)
            },
        )
    }

    /// The bound that `known` gives for `bar`, if it is sure enough for this search.
    #[inline(always)]
    pub(super) fn trust(&mut self, known: Option<Entry>, bar: i32) -> Option<i32> {
        let score = known?.settles(self.confidence, bar, bar)?;
        self.guesses += u64::from(known?.draft < CERTAIN);
        Some(score)
    }

    /// The bound, with the move that gives it unless it is a guess.
    #[inline(always)]
    fn best_ending(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        moves: u64,
        known: Option<Entry>,
        bar: i32,
    ) -> Searched<(i32, Option<u8>)> {
        if let Some((score, square)) = self.known_refutation(cpu, node, moves, bar) {
            return Ok((score, Some(square)));
        }
        if let Some(score) = self.endgame_cut(cpu, node, bar)? {
            self.guesses += 1;
            return Ok((score, None));
        }
        let (mut order, mut put_off) = (Order::new(moves, known), 0);
        let mut best = (-INFINITY, None);
        while best.0 < bar {
            for square in order.unsorted() {
                order.queue.push(square, self.cost(cpu, &node.play(cpu, square), bar)?);
            }
            let Some(square) = order.queue.pop() else { break };
            let child = node.play(cpu, square);
            // The first move often settles it, so all threads share that one. A later move that
            // another thread has taken goes to the back.
            if best.1.is_some() && put_off & bit(square) == 0 && self.is_taken(child.board) {
                put_off |= bit(square);
                order.queue.push(square, 2 * INFINITY + put_off.count_ones() as i32);
                continue;
            }
            let score = -self.endgame(cpu, &child, -bar)?;
            if score > best.0 {
                best = (score, Some(square));
            }
        }
        Ok(best)
    }

    /// A move that the table already shows to clear `bar`.
    #[inline(always)]
    fn known_refutation(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        moves: u64,
        bar: i32,
    ) -> Option<(i32, u8)> {
        let (board, table) = (node.board, &self.tables.endgame);
        if board.empties() <= LATE_SQUARES + 1 {
            return None;
        }
        // Fetching every entry before reading any lets the waits for memory overlap.
        let mut keys = [Key { place: 0, check: 0 }; 32];
        for (square, key) in squares(moves).zip(&mut keys) {
            *key = Key::of(board.after(square, cpu.flips(board, square)));
            table.prefetch(cpu, *key);
        }
        for (square, &key) in squares(moves).zip(&keys) {
            let known = table.get(key).filter(|known| i32::from(known.upper) < -bar);
            if let Some(score) = self.trust(known, -bar) {
                return Some((-score, square));
            }
        }
        None
    }

    /// Low for a move to `child` that is likely to clear `bar` and to be quick to prove.
    #[inline(always)]
    fn cost(&mut self, cpu: impl Cpu, child: &Node, bar: i32) -> Searched<i32> {
        let empties = child.board.empties();
        let glance = empties.saturating_sub(13) * 2 / 5;
        // Moves that win easily or lose by far need no exact order among themselves.
        let window = ((-bar - 20) * DISC, (8 - bar) * DISC);
        let value = self.midgame(cpu, child, glance, window)?;
        // Once a move clears the bar with ease, more of a lead saves less.
        let ease = (-value - (bar + 16) * DISC).max(0);
        Ok(value + ease / 2 + toil(cpu, child.board) * DISC / 8)
    }
}

/// How long it looks to take to refute every move on `board`, in eighths of a disc of value.
#[inline(always)]
fn toil(cpu: impl Cpu, board: Board) -> i32 {
    let (moves, empty) = (cpu.moves(board), board.empty());
    let count = |set: u64| set.count_ones() as i32;
    let options = 12 * count(moves) + 20 * count(moves & CORNERS) + 16 * count(moves & lone(empty));
    let openings = 6 * count(spread(board.theirs) & empty);
    // Moves that are kept in hand, and discs that are safe, both end the other side's search early.
    let assets = 6 * count(cpu.moves(board.pass()) & !moves) + 5 * count(stable_discs(board));
    options + openings - assets
}
