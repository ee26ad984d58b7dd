//! The player's choices, and how they are written down.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::names::clean_name;
use crate::engine::game::Side;
use crate::engine::games::GameId;
use crate::engine::level::Level;

/// No screen has a longer side.
const LONGEST_SIDE: i64 = 16_384;
pub(super) const TOP_RUNG: u8 = Level::RUNGS - 1;

/// How long the computer's move takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Quick,
}

impl Pace {
    pub const ALL: [Pace; 3] = [Pace::Slow, Pace::Normal, Pace::Quick];

    pub fn id(self) -> &'static str {
        ["slow", "normal", "quick"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "WrittenSettings", into = "WrittenSettings")]
pub struct Settings {
    /// From 0 to 100.
    pub volume: u8,
    pub muted: bool,
    /// In percent, from 100 to 200.
    pub text_size: u16,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    pub pace: Pace,
    /// Whether a hint gives the move at once, with no nudge first.
    pub hint_at_once: bool,
    /// Whether the owl's lines are spoken.
    pub read_aloud: bool,
    /// The width and height that the desktop's window last had.
    pub window: Option<(u32, u32)>,
    /// The name of whoever is playing. Empty for none.
    pub player: String,
    pub players: Vec<String>,
    pub games: BTreeMap<GameId, GameSettings>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameSettings {
    /// Any `Adaptive` means "match me", at `rung`.
    pub level: Level,
    pub rung: u8,
    pub side: Side,
    pub hints: bool,
    pub two_players: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            volume: 70,
            muted: false,
            text_size: 100,
            high_contrast: false,
            reduced_motion: false,
            pace: Pace::Normal,
            hint_at_once: false,
            read_aloud: false,
            window: None,
            player: String::new(),
            players: Vec::new(),
            games: GameId::ALL.iter().map(|&game| (game, GameSettings::default())).collect(),
        }
    }
}

impl Default for GameSettings {
    fn default() -> Self {
        let (level, rung) = (Level::Middle, Level::FIRST_RUNG);
        GameSettings { level, rung, side: Side::First, hints: true, two_players: false }
    }
}

impl Settings {
    pub fn game(&self, game: GameId) -> GameSettings {
        self.games.get(&game).copied().unwrap_or_default()
    }

    pub fn game_mut(&mut self, game: GameId) -> &mut GameSettings {
        self.games.entry(game).or_default()
    }

    /// As they would come back from a save: within their ranges, with clean names.
    pub(super) fn tidied(self) -> Self {
        WrittenSettings::from(self).into()
    }

    /// Takes over just what differs between `before` and `after`, so that another window's other
    /// choices stand.
    pub(super) fn merge(&mut self, before: &Settings, after: &Settings) {
        macro_rules! take_changed {
            ($into:expr, $before:expr, $after:expr, $($field:ident),*) => {
                $(if $before.$field != $after.$field {
                    $into.$field.clone_from(&$after.$field);
                })*
            };
        }
        take_changed!(
            self,
            before,
            after,
            volume,
            muted,
            pace,
            player,
            hint_at_once,
            window,
            read_aloud
        );
        take_changed!(self, before, after, text_size, high_contrast, reduced_motion);
        self.players.retain(|name| after.players.contains(name) || !before.players.contains(name));
        for name in &after.players {
            if !before.players.contains(name) && !self.players.contains(name) {
                self.players.push(name.clone());
            }
        }
        for &game in GameId::ALL {
            let (into, before, after) = (self.game_mut(game), before.game(game), after.game(game));
            take_changed!(into, before, after, level, rung, side, hints, two_players);
        }
    }
}

/// The name of a level, with a rung beyond the ladder brought onto it.
pub(super) fn level_name(game: GameId, level: Level) -> String {
    match level {
        Level::Adaptive(rung) => Level::Adaptive(rung.min(TOP_RUNG)).full_id(game),
        fixed => fixed.full_id(game),
    }
}

pub(super) fn side_named(name: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|side| side.id() == name)
}

/// Wide numbers and plain names, so that an odd value is mended instead of spoiling the file.
#[derive(Serialize, Deserialize)]
#[serde(default)]
struct WrittenSettings {
    volume: i64,
    muted: bool,
    text_size: i64,
    high_contrast: bool,
    reduced_motion: bool,
    pace: String,
    hint_at_once: bool,
    read_aloud: bool,
    window: Option<(i64, i64)>,
    player: String,
    players: Vec<String>,
    games: BTreeMap<String, WrittenGameSettings>,
}

#[derive(Serialize, Deserialize)]
#[serde(default)]
struct WrittenGameSettings {
    level: String,
    rung: i64,
    side: String,
    hints: bool,
    two_players: bool,
}

impl Default for WrittenSettings {
    fn default() -> Self {
        Settings::default().into()
    }
}

impl Default for WrittenGameSettings {
    fn default() -> Self {
        Self::new(String::new(), GameSettings::default())
    }
}

impl WrittenGameSettings {
    fn new(level: String, settings: GameSettings) -> Self {
        let GameSettings { rung, side, hints, two_players, .. } = settings;
        WrittenGameSettings { level, rung: rung.into(), side: side.id().into(), hints, two_players }
    }

    fn read(&self, game: GameId) -> GameSettings {
        let usual = GameSettings::default();
        GameSettings {
            level: Level::parse(game, &self.level).unwrap_or(usual.level),
            rung: self.rung.clamp(0, TOP_RUNG.into()) as u8,
            side: side_named(&self.side).unwrap_or(usual.side),
            hints: self.hints,
            two_players: self.two_players,
        }
    }
}

impl From<Settings> for WrittenSettings {
    fn from(settings: Settings) -> Self {
        let games = settings.games.into_iter().map(|(game, choices)| {
            (game.id().into(), WrittenGameSettings::new(level_name(game, choices.level), choices))
        });
        WrittenSettings {
            volume: settings.volume.into(),
            muted: settings.muted,
            text_size: settings.text_size.into(),
            high_contrast: settings.high_contrast,
            reduced_motion: settings.reduced_motion,
            pace: settings.pace.id().into(),
            hint_at_once: settings.hint_at_once,
            read_aloud: settings.read_aloud,
            window: settings.window.map(|(width, height)| (width.into(), height.into())),
            player: settings.player,
            players: settings.players,
            games: games.collect(),
        }
    }
}

impl From<WrittenSettings> for Settings {
    fn from(written: WrittenSettings) -> Self {
        let mut players = Vec::new();
        for name in written.players.iter().map(|name| clean_name(name)) {
            if !name.is_empty() && !players.contains(&name) {
                players.push(name);
            }
        }
        let games = GameId::ALL.iter().map(|&game| {
            (game, written.games.get(game.id()).map(|it| it.read(game)).unwrap_or_default())
        });
        let side = |pixels: i64| (pixels > 0).then(|| pixels.min(LONGEST_SIDE) as u32);
        Settings {
            volume: written.volume.clamp(0, 100) as u8,
            muted: written.muted,
            text_size: written.text_size.clamp(100, 200) as u16,
            high_contrast: written.high_contrast,
            reduced_motion: written.reduced_motion,
            pace: Pace::ALL.into_iter().find(|pace| pace.id() == written.pace).unwrap_or_default(),
            hint_at_once: written.hint_at_once,
            read_aloud: written.read_aloud,
            window: written.window.and_then(|(width, height)| side(width).zip(side(height))),
            player: clean_name(&written.player),
            players,
            games: games.collect(),
        }
    }
}
