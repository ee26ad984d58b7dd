//! Puzzles: moments from loosely played games where one move, and no other, wins in a few.

use rand::RngExt;

use super::bits;
use super::book::Book;
use super::levels;
use super::rules::{Move, Position};
use super::score::{Bounds, win_with};
use super::solver::{Goal, Search, Table};
use crate::engine::brain::{Puzzle, Value};
use crate::engine::coach::puzzle::Sorting;
use crate::engine::game::Game;
use crate::engine::search::{Control, Rng};

/// Enough discs for games never to repeat, and few enough to take in.
const PLIES: std::ops::Range<u32> = 12..28;
/// The winner needs three or four discs: more than a glance, and within reach of a person.
const TOO_QUICK: u32 = 3;
const SLOWEST: u32 = 7;
/// The games are played this roughly, after an opening by Easy. A change changes every daily puzzle.
const TENTHS: u32 = 25;
const BLUR: u32 = 18;
const LOOSE_PLIES: u32 = 4;
/// A position whose proof needs more nodes than this is passed over.
const PROOF_NODES: u64 = 20_000;

pub const SORTING: Sorting = Sorting {
    themes: &[
        "double-threat",
        "stacked-threats",
        "seven",
        "forcing-sequence",
        "forces-win",
        "odd-threat",
        "even-threat",
        "zugzwang",
        "follow-up",
    ],
    misses: [3, 5, 6, 7],
    least_estimate: Value::PROVEN - 13,
    replayers: 5..=7,
};

pub fn puzzle(rng: &mut Rng, control: &Control) -> Puzzle<Move> {
    let table = Table::new(1 << 20);
    let mut search = Search::new(&table, Book::EMPTY, control);
    while !control.stopped() {
        let (mut position, mut moves) = (Position::default(), Vec::new());
        let earliest = rng.random_range(PLIES.start..PLIES.end - 6);
        while position.outcome().is_none() && position.ply() < PLIES.end {
            if position.ply() >= earliest
                && let Some(answer) = only_win(&position, &mut search)
            {
                return Puzzle { moves, answers: vec![answer] };
            }
            let choice = if position.ply() < LOOSE_PLIES {
                levels::easy(&position, rng)
            } else {
                levels::roughly(&position, TENTHS, BLUR, |_| 0, rng)
            };
            position = position.play(choice.mv);
            moves.push(choice.mv);
        }
    }
    Puzzle { moves: Vec::new(), answers: Vec::new() }
}

/// Earlier positions are slow to value, and seldom turn on how the columns fill up.
pub fn looks_promising(position: &Position) -> bool {
    position.ply() >= 18 && position.wins() == 0 && bits::several(position.safe())
}

/// The move that makes `position` a puzzle. One answer is at most a quarter of four or more moves.
fn only_win(position: &Position, search: &mut Search) -> Option<Move> {
    if position.safe().count_ones() < 4 {
        return None;
    }
    let mut wins_within = |plies: u32| {
        let score = win_with(position.ply() + plies);
        let finding = search.prove(position, Goal::Reaches(score), PROOF_NODES);
        (finding.bounds.lower >= score).then_some(finding.mv)
    };
    let answer = wins_within(SLOWEST).filter(|_| wins_within(TOO_QUICK).is_none())?;
    let fails = |mv: Move| {
        search.prove_move(position, mv, Bounds::UNKNOWN, Goal::Reaches(1), PROOF_NODES).upper < 1
    };
    Move::among(position.safe()).filter(|&mv| mv != answer).all(fails).then_some(answer)
}
