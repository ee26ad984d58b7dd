//! A game that is asked for by flags, or by a link's query.

use bevy::prelude::*;
use owls_parlour::engine::game::Side;
use owls_parlour::engine::games::{AnyPosition, GameId};
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::{Line, shorten};
use owls_parlour::text::{say, tr};

/// What stands in place of a level for a game between two people.
pub const TWO_PLAYERS: &str = "two-players";

/// The settings as they were given.
#[derive(Resource, Clone, Debug, Default)]
pub struct Launch {
    pub game: Option<String>,
    pub level: Option<String>,
    pub moves: Option<String>,
    pub seed: Option<String>,
    pub side: Option<String>,
    pub lang: Option<String>,
    /// The game that was on the table before a reload.
    pub saved: Option<u64>,
}

pub struct Wish {
    pub game: GameId,
    pub opponent: Option<Opponent>,
    pub line: Option<Line<AnyPosition>>,
    pub seed: Option<u64>,
    pub side: Option<Side>,
}

#[derive(Clone, Copy)]
pub enum Opponent {
    Level(Level),
    /// Plain `adaptive`: whichever rung the player has reached.
    OwnRung,
    Friend,
}

impl Launch {
    /// The game to open, if one is asked for, or what is wrong with the settings.
    pub fn read(&self) -> Result<Option<Wish>, String> {
        let Launch { game, level, moves, seed, side, .. } = self;
        let Some(game) = game else {
            let any = [level, moves, seed, side].iter().any(|setting| setting.is_some());
            return if any { Err(tr("launch.no-game")) } else { Ok(None) };
        };
        let game: GameId = shorten(game).parse()?;
        let read_opponent = |name: &str| match name.trim().to_ascii_lowercase().as_str() {
            TWO_PLAYERS => Ok(Opponent::Friend),
            // A seed asks for the very moves of the command line, which knows no player.
            "adaptive" if seed.is_none() => Ok(Opponent::OwnRung),
            _ => Level::parse(game, &shorten(name)).map(Opponent::Level),
        };
        Ok(Some(Wish {
            game,
            opponent: level.as_deref().map(read_opponent).transpose()?,
            line: moves.as_ref().map(|moves| Line::parse(game.start(), moves)).transpose()?,
            seed: seed.as_deref().map(read_seed).transpose()?,
            side: side.as_deref().map(read_side).transpose()?,
        }))
    }
}

fn read_seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| say("launch.seed", &[("seed", &shorten(text))]))
}

fn read_side(text: &str) -> Result<Side, String> {
    let side = Side::BOTH.into_iter().find(|side| side.id().eq_ignore_ascii_case(text.trim()));
    side.ok_or_else(|| say("launch.side", &[("side", &shorten(text))]))
}
