//! The exact solver.

mod cpu;
mod exact;
mod node;
mod order;
mod parity;
mod table;
mod team;
mod tree;

pub use cpu::Instructions;
pub use exact::Exact;
pub use table::Table;

use super::bits;
use super::book::{Book, Fact};
use super::rules::{Move, Position};
use super::score::{Bounds, win_with};
use crate::engine::brain::{Basis, Choice};
use crate::engine::game::Game;
use crate::engine::search::Control;
use node::Node;
use table::Recent;
use tree::Tree;

/// How much is to be proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Whether the score is at least this.
    Reaches(i32),
    /// Win, draw or loss.
    Verdict,
    /// The exact score.
    Score,
}

/// What has been proven of a position that is not over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub position: Position,
    pub bounds: Bounds,
    /// A move that scores at least the lower bound.
    pub mv: Move,
}

impl Finding {
    /// The move as a choice. Its depth is the rest of the game.
    pub fn choice(&self, nodes: u64) -> Choice<Move> {
        let (proof, depth) = (self.bounds.proof(), bits::SIZE - self.position.ply());
        Choice { mv: self.mv, basis: Basis::Search, runner_up: None, proof, depth, nodes }
    }

    /// The next score to ask about, unless `goal` is met.
    fn next_target(&self, goal: Goal) -> Option<i32> {
        let open = |&target: &i32| self.bounds.answer(target).is_none();
        match goal {
            Goal::Reaches(target) => Some(target).filter(open),
            Goal::Verdict => [1, 0].into_iter().find(open),
            Goal::Score => {
                // Questions far from a draw look few moves ahead and are cheap, so lean there.
                let Bounds { lower, upper } = self.bounds;
                let middle = lower + (upper - lower) / 2;
                let split = if middle <= 0 { middle.min(lower / 2) } else { middle.max(upper / 2) };
                Some(split + 1).filter(open)
            }
        }
    }
}

/// The tables of a search with the book, kept from one run of questions to the next.
pub struct Memory {
    table: Table,
    recent: Option<Recent>,
    nodes: u64,
    control: Control,
}

impl Memory {
    pub fn new(table: Table, control: &Control) -> Memory {
        Memory { table, recent: None, nodes: 0, control: control.clone() }
    }

    pub fn search<T>(&mut self, ask: impl FnOnce(&mut Search) -> T) -> T {
        let recent = self.recent.take().unwrap_or_else(Recent::new);
        let mut search = Search::with(&self.table, recent, Book::embedded(), &self.control);
        search.tree.nodes = self.nodes;
        let answer = ask(&mut search);
        (self.recent, self.nodes) = (Some(search.tree.recent), search.tree.nodes);
        answer
    }
}

/// A run of questions that share a table, a book and a count of nodes.
pub struct Search<'a> {
    tree: Tree<'a>,
    threads: usize,
}

impl<'a> Search<'a> {
    pub fn new(table: &'a Table, book: &'a Book, control: &'a Control) -> Self {
        Search::with(table, Recent::new(), book, control)
    }

    fn with(table: &'a Table, recent: Recent, book: &'a Book, control: &'a Control) -> Self {
        let tree = Tree {
            table,
            recent,
            book,
            control,
            team: None,
            instructions: Instructions::detect(),
            nodes: 0,
            node_limit: u64::MAX,
            notable: u64::MAX,
            facts: Vec::new(),
        };
        Search { tree, threads: 1 }
    }

    pub fn on_threads(self, threads: usize) -> Self {
        Search { threads, ..self }
    }

    pub fn with_instructions(mut self, instructions: Instructions) -> Self {
        self.tree.instructions = instructions;
        self
    }

    /// Keeps each proof of at least `nodes` nodes for [`Search::into_facts`].
    pub fn noting_proofs_of(mut self, nodes: u64) -> Self {
        self.tree.notable = nodes;
        self
    }

    pub fn into_facts(self) -> Vec<Fact> {
        self.tree.facts
    }

    pub fn nodes(&self) -> u64 {
        self.tree.nodes
    }

    /// What the rules and the book say, without a search.
    pub fn look_up(&self, position: &Position) -> Finding {
        let book = self.tree.book;
        let mv = Move::among(position.sensible()).next().unwrap_or(Move::CENTRE);
        if position.wins() != 0 {
            let bounds = Bounds::exactly(win_with(position.ply() + 1));
            return Finding { position: *position, bounds, mv };
        }
        let bounds = Node::new(*position).bounds_by_length().and(book.bounds(position));
        let mut finding = Finding { position: *position, bounds, mv };
        for mv in Move::among(position.safe()) {
            let lower = -book.bounds(&position.play(mv)).upper;
            if lower > finding.bounds.lower {
                finding = Finding { bounds: Bounds { lower, ..bounds }, mv, ..finding };
            }
        }
        finding
    }

    /// Narrows `finding` until `goal` is met, about `budget` nodes are spent or the search is
    /// stopped. What it returns is true in each case.
    pub fn narrow(&mut self, mut finding: Finding, goal: Goal, budget: u64) -> Finding {
        self.tree.node_limit = self.tree.nodes.saturating_add(budget);
        let node = Node::new(finding.position);
        while let Some(target) = finding.next_target(goal) {
            let Ok(cut) = team::search(&mut self.tree, &node, target, self.threads) else { break };
            finding.bounds = finding.bounds.and(Bounds::learnt(cut.score, target));
            if cut.score >= target {
                finding.mv = Move::at(cut.cell);
            }
        }
        finding
    }

    /// Looks `position` up, then narrows it.
    pub fn prove(&mut self, position: &Position, goal: Goal, budget: u64) -> Finding {
        self.narrow(self.look_up(position), goal, budget)
    }

    /// Narrows what is `known` of the score of `mv`. The bounds and `goal` are its player's.
    pub fn prove_move(
        &mut self,
        position: &Position,
        mv: Move,
        known: Bounds,
        goal: Goal,
        budget: u64,
    ) -> Bounds {
        let after = position.play(mv);
        if bits::has_four(after.theirs) {
            return Bounds::exactly(win_with(after.ply()));
        }
        let goal = match goal {
            Goal::Reaches(target) => Goal::Reaches(1 - target),
            same => same,
        };
        let mut finding = self.look_up(&after);
        finding.bounds = finding.bounds.and(-known);
        -self.narrow(finding, goal, budget).bounds
    }
}
