//! The aims of Connect Four.

use super::Finding;
use super::counting::Counter;
use crate::engine::four::bits::{
    BOARD, BOTTOM, Cells, ODD_ROWS, SIZE, below, column, column_of, completions, each, first,
    fours, from_cell, in_fours, row_of, several, to_cells,
};
use crate::engine::four::{Move, Position};
use crate::engine::game::{Game, Side};
use crate::engine::reason::Role;

/// The most threes in a chain that the course asks for, after the first.
const CHAIN: u32 = 2;

pub fn judge(aim: &str, position: &Position, mv: Move) -> Option<Finding> {
    let before = Rack::of(position);
    let disc = before.playable() & column(mv.column());
    let tried = Tried { before, disc, after: before.with(disc) };
    let finding = match aim {
        "any" => Finding::right("any"),
        "four" => return Some(tried.four()),
        "block" | "above" => Finding::right(if aim == "block" { "block" } else { "above" })
            .marking(Role::Danger, to_cells(tried.after.gaps())),
        "most-lines" => tried.most_lines(),
        "two-ways" => tried.two_ways(),
        "stop-trap" => tried.stop_trap(),
        "lasting" => tried.lasting("lasting", BOARD),
        "odd-gap" => tried.lasting("odd-gap", ODD_ROWS),
        "keep-gap" => tried.keep_gap(),
        "stack" => tried.stack(),
        "chain" => tried.chain(),
        "no-safe-move" => tried.no_safe_move(),
        "count" => count(&position.play(mv)),
        _ => return None,
    };
    Some(tried.loses_at_once().unwrap_or(finding))
}

fn moves(cells: impl IntoIterator<Item = Cells>) -> impl Iterator<Item = Move> {
    cells.into_iter().filter_map(|cell| Move::new(column_of(cell)))
}

fn number(cell: Cells) -> u8 {
    column_of(cell) + 1
}

fn count(after: &Position) -> Finding {
    let counter = Counter { moves: Position::legal_moves, margin: Counter::result };
    let (margin, line) = counter.quickest(after, (SIZE - after.ply()) as i32);
    let name = if margin == 0 { "count-draw" } else { "count" };
    Finding::new(margin > 0, name).with("count", line.len().div_ceil(2)).then(line)
}

/// The discs as the side to move sees them.
#[derive(Clone, Copy)]
struct Rack {
    mine: Cells,
    theirs: Cells,
}

impl Rack {
    fn of(position: &Position) -> Rack {
        let discs = |side: Side| {
            to_cells(BOARD).filter(|&cell| position.at(cell) == Some(side)).map(from_cell).sum()
        };
        Rack { mine: discs(position.mover()), theirs: discs(position.mover().other()) }
    }

    fn with(self, disc: Cells) -> Rack {
        Rack { mine: self.theirs, theirs: self.mine | disc }
    }

    fn playable(self) -> Cells {
        ((self.mine | self.theirs) + BOTTOM) & BOARD
    }

    fn gaps(self) -> Cells {
        completions(self.mine) & BOARD & !(self.mine | self.theirs)
    }

    fn their_gaps(self) -> Cells {
        self.with(0).gaps()
    }

    fn wins(self) -> Cells {
        self.gaps() & self.playable()
    }

    /// The discs that win by `disc` and at most `more` further threes, each of which needs a block.
    fn chain(self, disc: Cells, more: u32) -> Option<Vec<Cells>> {
        let after = self.with(disc);
        let block = first(after.with(0).wins());
        if block == 0 || after.wins() != 0 {
            return None;
        }
        let next = after.with(block);
        let rest = match first(next.wins()) {
            0 => {
                let chains = each(next.playable()).filter(|_| more > 0);
                chains.filter_map(|disc| next.chain(disc, more - 1)).min_by_key(Vec::len)?
            }
            win => vec![win],
        };
        Some([vec![disc, block], rest].concat())
    }
}

#[derive(Clone, Copy)]
struct Tried {
    before: Rack,
    disc: Cells,
    /// With Yellow to move.
    after: Rack,
}

impl Tried {
    fn new_gaps(self) -> Cells {
        self.after.their_gaps() & !self.before.gaps()
    }

    fn threats(self) -> Cells {
        self.after.with(0).wins()
    }

    /// Marks `gaps` of the learner's, with the discs that make them.
    fn showing(self, finding: Finding, gaps: Cells) -> Finding {
        let discs = each(gaps).fold(0, |all, gap| all | in_fours(self.after.theirs | gap)) & !gaps;
        finding.marking(Role::Mine, to_cells(discs)).marking(Role::Goal, to_cells(gaps))
    }

    fn loses_at_once(self) -> Option<Finding> {
        let win = each(self.after.wins()).next()?;
        let name = if win == self.disc << 1 { "above" } else { "block" };
        let finding = Finding::wrong(name).with("reply", number(win));
        let finding =
            finding.marking(Role::Theirs, to_cells(in_fours(self.after.mine | win) & !win));
        Some(finding.marking(Role::Danger, to_cells(win)).then(moves([win])))
    }

    /// The move is a three that is simply blocked, or else makes no gap that can be played.
    fn too_slow(self, blocked: &'static str, idle: &'static str) -> Finding {
        match first(self.threats()) {
            0 => Finding::wrong(idle),
            block => Finding::wrong(blocked)
                .with("reply", number(block))
                .marking(Role::Reply, to_cells(block))
                .then(moves([block])),
        }
    }

    fn four(self) -> Finding {
        if in_fours(self.after.theirs) != 0 {
            return Finding::right("four");
        }
        self.loses_at_once().unwrap_or(Finding::wrong("four"))
    }

    fn most_lines(self) -> Finding {
        let open =
            |disc: Cells| fours(BOARD & !self.before.theirs).filter(move |it| it & disc != 0);
        let count = open(self.disc).count();
        let is_most = each(self.before.playable()).all(|other| open(other).count() <= count);
        let cells = open(self.disc).fold(0, |all, line| all | line) & !self.disc;
        let finding = Finding::new(is_most, "most-lines").with("count", count);
        finding.marking(Role::Mine, to_cells(cells))
    }

    fn two_ways(self) -> Finding {
        if !several(self.threats()) {
            return self.too_slow("blocked", "no-threat");
        }
        let finding = self.showing(Finding::right("two-ways"), self.threats());
        finding.then(moves(each(self.threats()).take(2)))
    }

    fn stop_trap(self) -> Finding {
        match each(self.after.playable()).find_map(|reply| self.after.chain(reply, 0)) {
            None => Finding::right("stop-trap"),
            Some(line) => Finding::wrong("stop-trap")
                .with("reply", number(line[0]))
                .marking(Role::Danger, to_cells(line[0]))
                .then(moves(line)),
        }
    }

    /// A new gap on `rows`, too high to be played yet.
    fn lasting(self, name: &'static str, rows: Cells) -> Finding {
        let high = self.new_gaps() & !self.after.playable();
        if high == 0 {
            return self.too_slow("blocked", "no-gap");
        }
        let gap = first(if high & rows == 0 { high } else { high & rows });
        let finding = Finding::new(gap & rows != 0, name).with("row", row_of(gap) + 1);
        self.showing(finding.with("column", number(gap)), gap)
    }

    fn keep_gap(self) -> Finding {
        let gaps = self.before.gaps();
        let spoilt = gaps & self.disc << 1;
        let finding = self.showing(Finding::new(spoilt == 0, "keep-gap"), gaps);
        finding.then(moves(each(spoilt)))
    }

    fn stack(self) -> Finding {
        let (gaps, new) = (self.after.their_gaps(), self.new_gaps());
        let lower = first(gaps & gaps >> 1 & (new | new >> 1));
        if lower == 0 {
            let name = if new == 0 { "no-gap" } else { "stack" };
            return self.showing(Finding::wrong(name), new);
        }
        let finding = Finding::right("stack").with("column", number(lower));
        let under = (below(lower) & !(self.after.mine | self.after.theirs)).count_ones();
        // With nothing under it the win is at hand: a block, and a disc on top.
        let line = moves([lower; 2]).filter(|_| under == 0);
        self.showing(finding, lower | lower << 1).then(line)
    }

    fn chain(self) -> Finding {
        let Some(line) = self.before.chain(self.disc, CHAIN) else {
            return self.too_slow("chain", "no-threat");
        };
        let finding = Finding::right("chain").with("count", line.len() / 2);
        self.showing(finding, self.threats()).then(moves(line).skip(1))
    }

    fn no_safe_move(self) -> Finding {
        let replies = || each(self.after.playable());
        match replies().find(|&reply| self.after.with(reply).wins() == 0) {
            Some(reply) => Finding::wrong("no-safe-move")
                .with("reply", number(reply))
                .marking(Role::Reply, to_cells(reply))
                .then(moves([reply])),
            None => {
                let line = replies().take(1).flat_map(|it| [it, first(self.after.with(it).wins())]);
                let finding = Finding::right("no-safe-move").then(moves(line));
                self.showing(finding, self.after.their_gaps())
            }
        }
    }
}
