use owls_parlour::engine::four::{Move, Position};
use owls_parlour::engine::game::{Cell, Game, Side};

use super::{grid, most, wins_within};

const RED: Side = Side::First;
const YELLOW: Side = Side::Second;

/// The other three cells of each line of four through `cell`.
fn lines(cell: Cell) -> impl Iterator<Item = Vec<Cell>> {
    let ways = [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter();
    ways.flat_map(|way| (0..4).map(move |place| (way, place))).filter_map(move |(way, place)| {
        let at = |index: i8| {
            let column = cell.column.checked_add_signed(way.0 * (index - place))?;
            let row = cell.row.checked_add_signed(way.1 * (index - place))?;
            (column < 7 && row < 6).then_some(Cell::new(column, row))
        };
        (0..4).filter(|&index| index != place).map(at).collect()
    })
}

fn gaps(position: &Position) -> Vec<Cell> {
    let is_red = |line: Vec<Cell>| line.iter().all(|&cell| position.at(cell) == Some(RED));
    grid(7, 6).filter(|&cell| position.at(cell).is_none() && lines(cell).any(is_red)).collect()
}

fn is_playable(position: &Position, cell: Cell) -> bool {
    cell.row == 5 || position.at(Cell::new(cell.column, cell.row + 1)).is_some()
}

fn threats(position: &Position) -> usize {
    gaps(position).into_iter().filter(|&gap| is_playable(position, gap)).count()
}

/// Whether Red, who has just moved, wins with at most `more` further discs that each need a block.
fn chains(position: &Position, more: usize) -> bool {
    let goes_on = |reply| {
        let next = position.play(reply);
        let mut discs = next.legal_moves().into_iter();
        wins_within(&next, RED, 1) || more > 0 && discs.any(|mv| chains(&next.play(mv), more - 1))
    };
    threats(position) > 0 && position.legal_moves().into_iter().all(goes_on)
}

pub fn obeys(aim: &str, position: &Position, mv: Move) -> bool {
    let (cell, after) = (position.move_cells(mv)[0], position.play(mv));
    let (old, now) = (gaps(position), gaps(&after));
    let mut high = now.iter().filter(|&&gap| !old.contains(&gap) && !is_playable(&after, gap));
    let is_over =
        |upper: &Cell, lower: &Cell| (upper.column, upper.row + 1) == (lower.column, lower.row);
    let does_it = match aim {
        "four" => return after.outcome().is_some(),
        "block" | "above" => true,
        "most-lines" => most(position, mv, |mv| {
            let is_open = |line: &Vec<Cell>| line.iter().all(|&it| position.at(it) != Some(YELLOW));
            lines(position.move_cells(mv)[0]).filter(is_open).count()
        }),
        "two-ways" => threats(&after) > 1,
        "stop-trap" => !wins_within(&after, YELLOW, 2),
        "lasting" => high.next().is_some(),
        "odd-gap" => high.any(|gap| (6 - gap.row) % 2 == 1),
        "keep-gap" => !old.iter().any(|gap| is_over(gap, &cell)),
        "stack" => now
            .iter()
            .any(|a| now.iter().any(|b| is_over(a, b) && !(old.contains(a) && old.contains(b)))),
        "chain" => chains(&after, 2),
        "no-safe-move" => wins_within(&after, RED, 1),
        _ => panic!("no rule for {aim}"),
    };
    does_it && !wins_within(&after, YELLOW, 1)
}
