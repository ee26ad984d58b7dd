//! Start-up and saves with ten past games and with ten thousand, on disk and in memory.
//!
//! Memory shows the store's own work; the rest of a save on disk is the wait for the disk.

#[path = "../tests/store/playouts.rs"]
mod playouts;

use std::path::PathBuf;
use std::{fmt, fs};

use divan::Bencher;
use owls_parlour::engine::games::GameId;
use owls_parlour::store::{Backend, DiskBackend, MemoryBackend, Store};
use playouts::{after, playout};

fn main() {
    divan::main();
}

struct Saves {
    games: u64,
    memory: MemoryBackend,
    folder: Option<PathBuf>,
}

impl Saves {
    /// So many past games, and one of each kind to continue.
    fn new(games: u64, on_disk: bool) -> Self {
        let memory = MemoryBackend::default();
        let mut store = Store::open(Box::new(memory.clone()));
        for (id, &game) in (0..games).zip(GameId::ALL.iter().cycle()) {
            store.save_game(&playout(game, id));
        }
        for (id, &game) in (games..).zip(GameId::ALL) {
            store.save_game(&after(6, &playout(game, id)));
        }
        let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("bench-{games}"));
        if on_disk {
            fs::remove_dir_all(&folder).ok();
            for (key, text) in memory.snapshot() {
                let path = folder.join(key);
                fs::create_dir_all(path.parent().unwrap()).unwrap();
                fs::write(path, text).unwrap();
            }
        }
        Saves { games, memory, folder: on_disk.then_some(folder) }
    }

    fn backend(&self) -> Box<dyn Backend> {
        match &self.folder {
            Some(folder) => Box::new(DiskBackend::new(folder.clone())),
            None => Box::new(self.memory.clone()),
        }
    }

    fn open(&self) -> Store {
        Store::open(self.backend())
    }
}

impl fmt::Display for Saves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", if self.folder.is_some() { "disk" } else { "memory" }, self.games)
    }
}

fn all_saves() -> &'static [Saves] {
    static SAVES: std::sync::LazyLock<[Saves; 4]> = std::sync::LazyLock::new(|| {
        [(10, false), (10_000, false), (10, true), (10_000, true)]
            .map(|(games, on_disk)| Saves::new(games, on_disk))
    });
    &*SAVES
}

// Divan runs these in order of name, so the one that adds games comes last.

#[divan::bench(args = all_saves())]
fn open(saves: &Saves) -> Store {
    saves.open()
}

#[divan::bench(args = all_saves())]
fn read_first_page_of_past_games(bencher: Bencher, saves: &Saves) {
    bencher
        .with_inputs(|| saves.open())
        .bench_local_refs(|store| (store.past_count(), store.past_games(0, 10)));
}

#[divan::bench(args = all_saves(), sample_count = 3)]
fn back_up(bencher: Bencher, saves: &Saves) {
    bencher.with_inputs(|| saves.open()).bench_local_refs(|store| store.back_up());
}

#[divan::bench(args = all_saves())]
fn save_a_move(bencher: Bencher, saves: &Saves) {
    save_moves(bencher, saves, saves.open());
}

/// Only the time on the window's thread.
#[divan::bench(args = all_saves())]
fn save_a_move_in_background(bencher: Bencher, saves: &Saves) {
    save_moves(bencher, saves, Store::open_in_background(saves.backend(), || {}));
}

fn save_moves(bencher: Bencher, saves: &Saves, mut store: Store) {
    let game = playout(GameId::Flip, saves.games);
    // From here on the game is this window's own, which it may take back.
    store.save_game(&after(40, &game));
    let mut plies = (20..40).cycle();
    bencher
        .with_inputs(|| after(plies.next().unwrap(), &game))
        .bench_local_refs(|game| store.save_game(game));
}

#[divan::bench(args = all_saves())]
fn save_a_result(bencher: Bencher, saves: &Saves) {
    let mut store = saves.open();
    let mut ids = 1_000_000..;
    bencher
        .with_inputs(|| playout(GameId::Flip, ids.next().unwrap()))
        .bench_local_refs(|game| store.save_game(game));
}
