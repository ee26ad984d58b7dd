use std::cmp::Reverse;

use owls_parlour::engine::flip::{Move, Position};
use owls_parlour::engine::game::{Cell, Game, Side};

use super::{grid, joined, most, touch};

fn rims(cell: Cell) -> usize {
    usize::from(cell.column.is_multiple_of(7)) + usize::from(cell.row.is_multiple_of(7))
}

fn all(position: &Position, owner: Option<Side>) -> Vec<Cell> {
    grid(8, 8).filter(|&cell| position.at(cell) == owner).collect()
}

pub fn corners(position: &Position, side: Side) -> usize {
    all(position, Some(side)).into_iter().filter(|&cell| rims(cell) == 2).count()
}

fn squares(position: &Position) -> Vec<Cell> {
    position.legal_moves().into_iter().filter_map(Move::cell).collect()
}

fn can_take_corner(position: &Position) -> bool {
    squares(position).into_iter().any(|cell| rims(cell) == 2)
}

pub fn obeys(aim: &str, position: &Position, mv: Move) -> bool {
    let (cell, after) = (mv.cell().unwrap(), position.play(mv));
    let flipped = |mv| {
        let now_dark = |&cell: &Cell| position.play(mv).at(cell) == Some(Side::First);
        Vec::from_iter(all(position, Some(Side::Second)).into_iter().filter(now_dark))
    };
    let on_its_edge = |other: &Cell| {
        cell.row.is_multiple_of(7) && other.row == cell.row
            || cell.column.is_multiple_of(7) && other.column == cell.column
    };
    let edge = |side| Vec::from_iter(all(&after, Some(side)).into_iter().filter(on_its_edge));
    let wins_corner = || {
        let is_open = |reply: Move| reply != Move::PASS && can_take_corner(&after.play(reply));
        !can_take_corner(&after) && after.legal_moves().into_iter().all(is_open)
    };
    match aim {
        "most-flips" => most(position, mv, |mv| flipped(mv).len()),
        "corner" => rims(cell) == 2,
        "no-diagonal" => {
            let by_corner =
                all(&after, None).into_iter().any(|it| rims(it) == 2 && touch(it, cell));
            !(by_corner && rims(cell) == 0 || can_take_corner(&after))
        }
        "no-corner" => !can_take_corner(&after),
        "safe-edge" => joined(cell, &edge(Side::First)).into_iter().any(|it| rims(it) == 2),
        "quiet" => most(position, mv, |mv| {
            let (flipped, empty) = (flipped(mv), all(&position.play(mv), None));
            Reverse(empty.iter().filter(|&&it| flipped.iter().any(|&disc| touch(disc, it))).count())
        }),
        "few-replies" => most(position, mv, |mv| Reverse(squares(&position.play(mv)).len())),
        "spare" => {
            let before = squares(&Position::new(position.board().pass(), Side::Second));
            squares(&after).iter().all(|reply| before.contains(reply))
        }
        "pass" => after.forced_pass().is_some(),
        "wedge" => {
            edge(Side::Second).iter().filter(|&&it| touch(it, cell)).count() == 2 && wins_corner()
        }
        "win-corner" => wins_corner(),
        "odd-area" => joined(cell, &all(position, None)).len() % 2 == 1,
        _ => panic!("no rule for {aim}"),
    }
}
