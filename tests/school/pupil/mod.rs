//! Scripted learners, who know the first so many units of the course and nothing else.
//!
//! Each gives a move points for the ideas that it knows, and looks only as far ahead as a unit tells
//! it to. They take the rules from the engine, and none of its searches or judgement.

mod flip;
mod four;
mod isolate;
pub mod rack;

use owls_parlour::engine::brain::Brain;
use owls_parlour::engine::search::Rng;
use rand::seq::SliceRandom;

pub trait Pupil: Brain {
    /// The ids of the units, in the course's order.
    const UNITS: &[&str];

    fn pupil(&self, knows: Knows, rng: &mut Rng) -> Self::Move;

    /// A beginner who has had no lessons, and has picked up a trick or two.
    fn beginner(&self, rng: &mut Rng) -> Self::Move;
}

#[derive(Clone, Copy)]
pub struct Knows(pub &'static [&'static str]);

impl Knows {
    pub fn unit(self, id: &str) -> bool {
        self.0.contains(&id)
    }

    /// The points for an idea, if its unit is known.
    pub fn points(self, id: &str, points: impl FnOnce() -> i32) -> i32 {
        if self.unit(id) { points() } else { 0 }
    }
}

/// Any one of the `moves` that have the most `points`.
pub fn best<M: Copy, P: Ord>(
    mut moves: Vec<M>,
    rng: &mut Rng,
    mut points: impl FnMut(M) -> P,
) -> M {
    moves.shuffle(rng);
    moves.into_iter().max_by_key(|&mv| points(mv)).unwrap()
}

pub fn count(set: u64) -> i32 {
    set.count_ones() as i32
}
