use std::cmp::Reverse;
use std::collections::HashMap;

use owls_parlour::engine::game::Game;
use owls_parlour::engine::isolate::tiles::{Square, Tiles};
use owls_parlour::engine::isolate::{Move, Position};
use owls_parlour::engine::search::Rng;
use rand::seq::SliceRandom;

use super::{Knows, Pupil, best};

/// With so few tiles in reach it counts to the end.
const COUNTABLE: u32 = 8;
/// It checks only so many of its favourite turns for walls and slow traps.
const FAVOURITES: usize = 12;

impl Pupil for Position {
    const UNITS: &[&str] = &[
        "intro",
        "room",
        "exits",
        "block",
        "look",
        "dead-ends",
        "ice",
        "walls",
        "bridges",
        "two-turns",
        "wait",
        "count",
    ];

    fn pupil(&self, knows: Knows, rng: &mut Rng) -> Move {
        let mut turns = self.legal_moves();
        if knows.unit("room") && !knows.unit("wait") {
            let is_near =
                |mv: &Move| within(2, self.them, self.stepped(mv.step).free).contains(mv.removal);
            if turns.iter().any(is_near) {
                turns.retain(is_near);
            }
        }
        turns.shuffle(rng);
        turns.sort_by_cached_key(|&mv| Reverse(points(self, mv, knows)));

        // It plays the turn that it likes best, among those that pass the first of these tests.
        let first = |test: &mut dyn FnMut(&Position) -> bool| {
            turns.iter().copied().find(|&mv| test(&self.play(mv)))
        };
        let looks = |unit, test: &mut dyn FnMut(&Position) -> bool| {
            if knows.unit(unit) { first(test) } else { None }
        };
        let counts = reach(self).len() <= COUNTABLE;
        let mut known = HashMap::new();
        let careful = |unit, test: &dyn Fn(&Position) -> bool| {
            let mut favourites = turns.iter().copied().take(FAVOURITES);
            favourites.find(|&mv| knows.unit(unit) && test(&self.play(mv)))
        };
        let is_safe = |after: &Position| !can_trap(after);
        let is_open = |after: &Position| is_safe(after) && !can_wall(after);
        first(&mut |after| {
            after.steps().is_empty() && (knows.unit("block") || self.their_steps().len() < 2)
        })
        .or_else(|| looks("count", &mut |after| counts && !wins(after, &mut known)))
        .or_else(|| looks("two-turns", &mut is_doomed))
        .or_else(|| careful("two-turns", &|after| is_open(after) && !can_doom(after)))
        .or_else(|| careful("two-turns", &|after| is_safe(after) && !can_doom(after)))
        .or_else(|| careful("walls", &is_open))
        .or_else(|| looks("look", &mut |after| is_safe(after)))
        .unwrap_or(turns[0])
    }

    /// Traps in one, or else steps to the most exits and sinks a tile beside the other penguin.
    fn beginner(&self, rng: &mut Rng) -> Move {
        best(self.legal_moves(), rng, |mv| {
            let is_beside = self.them.neighbours().contains(mv.removal);
            (self.play(mv).steps().is_empty(), self.room(mv.step), is_beside)
        })
    }
}

fn points(position: &Position, mv: Move, knows: Knows) -> i32 {
    let after = position.play(mv);
    let (free, me, them) = (after.free, after.them, after.me);
    let near = |steps, penguin| within(steps, penguin, free).len() as i32;
    let best_exit = within(1, them, free).squares().map(|exit| near(1, exit)).max().unwrap_or(0);
    let is_beside = |tile| i32::from(them.neighbours().contains(tile));
    let region = |penguin: Square| penguin.tile().flood(free).len() as i32;
    let has_larger_side = if region(me) >= region(them) { 1 } else { -1 };
    [
        knows.points("room", || 10 * near(1, me) + 10 * is_beside(mv.removal)),
        knows.points("exits", || -5 * best_exit),
        knows.points("block", || 10 * is_beside(mv.step)),
        knows.points("dead-ends", || 5 * near(2, me) - 3 * near(2, them)),
        knows.points("ice", || 5 * lead_in_ice(free, me, them)),
        knows.points("walls", || 30 * i32::from(is_walled(&after)) * has_larger_side),
        knows.points("bridges", || 3 * (region(me) - region(them))),
    ]
    .iter()
    .sum()
}

/// The `free` tiles within so many `steps` of a penguin.
fn within(steps: u32, penguin: Square, free: Tiles) -> Tiles {
    (0..steps).fold(penguin.tile(), |near, _| near.spread() & free)
}

fn reach(position: &Position) -> Tiles {
    (position.me.tile() | position.them.tile()).flood(position.free)
}

/// The tiles that `me` reaches first, less those that `them` does.
fn lead_in_ice(mut open: Tiles, me: Square, them: Square) -> i32 {
    let (mut mine, mut theirs, mut lead) = (me.tile(), them.tile(), 0);
    while !(mine | theirs).is_empty() {
        (mine, theirs) = (mine.spread() & open, theirs.spread() & open);
        lead += mine.len() as i32 - theirs.len() as i32;
        open -= mine | theirs;
    }
    lead
}

fn is_walled(position: &Position) -> bool {
    let side = position.me.tile().flood(position.free) | position.me.tile();
    !side.meets(position.them.neighbours())
}

/// The turns that sink a tile within two steps of the other penguin, and one turn a step that does not.
fn replies(position: &Position) -> impl Iterator<Item = Position> {
    let position = *position;
    position.steps().squares().flat_map(move |step| {
        let stepped = position.stepped(step);
        let near = within(2, stepped.them, stepped.free);
        let far = stepped.free - near - step.neighbours();
        let far = if (near | far).is_empty() { stepped.free } else { far };
        (near | far.take(1)).squares().map(move |tile| stepped.sunk(tile))
    })
}

fn can_trap(position: &Position) -> bool {
    position.steps().squares().any(|step| position.stepped(step).their_steps().len() < 2)
}

/// Whether the mover can close a wall, with the larger side.
fn can_wall(position: &Position) -> bool {
    let side = |penguin: Square, free| penguin.tile().flood(free).len();
    !is_walled(position)
        && replies(position).any(|after| {
            is_walled(&after) && side(after.them, after.free) > side(after.me, after.free)
        })
}

/// Whether each of the mover's turns allows a trap.
fn is_doomed(position: &Position) -> bool {
    replies(position).all(|after| can_trap(&after))
}

fn can_doom(position: &Position) -> bool {
    replies(position).any(|after| is_doomed(&after))
}

/// Whether the mover wins, counted to the end. Tiles out of reach are all alike.
fn wins(position: &Position, known: &mut HashMap<(Position, u32), bool>) -> bool {
    let free = reach(position);
    let key = (Position { free, ..*position }, (position.free - free).len().min(free.len() + 2));
    if let Some(&result) = known.get(&key) {
        return result;
    }
    let result = can_trap(position)
        || position.steps().squares().any(|step| {
            let stepped = position.stepped(step);
            let tiles = reach(&stepped) | (stepped.free - reach(&stepped)).take(1);
            tiles.squares().any(|tile| !wins(&stepped.sunk(tile), known))
        });
    known.insert(key, result);
    result
}
