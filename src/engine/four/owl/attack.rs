//! Wins that come soon enough to be played out on the board.

use crate::engine::four::bits::{self, Cells};
use crate::engine::four::rules::{Move, Position};

/// How a win is forced. Lengths count the winner's discs, the first and the winning one included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Every disc makes a three that must be blocked.
    Forcing,
    /// No disc needs a block, and the other side runs out of safe moves.
    Waiting,
    Any,
}

impl Style {
    fn longest(self) -> u8 {
        if self == Style::Forcing { 5 } else { 4 }
    }

    /// The fewest discs in which the side that has just moved wins from `after`, counting that move.
    pub fn length(self, after: &Position) -> Option<u8> {
        let is_safe = after.wins() == 0;
        (2..=self.longest()).find(|&discs| is_safe && self.forces(after, discs))
    }

    /// The move that starts the mover's quickest win, and its length. The mover has no win in one.
    pub fn quickest(self, position: &Position) -> Option<(Move, u8)> {
        let starts = |discs| {
            let forces = |&mv: &Move| self.forces(&position.fill(position.landing(mv)), discs);
            Move::among(position.safe()).find(forces).map(|mv| (mv, discs))
        };
        (2..=self.longest()).find_map(starts)
    }

    fn forces(self, after: &Position, discs: u8) -> bool {
        let fits = match self {
            Style::Forcing => after.blocks() != 0,
            Style::Waiting => after.blocks() == 0,
            Style::Any => true,
        };
        let is_beaten = |reply: Cells| {
            let next = after.fill(reply);
            discs > 2
                && bits::each(next.safe()).any(|cell| self.forces(&next.fill(cell), discs - 1))
        };
        fits && after.empty() != 0 && bits::each(after.safe()).all(is_beaten)
    }

    /// The moves from `after` to the end of such a win, with the loser holding out as long as it can.
    pub fn line(self, after: &Position) -> Vec<Move> {
        let (mut position, mut line) = (*after, Vec::new());
        loop {
            let lasts = |mv: &Move| {
                let next = position.fill(position.landing(*mv));
                let length = |style: Style| style.quickest(&next).map_or(u8::MAX, |win| win.1);
                std::cmp::Reverse((length(Style::Any), length(self)))
            };
            let Some(reply) = Move::among(position.sensible()).min_by_key(lasts) else {
                return line;
            };
            position = position.fill(position.landing(reply));
            line.push(reply);
            if position.wins() != 0 {
                line.push(Move::at(position.wins()));
                return line;
            }
            let Some((mv, _)) = self.quickest(&position) else { return line };
            position = position.fill(position.landing(mv));
            line.push(mv);
        }
    }
}
