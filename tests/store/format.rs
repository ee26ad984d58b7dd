//! Every release must open the `version-*` folders. Never change those files: add a folder for a new version.

use std::path::{Path, PathBuf};

use owls_parlour::engine::game::{Side, Verdict};
use owls_parlour::engine::games::GameId::{Flip, Four, Isolate};
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::level::Level;
use owls_parlour::store::*;

use crate::helpers::*;
use crate::settings::unusual;

pub fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/store").join(name)
}

/// A copy of a sample in memory.
pub fn sample(name: &str) -> MemoryBackend {
    let disk = DiskBackend::new(path(name));
    let folders =
        ["past/", "index/", "reviews/", "lines/"].map(|folder| disk.keys(folder).unwrap());
    let copy = MemoryBackend::default();
    for key in folders.into_iter().flatten().chain(["save.ron".into(), "backup.ron".into()]) {
        copy.write(&key, &disk.read(&key).unwrap().unwrap()).unwrap();
    }
    copy
}

#[test]
fn version_1_opens_with_its_settings_and_records() {
    let mut store = open(&sample("version-1"));
    let mut expected =
        Settings { hint_at_once: false, read_aloud: false, window: None, ..unusual() };
    (expected.music, expected.language, expected.hat) = (0, None, None);
    expected.games.values_mut().for_each(|it| (it.board, it.random_opening) = (0, false));
    assert_eq!(store.settings(), &expected);
    assert_eq!(
        (names(&store), store.profile().name),
        (vec!["Zoë".into(), "Bo".into()], "Zoë".into())
    );
    let one_win = Tally { wins: 1, streak: 1, best_streak: 1, ..Tally::default() };
    assert_eq!(store.tally(Flip, Some(Level::Low)), one_win);
    assert_eq!(store.tally(Isolate, Some(Level::High)), Tally { wins_with_help: 1, ..one_win });
    assert_eq!(four(&store), Tally { losses: 1, draws: 1, ..Tally::default() });
    assert_eq!(rows(&store), [("Zoë".into(), 30, 1)]);
    assert_eq!((store.best_visit(), store.daily_streak(Four, 20_813)), (3, 3));
    assert!(store.visited(Flip) && store.lesson_done(Flip, "intro"));
    assert_told(&mut store, &[]);
}

#[test]
fn version_1_opens_with_its_games() {
    let mut store = open(&sample("version-1"));
    let flip = store.unfinished(Flip).unwrap();
    assert_eq!(flip.history.seats, Seats::Computer { player: Side::Second, level: Level::High });
    assert_eq!(flip.history.whole_line().to_string(), "d3c3f5f4g3");
    assert_eq!((flip.history.ply(), flip.history.seed, flip.history.helped), (3, 7, true));
    assert_eq!(
        (flip.player.as_str(), flip.started, flip.comments.len()),
        ("Zoë", 1_800_000_000, 1)
    );
    let pasted = store.unfinished(Isolate).unwrap();
    assert_eq!((pasted.id, pasted.counts), (u64::MAX, false));

    let past = store.past_games(0, 9);
    let results: Vec<_> = past.iter().map(|game| (game.id, game.history.verdict())).collect();
    let [loss, draw, win] = [Verdict::Loss, Verdict::Draw, Verdict::Win].map(Some);
    assert_eq!(results, [(6, loss), (5, win), (4, None), (3, draw), (1, win)]);

    // Its results are known to be counted, and can still be withdrawn.
    past.iter().for_each(|game| store.save_game(game));
    assert_eq!(store.tally(Isolate, None).wins, 1);
    store.save_game(&undone(&past[0]));
    assert_eq!((four(&store).losses, store.settings().game(Four).rung), (0, 10));
    assert_told(&mut store, &[]);
}

#[test]
fn unknown_and_missing_fields_and_odd_values_are_tolerated() {
    let backend = MemoryBackend::default();
    let text = r#"(
        version: 1,
        motto: Some(Hoot(times: 2)),
        data: (
            settings: (
                volume: 900, text_size: -4, pace: "brisk", player: " Bo\n", colour: (1, 2.5),
                games: {"chess": (), "four": (level: "hard", rung: 77, side: "third")},
            ),
            unfinished: [(game: "four", moves: "4453", clock: [3], comments: [(99, "Too late.")])],
        ),
    )"#;
    backend.write("save.ron", &format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
    let mut store = open(&backend);
    assert_told(&mut store, &[]);
    let mut expected = Settings { volume: 100, ..Settings::default() };
    expected.game_mut(Four).rung = Level::RUNGS - 1;
    assert_eq!(store.settings(), &expected);
    assert_eq!(store.profile().name, "Bo");
    be(&mut store, "");
    let game = store.unfinished(Four).unwrap();
    assert_eq!((game.history.played().to_string(), game.comments), ("4453".into(), vec![]));
}

#[test]
fn version_2_opens_whole() {
    let disk = sample("version-2");
    let mut store = open(&disk);
    assert_eq!(disk.snapshot(), sample("version-2").snapshot());
    let (zoe, bo) = (store.profile(), store.profiles()[1].clone());
    assert_eq!([&zoe.name, &zoe.animal, &bo.name, &bo.animal], ["Zoë", "panda", "Bo", "lion"]);
    assert_eq!(store.deleted_profiles()[0].name, "Gone");
    assert_eq!((store.settings(), past_ids(&store)), (&unusual(), vec![6, 3, 2, 1]));
    assert_eq!((store.medals(), store.beaten(Four, Level::Adaptive(0))), (2, true));
    assert_eq!((store.rung_history(Four), store.next_to_review()), (vec![0, 2], Some(3)));
    assert_eq!(rows(&store), [("Zoë".into(), 30, 1), ("Bo".into(), 10, 1)]);
    assert_eq!((store.rating(Four), store.puzzles_solved(Four)), (710, 1));
    assert!(!store.take_first_try(Four, 77) && store.lesson_done(Flip, "intro"));
    let slips = store.open_mistakes(Four);
    assert_eq!((&*slips[0].moves, &*slips[0].played, slips[0].due), ("474737", "1", 20_814));
    assert_eq!(store.missed_ideas(Four), [("missed-block".into(), 1), ("trap".into(), 1)]);
    assert_eq!(store.score(Four, [Some(bo.id), Some(zoe.id)]), [0, 1]);
    assert_eq!(store.game(6).unwrap().bout.unwrap().best_of, 3);

    let flip = store.unfinished(Flip).unwrap();
    assert_eq!((flip.history.given, flip.comments[0].1.key()), (2, Some("store.name-taken")));
    assert_eq!(store.lines(&flip)[0].to_string(), "f5d6");
    assert_eq!(store.review(&store.game(2).unwrap()).unwrap().len(), 7);
    store.switch_to(bo.id);
    assert_eq!((past_ids(&store), store.settings().text_size), (vec![5, 4], 100));
    assert_told(&mut store, &[]);
}
