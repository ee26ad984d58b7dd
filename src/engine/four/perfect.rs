//! Perfect's move, which is the owl's too, and the owl's values for other moves.

use std::cmp::Reverse;

use super::bits;
use super::book::Book;
use super::ideas;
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
/// The nodes for the score of a move that is not the owl's, once its verdict is proven.
const SCORE_NODES: u64 = 200_000;

/// Late searches are small, and clearing a big table would take longer than they do.
fn table_for(position: &Position) -> Table {
    Table::new(match position.ply() {
        ..16 => 16 << 20,
        16.. => 1 << 20,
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

/// Of the moves that are proven as good as the one found, the one whose point shows most plainly.
fn clearest(finding: &Finding, search: &mut Search) -> Move {
    let Finding { position, bounds, mv } = *finding;
    if position.wins() != 0 {
        return mv;
    }
    let mut moves: Vec<_> = Move::among(position.safe()).collect();
    moves.sort_by_cached_key(|&other| (Reverse(ideas::clarity(&position, other)), other != mv));
    let goal = Goal::Reaches(bounds.lower);
    let mut floor = |other| search.prove_move(&position, other, Bounds::UNKNOWN, goal, SWAP_NODES);
    moves.into_iter().find(|&other| other == mv || floor(other).lower >= bounds.lower).unwrap_or(mv)
}

/// Every verdict here is proven, since a guess could call a winning move a blunder.
pub fn appraise(position: &Position, moves: Option<&[Move]>, control: &Control) -> Appraisal<Move> {
    let table = table_for(position);
    let mut search = Search::new(&table, Book::embedded(), control);
    let best = find(position, &mut search);
    let wanted = |mv: &Move| *mv == best.mv || moves.is_none_or(|moves| moves.contains(mv));
    let appraise = |mv| {
        let known = if mv == best.mv { best.bounds } else { Bounds::at_most(best.bounds.upper) };
        let mut bounds = search.prove_move(position, mv, known, Goal::Verdict, u64::MAX);
        if mv != best.mv {
            bounds = search.prove_move(position, mv, bounds, Goal::Score, SCORE_NODES);
        }
        (mv, value(bounds))
    };
    let values = position.legal_moves().into_iter().filter(wanted).map(appraise).collect();
    Appraisal { best: best.mv, values }
}

/// The estimate is the score, or the bound on it that is nearest to a draw.
fn value(bounds: Bounds) -> Value {
    let estimate = 0.max(bounds.lower).min(bounds.upper);
    let chance = match Verdict::of_score(estimate) {
        Verdict::Loss => 0,
        Verdict::Draw => 500,
        Verdict::Win => 1000,
    };
    Value { chance, proof: bounds.proof(), estimate }
}
