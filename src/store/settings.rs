//! The player's choices.

use std::collections::BTreeMap;

use super::written_settings::{Device, Own};
use crate::engine::game::Side;
use crate::engine::games::GameId;
use crate::engine::level::Level;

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

/// The text size, the hat and the games' are a profile's own. The others belong to the device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// From 0 to 100.
    pub volume: u8,
    pub muted: bool,
    /// From 0, which is off, to 100.
    pub music: u8,
    /// A language's tag. With none, the system's.
    pub language: Option<String>,
    pub hat: Option<String>,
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
    /// Which board is drawn. 0 is the usual one.
    pub board: u8,
    pub random_opening: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            volume: 70,
            muted: false,
            music: 0,
            language: None,
            hat: None,
            text_size: 100,
            high_contrast: false,
            reduced_motion: false,
            pace: Pace::Normal,
            hint_at_once: false,
            read_aloud: false,
            window: None,
            games: GameId::ALL.iter().map(|&game| (game, GameSettings::default())).collect(),
        }
    }
}

impl Default for GameSettings {
    fn default() -> Self {
        let (level, rung) = (Level::Middle, Level::FIRST_RUNG);
        GameSettings {
            level,
            rung,
            side: Side::First,
            hints: true,
            two_players: false,
            board: 0,
            random_opening: false,
        }
    }
}

impl Settings {
    pub fn game(&self, game: GameId) -> GameSettings {
        self.games.get(&game).copied().unwrap_or_default()
    }

    pub fn game_mut(&mut self, game: GameId) -> &mut GameSettings {
        self.games.entry(game).or_default()
    }

    pub(super) fn of(device: &Settings, own: &Settings) -> Settings {
        let Settings { text_size, hat, games, .. } = own.clone();
        Settings { text_size, hat, games, ..device.clone() }
    }

    /// The device's and the profile's, as they would come back from a save: within their ranges.
    pub(super) fn parts(&self) -> (Settings, Settings) {
        (Device::new(self).read(), Own::new(self).read())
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
        take_changed!(self, before, after, volume, muted, music, read_aloud, language, window);
        take_changed!(self, before, after, high_contrast, reduced_motion, pace, hint_at_once);
        take_changed!(self, before, after, text_size, hat);
        for &game in GameId::ALL {
            let (into, before, after) = (self.game_mut(game), before.game(game), after.game(game));
            take_changed!(into, before, after, level, rung, side, hints, two_players);
            take_changed!(into, before, after, board, random_opening);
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
