//! The search itself. It only ever asks whether a score reaches a target.

use super::cpu::Instructions;
use super::node::Node;
use super::order::{self, Order};
use super::table::{Key, Recent, Table};
use super::team::Team;
use crate::engine::four::bits::{self, COLUMNS, Cells};
use crate::engine::four::book::{Book, Fact};
use crate::engine::four::score::Bounds;
use crate::engine::search::Control;

/// The search was stopped, or ran out of nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interrupted;

pub type Searched<T> = Result<T, Interrupted>;

/// A bound on the score: a lower one, with the cell that earns it, if it reaches the target.
#[derive(Clone, Copy, Debug)]
pub struct Cut {
    pub score: i32,
    pub cell: Cells,
}

const NODES_BETWEEN_REPORTS: u64 = 1024;

/// A move that a glance did not decide.
#[derive(Clone, Copy, Default)]
struct Branch {
    cell: Cells,
    /// Where the move leads, after any forced moves.
    node: Node,
    /// Whether the other side is to move there.
    theirs: bool,
    key: Key,
}

impl Branch {
    /// The target at the end of the branch that stands for `target` at its start.
    #[inline(always)]
    fn target(&self, target: i32) -> i32 {
        if self.theirs { 1 - target } else { target }
    }

    /// Bounds at the end of the branch, as the mover at its start sees them.
    #[inline(always)]
    fn seen(&self, bounds: Bounds) -> Bounds {
        if self.theirs { -bounds } else { bounds }
    }
}

/// One thread's search.
pub struct Tree<'a> {
    pub table: &'a Table,
    pub recent: Recent,
    pub book: &'a Book,
    pub control: &'a Control,
    pub team: Option<&'a Team>,
    pub instructions: Instructions,
    pub nodes: u64,
    pub node_limit: u64,
    /// A proof of at least this many nodes is added to `facts`.
    pub notable: u64,
    pub facts: Vec<Fact>,
}

impl Tree<'_> {
    /// Whether the score of `node`, which has a safe move, reaches `target`.
    pub fn search(&mut self, node: &Node, target: i32) -> Searched<Cut> {
        self.instructions.expand(self, node, target)
    }

    /// Glances at every move and looks each one up before it searches any.
    #[inline(always)]
    pub(super) fn expand(&mut self, node: &Node, target: i32) -> Searched<Cut> {
        self.count_node()?;
        let ply = node.position.ply();
        let late = ply >= Recent::FIRST_PLY;
        let mut best = Bounds::UNKNOWN.lower;
        let mut branches = [Branch::default(); COLUMNS as usize];
        let mut children = [Node::default(); COLUMNS as usize];
        let mut count = 0;
        for cell in bits::each(node.safe) {
            let child = Node::new(node.position.fill(cell));
            let (end, swapped) = child.past_forced_moves();
            let mut branch = Branch { cell, node: end, theirs: !swapped, key: Key::default() };
            let (bounds, key) = end.glance(branch.target(target));
            let mut bounds = branch.seen(bounds);
            if ply < self.book.last_ply() {
                bounds = bounds.and(-self.book.bounds(&child.position));
            }
            match bounds.answer(target) {
                Some(score) if score >= target => return Ok(Cut { score, cell }),
                Some(score) => best = best.max(score),
                None => {
                    if !late {
                        self.table.prefetch(key);
                    }
                    branch.key = key;
                    branches[count] = branch;
                    children[count] = child;
                    count += 1;
                }
            }
        }

        // Each rank is a move's promise, with its index in the low bits. Working these out first
        // gives the table's entries time to arrive.
        let mut ranks = [0; COLUMNS as usize];
        if count > 1 {
            let order = Order::new(node);
            for index in 0..count {
                ranks[index] =
                    order.promise(branches[index].cell, &children[index]) << 3 | index as i32;
            }
        }
        let mut open = 0;
        for (index, branch) in branches[..count].iter().enumerate() {
            let known = branch.seen(self.recall(branch.key, late));
            match known.answer(target) {
                Some(score) if score >= target => return Ok(Cut { score, cell: branch.cell }),
                Some(score) => best = best.max(score),
                None => {
                    ranks[open] = ranks[index] + (order::record(known) << 3);
                    open += 1;
                }
            }
        }

        for turn in 0..open {
            let next = self.next_branch(&branches, &ranks[turn..open], turn == 0);
            ranks.swap(turn, turn + next);
            let branch = &branches[(ranks[turn] & 7) as usize];
            let before = self.nodes;
            let score = self.follow(branch, target, late)?;
            if score >= target {
                if self.nodes - before >= self.notable {
                    let position = node.position.fill(branch.cell);
                    self.facts.push(Fact { position, at_most: -score });
                }
                return Ok(Cut { score, cell: branch.cell });
            }
            best = best.max(score);
        }
        Ok(Cut { score: best, cell: 0 })
    }

    /// Where the most promising of `ranks` is. The first move usually decides a node, so every
    /// thread joins in with that; after it they leave each other's moves until last.
    #[inline(always)]
    fn next_branch(&self, branches: &[Branch], ranks: &[i32], first: bool) -> usize {
        const TAKEN: i32 = 1 << 24;
        let team = self.team.filter(|_| !first);
        let worth = |rank: i32| {
            let branch = &branches[(rank & 7) as usize];
            let taken = team.is_some_and(|team| team.is_busy(&branch.node, branch.key));
            if taken { rank - TAKEN } else { rank }
        };
        let mut best = (i32::MIN, 0);
        for (index, &rank) in ranks.iter().enumerate() {
            let worth = worth(rank);
            best = std::hint::select_unpredictable(worth > best.0, (worth, index), best);
        }
        best.1
    }

    /// A bound on what `branch` scores for the mover at its start.
    #[inline(always)]
    fn follow(&mut self, branch: &Branch, target: i32, late: bool) -> Searched<i32> {
        let target = branch.target(target);
        // Searching an earlier move may have settled this one.
        let known = self.recall(branch.key, late);
        let score = match known.answer(target) {
            Some(score) => score,
            None => {
                let before = self.nodes;
                let _claim = self.team.and_then(|team| team.claim(&branch.node, branch.key));
                let score = self.instructions.expand(self, &branch.node, target)?.score;
                let bounds = known.and(Bounds::learnt(score, target));
                if late {
                    self.recent.put(branch.key, bounds);
                } else {
                    self.table.put(branch.key, bounds, self.nodes - before);
                }
                score
            }
        };
        Ok(if branch.theirs { -score } else { score })
    }

    #[inline(always)]
    fn recall(&self, key: Key, late: bool) -> Bounds {
        if late { self.recent.get(key) } else { self.table.get(key) }
    }

    #[inline(always)]
    fn count_node(&mut self) -> Searched<()> {
        self.nodes += 1;
        let stop = self.nodes.is_multiple_of(NODES_BETWEEN_REPORTS)
            && (self.control.report(NODES_BETWEEN_REPORTS)
                || self.nodes >= self.node_limit
                || self.team.is_some_and(Team::is_done));
        if stop { Err(Interrupted) } else { Ok(()) }
    }
}
