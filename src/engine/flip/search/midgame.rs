//! Principal variation search to a fixed depth, with the evaluation at the leaves. A pass costs
//! no depth.

use super::queue::Order;
use super::table::{Entry, Key};
use super::{INFINITY, Search, Searched};
use crate::engine::flip::bits::bit;
use crate::engine::flip::cpu::Cpu;
use crate::engine::flip::eval::{DISC, Node};

impl Search<'_> {
    /// The value of `node` if that lies between `alpha` and `beta`, and otherwise a bound.
    #[inline(always)]
    pub(super) fn midgame(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        depth: u32,
        (alpha, beta): (i32, i32),
    ) -> Searched<i32> {
        if depth == 0 {
            return Ok(self.leaf(cpu, node));
        }
        cpu.call(
            #[inline(always)]
            move || {
                self.count_node()?;
                match cpu.moves(node.board) {
                    0 if cpu.moves(node.board.pass()) == 0 => Ok(node.board.final_score() * DISC),
                    0 => Ok(-self.midgame(cpu, &node.pass(), depth, (-beta, -alpha))?),
                    moves if depth == 1 => Ok(self.best_leaf(cpu, node, moves, beta)),
                    moves => self.branch(cpu, node, moves, depth, (alpha, beta)),
                }
            },
        )
    }

    #[inline(always)]
    fn leaf(&mut self, cpu: impl Cpu, node: &Node) -> i32 {
        self.nodes += 1;
        cpu.call(
            #[inline(always)]
            move || self.judge(cpu, node),
        )
    }

    #[inline(always)]
    fn judge(&self, cpu: impl Cpu, node: &Node) -> i32 {
        let (moves, replies) = (cpu.moves(node.board), cpu.moves(node.board.pass()));
        let estimate = match (moves, replies) {
            (0, 0) => return node.board.final_score() * DISC,
            (0, _) => -node.pass().estimate(self.weights, replies, 0),
            _ => node.estimate(self.weights, moves, replies),
        };
        estimate + (node.board.lead() * DISC - estimate) * self.greed / 100
    }

    /// A search of one ply, which is over sooner than its moves could be sorted.
    #[inline(always)]
    fn best_leaf(&mut self, cpu: impl Cpu, node: &Node, moves: u64, beta: i32) -> i32 {
        // What refuted a sister position is likely to refute this one.
        let ply = node.board.empties() as usize % 64;
        let killer = self.killers[ply];
        let (mut first, mut rest) = (moves & killer, moves & !killer);
        let mut best = -INFINITY;
        while first | rest != 0 {
            let from = if first != 0 { &mut first } else { &mut rest };
            let square = from.trailing_zeros() as u8;
            *from ^= bit(square);
            best = best.max(-self.leaf(cpu, &node.play(cpu, square)));
            if best >= beta {
                self.killers[ply] = bit(square);
                break;
            }
        }
        best
    }

    /// A deeper search. After the first move, a narrow window asks only whether each is better.
    #[inline(always)]
    fn branch(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        moves: u64,
        depth: u32,
        (alpha, beta): (i32, i32),
    ) -> Searched<i32> {
        let (table, key, start) = (&self.tables.midgame, Key::of(node.board), self.nodes);
        let known = table.get(key);
        if let Some(value) = known.and_then(|known| known.settles(depth as u8, alpha, beta)) {
            return Ok(value);
        }
        if beta == alpha + 1
            && let Some(value) = self.midgame_cut(cpu, node, depth, beta)?
        {
            return Ok(value);
        }

        let mut order = Order::new(moves, known);
        let (mut best, mut best_square) = (-INFINITY, 0);
        while best < beta {
            for square in order.unsorted() {
                let child = node.play(cpu, square);
                table.prefetch(cpu, Key::of(child.board));
                // How bad a hopeless move is does not matter.
                let (glance, window) = (depth.saturating_sub(6) / 3, (-INFINITY, 8 * DISC - alpha));
                order.queue.push(square, self.midgame(cpu, &child, glance, window)?);
            }
            let Some(square) = order.queue.pop() else { break };
            let (child, floor) = (node.play(cpu, square), alpha.max(best));
            let ceiling = if best == -INFINITY { beta } else { floor + 1 };
            let mut value = -self.midgame(cpu, &child, depth - 1, (-ceiling, -floor))?;
            if (ceiling..beta).contains(&value) {
                value = -self.midgame(cpu, &child, depth - 1, (-beta, -floor))?;
            }
            if value > best {
                (best, best_square) = (value, square);
            }
        }
        let entry = Entry::new(best, (alpha, beta), best_square, depth as u8, self.nodes - start);
        table.put(key, entry);
        Ok(best)
    }
}
