//! Perfect's move, which is the owl's too, and the owl's values for other moves.

use super::bits;
use super::book::Book;
use super::lookahead::Lookahead;
use super::reasons;
use super::rules::{Move, Position};
use super::score::Bounds;
use super::solver::{Finding, Goal, Search, Table};
use crate::engine::brain::{Appraisal, Choice, Value};
use crate::engine::game::{Game, Verdict};
use crate::engine::search::Control;

/// The nodes for a move. The verdict takes what it needs, and the rest goes on the exact score.
const MOVE_NODES: u64 = 1_200_000;
/// The nodes for showing that a move that is easier to explain is just as good.
const SWAP_NODES: u64 = 40_000;
/// The nodes for the verdict on a move that is not the owl's, and then for its score.
const VERDICT_NODES: u64 = 2_000_000;
const SCORE_NODES: u64 = 100_000;
/// How far ahead a move is guessed at when its proof does not fit.
const GUESS_DEPTH: u32 = 8;

/// Late searches are small, and clearing a big table would take longer than they do.
fn table_for(position: &Position) -> Table {
    Table::new(match position.ply() {
        ..16 => 16 << 20,
        16..24 => 2 << 20,
        24.. => 128 << 10,
    })
}

pub fn choose(position: &Position, control: &Control) -> Choice<Move> {
    let table = table_for(position);
    let mut search = Search::new(&table, Book::embedded(), control);
    find(position, &mut search).choice(search.nodes())
}

fn find(position: &Position, search: &mut Search) -> Finding {
    // With a choice to make, no result may be given away, however long the proof takes.
    let budget = if bits::several(position.safe()) { u64::MAX } else { MOVE_NODES };
    let finding = search.prove(position, Goal::Verdict, budget);
    let finding = search.narrow(finding, Goal::Score, MOVE_NODES.saturating_sub(search.nodes()));
    Finding { mv: clearest(&finding, search), ..finding }
}

/// Of the moves that are proven as good as the one found, one whose point shows on the board.
fn clearest(finding: &Finding, search: &mut Search) -> Move {
    let Finding { position, bounds, mv } = *finding;
    let shows = |mv: Move| reasons::has_idea(&position, mv);
    let as_good = |other: &Move| {
        let goal = Goal::Reaches(bounds.lower);
        search.prove_move(&position, *other, Bounds::UNKNOWN, goal, SWAP_NODES).lower
            >= bounds.lower
    };
    if shows(mv) {
        return mv;
    }
    Move::among(position.safe()).filter(|&other| shows(other)).find(as_good).unwrap_or(mv)
}

pub fn appraise(position: &Position, moves: Option<&[Move]>, control: &Control) -> Appraisal<Move> {
    let table = table_for(position);
    let mut search = Search::new(&table, Book::embedded(), control);
    let best = find(position, &mut search);
    let wanted = |mv: &Move| *mv == best.mv || moves.is_none_or(|moves| moves.contains(mv));
    let appraise = |mv| {
        let mut bounds = best.bounds;
        if mv != best.mv {
            bounds = Bounds::at_most(bounds.upper);
            bounds = search.prove_move(position, mv, bounds, Goal::Verdict, VERDICT_NODES);
            bounds = search.prove_move(position, mv, bounds, Goal::Score, SCORE_NODES);
        }
        (mv, value(position, mv, bounds))
    };
    let values = position.legal_moves().into_iter().filter(wanted).map(appraise).collect();
    Appraisal { best: best.mv, values }
}

/// The estimate is the score, or the bound on it that is nearest to a draw.
fn value(position: &Position, mv: Move, bounds: Bounds) -> Value {
    let chance = match bounds.verdict() {
        Some(Verdict::Loss) => 0,
        Some(Verdict::Draw) => 500,
        Some(Verdict::Win) => 1000,
        None => {
            // The guess leans from the middle of what is still possible.
            let least = if bounds.lower < 0 { 10 } else { 500 };
            let most = if bounds.upper > 0 { 990 } else { 500 };
            let guess = Lookahead::default().value(position, mv, GUESS_DEPTH);
            ((least + most) / 2 + (most - least) / 2 * guess / (guess.abs() + 40)) as u16
        }
    };
    Value { chance, proof: bounds.proof(), estimate: 0.max(bounds.lower).min(bounds.upper) }
}
