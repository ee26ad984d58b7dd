//! The plain search: alpha-beta over whole turns, scored by territory and exits.
//!
//! Two turns deep it is the Normal level. Deepened until its time is up, it is the opponent that
//! Hard is measured against. It skips most removals, so it proves nothing.

use std::cmp::Reverse;

use rand::seq::SliceRandom;

use super::tiles::{Square, Tiles};
use super::{Move, Position};
use crate::engine::brain::{Basis, Choice};
use crate::engine::game::Game;
use crate::engine::search::Rng;

/// The score for trapping the other penguin, less one for each turn that it takes.
const WIN: i32 = 1000;
const DECIDED: i32 = WIN - 50;
const NODES_BETWEEN_CHECKS: u64 = 4096;

/// Deepens a turn at a time, up to `turns` or until `stop` says so. `rng` settles ties.
///
/// `stop` is told how many nodes were searched since it was last asked.
pub fn search(
    position: &Position,
    turns: u32,
    rng: &mut Rng,
    stop: impl FnMut(u64) -> bool,
) -> Choice<Move> {
    let mut moves =
        position.trap().map_or_else(|| candidates(*position).collect(), |trap| vec![trap]);
    moves.shuffle(rng);
    let mut search = Search { nodes: 0, stop, stopped: false };
    let mut depth = 0;
    while depth < turns {
        let mut best = -WIN;
        for index in 0..moves.len() {
            let score = -search.negamax(&position.play(moves[index]), depth, 1, -WIN, -best);
            if search.stopped {
                break;
            }
            if score > best {
                best = score;
                moves[..=index].rotate_right(1);
            }
        }
        depth += u32::from(!search.stopped);
        if search.stopped || best.abs() >= DECIDED {
            break;
        }
    }
    let (mv, runner_up) = (moves[0], moves.get(1).copied());
    Choice { mv, basis: Basis::Search, runner_up, proof: None, depth, nodes: search.nodes }
}

/// For the mover: territory plus exits, or the regions' sizes once the penguins are cut off.
pub fn evaluate(position: &Position) -> i32 {
    let lead = |[mine, theirs]: [Tiles; 2]| mine.len() as i32 - theirs.len() as i32;
    let [mine, theirs] = position.territories();
    let border = (mine | position.me.tile()).spread() - mine;
    if border.meets(position.free | position.them.tile()) {
        lead([mine, theirs]) + lead([position.steps(), position.their_steps()])
    } else {
        // Cut off, each territory is a whole region. Doubling keeps the two scores on one scale.
        2 * lead([mine, theirs])
    }
}

/// The turns that the search tries: roomy steps first, and for each the nearest removals first.
pub fn candidates(position: Position) -> impl Iterator<Item = Move> {
    let mut steps: Vec<_> = position.steps().squares().collect();
    steps.sort_by_key(|&step| Reverse((step.neighbours() & position.free).len()));
    steps.into_iter().flat_map(move |step| {
        removals(position.stepped(step)).map(move |removal| Move { step, removal })
    })
}

/// Tiles within two steps of the other penguin or that cut its area in two. Failing those, any.
fn removals(stepped: Position) -> impl Iterator<Item = Square> {
    let (beside, near) = (stepped.their_steps(), stepped.near_them(2));
    let rest = if near.is_empty() { stepped.free } else { near - beside };
    // Found only if the nearer tiles give no cut-off, since this is the slow part.
    let cuts = std::iter::once(()).flat_map(move |()| {
        let area = near.flood(stepped.free);
        (area - near).squares().filter(move |&tile| cuts_in_two(area | stepped.them.tile(), tile))
    });
    beside.squares().chain(rest.squares()).chain(cuts)
}

fn cuts_in_two(area: Tiles, tile: Square) -> bool {
    let around = tile.neighbours() & area;
    let apart =
        |ice| around.first().is_some_and(|one| !(around - one.tile().flood(ice)).is_empty());
    apart(around) && apart(area - tile.tile())
}

struct Search<F> {
    nodes: u64,
    stop: F,
    stopped: bool,
}

impl<F: FnMut(u64) -> bool> Search<F> {
    fn negamax(
        &mut self,
        position: &Position,
        depth: u32,
        ply: i32,
        mut alpha: i32,
        beta: i32,
    ) -> i32 {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) {
            self.stopped |= (self.stop)(NODES_BETWEEN_CHECKS);
        }
        if position.steps().is_empty() {
            return ply - WIN;
        }
        if depth == 0 {
            return evaluate(position);
        }
        for mv in candidates(*position) {
            alpha = alpha.max(-self.negamax(&position.play(mv), depth - 1, ply + 1, -beta, -alpha));
            if alpha >= beta || self.stopped {
                break;
            }
        }
        alpha
    }
}
