use owls_parlour::engine::game::Side;
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::level::Level;
use owls_parlour::store::{GameSettings, Pace, Settings, Store, clean_name};

use crate::helpers::*;

/// Nothing as it comes.
pub fn unusual() -> Settings {
    let choices = |level| GameSettings {
        level,
        rung: 9,
        side: Side::Second,
        hints: false,
        two_players: true,
        board: 2,
        random_opening: true,
    };
    let levels = [Level::High, Level::Low, Level::Adaptive(9)];
    Settings {
        volume: 35,
        muted: true,
        text_size: 150,
        high_contrast: true,
        reduced_motion: true,
        pace: Pace::Quick,
        hint_at_once: true,
        read_aloud: true,
        window: Some((900, 640)),
        music: 40,
        language: Some("ja".into()),
        hat: Some("crown".into()),
        games: GameId::ALL.iter().copied().zip(levels.map(choices)).collect(),
    }
}

#[test]
fn a_first_visit_has_the_defaults_and_writes_nothing() {
    let (backend, mut store) = fresh();
    assert_eq!((store.settings().volume, store.settings().text_size), (70, 100));
    assert_eq!(store.settings().game(GameId::Four).level, Level::Middle);
    assert_told(&mut store, &[]);
    assert!(backend.snapshot().is_empty());
}

#[test]
fn every_setting_comes_back() {
    let (backend, mut store) = fresh();
    store.change_settings(|settings| *settings = unusual());
    assert_eq!(open(&backend).settings(), &unusual());
    store.change_settings(|settings| *settings = Settings::default());
    assert_eq!(open(&backend).settings(), &Settings::default());
}

#[test]
fn a_change_is_brought_within_range() {
    let (_, mut store) = fresh();
    store.change_settings(|settings| {
        (settings.volume, settings.text_size) = (255, 0);
        settings.window = Some((0, 600));
        settings.game_mut(GameId::Flip).level = Level::Adaptive(200);
    });
    let settings = store.settings();
    assert_eq!((settings.volume, settings.text_size, settings.window), (100, 100, None));
    assert_eq!(settings.game(GameId::Flip).level, Level::Adaptive(Level::RUNGS - 1));
}

#[test]
fn names_are_cleaned() {
    for (name, clean) in [
        ("  Ann  ", "Ann"),
        ("\0 A\nn\u{202e}n\u{7f}", "Ann"),
        ("ééééééééééééé", "éééééééééééé"),
        ("Christopher Robin", "Christopher"),
        ("<b>{x}</b>", "<b>{x}</b>"),
    ] {
        assert_eq!(clean_name(name), clean);
        assert_eq!(clean_name(clean), clean);
    }
}

#[test]
fn the_store_can_be_a_resource_of_the_window() {
    let (_, store) = fresh();
    let volume = |store: &Store| store.settings().volume;
    assert_eq!(std::thread::scope(|scope| scope.spawn(|| volume(&store)).join().unwrap()), 70);
}

#[test]
fn a_visit_is_the_first_until_something_is_saved() {
    let (backend, mut store) = fresh();
    assert!(store.is_first_visit() && open(&backend).is_first_visit());
    store.change_settings(|settings| settings.reduced_motion = true);
    store.change_settings(|settings| settings.reduced_motion = false);
    assert!(!store.is_first_visit() && !open(&backend).is_first_visit());
}
