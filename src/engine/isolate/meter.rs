//! Counts a search's work, and ends it when its budget is spent or nobody waits for it any more.

use crate::engine::search::Control;

const NODES_BETWEEN_REPORTS: u64 = 4096;

/// The search was cut short, and what it was working out is unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spent;

/// A node is a position that was visited or judged, so that nodes keep step with time.
#[derive(Clone, Debug, Default)]
pub struct Meter {
    nodes: u64,
    limit: u64,
    reported: u64,
    control: Control,
}

impl Meter {
    pub const UNLIMITED: u64 = u64::MAX;

    pub fn new(budget: u64, control: &Control) -> Meter {
        Meter { nodes: 0, limit: budget, reported: 0, control: control.clone() }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Allows `budget` nodes from now on, whatever was left.
    pub fn allow(&mut self, budget: u64) {
        self.limit = self.nodes.saturating_add(budget);
    }

    pub fn can_afford(&self, nodes: u64) -> bool {
        self.nodes.saturating_add(nodes) <= self.limit
    }

    pub fn add(&mut self, nodes: u64) {
        self.nodes += nodes;
    }

    pub fn check(&mut self) -> Result<(), Spent> {
        if self.nodes - self.reported >= NODES_BETWEEN_REPORTS {
            self.control.report(self.nodes - self.reported);
            self.reported = self.nodes;
        }
        if self.nodes > self.limit || self.control.stopped() { Err(Spent) } else { Ok(()) }
    }
}
