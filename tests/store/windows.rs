//! Two windows or tabs at once.

use std::fs::File;
use std::thread;

use owls_parlour::engine::games::GameId::{Flip, Four};
use owls_parlour::store::SavedGame;

use crate::helpers::*;

#[test]
fn windows_saving_at_the_same_moment_lose_no_result() {
    let folder = Folder::new("racing");
    thread::scope(|scope| {
        for ids in [0..40, 40..80] {
            let mut store = folder.open();
            scope.spawn(move || {
                for game in ids.map(win) {
                    store.save_game(&after(3, &game));
                    store.save_game(&game);
                }
            });
        }
    });
    let store = folder.open();
    let mut ids = past_ids(&store);
    ids.sort_unstable();
    assert_eq!(ids, Vec::from_iter(0..80));
    assert_eq!((four(&store).wins, store.unfinished(Four)), (80, None));
}

#[test]
fn each_window_keeps_the_others_changes() {
    let (backend, mut one) = fresh();
    let mut two = open(&backend);
    one.change_settings(|settings| settings.volume = 5);
    two.change_settings(|settings| settings.muted = true);
    one.finish_lesson(Flip, "intro");
    two.finish_lesson(Flip, "corners");
    one.save_game(&win(1));
    two.save_game(&loss(2));
    assert_eq!(four(&one).losses, 0);
    one.refresh();
    assert_eq!(view(&one), view(&two));
    assert_eq!((one.settings().volume, one.settings().muted), (5, true));
    assert!(one.lesson_done(Flip, "intro") && one.lesson_done(Flip, "corners"));
    assert_eq!((four(&one).wins, four(&one).losses), (1, 1));
}

#[test]
fn two_games_of_one_kind_take_turns_without_piling_up() {
    let (backend, mut one) = fresh();
    let mut two = open(&backend);
    for plies in 1..7 {
        one.save_game(&after(plies, &win(1)));
        two.save_game(&after(plies, &win(2)));
    }
    assert_eq!(two.unfinished(Four), Some(after(6, &win(2))));
    assert_eq!(two.past_games(0, 9), [after(6, &win(1))]);
}

#[test]
fn playing_on_in_a_game_that_the_other_window_finished_erases_nothing() {
    for game in [win(1), loss(1)] {
        let (backend, mut one) = fresh();
        one.save_game(&after(2, &game));
        let mut two = open(&backend);
        one.save_game(&game);
        let counted = four(&one);

        let otherwise = SavedGame { id: 1, ..win(2) };
        two.save_game(&after(4, &otherwise));
        assert_eq!(two.unfinished(Four).unwrap().history, after(4, &otherwise).history);
        two.save_game(&otherwise);
        two.save_game(&otherwise);
        let past: Vec<_> = two.past_games(0, 9).into_iter().map(|past| past.history).collect();
        assert_eq!(past, [otherwise.history, game.history]);
        assert_eq!((four(&two), two.unfinished(Four)), (counted, None));
    }
}

#[test]
fn two_windows_that_play_one_game_differently_keep_both_lines() {
    let (backend, mut one) = fresh();
    let (game, otherwise) = (win(1), SavedGame { id: 1, ..win(2) });
    one.save_game(&after(1, &game));
    let mut two = open(&backend);
    two.save_game(&two.unfinished(Four).unwrap());
    one.save_game(&after(5, &game));
    two.save_game(&after(4, &otherwise));
    assert_eq!(two.unfinished(Four).unwrap().history, after(4, &otherwise).history);
    assert_eq!(two.past_games(0, 9), [after(5, &game)]);
}

#[test]
fn a_window_that_keeps_the_lock_delays_a_save_but_loses_nothing() {
    let folder = Folder::new("locked");
    let mut store = folder.open();
    let lock = File::open(folder.0.join("lock")).unwrap();
    lock.lock().unwrap();
    store.save_game(&win(1));
    assert_eq!(store.take_notices().len(), 1);
    assert!(!folder.0.join("save.ron").exists());
    lock.unlock().unwrap();
    drop(store);
    assert_eq!(four(&folder.open()).wins, 1);
}
