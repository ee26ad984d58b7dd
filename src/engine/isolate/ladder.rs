//! How the characters of the ladder play. The low ones follow rules of thumb when they remember to,
//! the high ones look into the few turns that catch their eye, and the last is Hard.

use std::cmp::Reverse;

use rand::RngExt;

use super::hard::{self, Thinker};
use super::judge::{TRAINED, WON};
use super::lookahead::{Lookahead, TURN};
use super::tiles::{Square, Tiles};
use super::{Move, Position, plain};
use crate::engine::brain::{Basis, Choice};
use crate::engine::game::Game;
use crate::engine::level::Level;
use crate::engine::search::{Control, Rng};

/// The turns that a character is drawn to.
#[derive(Clone, Copy)]
pub enum Habit {
    SinksFarAway,
    SinksTheMiddle,
    StepsDiagonally,
    StepsToTheEdge,
    SinksBehindIt,
    StepsAway,
    StepsCloser,
    SinksBesideHoles,
    StepsStraight,
    /// Two steps from the other penguin, where it is going and not where it is.
    SinksAhead,
    StepsInwards,
}

#[derive(Clone, Copy)]
pub enum Mind {
    /// The percentages of its turns on which it follows its habit, steps somewhere roomy, and sinks a
    /// tile beside the other penguin. `traps` is the percentage of traps that it notices.
    Thumb { keen: u32, roomy: u32, aim: u32, traps: u32 },
    /// It looks `turns` ahead after the `breadth` turns that it likes best at a glance, and would
    /// give `pull` to indulge its habit. For the scale, see [`Lookahead::blur`].
    Look { pull: i32, blur: i32, turns: i32, breadth: usize },
}

#[derive(Clone, Copy)]
pub struct Character {
    pub habit: Habit,
    pub mind: Mind,
}

const fn thumb(habit: Habit, keen: u32, roomy: u32, aim: u32, traps: u32) -> Character {
    Character { habit, mind: Mind::Thumb { keen, roomy, aim, traps } }
}

const fn look(habit: Habit, pull: i32, blur: i32, turns: i32, breadth: usize) -> Character {
    Character { habit, mind: Mind::Look { pull, blur, turns, breadth } }
}

pub const CHARACTERS: [Character; Level::RUNGS as usize - 1] = [
    thumb(Habit::SinksFarAway, 70, 0, 0, 25),
    thumb(Habit::SinksTheMiddle, 50, 0, 0, 22),
    thumb(Habit::StepsDiagonally, 70, 20, 0, 52),
    thumb(Habit::StepsToTheEdge, 55, 60, 22, 78),
    thumb(Habit::SinksBehindIt, 45, 100, 100, 100),
    thumb(Habit::StepsAway, 60, 100, 94, 100),
    thumb(Habit::StepsCloser, 55, 100, 68, 100),
    look(Habit::SinksBesideHoles, 400, 550, 1, 1),
    look(Habit::StepsStraight, 200, 280, 2, 2),
    look(Habit::SinksAhead, 140, 100, 3, 6),
    look(Habit::StepsInwards, 100, 40, 5, 8),
];

/// Far more than a few turns of lookahead take.
const LOOK_NODES: u64 = 400_000;
const CENTRE: Square = Square::new(3, 3);

pub fn choose(position: &Position, rung: u8, rng: &mut Rng, control: &Control) -> Choice<Move> {
    match CHARACTERS.get(usize::from(rung)) {
        Some(character) => character.choose(position, rng, control),
        None => Thinker::play(position, hard::NODES, rng, control),
    }
}

impl Character {
    pub fn choose(self, position: &Position, rng: &mut Rng, control: &Control) -> Choice<Move> {
        let suits = |mv| self.habit.suits(position, mv);
        let (mv, basis, depth, nodes) = match self.mind {
            Mind::Thumb { keen, roomy, aim, traps } => {
                let trap = position.trap().filter(|_| rng.random_ratio(traps, 100));
                let mv = trap.unwrap_or_else(|| by_thumb(position, suits, [keen, roomy, aim], rng));
                (mv, Basis::Chance, 0, 0)
            }
            Mind::Look { pull, blur, turns, breadth } => {
                let mut lookahead = Lookahead::new(&TRAINED, LOOK_NODES, control);
                (lookahead.blur, lookahead.salt) = (blur, rng.random());
                let liking = |mv| if suits(mv) { pull } else { 0 };
                let mv = position.trap().unwrap_or_else(|| {
                    by_looking(position, liking, turns, breadth, &mut lookahead)
                });
                (mv, Basis::Search, turns as u32, lookahead.meter.nodes())
            }
        };
        Choice { mv, basis, runner_up: None, proof: None, depth, nodes }
    }
}

/// Each rule that it remembers narrows its choice, unless that would leave none.
fn by_thumb(
    position: &Position,
    suits: impl Fn(Move) -> bool,
    percents: [u32; 3],
    rng: &mut Rng,
) -> Move {
    let [keen, roomy, aims] = percents.map(|percent| rng.random_ratio(percent, 100));
    let mut turns = position.legal_moves();
    let narrow = |turns: &mut Vec<Move>, rule: &dyn Fn(Move) -> bool| {
        if turns.iter().any(|&mv| rule(mv)) {
            turns.retain(|&mv| rule(mv));
        }
    };
    if keen {
        narrow(&mut turns, &suits);
    }
    if roomy {
        let most = turns.iter().map(|mv| position.room(mv.step)).max().unwrap_or(0);
        narrow(&mut turns, &|mv| position.room(mv.step) == most);
    }
    if aims {
        narrow(&mut turns, &|mv| position.them.neighbours().contains(mv.removal));
    }
    if roomy {
        narrow(&mut turns, &|mv| !mv.step.neighbours().contains(mv.removal));
    }
    turns[rng.random_range(0..turns.len() as u32) as usize]
}

fn by_looking(
    position: &Position,
    liking: impl Fn(Move) -> i32,
    turns: i32,
    breadth: usize,
    lookahead: &mut Lookahead,
) -> Move {
    let mut value = |mv, turns| {
        let value = lookahead.value(position, mv, turns * TURN).ok()?;
        // A win or a loss that is in sight is not a matter of taste.
        Some(if value.abs() < WON { value + liking(mv) } else { value })
    };
    let mut liked: Vec<_> = plain::candidates(*position).collect();
    liked.sort_by_cached_key(|&mv| Reverse(value(mv, 1)));
    liked.truncate(breadth);
    liked.into_iter().min_by_key(|&mv| Reverse(value(mv, turns))).expect("the mover has a step")
}

impl Habit {
    fn suits(self, position: &Position, Move { step, removal }: Move) -> bool {
        let Position { free, me, them } = *position;
        let is_straight = step.file() == me.file() || step.rank() == me.rank();
        let holes = Tiles::ALL - free - me.tile() - them.tile();
        match self {
            Habit::SinksFarAway => steps(removal, them) > 2,
            Habit::SinksTheMiddle => steps(removal, CENTRE) <= 1,
            Habit::StepsDiagonally => !is_straight,
            Habit::StepsToTheEdge => steps(step, CENTRE) == 3,
            Habit::SinksBehindIt => removal == me,
            Habit::StepsAway => steps(step, them) > steps(me, them),
            Habit::StepsCloser => steps(step, them) < steps(me, them).max(2),
            Habit::SinksBesideHoles => (removal.neighbours() & holes).has_several(),
            Habit::StepsStraight => is_straight,
            Habit::SinksAhead => steps(removal, them) == 2,
            Habit::StepsInwards => steps(step, CENTRE) < steps(me, CENTRE).max(2),
        }
    }
}

/// How far apart two squares are on whole ice.
fn steps(from: Square, to: Square) -> u8 {
    from.file().abs_diff(to.file()).max(from.rank().abs_diff(to.rank()))
}
