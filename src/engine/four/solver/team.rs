//! Several threads on one question. All search the same tree through one table, and each marks the
//! nodes it is in, so that the others take different moves first.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::node::Node;
use super::table::{Key, Recent};
use super::tree::{Cut, Searched, Tree};

/// The results of later nodes stay with the thread that finds them.
const LAST_SHARED_PLY: u32 = Recent::FIRST_PLY;
const SLOT_BITS: u32 = 12;

pub struct Team {
    done: AtomicBool,
    busy: Vec<AtomicU64>,
}

/// Marks a node as busy until it is dropped.
pub struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

impl Team {
    pub fn is_done(&self) -> bool {
        self.done.load(Relaxed)
    }

    #[inline(always)]
    fn slot(&self, node: &Node, key: Key) -> Option<(&AtomicU64, u64)> {
        let (slot, tag) = key.slot_and_tag(SLOT_BITS);
        (node.position.ply() <= LAST_SHARED_PLY).then(|| (&self.busy[slot], tag))
    }

    #[inline(always)]
    pub fn is_busy(&self, node: &Node, key: Key) -> bool {
        self.slot(node, key).is_some_and(|(slot, tag)| slot.load(Relaxed) == tag)
    }

    /// Two threads may claim one slot at the same moment, which costs some work and nothing else.
    #[inline(always)]
    pub fn claim(&self, node: &Node, key: Key) -> Option<Claim<'_>> {
        let (slot, tag) = self.slot(node, key).filter(|(slot, _)| slot.load(Relaxed) == 0)?;
        slot.store(tag, Relaxed);
        Some(Claim(slot))
    }
}

/// [`Tree::search`] on up to `threads` threads. The first answer ends it.
pub fn search(tree: &mut Tree, node: &Node, target: i32, threads: usize) -> Searched<Cut> {
    /// A search this short is over before a thread has started.
    const ALONE: u64 = 8192;

    if threads < 2 || cfg!(target_arch = "wasm32") {
        return tree.search(node, target);
    }
    let node_limit = tree.node_limit;
    tree.node_limit = node_limit.min(tree.nodes + ALONE);
    let quick = tree.search(node, target);
    tree.node_limit = node_limit;
    if quick.is_ok() {
        return quick;
    }

    let busy = (0..1 << SLOT_BITS).map(|_| AtomicU64::new(0)).collect();
    let team = Team { done: AtomicBool::new(false), busy };
    let work = || {
        let node_limit = node_limit.saturating_sub(tree.nodes);
        let (recent, facts) = (Recent::new(), Vec::new());
        let mut own = Tree { team: Some(&team), recent, nodes: 0, node_limit, facts, ..*tree };
        let cut = own.search(node, target);
        team.done.store(true, Relaxed);
        (cut, own.nodes, own.facts)
    };
    let results = std::thread::scope(|scope| {
        // If the system has no more threads to give, those that did start do the work.
        let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
        let others: Vec<_> = (1..threads).map_while(spawn).collect();
        let mut results = vec![work()];
        results.extend(others.into_iter().filter_map(|thread| thread.join().ok()));
        results
    });
    let mut answer = quick;
    for (cut, nodes, facts) in results {
        answer = answer.or(cut);
        tree.nodes += nodes;
        tree.facts.extend(facts);
    }
    answer
}
