//! The level that follows the player.

use crate::engine::game::Verdict;
use crate::engine::level::Level;

/// For so many games the ladder is still finding the player's level.
const PLACING_GAMES: usize = 10;
/// From here up the rungs are far apart, and a leap of three would overshoot.
const STEEP_FROM: u8 = 6;

/// The rung for the next game, after the player's `verdict` on `rung`. `earlier` is their rung before
/// each earlier game on the ladder, oldest first.
///
/// A new player's wins climb two or three rungs at a time. After that it is one up for a win and one
/// down for a loss, so that between the ends of the ladder wins and losses come out even.
pub fn next_rung(rung: u8, verdict: Verdict, earlier: &[u8]) -> u8 {
    let top = Level::RUNGS - 1;
    let rung = rung.min(top);
    match verdict {
        Verdict::Win => (rung + climb(rung, earlier)).min(top),
        Verdict::Draw => rung,
        Verdict::Loss => rung.saturating_sub(1),
    }
}

fn climb(rung: u8, earlier: &[u8]) -> u8 {
    let later = std::iter::once(&rung).chain(earlier.iter().rev());
    let wins_in_a_row =
        earlier.iter().rev().zip(later).take_while(|(before, after)| before < after).count();
    let has_won_all = wins_in_a_row == earlier.len();
    match wins_in_a_row {
        _ if earlier.len() >= PLACING_GAMES => 1,
        1.. if has_won_all && rung < STEEP_FROM => 3,
        _ if has_won_all => 2,
        // One early slip does not hold a strong player back.
        2.. if rung < STEEP_FROM => 2,
        _ => 1,
    }
}
