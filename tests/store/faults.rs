//! Disks that are full or read-only, and a browser's storage that fills.

use std::sync::{Arc, Mutex};
use std::{fs, io};

use owls_parlour::engine::games::GameId::Four;
use owls_parlour::store::{Backend, BackendError, DiskBackend, MemoryBackend, Store};

use crate::helpers::*;

/// A disk whose writes begin to fail.
#[derive(Clone, Default)]
pub struct Failing {
    contents: MemoryBackend,
    /// How many more writes work, and the error after that.
    fault: Arc<Mutex<Option<(u32, io::ErrorKind)>>>,
}

impl Failing {
    pub fn set_fault(&self, fault: Option<(u32, io::ErrorKind)>) {
        *self.fault.lock().unwrap() = fault;
    }

    fn attempt(&self) -> Result<(), BackendError> {
        match &mut *self.fault.lock().unwrap() {
            Some((0, kind)) => return Err(io::Error::from(*kind).into()),
            Some((left, _)) => *left -= 1,
            None => {}
        }
        Ok(())
    }
}

impl Backend for Failing {
    fn read(&self, key: &str) -> Result<Option<String>, BackendError> {
        self.contents.read(key)
    }

    fn write(&self, key: &str, text: &str) -> Result<(), BackendError> {
        self.attempt().and_then(|()| self.contents.write(key, text))
    }

    fn remove(&self, key: &str) -> Result<(), BackendError> {
        self.contents.remove(key)
    }

    fn keys(&self, folder: &str) -> Result<Vec<String>, BackendError> {
        self.contents.keys(folder)
    }
}

#[test]
fn on_a_full_or_read_only_disk_play_goes_on_and_the_player_is_told_once() {
    use io::ErrorKind::{ReadOnlyFilesystem, StorageFull};
    for (kind, cause) in [(StorageFull, "no room"), (ReadOnlyFilesystem, "read-only")] {
        let disk = Failing::default();
        let (mut store, (_, mut unharmed)) = (open(&disk), fresh());
        let mut play = |store: &mut Store, step| {
            store.save_game(&evening(step));
            unharmed.save_game(&evening(step));
            assert_eq!(view(store), view(&unharmed));
            store.take_notices()
        };
        assert_eq!((0..20).flat_map(|step| play(&mut store, step)).count(), 0);

        disk.set_fault(Some((0, kind)));
        let before = disk.contents.snapshot();
        let notices: Vec<_> = (20..40).flat_map(|step| play(&mut store, step)).collect();
        assert!(matches!(&notices[..], [only] if only.contains(cause)), "{notices:?}");
        assert_eq!(disk.contents.snapshot(), before);

        disk.set_fault(None);
        play(&mut store, 40);
        assert_eq!(view(&open(&disk)), view(&store));
    }
}

#[test]
fn unsaved_changes_are_later_merged_with_another_windows() {
    let disk = Failing::default();
    let mut store = open(&disk);
    disk.set_fault(Some((0, io::ErrorKind::StorageFull)));
    (0..5).for_each(|id| store.save_game(&win(id)));
    store.change_settings(|settings| settings.volume = 5);

    disk.set_fault(None);
    let mut other = open(&disk);
    (5..10).for_each(|id| other.save_game(&loss(id)));
    other.change_settings(|settings| settings.muted = true);
    store.refresh();
    let store = open(&disk);
    assert_eq!((four(&store).wins, four(&store).losses), (5, 5));
    assert_eq!(past_ids(&store), [4, 3, 2, 1, 0, 9, 8, 7, 6, 5]);
    assert_eq!((store.settings().volume, store.settings().muted), (5, true));
}

#[test]
fn stopping_between_any_two_writes_loses_and_doubles_nothing() {
    let (_, mut unharmed) = fresh();
    let mut views = vec![view(&unharmed)];
    views.extend((0..24).map(|step| {
        unharmed.save_game(&evening(step));
        view(&unharmed)
    }));
    for writes in 0.. {
        let disk = Failing::default();
        disk.set_fault(Some((writes, io::ErrorKind::Other)));
        let mut store = open(&disk);
        let Some(failed) = (0..24).find(|&step| {
            store.save_game(&evening(step));
            !store.take_notices().is_empty()
        }) else {
            return assert!(writes > 24);
        };
        drop(store);
        let mut store = open(&disk.contents);
        assert_eq!(view(&store), views[failed as usize]);
        (failed..24).for_each(|step| store.save_game(&evening(step)));
        assert_eq!(view(&store), views[24]);
    }
}

#[test]
fn a_data_folder_that_cannot_be_made_does_not_stop_play() {
    let folder = Folder::new("blocked");
    fs::create_dir_all(&folder.0).unwrap();
    folder.write("file", b"mine");
    let mut store = Store::open(Box::new(DiskBackend::new(folder.0.join("file"))));
    (0..5).for_each(|id| store.save_game(&win(id)));
    assert_eq!((four(&store).wins, store.past_count()), (5, 5));
    assert_eq!(store.take_notices().len(), 1);
    assert_eq!(folder.read("file"), b"mine");
}

#[test]
fn when_a_browsers_storage_fills_only_the_oldest_past_games_go() {
    // The smaller quota has room for the save alone.
    for (quota, at_least) in [(60_000, 20), (4_000, 2)] {
        let (backend, mut store) = fresh();
        backend.set_quota(Some(quota));
        for id in 0..150 {
            store.save_game(&after(4, &win(id)));
            assert_eq!(
                open(&backend).unfinished(Four).unwrap().history,
                after(4, &win(id)).history
            );
            store.save_game(&win(id));
            store.save_game(&win(id));
        }
        store.change_settings(|settings| settings.volume = 5);
        assert_told(&mut store, &["dropped-old-games"]);
        let store = open(&backend);
        assert_eq!((four(&store).wins, store.settings().volume), (150, 5));
        let kept = past_ids(&store);
        assert!(kept.len() >= at_least, "{kept:?}");
        assert_eq!(kept, Vec::from_iter((0..150).rev().take(kept.len())));
    }
}

#[test]
fn a_damaged_save_in_full_storage_is_still_set_aside() {
    let (backend, mut store) = fresh();
    (0..20).for_each(|id| store.save_game(&win(id)));
    let damaged = backend.snapshot()["save.ron"].replace('(', "<");
    backend.write("save.ron", &damaged).unwrap();
    backend.set_quota(Some(backend.snapshot().values().map(String::len).sum()));
    open(&backend).save_game(&win(20));
    assert_eq!(backend.snapshot()["damaged/1-save.ron"], damaged);
    assert_eq!(four(&open(&backend)).wins, 20);
}

#[test]
#[cfg(windows)]
fn a_save_waits_for_a_scanner_to_let_go_of_the_file() {
    use std::os::windows::fs::OpenOptionsExt;
    const ONLY_OTHER_READERS: u32 = 1;
    let folder = Folder::new("scanned");
    let mut store = folder.open();
    store.save_game(&win(1));
    let path = folder.0.join("save.ron");
    let held = fs::File::options().read(true).share_mode(ONLY_OTHER_READERS).open(&path).unwrap();
    assert!(fs::rename(&path, folder.0.join("moved")).is_err());
    std::thread::spawn(move || {
        std::thread::sleep(std::time::Duration::from_millis(100));
        drop(held);
    });
    store.save_game(&win(2));
    assert_told(&mut store, &[]);
    assert_eq!(four(&folder.open()).wins, 2);
}
