//! One file with everything, and merging it back.

use owls_parlour::engine::game::Verdict::{Loss, Win};
use owls_parlour::engine::games::GameId::{Flip, Four, Isolate};
use owls_parlour::engine::level::Level::{Adaptive, High};
use owls_parlour::store::*;
use owls_parlour::text;

use crate::format::sample;
use crate::helpers::*;

fn with(games: impl IntoIterator<Item = SavedGame>) -> Store {
    let (_, mut store) = fresh();
    games.into_iter().for_each(|game| store.save_game(&game));
    store
}

/// Restores, and checks that doing so again changes nothing.
#[track_caller]
pub fn restore(store: &mut Store, backup: &str) -> Restored {
    let restored = store.restore(backup).unwrap();
    let once = store.back_up();
    assert_eq!(store.restore(backup).unwrap().games, 0);
    assert_eq!(store.back_up(), once);
    assert_told(store, &[]);
    restored
}

#[test]
fn a_backup_brings_everything_to_a_new_machine_and_nothing_to_its_own() {
    let disk = sample("version-1");
    let mut old = open(&disk);
    (30..90).for_each(|step| old.save_game(&evening(step)));
    old.next_extra_puzzle(Flip);
    let backup = old.back_up();
    assert!(is_backup(backup.as_bytes()));

    let folder = Folder::new("restored");
    let mut new = Store::open_in_background(Box::new(DiskBackend::new(folder.0.clone())), || {});
    let restored = restore(&mut new, &format!("\u{feff}{}", backup.replace('\n', "\r\n")));
    assert_eq!((view(&new), restored.left_out), (view(&old), 0));
    assert!(restored.to_string().contains(&format!("{} games", restored.games)));
    drop(new);
    assert_eq!(views(&mut folder.open()), views(&mut open(&disk)));

    assert_eq!(restore(&mut old, &backup), Restored::default());
    assert_eq!(old.back_up(), backup);
}

#[test]
fn two_machines_add_up_and_count_what_they_share_once() {
    let points = |id| ended(Isolate, id, High, Win);
    let shared = || (1..4).map(win).chain([points(4)]);
    let mut one = with(shared().chain([loss(5), points(6), after(3, &win(7))]));
    let mut two = with(shared().chain([win(15), win(16), points(17), after(4, &win(18))]));
    for (store, name, day) in [(&mut one, "Fox", 10), (&mut two, "Hare", 11)] {
        store.edit_profile(store.profile().id, name, "cat").unwrap();
        store.finish_lesson(Flip, name);
        store.solve_daily(Flip, day);
    }
    one.change_settings(|settings| settings.volume = 5);
    two.change_settings(|settings| (settings.volume, settings.text_size) = (9, 150));

    assert_eq!(restore(&mut one, &two.back_up()).games, 4);
    restore(&mut two, &one.back_up());
    for (store, own_game, volume, player) in [(&one, 7, 5, "Fox"), (&two, 18, 9, "Hare")] {
        assert_eq!((four(store).wins, four(store).losses, four(store).best_streak), (5, 1, 5));
        assert_eq!(rows(store), [(player.into(), 90, 3)]);
        assert_eq!((store.unfinished(Four).unwrap().id, past_ids(store).len()), (own_game, 10));
        let settings = store.settings();
        assert_eq!((settings.volume, settings.text_size), (volume, 150));
        assert_eq!((names(store), store.daily_streak(Flip, 11)), (vec![player.into()], 2));
        assert!(store.lesson_done(Flip, "Fox") && store.lesson_done(Flip, "Hare"));
    }
}

#[test]
fn of_two_states_of_one_game_the_later_stands_whichever_is_the_backup() {
    let won_instead = SavedGame { id: 1, ..win(2) };
    let stories = [
        (vec![after(3, &win(1)), after(5, &win(1))], 0),
        (vec![after(3, &loss(1)), loss(1)], 0),
        (vec![loss(1), undone(&loss(1)), won_instead], 1),
    ];
    for (story, copies) in stories {
        for games_since in [0, 5] {
            let tell = |steps: usize| {
                with(story[..steps].iter().cloned().chain((10..10 + games_since).map(win)))
            };
            for (here, there) in [(1, story.len()), (story.len(), 1)] {
                let (mut store, later) = (tell(here), tell(story.len()));
                restore(&mut store, &tell(there).back_up());
                assert_eq!(
                    (store.game(1), store.unfinished(Four)),
                    (later.game(1), later.unfinished(Four))
                );
                assert_eq!(
                    (four(&store).wins, four(&store).losses),
                    (four(&later).wins, four(&later).losses)
                );
                assert_eq!(past_ids(&store).len(), later.past_count() + copies);
            }
        }
    }
}

#[test]
fn an_old_backup_brings_back_neither_a_withdrawn_loss_nor_an_old_rung() {
    let lost = ended(Flip, 9, High, Loss);
    let mut store = with([lost.clone(), ended(Four, 1, Adaptive(0), Win)]);
    let backup = store.back_up();
    store.save_game(&undone(&lost));
    store.save_game(&ended(Four, 2, Adaptive(2), Loss));
    let before = view(&store);
    restore(&mut store, &backup);
    assert_eq!(view(&store), before);
}

#[test]
fn games_that_a_browser_dropped_are_not_counted_again() {
    let (backend, mut store) = fresh();
    (0..20).for_each(|id| store.save_game(&win(id)));
    let backup = store.back_up();
    backend.set_quota(Some(40_000));
    (20..80).for_each(|id| store.save_game(&win(id)));
    assert_told(&mut store, &["dropped-old-games"]);
    backend.set_quota(None);
    assert_eq!((restore(&mut store, &backup).games, four(&store).wins), (20, 80));
}

#[test]
fn a_backup_too_large_for_a_browser_pushes_nothing_out() {
    let (backend, mut store) = fresh();
    backend.set_quota(Some(150_000));
    (500..510).for_each(|id| store.save_game(&win(id)));
    let restored = store
        .restore(&with((0..200).map(|id| SavedGame { id, ..win(id % 20) })).back_up())
        .unwrap();
    assert!(restored.games > 40 && restored.left_out > 0, "{restored:?}");
    assert_told(&mut store, &[]);
    let store = open(&backend);
    let mut ids = past_ids(&store);
    ids.sort_unstable();
    assert_eq!(ids, Vec::from_iter((restored.left_out as u64..200).chain(500..510)));
    assert_eq!((four(&store).wins, backend.read("room.tmp")), (210, Ok(None)));
}

#[test]
fn a_restore_that_stops_between_two_writes_is_mended_by_the_next() {
    let backup = with((0..8).map(win)).back_up();
    for writes in 0..20 {
        let disk = crate::faults::Failing::default();
        (10..14).for_each(|id| open(&disk).save_game(&loss(id)));
        disk.set_fault(Some((writes, std::io::ErrorKind::Other)));
        open(&disk).restore(&backup).unwrap();
        disk.set_fault(None);
        let mut store = open(&disk);
        restore(&mut store, &backup);
        assert_eq!((four(&store).wins, four(&store).losses, past_ids(&store).len()), (8, 4, 12));
    }
}

#[test]
fn a_file_that_is_damaged_newer_or_no_backup_is_refused_by_name() {
    let backup = with([win(1), win(2)]).back_up();
    let (backend, mut store) = fresh();
    let mut refuses = |file: &str, key: &str| {
        assert_eq!(store.restore(file), Err(text::tr(&format!("store.{key}"))), "{file}");
    };
    for file in ["", "4453", &sample("version-1").snapshot()["save.ron"]] {
        assert!(!is_backup(file.as_bytes()));
        refuses(file, "not-a-backup");
    }
    for length in (25..backup.len() - 1).step_by(11) {
        refuses(&backup[..length], "backup-damaged");
    }
    refuses(&backup.replace("wins: 2", "wins: 3"), "backup-damaged");
    refuses(&backup.replace("version: 2", "version: 3"), "backup-newer");
    refuses(&backup.replace("version: 2", "version: 3 @"), "backup-newer");
    let too_long = store.restore(&(backup + &" ".repeat(LONGEST_BACKUP)));
    assert!(too_long.unwrap_err().contains("64 MB") && backend.snapshot().is_empty());
}
