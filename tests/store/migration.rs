//! From format 1 to profiles. `version-1-family` was written by the last release with that format.

use std::fs;
use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering};

use owls_parlour::engine::games::GameId::{self, Flip, Four, Isolate};
use owls_parlour::engine::level::Level::{Adaptive, High, Middle};
use owls_parlour::store::*;

use crate::backups::restore;
use crate::format::{path, sample};
use crate::helpers::*;

fn family() -> MemoryBackend {
    sample("version-1-family")
}

#[test]
fn each_name_becomes_a_profile_with_its_own_games() {
    let mut store = open(&family());
    // Cy's name was forgotten, and Di never played.
    assert_eq!(names(&store), ["Ann", "Bo", "Di", "", "Cy"]);
    assert_eq!(store.profile().name, "Bo");
    assert_eq!(rows(&store), [("Ann".into(), 60, 2), ("Cy".into(), 30, 1), ("".into(), 20, 1)]);
    for (name, past, results, medals) in [
        ("Ann", vec![11, 6, 5, 4, 3], (3, 0), 4),
        ("Bo", vec![12, 8, 7], (1, 2), 1),
        ("Cy", vec![9], (0, 0), 1),
        ("Di", vec![], (0, 0), 0),
        ("", vec![10, 2, 1], (1, 1), 2),
    ] {
        be(&mut store, name);
        let found = (past_ids(&store), (four(&store).wins, four(&store).losses), store.medals());
        assert_eq!(found, (past, results, medals), "{name}");
        assert_eq!(store.has_unfinished(Flip), name == "Ann");
        let settings = store.settings();
        assert_eq!(
            (settings.text_size, settings.game(Four).rung, settings.game(Flip).rung),
            (125, 4, 3)
        );
        assert_eq!((settings.window, settings.read_aloud), (Some((900, 640)), true));
        assert!(store.lesson_done(Flip, "intro") && store.daily_solved(Isolate, 20_000));
        assert_eq!(store.next_extra_puzzle(Four), 2);
    }
    be(&mut store, "Ann");
    assert!(
        store.beaten(Four, Adaptive(4))
            && store.beaten(Isolate, High)
            && !store.beaten(Four, Adaptive(5))
    );
    assert_eq!(store.rung_history(Four), [3, 4]);
    let said = store.game(3).unwrap().comments;
    assert!(said[0].1.to_string().starts_with("The computer thought about it"));
    assert_told(&mut store, &[]);
}

#[test]
fn totals_whose_games_were_dropped_are_still_someones() {
    let total = |disk: &MemoryBackend, game: GameId| {
        let mut store = open(disk);
        let of = |profile: Profile| {
            store.switch_to(profile.id);
            [None, Some(Middle), Some(Adaptive(0))].map(|level| store.tally(game, level))
        };
        let tallies: Vec<_> = open(disk).profiles().into_iter().map(of).collect();
        let sum = |at: usize| {
            tallies
                .iter()
                .map(|it| it[at])
                .fold((0, 0), |sum, it| (sum.0 + it.wins, sum.1 + it.losses))
        };
        ([0, 1, 2].map(sum), tallies.iter().map(|it| it[0].best_streak).max().unwrap())
    };
    for dropped in 0..10 {
        let disk = family();
        (0..dropped).for_each(|number| disk.remove(&format!("past/{number:06}.ron")).unwrap());
        assert_eq!(total(&disk, Four), ([(5, 3), (3, 2), (2, 1)], 3), "{dropped}");
        assert_eq!(total(&disk, Isolate).0[0], (4, 0));
        assert_eq!(rows(&open(&disk)), rows(&open(&family())));
    }
}

/// It dies after so many changes to the storage. With `renames` it replaces a file as a folder does.
#[derive(Clone)]
struct Mortal {
    contents: MemoryBackend,
    left: Arc<AtomicI32>,
    renames: bool,
}

impl Mortal {
    fn live(&self) -> Result<(), BackendError> {
        let is_alive = self.left.fetch_sub(1, Ordering::Relaxed) > 0;
        is_alive.then_some(()).ok_or(BackendError::Other("killed".into()))
    }
}

impl Backend for Mortal {
    fn read(&self, key: &str) -> Result<Option<String>, BackendError> {
        self.contents.read(key)
    }

    fn write(&self, key: &str, text: &str) -> Result<(), BackendError> {
        self.live().and_then(|()| self.contents.write(key, text))
    }

    fn remove(&self, key: &str) -> Result<(), BackendError> {
        self.live().and_then(|()| self.contents.remove(key))
    }

    fn keys(&self, folder: &str) -> Result<Vec<String>, BackendError> {
        self.contents.keys(folder)
    }

    fn has_quota(&self) -> bool {
        self.contents.has_quota()
    }

    fn replace(&self, key: &str, text: &str, backup: &str) -> Result<(), BackendError> {
        if let Some(old) = self.read(key)? {
            self.write(backup, &old)?;
            if self.renames {
                self.contents.remove(key)?;
            }
        }
        self.write(key, text)
    }
}

#[test]
fn a_kill_after_any_write_loses_nothing_in_a_folder_or_a_nearly_full_browser() {
    for name in ["version-1", "version-1-family"] {
        let expected = views(&mut open(&sample(name)));
        let browsers = [0, 300, 2_000, 50_000].map(|free| (Some(free), false));
        for (free, renames) in browsers.into_iter().chain([(None, true)]) {
            for writes in 0.. {
                let (contents, left) = (sample(name), Arc::new(AtomicI32::new(writes)));
                contents.set_quota(free.map(|free| bytes(&contents) + free));
                drop(open(&Mortal { contents: contents.clone(), left: left.clone(), renames }));

                // An older release either finds its own format throughout, or a save to keep off.
                let files = contents.snapshot();
                let is_new = |text: &String| text.starts_with("(\n  version: 2,");
                assert!(!files.values().any(is_new) || is_new(&files["save.ron"]));

                assert_told(&mut open(&contents), &[]);
                let story = format!("{name}, {free:?} bytes free, killed after {writes}");
                assert_eq!(views(&mut open(&copy_of(&contents))), expected, "{story}");
                if left.load(Ordering::Relaxed) >= 0 {
                    assert!(
                        writes >= 2 && (is_new(&files["save.ron"]) || free < Some(2_000)),
                        "{story}"
                    );
                    break;
                }
            }
        }
    }
}

#[test]
fn a_real_folder_is_migrated_and_its_past_games_are_not_touched() {
    let (folder, old) = (Folder::new("migrated"), family().snapshot());
    let disk = || DiskBackend::new(folder.0.clone());
    old.iter().for_each(|(key, text)| disk().write(key, text).unwrap());
    drop(Store::open_in_background(Box::new(disk()), || {}));
    for (key, text) in &old {
        let now = String::from_utf8(folder.read(key)).unwrap();
        match key.as_str() {
            "save.ron" => assert!(now.contains("version: 2")),
            "backup.ron" => assert_eq!(now, old["save.ron"]),
            _ => assert_eq!(&now, text),
        }
    }
    assert_eq!(views(&mut folder.open()), views(&mut open(&family())));
}

#[test]
fn a_backup_of_format_1_opens_as_its_folder_does_and_adds_nothing_to_it() {
    let file = fs::read_to_string(path("version-1-family").join(BACKUP_FILE)).unwrap();
    let mut migrated = open(&family());
    let (_, mut new) = fresh();
    assert_eq!(restore(&mut new, &file).games, 13);
    assert_eq!(new.profile().name, "Bo");
    new.change_settings(|settings| settings.window = Some((900, 640)));
    assert_eq!(views(&mut new), views(&mut migrated));

    let ann = be(&mut migrated, "Ann");
    migrated.edit_profile(ann, "Annie", "pig").unwrap();
    let before = views(&mut migrated);
    assert_eq!(restore(&mut migrated, &file).games, 0);
    assert_eq!(views(&mut migrated), before);
}

#[test]
fn a_tab_that_waits_its_turn_writes_nothing_and_is_told_nothing() {
    #[derive(Clone)]
    struct Tab(MemoryBackend, Arc<AtomicI32>);
    impl Backend for Tab {
        fn read(&self, key: &str) -> Result<Option<String>, BackendError> {
            self.0.read(key)
        }
        fn write(&self, key: &str, text: &str) -> Result<(), BackendError> {
            self.0.write(key, text)
        }
        fn remove(&self, key: &str) -> Result<(), BackendError> {
            self.0.remove(key)
        }
        fn keys(&self, folder: &str) -> Result<Vec<String>, BackendError> {
            self.0.keys(folder)
        }
        fn lock(&self) -> Result<Lock, BackendError> {
            if self.1.load(Ordering::Relaxed) == 0 {
                Err(BackendError::Waiting)
            } else {
                Ok(Box::new(()))
            }
        }
    }
    let tab = Tab(family(), Arc::default());
    let mut store = open(&tab);
    store.save_game(&win(50));
    assert_told(&mut store, &[]);
    assert_eq!(tab.0.snapshot(), family().snapshot());
    tab.1.store(1, Ordering::Relaxed);
    store.refresh();
    assert_eq!((four(&open(&tab.0)).wins, past_ids(&open(&tab.0))), (2, vec![50, 12, 8, 7]));
}
