//! What a single move does on the board, for the owl to talk about.

use crate::engine::four::bits::{self, Cells};
use crate::engine::four::rules::{Move, Position};

/// A legal move, with the positions on either side of it.
#[derive(Clone, Copy)]
pub struct Play {
    pub before: Position,
    pub cell: Cells,
    pub after: Position,
    /// The mover's own rows. After an imagined pass, the count of discs does not tell them.
    pub rows: Cells,
}

impl Play {
    pub fn new(position: &Position, mv: Move) -> Play {
        let cell = position.landing(mv);
        Play { before: *position, cell, after: position.fill(cell), rows: position.own_rows() }
    }

    /// Each legal move, from the centre outwards, for a mover who has these `rows`.
    pub fn each(position: Position, rows: Cells) -> impl Iterator<Item = Play> {
        Move::among(position.playable()).map(move |mv| Play { rows, ..Play::new(&position, mv) })
    }

    pub fn mv(&self) -> Move {
        Move::at(self.cell)
    }

    pub fn wins(&self) -> bool {
        self.cell & self.before.wins() != 0
    }

    pub fn blocks(&self) -> bool {
        self.cell & self.before.blocks() != 0
    }

    /// Whether the game goes on, and the other side cannot win at once.
    pub fn is_safe(&self) -> bool {
        !self.wins() && self.after.wins() == 0
    }

    /// Whether the other side can win on top of the disc.
    pub fn gives_away(&self) -> bool {
        !self.wins() && self.cell << 1 & self.after.wins() != 0
    }

    /// Whether it lets the other side fill one of the mover's winning gaps, and gains nothing by it.
    pub fn wastes_threat(&self) -> bool {
        self.cell << 1 & self.before.my_threats() != 0 && !self.wins() && !self.is_trap()
    }

    /// The winning gaps that a safe move makes.
    pub fn new_threats(&self) -> Cells {
        if self.is_safe() { self.after.their_threats() & !self.before.my_threats() } else { 0 }
    }

    /// The cells where the mover would now win, if the move is safe and there are several.
    pub fn double_threat(&self) -> Cells {
        let wins = self.after.blocks();
        if self.is_safe() && bits::several(wins) { wins } else { 0 }
    }

    /// The lowest pair of winning gaps, one on top of the other, that the move completes.
    pub fn stacked_threats(&self) -> Cells {
        let (all, new) = (self.after.their_threats(), self.new_threats());
        let lower = new & all >> 1 | all & new >> 1;
        let lowest = bits::each(lower).min_by_key(|&cell| self.gaps_under(cell)).unwrap_or(0);
        lowest | lowest << 1
    }

    /// The new winning gap that matters most: one that the other side does not win under, and then
    /// the one that can be played soonest.
    pub fn main_threat(&self) -> Cells {
        let rank = |&cell: &Cells| (self.is_undercut(cell), self.gaps_under(cell));
        bits::each(self.new_threats()).min_by_key(rank).unwrap_or(0)
    }

    /// Whether the other side has a winning gap just under the lowest of `cells`.
    pub fn is_undercut(&self, cells: Cells) -> bool {
        bits::first(cells) >> 1 & self.after.my_threats() != 0
    }

    /// Whether the mover will win with their next disc, whatever the reply.
    pub fn is_trap(&self) -> bool {
        self.is_safe() && self.after.blocks() != 0 && self.after.safe() == 0
    }

    /// The replies that would be traps.
    pub fn traps_allowed(&self) -> Cells {
        if self.wins() { 0 } else { traps(&self.after) }
    }

    /// The traps that the other side had ready, if the move is safe and leaves none.
    pub fn traps_stopped(&self) -> Cells {
        if self.is_safe() && self.traps_allowed() == 0 { traps(&self.before.passed()) } else { 0 }
    }

    /// The traps that the mover would have if the other side passed, when they had none before.
    pub fn traps_readied(&self) -> Cells {
        let quiet = self.is_safe() && self.after.blocks() == 0 && traps(&self.before) == 0;
        if quiet { traps(&self.after.passed()) } else { 0 }
    }

    /// A trap that the mover can set once the other side has made the block that this move forces.
    pub fn trap_after_block(&self) -> Cells {
        let block = self.after.blocks() & self.after.safe();
        if self.is_safe() && block != 0 { bits::first(traps(&self.after.fill(block))) } else { 0 }
    }

    /// The discs, already on the board, that the two fours of this trap would use.
    pub fn trap_discs(&self) -> Cells {
        let now = self.after.blocks();
        let gaps = if bits::several(now) { now } else { now | now << 1 };
        lined_up(self.after.theirs, gaps) & !self.cell
    }

    /// Whether the move makes one three and no more, which the other side can block unharmed.
    pub fn is_idle_three(&self) -> bool {
        let forced = self.after.blocks();
        forced != 0
            && forced == self.new_threats()
            && !self.is_trap()
            && self.trap_after_block() == 0
    }

    /// The lines through the cell in which the other side had two discs and the mover none.
    pub fn spoilt_lines(&self) -> Cells {
        self.open_lines(self.before.theirs, 2)
    }

    /// The lines through the cell, other than upright ones, in which the mover had one disc and the
    /// other side none.
    pub fn built_lines(&self) -> Cells {
        self.open_lines(self.before.mine & !Move::at(self.cell).cells(), 1)
    }

    /// The lines through the cell that held `count` of `discs` and nothing else, if the move is safe.
    fn open_lines(&self, discs: Cells, count: u32) -> Cells {
        let wanted = |line: &Cells| line & self.cell != 0 && (line & discs).count_ones() == count;
        let lines = bits::fours(discs | self.before.empty()).filter(wanted);
        if self.is_safe() { lines.fold(0, |all, line| all | line) } else { 0 }
    }

    fn gaps_under(&self, cell: Cells) -> u32 {
        (bits::below(cell) & self.after.empty()).count_ones()
    }
}

/// The cells where the mover can set a trap.
fn traps(position: &Position) -> Cells {
    let plays = Move::among(position.playable()).map(|mv| Play::new(position, mv));
    plays.filter(Play::is_trap).fold(0, |all, play| all | play.cell)
}

/// Those of `discs` that make four with one of `gaps`.
pub fn lined_up(discs: Cells, gaps: Cells) -> Cells {
    bits::each(gaps).fold(0, |all, gap| all | bits::in_fours(discs | gap) & discs)
}
