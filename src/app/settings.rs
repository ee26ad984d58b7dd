//! Changes to the settings and to the list of players.

use bevy::prelude::*;
use owls_parlour::store::{LONGEST_NAME, Settings, clean_name};

use crate::Step;
use crate::action::{Action, Change};
use crate::pages::{Navigate, Page, Pages};
use crate::saves::Saves;

const VOLUME_STEP: i8 = 10;
const TEXT_SIZE_STEP: i16 = 25;

pub fn plugin(app: &mut App) {
    app.init_resource::<TypedName>();
    app.add_systems(Update, apply.in_set(Step::Turn).after(Navigate));
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct TypedName(String);

fn apply(
    mut actions: MessageReader<Action>,
    mut saves: ResMut<Saves>,
    mut name: ResMut<TypedName>,
    mut pages: ResMut<Pages>,
) {
    for &action in actions.read() {
        match action {
            Action::Open(Page::Name) => name.clear(),
            Action::Set(Change::Letter(letter)) => add_letter(&mut name, letter),
            Action::Set(Change::Erase) => _ = name.pop(),
            Action::Set(change) => {
                saves.change_settings(|settings| adjust(settings, change, &name));
                if change == Change::KeepName {
                    pages.pop_if(|page| *page == Page::Name);
                }
            }
            _ => {}
        }
    }
}

/// A word starts with a capital, so that the keyboard on the screen needs no shift key.
fn add_letter(name: &mut String, letter: char) {
    if name.chars().count() >= LONGEST_NAME {
        return;
    }
    if name.is_empty() || name.ends_with(' ') {
        name.extend(letter.to_uppercase().filter(|letter| !letter.is_whitespace()));
    } else {
        name.push(letter);
    }
}

fn adjust(settings: &mut Settings, change: Change, typed_name: &str) {
    match change {
        Change::Level(game, level) => {
            let choices = settings.game_mut(game);
            (choices.level, choices.two_players) = (level, false);
        }
        Change::Side(game, side) => settings.game_mut(game).side = side,
        Change::TwoPlayers(game) => settings.game_mut(game).two_players = true,
        Change::ToggleHints(game) => settings.game_mut(game).hints ^= true,
        Change::Volume(steps) => {
            settings.volume = settings.volume.saturating_add_signed(steps * VOLUME_STEP);
        }
        Change::ToggleMute => settings.muted ^= true,
        Change::TextSize(steps) => {
            let more = i16::from(steps) * TEXT_SIZE_STEP;
            settings.text_size = settings.text_size.saturating_add_signed(more);
        }
        Change::ToggleContrast => settings.high_contrast ^= true,
        Change::ToggleMotion => settings.reduced_motion ^= true,
        Change::Pace(pace) => settings.pace = pace,
        Change::Player(index) => {
            let name = index.and_then(|index| settings.players.get(index));
            settings.player = name.cloned().unwrap_or_default();
        }
        Change::ForgetPlayer(index) if index < settings.players.len() => {
            if settings.players.remove(index) == settings.player {
                settings.player.clear();
            }
        }
        Change::KeepName => {
            settings.player = clean_name(typed_name);
            settings.players.push(settings.player.clone());
        }
        Change::ForgetPlayer(_) | Change::Letter(_) | Change::Erase => {}
    }
}
