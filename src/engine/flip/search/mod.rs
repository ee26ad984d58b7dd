//! The searches. [`Search::think`] deepens through the midgame search and then through ever surer
//! searches to the end of the game, until one is exact or the budget is spent.

mod endgame;
pub mod last;
mod late;
mod memo;
mod midgame;
mod probcut;
mod queue;
mod root;
pub mod stable;
mod table;
mod team;

pub use root::{Finding, Reach};

use super::cpu::{Instructions, Portable};
use super::eval::{DISC, Node, Weights};
use crate::engine::search::Control;
use memo::Memo;
use table::Table;
use team::{Marks, Step};

/// Beyond every value and score.
const INFINITY: i32 = 100 * DISC;
/// The nodes between two looks at the budget, the [`Control`] and the other threads.
const POLL: u64 = 2048;

/// Why a search unwinds without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Halt {
    /// The budget is spent, or nobody waits for the answer any more.
    Stopped,
    /// Another thread has found the `score` of the position at this `step` of the path.
    Overtaken { step: u8, score: i8 },
}

type Searched<T> = Result<T, Halt>;

pub struct Tables {
    midgame: Table,
    endgame: Table,
    /// The size of each search's own [`Memo`], which has to stay in the cache.
    memo_bits: u32,
}

impl Tables {
    /// Each table takes 64 bytes times two to the power of its bits.
    pub fn new(midgame_bits: u32, endgame_bits: u32) -> Tables {
        let (midgame, endgame) = (Table::new(midgame_bits), Table::new(endgame_bits));
        Tables { midgame, endgame, memo_bits: endgame_bits.min(15) }
    }
}

pub struct Search<'a> {
    /// Every position visited or evaluated so far.
    pub nodes: u64,
    /// The count of `nodes` at which to stop.
    pub limit: u64,
    /// Whether the midgame search may skip lines that look hopeless.
    pub selective: bool,
    /// The percentage of each estimate that is a beginner's count of the discs.
    pub greed: i32,
    pub threads: usize,
    pub instructions: Instructions,

    weights: &'a Weights,
    tables: &'a Tables,
    control: &'a Control,
    reported: u64,
    memo: Memo,
    /// By empty squares, the last move that refuted a position just above the leaves.
    killers: [u64; 64],
    /// How sure the endgame search has to be, and how often it has guessed.
    confidence: u8,
    guesses: u64,
    marks: Option<&'a Marks>,
    path: Vec<Step>,
}

impl<'a> Search<'a> {
    /// A search at full strength on one thread, with no limit.
    pub fn new(weights: &'a Weights, tables: &'a Tables, control: &'a Control) -> Search<'a> {
        Search {
            nodes: 0,
            limit: u64::MAX,
            selective: true,
            greed: 0,
            threads: 1,
            instructions: Instructions::fastest(),
            weights,
            tables,
            control,
            reported: 0,
            memo: Memo::new(tables.memo_bits),
            killers: [0; 64],
            confidence: probcut::CERTAIN,
            guesses: 0,
            marks: None,
            path: Vec::new(),
        }
    }

    /// [`Search::midgame`] in this processor's instructions.
    fn lookahead(&mut self, node: &Node, depth: u32, window: (i32, i32)) -> Searched<i32> {
        match self.instructions {
            Instructions::Portable => self.midgame(Portable, node, depth, window),
            Instructions::Vector(cpu) => self.midgame(cpu, node, depth, window),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512(cpu) => self.midgame(cpu, node, depth, window),
        }
    }

    /// [`Search::endgame`] in this processor's instructions.
    fn ending(&mut self, node: &Node, bar: i32) -> Searched<i32> {
        match self.instructions {
            Instructions::Portable => self.endgame(Portable, node, bar),
            Instructions::Vector(cpu) => self.endgame(cpu, node, bar),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512(cpu) => self.endgame(cpu, node, bar),
        }
    }

    #[inline(always)]
    fn count_node(&mut self) -> Searched<()> {
        self.nodes += 1;
        if self.nodes - self.reported < POLL { Ok(()) } else { self.poll() }
    }

    #[cold]
    fn poll(&mut self) -> Searched<()> {
        let fresh = self.nodes - std::mem::replace(&mut self.reported, self.nodes);
        if self.control.report(fresh) || self.nodes >= self.limit {
            return Err(Halt::Stopped);
        }
        self.keep_up()
    }
}
