use std::collections::BTreeSet;

use owls_parlour::engine::brain::Brain;
use owls_parlour::engine::four::Position;
use owls_parlour::engine::game::{Cell, Game, Outcome, Side};

use crate::plain::{Board, LINES, Spot, spots};
use crate::{column, long_game, position};

pub fn spot(cell: Cell) -> Spot {
    (cell.column.into(), 5 - usize::from(cell.row))
}

#[test]
fn perft_gives_the_published_counts() {
    let counts = [1, 7, 49, 343, 2401, 16807, 117_649, 823_536, 5_673_234, 39_394_572];
    for (count, depth) in counts.into_iter().zip(0..) {
        assert_eq!(Position::default().perft(depth), count);
    }
}

fn assert_same(position: &Position, board: &Board) {
    for (column, row) in spots() {
        let owner = position.at(Cell::new(column as u8, 5 - row as u8));
        assert_eq!(owner.map(|side| side.index() as u8), board.at((column, row)));
        assert_eq!(position.mirrored().at(Cell::new(6 - column as u8, 5 - row as u8)), owner);
    }
    let last = 1 - board.mover;
    let fours = LINES.iter().filter(|line| board.share(last, line) == Some(4));
    let winning: BTreeSet<_> = fours.flatten().copied().collect();
    assert_eq!(position.winning_cells().into_iter().map(spot).collect::<BTreeSet<_>>(), winning);

    let won = (!winning.is_empty()).then_some(Outcome::Win(Side::BOTH[usize::from(last)]));
    let outcome = won.or((board.discs == 42).then_some(Outcome::Draw));
    assert_eq!((position.outcome(), position.mover().index()), (outcome, board.mover.into()));
    let legal = board.legal().into_iter().filter(|_| outcome.is_none());
    assert_eq!(position.legal_moves(), legal.map(column).collect::<Vec<_>>());
}

#[test]
fn bitboards_agree_with_the_array() {
    assert_eq!(LINES.len(), 69);
    for (position, board) in (0..300).flat_map(long_game) {
        for index in 0..7 {
            let played = position.try_play(column(index));
            assert_eq!(played.is_ok(), board.landing(index).is_some());
            if let Ok(after) = played {
                assert_same(&after, &board.play(index));
                assert_eq!(Some(spot(position.move_cells(column(index))[0])), board.landing(index));
            }
        }
    }
}

#[test]
fn every_cell_of_every_winning_line_is_given() {
    assert_eq!(position("112244553").winning_cells().len(), 5);
    assert_eq!(position("2355242143342").winning_cells().len(), 7);
}

#[test]
fn the_last_disc_can_draw_or_win() {
    let outcome = |moves| position(moves).outcome().unwrap();
    assert_eq!(outcome("544371246377733255361367224656545126114271"), Outcome::Draw);
    assert_eq!(outcome("371674536743224664352465711623117147355522"), Outcome::Win(Side::Second));
}
