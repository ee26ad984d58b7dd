//! Perfect's move, from which the owl's hint starts.

use std::cmp::Reverse;

use super::bits;
use super::book::Book;
use super::owl::clarity;
use super::rules::{Move, Position};
use super::score::Bounds;
use super::solver::{Finding, Goal, Search, Table};
use crate::engine::brain::Choice;
use crate::engine::search::Control;

/// The nodes for a move. The verdict takes what it needs, and the rest goes on the exact score.
const MOVE_NODES: u64 = 1_200_000;
/// The nodes for showing that a move that is easier to explain is just as good.
const SWAP_NODES: u64 = 40_000;
/// The nodes for a verdict. The book keeps every one that has been measured far below this.
const VERDICT_NODES: u64 = 30_000_000;

/// Late searches are small, and clearing a big table would take longer than they do.
pub fn table_for(position: &Position) -> Table {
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

pub fn find(position: &Position, search: &mut Search) -> Finding {
    // With a choice to make, no result may be given away.
    let budget = if bits::several(position.safe()) { VERDICT_NODES } else { MOVE_NODES };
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
    moves.sort_by_cached_key(|&other| (Reverse(clarity(&position, other)), other != mv));
    let goal = Goal::Reaches(bounds.lower);
    let mut floor = |other| search.prove_move(&position, other, Bounds::UNKNOWN, goal, SWAP_NODES);
    moves.into_iter().find(|&other| other == mv || floor(other).lower >= bounds.lower).unwrap_or(mv)
}
