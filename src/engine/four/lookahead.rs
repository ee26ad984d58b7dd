//! A search of fixed depth that guesses at its leaves, for the levels that can be beaten.

use super::bits::{self, Cells, STEPS};
use super::rules::{Move, Position};
use super::score::win_with;
use crate::engine::search::mix;

const OPEN_TWO: i32 = 4;
const OPEN_THREE: i32 = 12;
const CENTRE_DISC: i32 = 3;
/// Above any guess. A quicker win is worth a little more.
pub const WIN: i32 = 10_000;

/// How much better the mover seems to stand.
pub fn evaluate(position: &Position) -> i32 {
    prospects(position.mine, position.empty()) - prospects(position.theirs, position.empty())
}

/// Counts the lines that hold two or three of `discs` and are otherwise `empty`.
fn prospects(discs: Cells, empty: Cells) -> i32 {
    let count = |cells: Cells| cells.count_ones() as i32;
    let along = |step: u32| {
        let open = bits::line_starts(discs | empty, step);
        let (either, both) = (discs | discs >> step, discs & discs >> step);
        let (far_either, far_both) = (either >> (2 * step), both >> (2 * step));
        let threes = open & (both & far_either | either & far_both);
        let twos = open & (both | far_both | either & far_either) & !threes;
        OPEN_TWO * count(twos) + OPEN_THREE * count(threes)
    };
    STEPS.into_iter().map(along).sum::<i32>() + CENTRE_DISC * count(discs & Move::CENTRE.cells())
}

#[derive(Default)]
pub struct Lookahead {
    /// Each guess is off by up to this much, the way a person misjudges a position.
    pub blur: u32,
    /// Decides which way each guess is off.
    pub salt: u64,
    pub nodes: u64,
}

impl Lookahead {
    /// What `mv` is worth to its player, looking `depth` plies ahead. The move is the first of them.
    pub fn value(&mut self, position: &Position, mv: Move, depth: u32) -> i32 {
        let cell = position.landing(mv);
        if cell & position.wins() != 0 {
            return WIN + win_with(position.ply() + 1);
        }
        -self.negamax(&position.fill(cell), depth.saturating_sub(1), -2 * WIN, 2 * WIN)
    }

    fn negamax(&mut self, position: &Position, depth: u32, mut alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        if position.empty() == 0 {
            return 0;
        }
        if depth == 0 {
            return evaluate(position) + self.misjudgement(position);
        }
        if position.wins() != 0 {
            return WIN + win_with(position.ply() + 1);
        }
        // With the reply in sight, a move that loses to it need not be tried.
        let cells = if depth >= 2 { position.sensible() } else { position.playable() };
        for mv in Move::among(cells) {
            let after = position.fill(cells & mv.cells());
            alpha = alpha.max(-self.negamax(&after, depth - 1, -beta, -alpha));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }

    fn misjudgement(&self, position: &Position) -> i32 {
        let hash = mix(self.salt ^ (position.mine + position.discs())) >> 32;
        ((hash * u64::from(2 * self.blur + 1)) >> 32) as i32 - self.blur as i32
    }
}
