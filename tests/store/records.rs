//! A game counts once.

use owls_parlour::engine::game::Verdict::{Draw, Loss, Win};
use owls_parlour::engine::games::GameId::{Flip, Four, Isolate};
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::level::Level::{self, Adaptive, High, Low, Middle};
use owls_parlour::store::{Counted, SavedGame, Store, Tally};

use crate::helpers::*;

#[test]
fn results_are_tallied_by_game_and_level() {
    let (backend, mut store) = fresh();
    let results = [(Low, Win), (High, Win), (Low, Win), (High, Loss), (Low, Draw), (Low, Win)];
    for (id, (level, verdict)) in (0..).zip(results) {
        let mut game = ended(Four, id, level, verdict);
        game.history.helped = id >= 3;
        store.save_game(&game);
    }
    let store = open(&backend);
    let low = Tally { wins: 3, wins_with_help: 1, losses: 0, draws: 1, streak: 1, best_streak: 2 };
    assert_eq!(store.tally(Four, Some(Low)), low);
    assert_eq!(four(&store), Tally { wins: 4, losses: 1, best_streak: 3, ..low });
    assert_eq!(store.tally(Four, Some(Middle)), Tally::default());
    assert_eq!(store.tally(Flip, None), Tally::default());
}

#[test]
fn reopening_a_game_of_any_age_does_not_score_it_again() {
    let (backend, mut store) = fresh();
    (0..150).for_each(|id| store.save_game(&if id % 4 == 0 { loss(id) } else { win(id) }));
    let before = view(&store);
    for game in store.past_games(0, 150) {
        open(&backend).save_game(&game);
    }
    assert_eq!(view(&open(&backend)), before);
    assert_eq!((four(&store).wins, four(&store).losses), (112, 38));
}

#[test]
fn undoing_a_loss_or_a_draw_withdraws_it_and_mends_the_streak() {
    for (verdict, wins_since) in [(Loss, 0), (Draw, 0), (Loss, 6), (Draw, 6)] {
        let (backend, mut store) = fresh();
        let game = ended(Four, 99, Middle, verdict);
        (0..3).for_each(|id| store.save_game(&win(id)));
        store.save_game(&game);
        (0..wins_since).for_each(|id| store.save_game(&win(u64::from(id) + 3)));
        let counted = four(&store);
        assert_eq!((counted.losses + counted.draws, counted.streak), (1, wins_since));

        open(&backend).save_game(&undone(&game));
        let mut store = open(&backend);
        let wins = 3 + wins_since;
        let unbeaten = Tally { wins, streak: wins, best_streak: wins, ..Tally::default() };
        assert_eq!((four(&store), store.tally(Four, Some(Middle))), (unbeaten, unbeaten));
        assert_eq!(store.unfinished(Four), Some(undone(&game)));
        assert!(!past_ids(&store).contains(&99));

        store.save_game(&game);
        assert_eq!((four(&store).losses, four(&store).draws), (counted.losses, counted.draws));
        assert_eq!(store.past_count(), wins as usize + 1);
    }
}

#[test]
fn a_loss_withdrawn_from_between_two_streaks_joins_them() {
    let (_, mut store) = fresh();
    for game in [win(1), loss(2), win(3), win(4), loss(5), win(6), undone(&loss(2))] {
        store.save_game(&game);
    }
    assert_eq!((four(&store).streak, four(&store).best_streak), (1, 3));
}

#[test]
fn a_win_is_final() {
    let (_, mut store) = fresh();
    store.save_game(&after(2, &win(1)));
    store.save_game(&win(1));
    let before = view(&store);
    store.save_game(&after(3, &win(1)));
    assert_eq!(view(&store), before);
}

#[test]
fn two_player_and_pasted_games_are_kept_but_not_counted() {
    let (_, mut store) = fresh();
    let mut shared = win(1);
    shared.history.seats = Seats::TwoPlayers;
    let pasted = SavedGame { counts: false, ..ended(Four, 2, Adaptive(3), Win) };
    store.save_game(&shared);
    store.save_game(&pasted);
    assert_eq!(store.past_games(0, 9), [pasted, shared.clone()]);
    assert_eq!(four(&store), Tally::default());
    assert_eq!(store.settings().game(Four).rung, Level::FIRST_RUNG);
    store.save_game(&undone(&shared));
    assert_eq!(past_ids(&store), [2]);
}

#[test]
fn the_rung_follows_results_and_stays_on_the_ladder() {
    let (backend, mut store) = fresh();
    store.change_settings(|settings| settings.game_mut(Four).rung = 3);
    let rung = |store: &Store| store.settings().game(Four).rung;
    let mut play = |id, verdict| {
        let game = ended(Four, id, Adaptive(rung(&store)), verdict);
        store.save_game(&game);
        store.save_game(&game);
        rung(&store)
    };
    assert_eq!([play(1, Win), play(2, Draw), play(3, Loss)], [5, 5, 4]);
    (40..48).for_each(|id| _ = play(id, if id == 40 { Loss } else { Draw }));
    let climb: Vec<_> = (10..19).map(|id| play(id, Win)).collect();
    assert_eq!(climb, [4, 5, 6, 7, 8, 9, 10, 11, 11]);
    let fall: Vec<_> = (20..32).map(|id| play(id, Loss)).collect();
    assert_eq!(fall, [10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0, 0]);

    // The last loss cost no rung, so undoing it gives none back. The one before did.
    let mut store = open(&backend);
    for (game, expected) in store.past_games(0, 2).iter().zip([0, 1]) {
        store.save_game(&undone(game));
        assert_eq!(rung(&store), expected);
    }
    assert_eq!(store.tally(Four, Some(Adaptive(0))), four(&store));
}

#[test]
fn the_leaderboard_gives_points_for_wins_at_isolate() {
    let (backend, mut store) = fresh();
    let wins = [("Ann", Low), ("Bo", Middle), ("Bo", High), ("", Adaptive(3))];
    let more = [("", Adaptive(4)), ("Ann", Adaptive(7)), ("Ann", Adaptive(8))];
    for (id, (name, level)) in (0..).zip(wins.into_iter().chain(more)) {
        be(&mut store, name);
        store.save_game(&ended(Isolate, id, level, Win));
    }
    be(&mut store, "Cy");
    store.save_game(&ended(Isolate, 20, High, Loss));
    store.save_game(&win(21));
    let board = open(&backend).leaderboard();
    let rows: Vec<_> = board.iter().map(|row| (row.name.as_str(), row.points, row.wins)).collect();
    assert_eq!(rows, [("Ann", 60, 3), ("Bo", 50, 2), ("", 30, 2)]);
}

#[test]
fn the_best_visit_only_rises() {
    let (backend, mut store) = fresh();
    [1, 4, 2].into_iter().for_each(|wins| store.note_visit_wins(wins));
    assert_eq!(open(&backend).best_visit(), 4);
}

#[test]
fn lessons_and_visits_are_kept_for_each_game() {
    let (backend, mut store) = fresh();
    store.finish_lesson(Flip, "intro");
    store.note_visit(Four);
    let store = open(&backend);
    assert!(store.lesson_done(Flip, "intro") && store.visited(Four));
    assert!(!store.lesson_done(Four, "intro") && !store.lesson_done(Flip, "corners"));
    assert!(!store.visited(Flip));
}

#[test]
fn a_daily_streak_lives_until_a_whole_day_is_missed() {
    let (backend, mut store) = fresh();
    [12, 10, 7, 11, 11, i64::MAX, i64::MIN]
        .into_iter()
        .for_each(|day| store.solve_daily(Flip, day));
    let store = open(&backend);
    let streaks: Vec<_> = (6..=14).map(|today| store.daily_streak(Flip, today)).collect();
    assert_eq!(streaks, [0, 1, 1, 0, 1, 2, 3, 3, 0]);
    let solved: Vec<_> = (0..20).filter(|&day| store.daily_solved(Flip, day)).collect();
    assert_eq!(solved, [7, 10, 11, 12]);
    assert_eq!((store.daily_streak(Flip, i64::MIN), store.daily_streak(Four, 12)), (1, 0));
}

#[test]
fn a_game_at_another_rung_is_tallied_but_leaves_the_players_own() {
    let (_, mut store) = fresh();
    let lost = ended(Four, 3, Adaptive(11), Loss);
    for game in [ended(Four, 1, Adaptive(5), Win), lost.clone(), undone(&lost), lost] {
        store.save_game(&game);
        assert_eq!(store.settings().game(Four).rung, Level::FIRST_RUNG);
    }
    assert_eq!((four(&store).wins, four(&store).losses), (1, 1));
}

#[test]
fn the_store_says_what_it_counted_and_for_whom() {
    let (_, mut store) = fresh();
    let unnamed = store.profile().id;
    be(&mut store, "Fox");
    store.save_game(&after(1, &ended(Isolate, 1, High, Win)));
    store.switch_to(unnamed);
    let foxs = SavedGame { player: "Fox".into(), ..ended(Isolate, 1, High, Win) };
    let counted = |verdict, points, player: Option<&str>| {
        Some(Counted { verdict, points, player: player.map(String::from) })
    };
    let cases = [
        (after(3, &foxs), None),
        (foxs.clone(), counted(Win, Some(30), Some("Fox"))),
        (SavedGame { id: 2, counts: false, ..foxs.clone() }, None),
        (ended(Isolate, 3, High, Loss), counted(Loss, None, None)),
        (undone(&ended(Isolate, 3, High, Loss)), None),
        (win(4), counted(Win, None, None)),
    ];
    for (game, expected) in cases {
        store.save_game(&game);
        assert_eq!(store.counted(game.id), expected);
    }
    assert_eq!([foxs.player_name(), win(4).player_name()], ["Fox", "Guest"]);
}

#[test]
fn extra_puzzles_are_numbered_across_visits() {
    let (backend, mut store) = fresh();
    let numbers = [Flip, Flip, Four].map(|game| open(&backend).next_extra_puzzle(game));
    assert_eq!((numbers, store.next_extra_puzzle(Flip)), ([1, 2, 1], 3));
}
