//! Files that are damaged, edited or from a newer version.

use std::fs;

use owls_parlour::engine::games::GameId::{self, Four};
use owls_parlour::store::{Backend, MemoryBackend, Store};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::helpers::*;

/// Six wins, then a game saved after three moves and after four.
fn play(store: &mut Store) {
    (0..6).for_each(|id| store.save_game(&win(id)));
    store.save_game(&after(3, &win(9)));
    store.save_game(&after(4, &win(9)));
}

fn played() -> MemoryBackend {
    let (backend, mut store) = fresh();
    play(&mut store);
    backend
}

fn edit(backend: &MemoryBackend, key: &str, from: &str, to: &str) -> String {
    let text = &backend.snapshot()[key];
    assert!(text.contains(from), "{from} is not in {text}");
    let text = text.replace(from, to);
    backend.write(key, &text).unwrap();
    text
}

#[test]
fn a_damaged_save_is_set_aside_and_the_last_good_one_used() {
    let folder = Folder::new("damaged");
    play(&mut folder.open());
    let good = folder.read("save.ron");
    let nested = format!("(version: 2, data: (x: {}", "[".repeat(100_000));
    let damages: [&[u8]; 6] =
        [b"", &good[..good.len() / 2], &[0; 512], b"\xff\xfe\x80", b"()", nested.as_bytes()];
    for (number, damage) in (1..).zip(damages) {
        folder.write("save.ron", damage);
        let mut store = folder.open();
        assert_told(&mut store, &["restored"]);
        assert_eq!(store.unfinished(Four), Some(after(3, &win(9))));
        assert_eq!((four(&store).wins, store.past_count()), (6, 6));
        assert_told(&mut folder.open(), &[]);
        store.save_game(&after(4, &win(9)));
        for (number, damage) in (1..=number).zip(damages) {
            assert_eq!(folder.read(&format!("damaged/{number}-save.ron")), damage);
        }
    }
}

#[test]
fn a_save_cut_short_anywhere_is_noticed() {
    let backend = played();
    let good = &backend.snapshot()["save.ron"];
    for length in (0..good.len()).rev().step_by(7) {
        backend.write("save.ron", &good[..length]).unwrap();
        assert_told(&mut open(&backend), &["restored"]);
    }
}

#[test]
fn damage_during_a_visit_loses_nothing() {
    let backend = played();
    let mut store = open(&backend);
    let before = view(&store);
    backend.write("save.ron", "oops").unwrap();
    store.refresh();
    assert_told(&mut store, &["restored"]);
    assert_eq!(view(&open(&backend)), before);
}

#[test]
fn with_no_good_save_the_past_games_give_back_their_records() {
    let backend = played();
    for key in ["save.ron", "backup.ron"] {
        backend.write(key, key).unwrap();
    }
    let mut store = open(&backend);
    assert_told(&mut store, &["started-afresh"]);
    (10..14).for_each(|id| store.save_game(&win(id)));
    assert_eq!(past_ids(&store), [13, 12, 11, 10, 3, 2, 1, 0]);
    assert_eq!(four(&store).wins, 8);
    assert_eq!(backend.snapshot()["damaged/1-backup.ron"], "backup.ron");
}

#[test]
fn any_other_damaged_file_is_set_aside_and_costs_no_record() {
    for (key, games_left) in [("backup.ron", 6), ("index/01.ron", 6), ("past/000002.ron", 5)] {
        let backend = played();
        backend.write(key, "oops").unwrap();
        let mut store = open(&backend);
        store.save_game(&win(1));
        assert_eq!((past_ids(&store).len(), four(&store).wins), (games_left, 6));
        assert_told(&mut store, &["damaged"]);
        assert_eq!(backend.snapshot()[&format!("damaged/1-{}", key.replace('/', "-"))], "oops");
    }
}

#[test]
fn an_old_copy_of_the_save_overwrites_no_past_game() {
    let backend = played();
    let old = &backend.snapshot()["save.ron"];
    (10..16).for_each(|id| open(&backend).save_game(&win(id)));
    backend.write("save.ron", old).unwrap();
    (20..24).for_each(|id| open(&backend).save_game(&win(id)));
    let mut ids = past_ids(&open(&backend));
    ids.sort_unstable();
    assert_eq!(ids, [0, 1, 2, 3, 4, 5, 10, 11, 12, 13, 20, 21, 22, 23]);
}

#[test]
fn an_impossible_game_costs_only_itself() {
    let moves = format!("\"{}\"", after(4, &win(9)).history.played());
    for impossible in ["\"1111111\"", "\"f5\"", "\"12121213\"", "\"1212121\""] {
        let backend = played();
        let edited = edit(&backend, "save.ron", &moves, impossible);
        let mut store = open(&backend);
        assert_told(&mut store, &["impossible-game"]);
        assert_eq!(store.unfinished(Four), Some(after(3, &win(9))));
        assert_eq!((four(&store).wins, store.past_count()), (6, 6));
        assert_eq!(backend.snapshot()["damaged/1-save.ron"], edited);
    }
    let backend = played();
    edit(&backend, "past/000001.ron", "moves: \"", "moves: \"9");
    let mut store = open(&backend);
    assert_eq!(past_ids(&store), [5, 4, 3, 2, 0]);
    assert_told(&mut store, &["impossible-game"]);
}

#[test]
fn a_newer_save_is_left_untouched() {
    for newer in ["version: 3,", "version: 3, @ no longer RON", "version: 99999999999999999999999,"]
    {
        let backend = played();
        edit(&backend, "save.ron", "version: 2,", newer);
        let before = backend.snapshot();
        let mut store = open(&backend);
        (20..26).for_each(|id| store.save_game(&win(id)));
        assert_eq!(four(&store).wins, 6);
        assert_told(&mut store, &["newer"]);
        drop(store);
        assert_eq!(backend.snapshot(), before);
    }
}

#[test]
fn any_other_newer_file_is_left_untouched() {
    for key in ["backup.ron", "index/01.ron", "past/000002.ron"] {
        let backend = played();
        let newer = edit(&backend, key, "version: 2,", "version: 3,");
        let mut store = open(&backend);
        (60..66).for_each(|id| store.save_game(&win(id)));
        assert!(past_ids(&store).len() >= 11);
        assert_eq!(four(&open(&backend)).wins, 12);
        assert_eq!(backend.snapshot()[key], newer);
    }
}

#[test]
fn a_folder_in_place_of_the_save_is_set_aside() {
    let folder = Folder::new("folder");
    fs::create_dir_all(folder.0.join("save.ron")).unwrap();
    folder.open().save_game(&win(1));
    assert_eq!(four(&folder.open()).wins, 1);
    assert!(folder.0.join("damaged/1-save.ron").is_dir());
}

const NUMBERS: &[&str] =
    &["0", "1", "-1", "127", "-128", "4294967295", "9223372036854775807", "18446744073709551615"];
const SCRAPS: &[&str] = &["", "(", ")", "[", "\"", ",", "\\", "é", "\0", "/*", "7", "a1", "x", " "];

/// Swaps a number for an extreme one, which mostly leaves valid RON, or overwrites a few letters.
fn mutate(text: &str, place: Index, cut: usize, with: &str) -> String {
    let mut start = text.floor_char_boundary(place.index(text.len() + 1));
    let mut end = text.floor_char_boundary(start + cut);
    if NUMBERS.contains(&with) {
        let is_digit = |c: char| c.is_ascii_digit();
        start += text[start..].find(is_digit).unwrap_or(0);
        end = text.len() - text[start..].trim_start_matches(is_digit).len();
    }
    [&text[..start], with, &text[end..]].concat()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn mutated_files_never_panic_and_saving_goes_on(
        sample in select(&["version-1", "version-2"][..]),
        edits in prop::collection::vec(
            (
                select(&["save.ron", "save.ron", "save.ron", "backup.ron", "past/000000.ron", "index/01.ron"][..]),
                any::<Index>(),
                0..4usize,
                select([NUMBERS, SCRAPS].concat()),
            ),
            1..4,
        ),
    ) {
        let backend = crate::format::sample(sample);
        for (key, place, cut, with) in edits {
            backend.write(key, &mutate(&backend.snapshot()[key], place, cut, with)).unwrap();
        }
        let mut store = open(&backend);
        for mut game in store.past_games(0, usize::MAX) {
            game.history.undo();
            store.save_game(&game);
        }
        for &game in GameId::ALL {
            store.solve_daily(game, 20_000);
            prop_assert!(store.daily_streak(game, 20_001) > 0);
            store.save_game(&playout(game, 1000 + game as u64));
        }
        store.save_game(&after(4, &win(2000)));
        prop_assert!(store.settings().volume <= 100);
        let is_newer = store.take_notices().contains(&owls_parlour::text::tr("store.newer"));
        let kept = if is_newer { store } else { open(&backend) };
        prop_assert_eq!(kept.unfinished(Four).map(|it| it.history), Some(after(4, &win(2000)).history));
    }
}
