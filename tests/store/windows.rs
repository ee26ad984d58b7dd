//! Two windows or tabs at once.

use std::fs::File;
use std::{io, thread};

use owls_parlour::engine::games::GameId::{Flip, Four};
use owls_parlour::store::SavedGame;

use crate::faults::Failing;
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
    assert_eq!(two.unfinished(Four), Some(after(5, &game)));
    assert_eq!(two.past_games(0, 9)[0].history, after(4, &otherwise).history);
    two.save_game(&otherwise);
    one.save_game(&game);
    two.refresh();
    assert_eq!((two.is_copy(1), two.counted(1), one.counted(1).is_some()), (true, None, true));
    assert_eq!((two.past_count(), four(&two).wins), (2, 1));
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
    drop(lock);
    drop(store);
    assert_eq!(four(&folder.open()).wins, 1);
}

#[test]
fn a_game_as_it_was_earlier_does_not_roll_back_the_other_windows_moves() {
    for pushed_aside in [0, 1, 6] {
        let (backend, mut one) = fresh();
        one.save_game(&after(2, &win(1)));
        let mut two = open(&backend);
        let stale = two.unfinished(Four).unwrap();
        one.save_game(&after(6, &win(1)));
        (0..pushed_aside).for_each(|id| two.save_game(&after(3, &win(10 + id))));
        let before = view(&open(&backend));
        two.save_game(&stale);
        assert_eq!(view(&open(&backend)), before);
    }
}

#[test]
fn a_move_that_waited_to_be_saved_does_not_roll_back_the_other_windows_moves() {
    let disk = Failing::default();
    let mut one = open(&disk);
    one.save_game(&after(2, &win(1)));
    disk.set_fault(Some((0, io::ErrorKind::Other)));
    one.save_game(&after(3, &win(1)));
    disk.set_fault(None);
    open(&disk).save_game(&after(6, &win(1)));
    one.refresh();
    assert_eq!(open(&disk).unfinished(Four), Some(after(6, &win(1))));
}

#[test]
fn two_windows_that_each_add_a_name_keep_both() {
    let disk = Failing::default();
    let mut one = open(&disk);
    disk.set_fault(Some((0, io::ErrorKind::Other)));
    one.add_profile("Fox", "dog").unwrap();
    disk.set_fault(None);
    open(&disk).add_profile("Hare", "pig").unwrap();
    one.refresh();
    assert_eq!(names(&open(&disk)), ["", "Hare", "Fox"]);
}

#[test]
fn a_game_is_resumed_by_its_id_with_the_other_windows_moves() {
    let (backend, mut one) = fresh();
    one.save_game(&after(2, &win(1)));
    let mut two = open(&backend);
    one.save_game(&after(5, &win(1)));
    assert_eq!((two.game(1), two.game(2)), (Some(after(5, &win(1))), None));
    (10..16).for_each(|id| one.save_game(&after(3, &win(id))));
    assert_eq!(two.game(1), Some(after(5, &win(1))));
    two.save_game(&win(1));
    assert_eq!((two.is_copy(1), four(&two).wins), (false, 1));
}
