//! Profiles, in one window, in two, and across machines.

use owls_parlour::engine::game::Verdict::Win;
use owls_parlour::engine::game::{Game, Side};
use owls_parlour::engine::games::GameId::{Flip, Four, Isolate};
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::level::Level::High;
use owls_parlour::store::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::backups::restore;
use crate::format::sample;
use crate::helpers::*;
use crate::school::slip;
use crate::settings::unusual;

/// A game for two that the first of `players` wins, from whichever side that takes.
pub fn bout(id: u64, mut players: [Option<ProfileId>; 2]) -> SavedGame {
    let mut game = playout(Four, id);
    game.history.seats = Seats::TwoPlayers;
    if game.history.position().outcome().unwrap().winner() == Some(Side::Second) {
        players.reverse();
    }
    SavedGame { bout: Some(Bout { players, best_of: 3, ..Bout::default() }), ..game }
}

/// One of everything that a profile has.
fn act(store: &mut Store, step: u64) {
    store.save_game(&evening(step));
    match step % 4 {
        0 => store.note_puzzle(Four, 2, "trap", step.is_multiple_of(3)),
        1 => store.add_mistakes(step / 3, vec![slip(step, 10)]),
        2 => store.change_settings(|settings| settings.text_size = 100 + step as u16 % 100),
        _ => store.note_visit(Flip),
    }
}

#[test]
fn a_profile_has_its_own_things_and_shares_the_devices() {
    let (backend, mut store) = fresh();
    let (first, blank) = (store.profile(), view(&store));
    assert_eq!((&*first.name, store.profiles().len()), ("", 1));
    be(&mut store, "Ann");
    (0..20).for_each(|step| act(&mut store, step));
    store.finish_lesson(Flip, "intro");
    let mut reopened = open(&backend);
    assert_eq!((reopened.profile(), view(&reopened)), (store.profile(), view(&store)));
    reopened.switch_to(first.id);
    assert_eq!(view(&reopened), blank);
    assert!(!reopened.lesson_done(Flip, "intro"));

    store.change_settings(|settings| *settings = unusual());
    store.switch_to(first.id);
    let Settings { text_size, hat, games, .. } = Settings::default();
    assert_eq!(store.settings(), &Settings { text_size, hat, games, ..unusual() });
}

#[test]
fn windows_on_different_profiles_lose_nothing() {
    let (backend, mut rng) = (MemoryBackend::default(), Xoshiro256PlusPlus::seed_from_u64(1));
    let mut windows = ["Ann", "Bo", "Cy"].map(|name| {
        let mut pair = [open(&backend), fresh().1];
        pair.iter_mut().for_each(|store| _ = be(store, name));
        (pair, 3000 * name.as_bytes()[0] as u64)
    });
    for _ in 0..150 {
        let (pair, step) = &mut windows[rng.random_range(0..3)];
        pair.iter_mut().for_each(|store| act(store, *step));
        *step += 1;
    }
    for ([_, alone], _) in &windows {
        let mut store = open(&backend);
        be(&mut store, &alone.profile().name);
        let mut own = view(&store);
        own.leaderboard.retain(|row| row.0 == alone.profile().name);
        assert_eq!((own, past_ids(&store)), (view(alone), past_ids(alone)));
    }
}

#[test]
fn a_name_that_would_be_taken_for_another_is_refused_with_its_cause() {
    let (_, mut store) = fresh();
    let id = store.add_profile(" Red Éland ", "lion").unwrap();
    for (name, animal, says) in [
        ("gUEST ", "cat", "Guest"),
        ("RED  éland", "cat", "called Red Éland"),
        ("Thirteen owls", "cat", "12 letters"),
        ("Bo", "dragon", "dragon"),
    ] {
        assert!(store.add_profile(name, animal).unwrap_err().contains(says));
        assert!(store.edit_profile(store.profile().id, name, animal).unwrap_err().contains(says));
    }
    store.edit_profile(id, "RED ÉLAND", "pig").unwrap();
    ["", " \u{200b}"].into_iter().for_each(|name| _ = store.add_profile(name, "pig").unwrap());
    assert_eq!(names(&store), ["", "RED ÉLAND", "", ""]);
}

#[test]
fn points_and_games_follow_a_rename_and_do_not_pass_to_the_old_name() {
    let (_, mut store) = fresh();
    let ann = be(&mut store, "Ann");
    (1..5).for_each(|id| store.save_game(&ended(Isolate, id, High, Win)));
    store.edit_profile(ann, "Annie", "cat").unwrap();
    assert!(store.past_games(0, 9).iter().all(|game| game.player == "Annie"));
    assert_ne!(be(&mut store, "Ann"), ann);
    assert_eq!((rows(&store), store.past_count()), (vec![("Annie".into(), 120, 4)], 0));
}

#[test]
fn deleting_can_be_undone_for_a_good_while_and_spares_the_last() {
    let (backend, mut store) = fresh();
    let ann = be(&mut store, "Ann");
    (0..30).for_each(|step| act(&mut store, step));
    let before = view(&store);
    store.delete_profile(ann);
    store.delete_profile(store.profile().id);
    assert_eq!((names(&store), rows(&store)), (vec![String::new()], vec![]));
    (100..104).for_each(|id| store.save_game(&win(id)));
    [500, 500 + DAYS_TO_UNDELETE].into_iter().for_each(|day| open(&backend).note_day(day));

    let mut later = open(&copy_of(&backend));
    later.add_profile("ann", "pig").unwrap();
    later.undelete_profile(ann);
    assert_eq!(names(&later), ["", "Ann 2", "ann"]);
    let mut later = open(&copy_of(&backend));
    later.undelete_profile(ann);
    later.switch_to(ann);
    assert_eq!(view(&later), before);

    store.note_day(501 + DAYS_TO_UNDELETE);
    store.note_visit(Four);
    assert!(store.deleted_profiles().is_empty());
    assert!(!backend.snapshot().values().any(|text| text.contains("Ann")));
    assert_eq!(past_ids(&store), [103, 102, 101, 100]);
}

#[test]
fn a_game_stays_its_owners_when_another_window_deletes_the_profile() {
    let (backend, mut store) = fresh();
    let ann = be(&mut store, "Ann");
    store.save_game(&after(3, &win(1)));
    open(&backend).delete_profile(ann);
    store.save_game(&win(1));
    assert_eq!((&*store.profile().name, four(&store).wins), ("", 0));
    store.undelete_profile(ann);
    store.switch_to(ann);
    assert_eq!(four(&store).wins, 1);
}

#[test]
fn the_score_of_two_players_counts_each_game_once_from_either_side() {
    let (_, mut store) = fresh();
    let [ann, bo] = ["Ann", "Bo"].map(|name| Some(be(&mut store, name)));
    let games = [[ann, bo], [ann, bo], [bo, ann], [ann, bo], [ann, None]];
    for game in (1..).zip(games).map(|(id, players)| bout(id, players)) {
        [&game, &game, &undone(&game), &game].into_iter().for_each(|it| store.save_game(it));
    }
    let scores =
        |store: &Store| [[ann, bo], [bo, ann], [None, ann]].map(|it| store.score(Four, it));
    assert_eq!((scores(&store), store.score(Flip, [ann, bo])), ([[3, 1], [1, 3], [0, 1]], [0, 0]));

    let (_, mut other) = fresh();
    other.edit_profile(other.profile().id, "ANN", "cat").unwrap();
    let pair = [Some(other.profile().id), other.add_profile("Bo", "pig").ok()];
    other.save_game(&bout(9, pair));
    restore(&mut store, &other.back_up());
    restore(&mut other, &store.back_up());
    assert_eq!([store.score(Four, [ann, bo]), other.score(Four, pair)], [[4, 1]; 2]);
}

#[test]
fn a_backup_keeps_strangers_apart_and_brings_back_the_deleted() {
    let [mut one, mut two] = [("Ann", 1), ("Bo", 2)].map(|(name, id)| {
        let (_, mut store) = fresh();
        store.edit_profile(store.profile().id, name, "cat").unwrap();
        store.save_game(&win(id));
        store
    });
    restore(&mut one, &two.back_up());
    let bo = be(&mut one, "Bo");
    one.edit_profile(bo, "Bobby", "cat").unwrap();
    one.save_game(&win(3));
    restore(&mut two, &one.back_up());
    assert_eq!((names(&two), four(&two).wins), (vec!["Bo".into(), "Ann".into()], 2));
    one.delete_profile(bo);
    restore(&mut one, &two.back_up());
    assert_eq!((names(&one), four(&one).wins), (vec!["Ann".into(), "Bobby".into()], 1));
}

#[test]
fn a_backup_carries_all_that_profiles_have() {
    let (mut old, (backend, mut new)) = (open(&sample("version-2")), fresh());
    restore(&mut new, &old.back_up());
    let mut new = open(&backend);
    new.change_settings(|settings| settings.window = unusual().window);
    assert_eq!(views(&mut new), views(&mut old));
    assert_eq!(new.deleted_profiles(), old.deleted_profiles());
    let [studied, reviewed] = [new.unfinished(Flip).unwrap(), new.game(2).unwrap()];
    assert_eq!((new.lines(&studied).len(), new.review(&reviewed).is_some()), (1, true));
}

#[test]
fn with_both_saves_damaged_the_profiles_are_found_again_from_their_games() {
    let (backend, mut store) = fresh();
    for (id, name) in (0..8).zip(["Ann", "Bo"].into_iter().cycle()) {
        be(&mut store, name);
        store.save_game(&win(id));
    }
    ["save.ron", "backup.ron"].into_iter().for_each(|key| backend.write(key, "?").unwrap());
    let mut store = open(&backend);
    be(&mut store, "Bo");
    assert_eq!((four(&store).wins, past_ids(&store)), (3, vec![5, 3, 1]));
}
