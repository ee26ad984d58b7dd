//! How settings are written down: the device's once, and each profile's own.
//!
//! Numbers are wide and names plain, so that an odd value is mended instead of spoiling the file.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::profile::is_default;
use super::settings::{GameSettings, Pace, Settings, TOP_RUNG, level_name, side_named};
use crate::engine::games::GameId;
use crate::engine::level::Level;

/// No screen has a longer side.
const LONGEST_SIDE: i64 = 16_384;

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Device {
    volume: i64,
    muted: bool,
    music: i64,
    language: Option<String>,
    high_contrast: bool,
    reduced_motion: bool,
    pace: String,
    hint_at_once: bool,
    read_aloud: bool,
    window: Option<(i64, i64)>,
}

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Own {
    text_size: i64,
    hat: Option<String>,
    games: BTreeMap<String, ForGame>,
}

#[derive(Serialize, Deserialize)]
#[serde(default)]
struct ForGame {
    level: String,
    rung: i64,
    side: String,
    hints: bool,
    two_players: bool,
    #[serde(skip_serializing_if = "is_default")]
    board: i64,
    #[serde(skip_serializing_if = "is_default")]
    random_opening: bool,
}

/// For `#[serde(with)]`: one part is written, and the other reads as its defaults.
macro_rules! part {
    ($name:ident, $written:ident) => {
        pub(super) mod $name {
            use super::*;

            pub fn serialize<S: Serializer>(settings: &Settings, to: S) -> Result<S::Ok, S::Error> {
                $written::new(settings).serialize(to)
            }

            pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Settings, D::Error> {
                Ok($written::deserialize(from)?.read())
            }
        }

        impl Default for $written {
            fn default() -> Self {
                $written::new(&Settings::default())
            }
        }
    };
}
part!(device, Device);
part!(own, Own);

impl Device {
    pub fn new(settings: &Settings) -> Device {
        Device {
            volume: settings.volume.into(),
            muted: settings.muted,
            music: settings.music.into(),
            language: settings.language.clone(),
            high_contrast: settings.high_contrast,
            reduced_motion: settings.reduced_motion,
            pace: settings.pace.id().into(),
            hint_at_once: settings.hint_at_once,
            read_aloud: settings.read_aloud,
            window: settings.window.map(|(width, height)| (width.into(), height.into())),
        }
    }

    pub fn read(self) -> Settings {
        let side = |pixels: i64| (pixels > 0).then(|| pixels.min(LONGEST_SIDE) as u32);
        Settings {
            volume: self.volume.clamp(0, 100) as u8,
            muted: self.muted,
            music: self.music.clamp(0, 100) as u8,
            language: self.language,
            high_contrast: self.high_contrast,
            reduced_motion: self.reduced_motion,
            pace: Pace::ALL.into_iter().find(|pace| pace.id() == self.pace).unwrap_or_default(),
            hint_at_once: self.hint_at_once,
            read_aloud: self.read_aloud,
            window: self.window.and_then(|(width, height)| side(width).zip(side(height))),
            ..Settings::default()
        }
    }
}

impl Own {
    pub fn new(settings: &Settings) -> Own {
        let games = (settings.games.iter())
            .map(|(&game, &it)| (game.id().into(), ForGame::new(level_name(game, it.level), it)));
        Own {
            text_size: settings.text_size.into(),
            hat: settings.hat.clone(),
            games: games.collect(),
        }
    }

    pub fn read(self) -> Settings {
        let games = GameId::ALL.iter().map(|&game| {
            (game, self.games.get(game.id()).map(|it| it.read(game)).unwrap_or_default())
        });
        let text_size = self.text_size.clamp(100, 200) as u16;
        Settings { text_size, games: games.collect(), hat: self.hat, ..Settings::default() }
    }
}

impl Default for ForGame {
    fn default() -> Self {
        ForGame::new(String::new(), GameSettings::default())
    }
}

impl ForGame {
    fn new(level: String, settings: GameSettings) -> Self {
        let GameSettings { rung, side, hints, two_players, board, random_opening, .. } = settings;
        let (rung, side, board) = (rung.into(), side.id().into(), board.into());
        ForGame { level, rung, side, hints, two_players, board, random_opening }
    }

    fn read(&self, game: GameId) -> GameSettings {
        let usual = GameSettings::default();
        GameSettings {
            level: Level::parse(game, &self.level).unwrap_or(usual.level),
            rung: self.rung.clamp(0, TOP_RUNG.into()) as u8,
            side: side_named(&self.side).unwrap_or(usual.side),
            hints: self.hints,
            two_players: self.two_players,
            board: self.board.try_into().unwrap_or(usual.board),
            random_opening: self.random_opening,
        }
    }
}
