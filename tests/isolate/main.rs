//! Isolate's rules, searches and reasons, each against a plain version of its own.

mod array;
mod claims;
mod harms;
mod hints;
mod levels;
mod network;
mod reasons;
mod rules;
mod searches;
mod solver;
#[path = "../support/mod.rs"]
mod support;
mod values;
mod words;

use owls_parlour::engine::brain::{Brain, Choice};
use owls_parlour::engine::game::Game;
use owls_parlour::engine::isolate::hard::Thinker;
use owls_parlour::engine::isolate::tiles::{Square, Tiles};
use owls_parlour::engine::isolate::{Move, Position};
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::search::{Control, rng_for};
use rand::RngExt;
use rand::seq::IndexedRandom;

fn after(moves: &str) -> Position {
    Line::parse(Position::default(), moves).unwrap().position()
}

/// Seven ranks from the top: `o` is a free tile, `M` the mover and `T` the other penguin.
fn drawn(ranks: [&str; 7]) -> Position {
    let with = |wanted: char| -> Tiles {
        let is_wanted = |square: &Square| {
            let rank = ranks[6 - usize::from(square.rank())];
            rank.chars().nth(square.file().into()) == Some(wanted)
        };
        Tiles::ALL.squares().filter(is_wanted).collect()
    };
    Position { free: with('o'), me: with('M').first().unwrap(), them: with('T').first().unwrap() }
}

fn choose(position: &Position, level: Level, seed: u64) -> Choice<Move> {
    position.choose(level, &mut rng_for(seed, position.key()), &Control::default())
}

/// The owl's way of choosing, on a budget small enough for thousands of positions.
fn quick_hint(position: &Position) -> Choice<Move> {
    Thinker::new(20_000, &Control::default()).choose(position)
}

/// The unfinished positions of one game. By the seed, it is anything from random to well played.
fn game(seed: u64) -> Vec<Position> {
    let mut rng = rng_for(seed, 0);
    let level = [Level::Low, Level::Middle, Level::Adaptive(5)][(seed % 3) as usize];
    let random_share = [0.1, 0.4, 0.8, 1.0][(seed % 4) as usize];
    let next = |position: &Position| {
        let mv = if rng.random_bool(random_share) {
            *position.legal_moves().choose(&mut rng)?
        } else {
            choose(position, level, seed).mv
        };
        Some(position.play(mv)).filter(|next| next.outcome().is_none())
    };
    std::iter::successors(Some(Position::default()), next).collect()
}

/// Both penguins on one patch with `tiles` free tiles, and up to `spare` more out of reach.
fn patch(seed: u64, tiles: u32, spare: u32) -> Position {
    let mut rng = rng_for(seed, 1);
    let mut any = |tiles: Tiles| tiles.squares().collect::<Vec<_>>().choose(&mut rng).copied();
    loop {
        let mut ice = any(Tiles::ALL).unwrap().tile();
        while ice.len() < tiles + 2 {
            ice |= any(ice.spread() - ice).unwrap().tile();
        }
        let me = any(ice).unwrap();
        let them = any(ice - me.tile()).unwrap();
        let free = (ice - me.tile() - them.tile()) | (Tiles::ALL - ice.spread()).take(spare);
        let position = Position { free, me, them };
        if position.outcome().is_none() {
            return position;
        }
    }
}

/// A game between two penguins that keep to roomy tiles and seldom sink an exit, up to where no
/// more than `tiles` are in reach. Its ending is long and close, which is hardest to explain.
fn quiet_game(seed: u64, tiles: u32) -> Line<Position> {
    let (mut line, mut rng) = (Line::new(Position::default()), rng_for(seed, 2));
    while line.position().in_reach().len() > tiles {
        let position = line.position();
        let Some(most) = position.steps().squares().map(|step| position.room(step)).max() else {
            break;
        };
        let mut moves = position.legal_moves();
        moves.retain(|mv| position.room(mv.step) + 1 >= most);
        let is_far =
            |mv: &&Move| !(mv.step.neighbours() | position.them.neighbours()).contains(mv.removal);
        let far: Vec<_> = moves.iter().filter(is_far).copied().collect();
        let choices = if far.is_empty() || rng.random_ratio(1, 8) { moves } else { far };
        line.push(*choices.choose(&mut rng).unwrap()).unwrap();
    }
    line
}
