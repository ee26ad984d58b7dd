//! Going straight to a board, from flags or from a link's query.

use bevy::prelude::*;
use owls_parlour::engine::game::Side;
use owls_parlour::engine::games::{AnyPosition, GameId};
use owls_parlour::engine::import::shorten;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::text::{say, tr};

use crate::host::Host;
use crate::pages::Notices;
use crate::saves::Saves;
use crate::table::{Table, Terms};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, open);
}

/// The settings as they were given.
#[derive(Resource, Clone, Debug, Default)]
pub struct Launch {
    pub game: Option<String>,
    pub level: Option<String>,
    pub moves: Option<String>,
    pub seed: Option<String>,
    pub side: Option<String>,
}

pub struct Wish {
    game: GameId,
    level: Option<Level>,
    line: Option<Line<AnyPosition>>,
    seed: Option<u64>,
    side: Option<Side>,
}

impl Launch {
    /// The game to open, if one is asked for, or what is wrong with the settings.
    pub fn read(&self) -> Result<Option<Wish>, String> {
        let Launch { game, level, moves, seed, side } = self;
        let Some(game) = game else {
            let any = [level, moves, seed, side].iter().any(|setting| setting.is_some());
            return if any { Err(tr("launch.no-game")) } else { Ok(None) };
        };
        let game: GameId = shorten(game).parse()?;
        Ok(Some(Wish {
            game,
            level: level.as_ref().map(|name| Level::parse(game, &shorten(name))).transpose()?,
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

fn open(
    mut commands: Commands,
    launch: Res<Launch>,
    saves: Res<Saves>,
    host: Res<Host>,
    mut notices: ResMut<Notices>,
) {
    match launch.read() {
        Ok(Some(wish)) => commands.insert_resource(table_for(wish, &saves, &host)),
        Ok(None) => {}
        Err(cause) => notices.give(say("launch.refused", &[("cause", &cause)])),
    }
}

fn table_for(wish: Wish, saves: &Saves, host: &Host) -> Table {
    if let (None, Some(unfinished)) = (&wish.line, saves.unfinished(wish.game)) {
        return Table::resume(unfinished, saves);
    }
    let mut choices = saves.settings().game(wish.game);
    choices.side = wish.side.unwrap_or(Side::First);
    choices.two_players = false;
    if let Some(level) = wish.level {
        choices.level = level;
    }
    // Plain `adaptive` means the player's own rung, and `adaptive-7` means that one.
    if let Some(Level::Adaptive(rung)) = wish.level
        && (rung != Level::FIRST_RUNG || wish.seed.is_some())
    {
        choices.rung = rung;
    }
    let line = wish.line.unwrap_or_else(|| Line::new(wish.game.start()));
    Table::start(line, Terms { seed: wish.seed, ..Terms::chosen(choices) }, saves, host)
}
