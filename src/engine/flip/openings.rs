//! Ways to open: the named ones, even ones to start from, and corners given as a head start.

use std::sync::LazyLock;

use super::bits::{bit, turned};
use super::board::Board;
use super::rules::{Move, Position};
use crate::engine::game::{Game, Side};
use crate::engine::line::Line;
use crate::engine::search::mix;

/// The symmetries that leave the start as it is: see [`turned`].
pub const SYMMETRIES: [usize; 4] = [0, 3, 4, 7];
/// The length of an even opening.
pub const PLIES: usize = 8;
/// A byte for each move's square. `examples/flip_openings.rs` makes it.
static EVEN: &[u8] = include_bytes!("../../../assets/engine/flip.openings");

/// Each has a name, `opening.<id>`.
pub const NAMED: &[(&str, &str)] = &[
    ("diagonal", "f5f6"),
    ("perpendicular", "f5d6"),
    ("parallel", "f5f4"),
    ("mouse", "f5f4e3f6d3"),
    ("snake", "f5f6e6f4g6"),
    ("heath", "f5f6e6f4g5"),
    ("heath-bat", "f5f6e6f4g5e7e3"),
    ("heath-chimney", "f5f6e6f4g5d6"),
    ("raccoon-dog", "f5f6e6f4g4"),
    ("rocket", "f5f6e6f4g3"),
    ("cow", "f5f6e6f4e3"),
    ("chimney", "f5f6e6f4e3d6"),
    ("bat", "f5f6e6f4e3c5g5"),
    ("tanida", "f5f6e6f4e3c5c4e7"),
    ("aircraft", "f5f6e6f4e3c5c4e7g4"),
    ("sailboat", "f5f6e6f4e3c5c4e7b5e2"),
    ("buffalo", "f5f6e6f4c3"),
    ("wing", "f5f6d3f4"),
    ("semi-wing", "f5f6c4f4"),
    ("rabbit", "f5d6c5f4e3"),
    ("horse", "f5d6c5f4d3"),
    ("shaman", "f5d6c5f4e3c6f3"),
    ("inoue", "f5d6c5f4e3c6e6"),
    ("ralle", "f5d6c5f4e3c6d3f3"),
    ("rose", "f5d6c5f4e3c6d3f6e6d7"),
    ("flat", "f5d6c5f4e3c6d3f6e6d7g4"),
    ("no-cat", "f5d6c4g5"),
    ("swallow", "f5d6c4g5c6"),
    ("italian", "f5d6c4d3e6"),
    ("cat", "f5d6c4d3c5"),
    ("tiger", "f5d6c3d3c4"),
    ("aubrey", "f5d6c3d3c4b3"),
    ("stephenson", "f5d6c3d3c4f4f6"),
    ("no-kung", "f5d6c3d3c4f4f6g5"),
    ("kung", "f5d6c3d3c4f4f6b4"),
    ("comp-oth", "f5d6c3d3c4f4f6f3"),
    ("leaders-tiger", "f5d6c3d3c4f4e6"),
    ("brightwell", "f5d6c3d3c4f4e3"),
    ("rose-bill", "f5d6c3d3c4f4c5b3c2"),
];

/// The opening that ends in `position`, whichever way round and by whatever moves it was reached.
pub fn id(position: &Position) -> Option<&'static str> {
    static ENDS: LazyLock<Vec<(Position, &str)>> = LazyLock::new(|| {
        let end = |moves| Some(Line::parse(Position::default(), moves).ok()?.position());
        NAMED.iter().filter_map(|&(id, moves)| Some((end(moves)?, id))).collect()
    });
    let views = SYMMETRIES.map(|way| Position::new(position.board().turned(way), position.mover()));
    ENDS.iter().find(|(end, _)| views.contains(end)).map(|&(_, id)| id)
}

/// One of the even openings, any way round.
pub fn even(seed: u64) -> Option<[Move; PLIES]> {
    let openings = EVEN.as_chunks::<PLIES>().0;
    let opening = openings[mix(seed).checked_rem(openings.len() as u64)? as usize];
    let way = SYMMETRIES[(mix(seed) >> 62) as usize];
    Some(opening.map(|square| Move(turned(bit(square), way).trailing_zeros() as u8)))
}

/// The start, with `count` corners given to `side` in the customary order: a1, h8, h1, a8.
pub fn with_corners(side: Side, count: usize) -> Position {
    let corners: u64 = [0, 63, 7, 56].into_iter().take(count).map(bit).sum();
    let Board { mine, theirs } = Board::START;
    let board = match side {
        Side::First => Board { mine: mine | corners, theirs },
        Side::Second => Board { mine, theirs: theirs | corners },
    };
    Position::new(board, Side::First)
}
