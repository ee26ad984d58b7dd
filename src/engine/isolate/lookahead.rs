//! Hard's selective search: principal variation search with a table, deepened until its budget ends.
//!
//! Steps and removals are tried in the order that the judge likes them. The further down that order
//! a turn comes, the less deeply it is searched, unless it surprises. Like the plain search it skips
//! turns, so it proves nothing.

use super::costs::Costs;
use super::judge::{Judge, WON, sudden_end};
use super::meter::{Meter, Spent};
use super::order::Ranked;
use super::tiles::Tiles;
use super::{Move, Position};
use crate::engine::game::Game;
use crate::engine::search::{Control, mix};

/// Depth is counted in parts of a turn.
pub const TURN: i32 = 16;
const INFINITY: i32 = 30_000;
/// A deeper search than this tries removals three steps from the other penguin, and not just two.
const NEAR_SIGHTED: i32 = 5 * TURN;

/// What a search made of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    pub mv: Move,
    pub score: i32,
    pub depth: i32,
}

/// What is known of a position from an earlier visit.
#[derive(Clone, Copy, Default)]
struct Entry {
    check: u32,
    depth: i16,
    lower: i16,
    upper: i16,
    mv: Option<Move>,
}

/// A search of one position's turns, part of the way through.
struct Node {
    position: Position,
    depth: i32,
    alpha: i32,
    beta: i32,
    best: Option<(Move, i32)>,
}

pub struct Lookahead<'a> {
    pub meter: Meter,
    judge: &'a dyn Judge,
    /// Each position is misjudged by up to this much, in a way that `salt` fixes.
    pub blur: i32,
    pub salt: u64,
    pub costs: Costs,
    table: Vec<Entry>,
}

impl<'a> Lookahead<'a> {
    pub fn new(judge: &'a dyn Judge, budget: u64, control: &Control) -> Self {
        let entries = (budget / 32).clamp(1, 1 << 18).next_power_of_two();
        let table = vec![Entry::default(); entries as usize];
        let meter = Meter::new(budget, control);
        Lookahead { meter, judge, blur: 0, salt: 0, costs: Costs::EVEN, table }
    }

    /// The best turn, looking up to `deepest` ahead. Even with no budget it looks one turn ahead.
    pub fn pick(&mut self, position: &Position, deepest: i32) -> Pick {
        let mut pick: Option<Pick> = None;
        // No game outlasts its tiles, but a turn that is far down the order costs several.
        let deepest = deepest.min(2 * TURN * position.free.len() as i32);
        for depth in (TURN..=deepest).step_by(TURN as usize) {
            let (alpha, beta) = (-INFINITY, INFINITY);
            let mut root = Node { position: *position, depth, alpha, beta, best: None };
            let finished = self.try_turns(&mut root, pick.map(|pick| pick.mv)).is_ok();
            // The last favourite goes first, so even an unfinished search can only improve on it.
            pick = root.best.map(|(mv, score)| Pick { mv, score, depth }).or(pick);
            if !finished {
                break;
            }
        }
        pick.expect("a game that is not over has a turn")
    }

    /// The score of `mv` for its player, looking `depth` ahead.
    pub fn value(&mut self, position: &Position, mv: Move, depth: i32) -> Result<i32, Spent> {
        Ok(-self.search(&position.play(mv), depth - TURN, -INFINITY, INFINITY)?)
    }

    fn judge(&mut self, position: &Position) -> i32 {
        self.meter.add(self.judge.nodes());
        let score = self.judge.judge(position);
        if self.blur == 0 || score.abs() >= WON {
            return score;
        }
        let noise = mix(position.key() ^ self.salt) % (2 * self.blur as u64 + 1);
        score + noise as i32 - self.blur
    }

    fn search(
        &mut self,
        position: &Position,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        if depth <= 0 {
            return Ok(self.judge(position));
        }
        self.meter.add(1);
        self.meter.check()?;
        if let Some(score) = sudden_end(position) {
            return Ok(score);
        }
        let key = position.key();
        let (slot, check) = (key as usize & (self.table.len() - 1), (key >> 32) as u32);
        let known = Some(self.table[slot]).filter(|entry| entry.check == check);
        if let Some(entry) = known.filter(|entry| i32::from(entry.depth) >= depth) {
            let (lower, upper) = (i32::from(entry.lower), i32::from(entry.upper));
            if lower >= beta || lower == upper {
                return Ok(lower);
            } else if upper <= alpha {
                return Ok(upper);
            }
        }

        let mut node = Node { position: *position, depth, alpha, beta, best: None };
        let favourite = known.and_then(|entry| entry.mv).filter(|&mv| position.allows(mv));
        self.try_turns(&mut node, favourite)?;
        let (mv, score) = node.best.expect("a penguin with a step has a turn");
        self.table[slot] = Entry {
            check,
            depth: depth as i16,
            lower: if score > alpha { score } else { -INFINITY } as i16,
            upper: if score < beta { score } else { INFINITY } as i16,
            mv: if score > alpha { Some(mv) } else { favourite },
        };
        Ok(score)
    }

    /// Tries `favourite`, and then the turns that look good enough for the depth, until one cuts off.
    fn try_turns(&mut self, node: &mut Node, favourite: Option<Move>) -> Result<(), Spent> {
        if let Some(mv) = favourite
            && self.try_turn(node, mv, 0)?
        {
            return Ok(());
        }
        let position = node.position;
        let steps =
            Ranked::new(position.steps(), |step| -self.judge(&position.stepped(step).passed()));
        for (step, _, step_cost) in self.costs.step.of_each(steps) {
            if node.is_done_at(step_cost) {
                break;
            }
            let stepped = position.stepped(step);
            let tiles = removals(&stepped, node.depth - step_cost);
            let removals = Ranked::new(tiles, |tile| -self.judge(&stepped.sunk(tile)));
            for (removal, looks, cost) in self.costs.removal.of_each(removals) {
                let mv = Move { step, removal };
                let shortfall = node.best.map_or(0, |_| self.costs.of_shortfall(looks, node.alpha));
                let cost = step_cost + cost + shortfall;
                if node.is_done_at(cost) {
                    break;
                }
                if Some(mv) != favourite && self.try_turn(node, mv, cost)? {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Searches `mv`, at first less deeply by `cost`, and returns whether it cuts off.
    fn try_turn(&mut self, node: &mut Node, mv: Move, cost: i32) -> Result<bool, Spent> {
        let (after, depth) = (node.position.play(mv), node.depth - TURN);
        let (alpha, beta) = (node.alpha, node.beta);
        let mut score = INFINITY;
        if node.best.is_some() {
            score = -self.search(&after, depth - cost, -alpha - 1, -alpha)?;
        }
        if score > alpha && (node.best.is_none() || depth > 0 && (cost > 0 || score < beta)) {
            score = -self.search(&after, depth, -beta, -alpha)?;
        }
        if node.best.is_none_or(|(_, best)| score > best) {
            node.best = Some((mv, score));
            node.alpha = alpha.max(score);
        }
        Ok(score >= beta)
    }
}

impl Node {
    /// Whether the turns that cost this much are left out.
    fn is_done_at(&self, cost: i32) -> bool {
        cost >= self.depth && self.best.is_some()
    }
}

/// The tiles worth sinking.
fn removals(stepped: &Position, depth: i32) -> Tiles {
    let near = stepped.near_them(if depth > NEAR_SIGHTED { 3 } else { 2 });
    if near.is_empty() { stepped.free } else { near }
}
