//! The puzzle of the day, which every machine works out from the date alone.

use super::date::Date;
use crate::engine::brain::Brain;
use crate::engine::line::Line;
use crate::engine::search::{Control, rng_for};

/// The game that leads to the puzzle, and every move that wins there.
/// `extra` is 0 for the day's own puzzle, and counts up for those who want another.
pub fn for_date<G: Brain>(
    date: Date,
    extra: u32,
    control: &Control,
) -> Result<(Line<G>, Vec<G::Move>), String> {
    let puzzle = G::puzzle(&mut rng_for(date.days() as u64, extra.into()), control);
    let mut line = Line::new(G::default());
    for mv in puzzle.moves {
        line.push(mv).map_err(|cause| format!("{mv} {cause}"))?;
    }
    Ok((line, puzzle.answers))
}
