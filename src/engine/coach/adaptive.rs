//! The level that follows the player.

use crate::engine::game::Verdict;
use crate::engine::level::Level;

/// The rung for the next game, after the player's `verdict` on `rung`.
///
/// One up for a win and one down for a loss: between the ends of the ladder, wins and losses can
/// then never differ by more than its length.
pub fn next_rung(rung: u8, verdict: Verdict) -> u8 {
    let top = Level::RUNGS - 1;
    let rung = rung.min(top);
    match verdict {
        Verdict::Win => (rung + 1).min(top),
        Verdict::Draw => rung,
        Verdict::Loss => rung.saturating_sub(1),
    }
}
