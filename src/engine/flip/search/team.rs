//! Several threads on one endgame. All search the same tree through one table. Each marks the
//! positions it is in, so that the others take different moves first, and drops a position as soon
//! as another has settled it.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::table::Key;
use super::{Halt, Search, Searched};
use crate::engine::flip::board::Board;
use crate::engine::flip::eval::Node;

/// With fewer empty squares a position is finished too soon to be worth sharing out.
const SHARED_SQUARES: u32 = 14;
/// With fewer it is not worth starting threads.
const TEAM_SQUARES: u32 = 17;
const MARKS: usize = 1 << 12;

/// The positions that some thread is in. A clash of two costs some work and nothing else.
pub struct Marks(Vec<AtomicU64>);

impl Marks {
    fn of(&self, key: Key) -> &AtomicU64 {
        &self.0[key.place as usize % MARKS]
    }
}

/// A shared position on the way from the root to where a thread is now.
#[derive(Clone, Copy)]
pub struct Step {
    key: Key,
    bar: i32,
    marked: bool,
}

impl Search<'_> {
    /// [`Search::endgame`] on all of the search's threads.
    pub(super) fn together(&mut self, node: &Node, bar: i32) -> Searched<i32> {
        if self.threads < 2 || node.board.empties() < TEAM_SQUARES {
            return self.ending(node, bar);
        }
        let marks = Marks((0..MARKS).map(|_| AtomicU64::new(0)).collect());
        let work = || {
            let mut member = Search::new(self.weights, self.tables, self.control);
            (member.instructions, member.confidence) = (self.instructions, self.confidence);
            member.marks = Some(&marks);
            (member.ending(node, bar), member.nodes)
        };
        let (score, nodes) = std::thread::scope(|scope| {
            // If the system has no more threads to give, those that did start do the work.
            let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
            let others: Vec<_> = (1..self.threads).map_while(spawn).collect();
            let (score, nodes) = work();
            let others = others.into_iter().filter_map(|thread| thread.join().ok());
            (score, nodes + others.map(|(_, nodes)| nodes).sum::<u64>())
        });
        self.nodes += nodes;
        self.reported += nodes;
        score
    }

    /// Whether another thread is in `board`.
    #[inline(always)]
    pub(super) fn is_taken(&self, board: Board) -> bool {
        self.marks.is_some_and(|marks| {
            let key = Key::of(board);
            marks.of(key).load(Relaxed) == key.check
        })
    }

    /// Marks a position as taken, if it is one to share. [`Search::leave`] must then follow.
    #[inline(always)]
    pub(super) fn enter(&mut self, board: Board, key: Key, bar: i32) -> bool {
        let Some(marks) = self.marks.filter(|_| board.empties() >= SHARED_SQUARES) else {
            return false;
        };
        let marked = marks.of(key).compare_exchange(0, key.check, Relaxed, Relaxed).is_ok();
        self.path.push(Step { key, bar, marked });
        true
    }

    /// What was `found` for the position last entered, or what another thread found for it first.
    pub(super) fn leave(
        &mut self,
        found: Searched<(i32, Option<u8>)>,
    ) -> Searched<(i32, Option<u8>)> {
        if let (Some(marks), Some(Step { key, marked: true, .. })) = (self.marks, self.path.pop()) {
            marks.of(key).store(0, Relaxed);
        }
        match found {
            Err(Halt::Overtaken { step, score }) if usize::from(step) == self.path.len() => {
                Ok((score.into(), None))
            }
            found => found,
        }
    }

    /// Halts back to the first position on the path that another thread has settled.
    pub(super) fn keep_up(&mut self) -> Searched<()> {
        for step in 0..self.path.len() {
            let Step { key, bar, .. } = self.path[step];
            if let Some(score) = self.trust(self.tables.endgame.get(key), bar) {
                return Err(Halt::Overtaken { step: step as u8, score: score as i8 });
            }
        }
        Ok(())
    }
}
