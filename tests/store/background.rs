//! A store whose thread does the locking and writing.

use std::sync::{Arc, Mutex, mpsc};
use std::thread::{self, ThreadId};
use std::time::Duration;
use std::{fs, io};

use owls_parlour::engine::games::GameId::{Flip, Four};
use owls_parlour::store::*;

use crate::faults::Failing;
use crate::helpers::*;

/// Storage that fails a test whose own thread locks or writes, and whose lock the test can hold.
#[derive(Clone)]
struct Watched {
    contents: MemoryBackend,
    window: ThreadId,
    lock: Arc<Mutex<()>>,
}

impl Watched {
    fn new() -> Self {
        let window = thread::current().id();
        Watched { contents: MemoryBackend::default(), window, lock: Arc::default() }
    }

    fn slow(&self) -> &MemoryBackend {
        assert_ne!(thread::current().id(), self.window);
        &self.contents
    }
}

impl Backend for Watched {
    fn read(&self, key: &str) -> Result<Option<String>, BackendError> {
        self.contents.read(key)
    }

    fn write(&self, key: &str, text: &str) -> Result<(), BackendError> {
        self.slow().write(key, text)
    }

    fn remove(&self, key: &str) -> Result<(), BackendError> {
        self.slow().remove(key)
    }

    fn keys(&self, folder: &str) -> Result<Vec<String>, BackendError> {
        self.contents.keys(folder)
    }

    fn lock(&self) -> Result<Lock, BackendError> {
        let lock = self.slow().lock();
        drop(self.lock.lock());
        lock
    }
}

fn in_background(backend: &(impl Backend + Clone + 'static)) -> Store {
    Store::open_in_background(Box::new(backend.clone()), || {})
}

#[test]
fn it_shows_each_change_at_once_whether_or_not_the_lock_is_held() {
    let disk = Watched::new();
    let (mut store, (_, mut plain)) = (in_background(&disk), fresh());
    for round in 0..6 {
        let held = (round % 2 == 1).then(|| disk.lock.lock().unwrap());
        for step in round * 20..round * 20 + 20 {
            let game = evening(step);
            store.save_game(&game);
            plain.save_game(&game);
            store.refresh();
            assert_eq!(store.next_extra_puzzle(Flip), plain.next_extra_puzzle(Flip));
            assert_told(&mut store, &[]);
            assert_eq!(view(&store), view(&plain));
            assert_eq!(store.game(game.id), plain.game(game.id));
            assert_eq!(store.counted(game.id), plain.counted(game.id));
        }
        drop(held);
    }
    store.finish();
    assert_eq!(view(&store), view(&plain));
    assert_eq!(open(&disk.contents).back_up(), plain.back_up());
}

#[test]
fn it_opens_while_the_lock_is_held_and_dropping_it_finishes_the_save() {
    let disk = Watched::new();
    open(&disk.contents).save_game(&win(1));
    let held = disk.lock.lock().unwrap();
    let mut store = in_background(&disk);
    assert!(four(&store).wins == 1 && !store.is_first_visit());
    store.save_game(&win(2));
    assert_eq!(four(&open(&disk.contents)).wins, 1);
    drop(held);
    drop(store);
    assert_eq!(four(&open(&disk.contents)).wins, 2);
}

#[test]
fn the_revision_changes_with_what_shows_and_not_otherwise() {
    let disk = Watched::new();
    let mut store = in_background(&disk);
    let first = store.revision();
    store.save_game(&after(3, &win(1)));
    let second = store.revision();
    store.refresh();
    store.finish();
    assert!(first != second && store.revision() == second);
    open(&disk.contents).save_game(&win(2));
    store.refresh();
    store.finish();
    assert!(store.revision() != second && four(&store).wins == 1);
}

#[test]
fn a_win_in_a_game_that_went_on_elsewhere_is_taken_back_once_the_thread_sees_that() {
    let disk = Watched::new();
    let mut store = in_background(&disk);
    store.save_game(&after(0, &win(1)));
    store.finish();
    open(&disk.contents).save_game(&SavedGame { id: 1, ..loss(2) });
    store.save_game(&win(1));
    store.finish();
    assert_eq!((store.is_copy(1), store.counted(1), four(&store).wins), (true, None, 0));
    assert_eq!(store.past_count(), 2);
}

#[test]
fn a_failed_save_wakes_the_window_and_is_tried_again_unasked() {
    let disk = Failing::default();
    disk.set_fault(Some((0, io::ErrorKind::StorageFull)));
    let (wake, woken) = mpsc::channel();
    let mut store = Store::open_in_background(Box::new(disk.clone()), move || _ = wake.send(()));
    let sleep = || woken.recv_timeout(Duration::from_secs(60)).unwrap();
    store.save_game(&win(1));
    while store.take_notices().is_empty() {
        sleep();
    }
    disk.set_fault(None);
    while four(&open(&disk)).wins == 0 {
        sleep();
    }
}

#[test]
fn damage_that_the_window_finds_is_mended_by_the_thread() {
    let disk = Watched::new();
    (0..6).for_each(|id| open(&disk.contents).save_game(&win(id)));
    for key in ["past/000002.ron", "index/01.ron"] {
        disk.contents.write(key, "oops").unwrap();
    }
    let mut store = in_background(&disk);
    assert_eq!(past_ids(&store), [5, 4, 3, 1, 0]);
    store.save_game(&win(1));
    store.finish();
    assert_told(&mut store, &["damaged"]);
    assert_eq!((four(&store).wins, disk.keys("damaged/").unwrap().len()), (6, 2));
}

#[test]
fn two_such_windows_on_one_folder_lose_nothing() {
    let folder = Folder::new("background");
    fs::create_dir_all(&folder.0).unwrap();
    let open = || Store::open_in_background(Box::new(DiskBackend::new(folder.0.clone())), || {});
    let mut stores = [open(), open()];
    for id in 0..30 {
        let store = &mut stores[id as usize % 2];
        store.save_game(&after(3, &win(id)));
        store.save_game(&win(id));
    }
    drop(stores);
    let store = folder.open();
    assert_eq!((four(&store).wins, past_ids(&store).len()), (30, 30));
    assert!(!store.has_unfinished(Four));
}
