//! Other ways to start a game: with a head start, or from an even opening. Nothing here searches.

use crate::engine::flip::openings;
use crate::engine::game::Side;
use crate::engine::games::{AnyPosition, GameId};
use crate::engine::line::Line;
use crate::text;

/// For each side, the lines that give it a head start of each size. Its discs go near the middle and
/// the other side's against the walls.
const FOUR: [[&str; 3]; 2] = [["41", "4147", "41272147"], ["14", "1474", "14731374"]];
/// A wall of holes grows across the ice, with the other penguin on its smaller side.
const ISOLATE: [[&str; 3]; 2] = [
    [
        "d2xc5 d6xd5 d3xe5 c6xb5",
        "d2xc5 d6xd5 d3xe5 c6xb5 d2xf5 d6xa5",
        "d2xc5 d6xd5 d3xe5 c6xb5 d2xf5 d6xa5 d3xf6 c6xf7",
    ],
    [
        "d2xd3 d6xc3 c2xb3 d5xe3",
        "d2xd3 d6xc3 c2xb3 d5xe3 d2xa3 d6xf3",
        "d2xd3 d6xc3 c2xb3 d5xe3 d2xa3 d6xf3 c2xf1 d5xf2",
    ],
];

/// A start that favours `side`, the more so as `size` goes from 1 to 3. The first side is to move.
pub fn head_start(game: GameId, side: Side, size: u8) -> Line<AnyPosition> {
    let size = usize::from(size.clamp(1, 3));
    let lines = match game {
        GameId::Flip => return Line::new(openings::with_corners(side, size).into()),
        GameId::Four => FOUR,
        GameId::Isolate => ISOLATE,
    };
    Line::parse(game.start(), lines[side.index()][size - 1]).expect("a test plays each line")
}

/// Whether the game has named openings, and random ones.
pub fn has_openings(game: GameId) -> bool {
    game == GameId::Flip
}

/// A few moves that leave the game about even, with the first side to move.
pub fn random_opening(game: GameId, seed: u64) -> Option<Line<AnyPosition>> {
    let mut line = has_openings(game).then(|| Line::new(game.start()))?;
    openings::even(seed)?.into_iter().try_for_each(|mv| line.push(mv.into())).ok()?;
    Some(line)
}

/// The name of the last position on `line` that has one.
pub fn opening_name(line: &Line<AnyPosition>) -> Option<String> {
    let id = line.positions().iter().rev().find_map(|position| match position {
        AnyPosition::Flip(position) => openings::id(position),
        _ => None,
    })?;
    Some(text::tr(&format!("opening.{id}")))
}
