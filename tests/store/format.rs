//! Every release must open `version-1/`. Never change those files: add a folder for a new version.

use std::path::Path;

use owls_parlour::engine::game::{Side, Verdict};
use owls_parlour::engine::games::GameId::{Flip, Four, Isolate};
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::level::Level;
use owls_parlour::store::*;

use crate::helpers::*;
use crate::settings::unusual;

/// A copy of the sample in memory.
pub fn sample() -> MemoryBackend {
    let disk =
        DiskBackend::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/store/version-1"));
    let folders = ["past/", "index/"].into_iter().flat_map(|folder| disk.keys(folder).unwrap());
    let copy = MemoryBackend::default();
    for key in folders.chain(["save.ron".into(), "backup.ron".into()]) {
        copy.write(&key, &disk.read(&key).unwrap().unwrap()).unwrap();
    }
    copy
}

#[test]
fn version_1_opens_with_its_settings_and_records() {
    let mut store = open(&sample());
    assert_eq!(
        store.settings(),
        &Settings { hint_at_once: false, read_aloud: false, window: None, ..unusual() }
    );
    let one_win = Tally { wins: 1, streak: 1, best_streak: 1, ..Tally::default() };
    assert_eq!(store.tally(Flip, Some(Level::Low)), one_win);
    assert_eq!(store.tally(Isolate, Some(Level::High)), Tally { wins_with_help: 1, ..one_win });
    assert_eq!(four(&store), Tally { losses: 1, draws: 1, ..Tally::default() });
    assert_eq!(store.leaderboard(), [Standing { name: "Zoë".into(), points: 30, wins: 1 }]);
    assert_eq!((store.best_visit(), store.daily_streak(Four, 20_813)), (3, 3));
    assert!(store.visited(Flip) && store.lesson_done(Flip, "intro"));
    assert_told(&mut store, &[]);
}

#[test]
fn version_1_opens_with_its_games() {
    let mut store = open(&sample());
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
    let mut expected = Settings { volume: 100, player: "Bo".into(), ..Settings::default() };
    expected.game_mut(Four).rung = Level::RUNGS - 1;
    assert_eq!(store.settings(), &expected);
    let game = store.unfinished(Four).unwrap();
    assert_eq!((game.history.played().to_string(), game.comments), ("4453".into(), vec![]));
}
