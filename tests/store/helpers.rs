use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{fs, process};

use owls_parlour::engine::game::{Game, Side, Verdict};
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::history::{History, Seats};
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::store::*;
use owls_parlour::text;

pub use crate::playouts::{after, playout};

/// A full board with no line of four.
const DRAWN_FOUR: &str = "121212343434565656212121434343656565777777";

/// A folder that is removed afterwards.
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn new(name: &str) -> Self {
        let name = format!("store-{name}-{}", process::id());
        let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::remove_dir_all(&path).ok();
        Folder(path)
    }

    pub fn open(&self) -> Store {
        Store::open(Box::new(DiskBackend::new(self.0.clone())))
    }

    pub fn read(&self, key: &str) -> Vec<u8> {
        fs::read(self.0.join(key)).unwrap()
    }

    pub fn write(&self, key: &str, bytes: &[u8]) {
        fs::write(self.0.join(key), bytes).unwrap();
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.0).ok();
    }
}

pub fn open(backend: &(impl Backend + Clone + 'static)) -> Store {
    Store::open(Box::new(backend.clone()))
}

pub fn fresh() -> (MemoryBackend, Store) {
    let backend = MemoryBackend::default();
    let store = open(&backend);
    (backend, store)
}

/// A finished game with this result for the player. A draw is only to be had in Connect Four.
pub fn ended(game: GameId, id: u64, level: Level, verdict: Verdict) -> SavedGame {
    let mut saved = playout(game, id);
    if verdict == Verdict::Draw {
        let line = Line::parse(game.start(), DRAWN_FOUR).unwrap();
        saved.history = History::new(line, saved.history.seats, id);
    }
    let outcome = saved.history.position().outcome().unwrap();
    let player = Side::BOTH.into_iter().find(|&side| outcome.verdict(side) == verdict).unwrap();
    saved.history.seats = Seats::Computer { player, level };
    saved
}

pub fn win(id: u64) -> SavedGame {
    ended(GameId::Four, id, Level::Middle, Verdict::Win)
}

pub fn loss(id: u64) -> SavedGame {
    ended(GameId::Four, id, Level::Middle, Verdict::Loss)
}

pub fn undone(game: &SavedGame) -> SavedGame {
    let mut game = game.clone();
    assert!(game.history.undo());
    game
}

pub fn names(store: &Store) -> Vec<String> {
    store.profiles().into_iter().map(|profile| profile.name).collect()
}

/// Switches to the profile with this name, which is added if need be.
pub fn be(store: &mut Store, name: &str) -> ProfileId {
    let known = store.profiles().into_iter().find(|profile| profile.name == name);
    let id = known.map_or_else(|| store.add_profile(name, "dog").unwrap(), |profile| profile.id);
    store.switch_to(id);
    id
}

pub fn rows(store: &Store) -> Vec<(String, u32, u32)> {
    store.leaderboard().into_iter().map(|row| (row.name, row.points, row.wins)).collect()
}

pub fn four(store: &Store) -> Tally {
    store.tally(GameId::Four, None)
}

pub fn past_ids(store: &Store) -> Vec<u64> {
    let ids: Vec<_> = store.past_games(0, usize::MAX).iter().map(|game| game.id).collect();
    assert_eq!(ids.len(), store.past_count());
    ids
}

#[track_caller]
pub fn assert_told(store: &mut Store, keys: &[&str]) {
    let texts: Vec<_> = keys.iter().map(|key| text::tr(&format!("store.{key}"))).collect();
    assert_eq!(store.take_notices(), texts);
}

/// What a player can see of the games and records, for comparing two stores.
#[derive(Debug, PartialEq)]
pub struct View {
    settings: Settings,
    games: Vec<(Option<SavedGame>, Tally)>,
    pub leaderboard: Vec<(String, u32, u32)>,
    school: String,
    past_count: usize,
    latest: Vec<SavedGame>,
}

pub fn view(store: &Store) -> View {
    let of_game = |&game: &GameId| (store.unfinished(game), store.tally(game, None));
    let school = |&game: &GameId| {
        let puzzles = (store.rating(game), store.puzzles_solved(game), store.visited(game));
        (puzzles, store.rung_history(game), store.open_mistakes(game), store.missed_ideas(game))
    };
    View {
        settings: store.settings().clone(),
        games: GameId::ALL.iter().map(of_game).collect(),
        leaderboard: rows(store),
        school: format!(
            "{:?}",
            (store.medals(), store.best_visit(), Vec::from_iter(GameId::ALL.iter().map(school)))
        ),
        latest: store.past_games(0, 8),
        past_count: store.past_count(),
    }
}

/// Each profile's view with all its games, by name and animal. It ends on the profile that it began on.
pub fn views(store: &mut Store) -> BTreeMap<(String, String), (View, Vec<SavedGame>)> {
    let own = store.profile().id;
    let views = store.profiles().into_iter().map(|Profile { id, name, animal }| {
        store.switch_to(id);
        ((name, animal), (view(store), store.past_games(0, usize::MAX)))
    });
    let views = views.collect();
    store.switch_to(own);
    views
}

pub fn copy_of(backend: &MemoryBackend) -> MemoryBackend {
    let copy = MemoryBackend::default();
    backend.snapshot().iter().for_each(|(key, text)| copy.write(key, text).unwrap());
    copy
}

pub fn bytes(backend: &MemoryBackend) -> usize {
    backend.snapshot().values().map(String::len).sum()
}

/// Save number `step` of an endless evening: games are begun, finished, undone and abandoned.
pub fn evening(step: u64) -> SavedGame {
    let id = step / 3;
    let mut game = playout(GameId::ALL[id as usize % GameId::ALL.len()], id);
    game.history.seats = Seats::Computer { player: Side::First, level: Level::Adaptive(5) };
    match step % 3 {
        0 => after(4, &game),
        2 if id.is_multiple_of(2) && game.history.can_undo() => undone(&game),
        _ => game,
    }
}
