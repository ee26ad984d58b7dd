//! How strongly the computer plays.

use serde::{Deserialize, Serialize};

use super::games::GameId;
use crate::text;

/// A level. Each game has its own names for the three fixed ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Level {
    Low,
    Middle,
    High,
    /// A rung below [`Level::RUNGS`] on the ladder that follows the player's results.
    Adaptive(u8),
}

impl Level {
    pub const FIXED: [Level; 3] = [Level::Low, Level::Middle, Level::High];
    pub const RUNGS: u8 = 12;
    /// Where a new player starts.
    pub const FIRST_RUNG: u8 = 0;
    /// What plain `adaptive` means in scripts and links.
    const PLAIN_RUNG: u8 = 3;

    /// 0, 1 or 2: which fixed level this is, or which third of the ladder it is in.
    pub fn third(self) -> usize {
        match self {
            Level::Low => 0,
            Level::Middle => 1,
            Level::High => 2,
            Level::Adaptive(rung) => usize::from(rung.min(Level::RUNGS - 1) * 3 / Level::RUNGS),
        }
    }

    /// The name without the rung.
    pub fn id(self, game: GameId) -> &'static str {
        let [low, middle, high] = game.level_names();
        match self {
            Level::Low => low,
            Level::Middle => middle,
            Level::High => high,
            Level::Adaptive(_) => "adaptive",
        }
    }

    /// The name that [`Level::parse`] turns back into this level.
    pub fn full_id(self, game: GameId) -> String {
        match self {
            Level::Adaptive(rung) => format!("adaptive-{}", u32::from(rung) + 1),
            fixed => fixed.id(game).to_owned(),
        }
    }

    /// Reads a level's name in any case: one of the game's three, `adaptive` or `adaptive-N`.
    pub fn parse(game: GameId, name: &str) -> Result<Level, String> {
        let lower = name.trim().to_ascii_lowercase();
        let named = Level::FIXED.into_iter().chain([Level::Adaptive(Level::PLAIN_RUNG)]);
        let mut rungs = (0..Level::RUNGS).map(Level::Adaptive);
        let found = named.clone().find(|level| level.id(game) == lower);
        found.or_else(|| rungs.find(|level| level.full_id(game) == lower)).ok_or_else(|| {
            let known: Vec<_> = named.map(|level| level.id(game)).collect();
            let known = known.join(", ");
            text::say("error.level", &[("game", &game.title()), ("name", &name), ("known", &known)])
        })
    }
}
