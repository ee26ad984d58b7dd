//! Ratings, mistakes, medals and the history of rungs.

use owls_parlour::engine::game::Verdict::{Loss, Win};
use owls_parlour::engine::games::GameId::{Flip, Four};
use owls_parlour::engine::level::Level::{Adaptive, Low};
use owls_parlour::store::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::backups::restore;
use crate::helpers::*;

/// A mistake of its own for each number below 343.
pub fn slip(number: u64, today: i64) -> Mistake {
    let moves = [1, 7, 49].map(|place| (number / place % 7 + 1).to_string()).concat();
    Mistake::new(Four, moves, "1".into(), "giveaway".into(), today)
}

#[test]
fn a_rating_moves_fast_at_first_and_finds_the_players_difficulty() {
    for (strength, suited) in [(700.0, 1), (1000.0, 2), (1300.0, 3), (1600.0, 4), (2000.0, 5)] {
        let ((_, mut store), mut rng) = (fresh(), Xoshiro256PlusPlus::seed_from_u64(1));
        let (mut steps, mut given) = (Vec::new(), Vec::new());
        for _ in 0..120 {
            let (before, difficulty) = (store.rating(Four), store.suited_difficulty(Four));
            let ahead = strength - 300.0 * f64::from(difficulty + 1);
            let solved = rng.random_bool(1.0 / (1.0 + 10f64.powf(-ahead / 400.0)));
            store.note_puzzle(Four, difficulty, "trap", solved);
            assert_eq!(store.rating(Four) > before, solved);
            steps.push(store.rating(Four).abs_diff(before));
            given.push(difficulty);
        }
        assert!(steps[0] > 60 && steps[20..].iter().all(|&step| step <= 40));
        let on_target = given[60..].iter().filter(|&&it| it == suited).count();
        assert!(on_target > 30, "{strength}: {given:?}");
        assert_eq!(store.rating(Flip), fresh().1.rating(Four));
    }
}

#[test]
fn a_puzzle_has_one_first_try_across_visits() {
    let (backend, _) = fresh();
    let tries = [(Four, 1), (Four, 2), (Four, 1), (Flip, 1)];
    assert_eq!(
        tries.map(|(game, key)| open(&backend).take_first_try(game, key)),
        [true, true, false, true]
    );
}

#[test]
fn a_mistake_comes_back_later_and_later_and_a_miss_starts_it_again() {
    let (backend, mut store) = fresh();
    let mistake = slip(0, 100);
    (0..2).for_each(|_| store.add_mistakes(1, vec![mistake.clone()]));
    assert_eq!(store.missed_ideas(Four), [("giveaway".into(), 1)]);
    let (backup, mut asked) = (store.back_up(), Vec::new());
    for today in 100..200 {
        let mut store = open(&backend);
        if !store.due_mistakes(today).is_empty() {
            asked.push(today);
            store.answer_mistake(mistake.id, asked.len() != 3, today);
        }
        // Solving it again on the same day, or early, earns nothing.
        store.answer_mistake(mistake.id, true, today);
    }
    assert_eq!(asked, [101, 104, 111, 112, 115, 122, 136]);
    restore(&mut store, &backup);
    assert_eq!(store.open_mistakes(Four), []);

    store.add_mistakes(2, vec![slip(0, 300)]);
    assert_eq!((store.due_mistakes(301).len(), store.missed_ideas(Four)[0].1), (1, 2));
}

#[test]
fn only_the_latest_possible_mistakes_are_kept() {
    let (backend, mut store) = fresh();
    (0..100).for_each(|number| store.add_mistakes(number, vec![slip(number, 0)]));
    for (moves, played) in [("9", "1"), ("111111", "1"), ("1212121", "3")] {
        store.add_mistakes(1, vec![Mistake::new(Four, moves.into(), played.into(), "x".into(), 0)]);
    }
    let latest: Vec<_> = (100 - MOST_MISTAKES as u64..100).map(|number| slip(number, 0)).collect();
    assert_eq!(open(&backend).open_mistakes(Four), latest);
}

#[test]
fn a_finished_game_waits_for_its_review_whoever_is_playing_by_then() {
    let (backend, mut store) = fresh();
    let first = store.profile().id;
    [loss(1), loss(2), undone(&loss(2)), SavedGame { counts: false, ..loss(3) }]
        .iter()
        .for_each(|it| store.save_game(it));
    assert_eq!(open(&backend).next_to_review(), Some(1));
    be(&mut store, "Bo");
    store.add_mistakes(1, vec![slip(0, 0)]);
    assert_eq!(store.open_mistakes(Four), []);
    store.switch_to(first);
    assert_eq!((store.next_to_review(), store.open_mistakes(Four).len()), (None, 1));
}

#[test]
fn undoing_a_loss_gives_back_the_rung_and_its_history_exactly() {
    let climb = |store: &Store| (store.settings().game(Four).rung, store.rung_history(Four));
    let ((_, mut store), (_, mut steady)) = (fresh(), fresh());
    for id in 0..14 {
        let (before, level) = (climb(&store), Adaptive(climb(&store).0));
        let lost = ended(Four, 100 + id, level, Loss);
        store.save_game(&lost);
        assert_eq!(climb(&store).1.len(), before.1.len() + 1);
        store.save_game(&undone(&lost));
        assert_eq!(climb(&store), before);
        let next = ended(Four, id, level, if id % 4 == 3 { Loss } else { Win });
        [&mut store, &mut steady].into_iter().for_each(|store| store.save_game(&next));
    }
    assert_eq!(climb(&store), climb(&steady));
    assert!(climb(&store).1[1] > 1, "a newcomer's win climbs several rungs");
}

#[test]
fn each_opponent_beaten_is_one_medal() {
    let (backend, mut store) = fresh();
    let games = [(Low, Win), (Low, Win), (Adaptive(4), Win), (Adaptive(5), Loss)];
    (1..)
        .zip(games)
        .for_each(|(id, (level, verdict))| store.save_game(&ended(Four, id, level, verdict)));
    store.save_game(&SavedGame { counts: false, ..ended(Flip, 9, Low, Win) });
    let store = open(&backend);
    assert_eq!(
        (store.medals(), [3, 4, 5].map(|rung| store.beaten(Four, Adaptive(rung)))),
        (2, [false, true, false])
    );
}
