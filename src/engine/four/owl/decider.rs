//! What decided a game: the choice that the loser had before the winning disc.

use super::marks::marks;
use crate::engine::four::bits;
use crate::engine::four::rules::{Move, Position};
use crate::engine::line::Line;
use crate::engine::owl::Decider;
use crate::engine::reason::Role;
use crate::text::Arg;

pub fn decider(game: &Line<Position>) -> Option<Decider> {
    let (&[.., last_chance, before, end], &[.., winning]) = (game.positions(), game.moves()) else {
        return None;
    };
    let (blocks, cell) = (last_chance.blocks(), before.landing(winning));
    let (name, gap) = match () {
        () if last_chance.wins() != 0 => ("missed-win", last_chance.wins()),
        () if bits::several(blocks) => ("double-threat", blocks),
        () if blocks != 0 && last_chance.safe() == 0 => ("stacked-threats", blocks | blocks << 1),
        () if blocks & cell != 0 => ("missed-block", cell),
        () if last_chance.safe() == 0 => ("zugzwang", cell),
        () => ("giveaway", cell),
    };
    let four = bits::in_fours(end.theirs);
    let role = if name == "missed-win" { Role::Danger } else { Role::Goal };
    Some(Decider {
        name,
        gaps: vec![("column", Move::at(gap).value())],
        marks: [marks(four, Role::Mine), marks(gap & !four, role)].concat(),
    })
}
