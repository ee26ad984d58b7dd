use owls_parlour::engine::four::{Move, Position};
use owls_parlour::engine::game::Game;
use owls_parlour::engine::search::Rng;

use super::rack::{LINES, Rack, cells};
use super::{Knows, Pupil, best, count};

/// With so few empty cells it counts to the end.
const COUNTABLE: i32 = 10;

impl Pupil for Position {
    const UNITS: &[&str] = &[
        "intro", "block", "centre", "above", "two-ways", "traps", "idle", "stack", "forcing",
        "zugzwang", "rows", "count",
    ];

    fn pupil(&self, knows: Knows, rng: &mut Rng) -> Move {
        let rack = Rack::of(self);
        best(self.legal_moves(), rng, |mv| {
            let cell = rack.landing(mv);
            let counts = knows.unit("count") && count(rack.empty()) <= COUNTABLE;
            let result = if counts { counted(rack, cell) } else { 0 };
            (result, urgency(rack, cell, knows), points(rack, cell, knows))
        })
    }

    /// Wins or blocks in one, or else drops a disc anywhere.
    fn beginner(&self, rng: &mut Rng) -> Move {
        self.pupil(Knows(&["block"]), rng)
    }
}

/// What settles the game, the weightiest first.
fn urgency(rack: Rack, cell: u64, knows: Knows) -> [bool; 6] {
    let after = rack.play(cell);
    let chain = if knows.unit("forcing") { 4 } else { 2 };
    [
        cell & rack.wins() != 0,
        knows.unit("block") && cell & rack.passed().wins() != 0,
        knows.unit("above") && after.wins() == 0,
        knows.unit("two-ways") && forces(rack, cell, chain, knows),
        knows.unit("zugzwang") && after.safe() == 0,
        knows.unit("traps") && !has_trap(after, chain, knows),
    ]
}

fn points(rack: Rack, cell: u64, knows: Knows) -> i32 {
    let after = rack.play(cell);
    // The lines through the cell that are open to `discs`, the fuller the better.
    let lines = |discs: u64, blockers: u64, each: i32| {
        let open = LINES.iter().filter(|&line| line & cell != 0 && line & blockers == 0);
        open.map(|line| each + 3 * count(line & discs)).sum::<i32>()
    };
    let idle_threes = after.passed().wins() & !rack.gaps();
    let their_best = || cells(after.safe()).map(|reply| gains(after, reply, knows)).max();
    [
        knows.points("centre", || {
            lines(rack.mine, rack.theirs, 4) + lines(rack.theirs, rack.mine, 2)
        }),
        knows.points("idle", || -20 * count(idle_threes) - 100 * count(cell << 1 & rack.gaps())),
        gains(rack, cell, knows),
        knows.points("stack", || -their_best().unwrap_or(0)),
    ]
    .iter()
    .sum()
}

/// The points for the gaps that `cell` makes for later.
fn gains(rack: Rack, cell: u64, knows: Knows) -> i32 {
    let after = rack.play(cell).passed();
    let waiting = after.gaps() & !after.playable() & !rack.gaps();
    let stacks = |gaps: u64| count(gaps & gaps << 1);
    knows.points("idle", || 20 * count(waiting))
        + knows.points("stack", || 100 * (stacks(after.gaps()) - stacks(rack.gaps())))
        + knows.points("rows", || 50 * count(waiting & rack.own_rows()))
}

/// Whether `cell` wins within so many `discs`, each of which forces a block.
fn forces(rack: Rack, cell: u64, discs: i32, knows: Knows) -> bool {
    let after = rack.play(cell);
    let threats = after.passed().wins();
    if after.wins() != 0 || count(threats) != 1 {
        return after.wins() == 0 && threats != 0;
    }
    let blocked = after.play(threats);
    knows.unit("stack") && blocked.wins() != 0 || discs > 2 && has_trap(blocked, discs - 1, knows)
}

fn has_trap(rack: Rack, discs: i32, knows: Knows) -> bool {
    cells(rack.playable()).any(|cell| forces(rack, cell, discs, knows))
}

/// 1 if `cell` wins in the end, 0 if it draws and -1 if it loses.
fn counted(rack: Rack, cell: u64) -> i32 {
    if cell & rack.wins() != 0 {
        return 1;
    }
    let after = rack.play(cell);
    let mut theirs = None;
    for reply in cells(if after.wins() != 0 { after.wins() } else { after.playable() }) {
        if theirs < Some(1) {
            theirs = theirs.max(Some(counted(after, reply)));
        }
    }
    -theirs.unwrap_or(0)
}
