//! Games to continue, and past games.

use owls_parlour::engine::game::Game;
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::history::History;
use owls_parlour::engine::line::Line;
use owls_parlour::store::SavedGame;

use crate::helpers::*;

#[test]
fn every_move_and_undo_of_every_game_comes_back() {
    let (backend, mut store) = fresh();
    store.edit_profile(store.profile().id, "Zoë \"Z\" \\", "cat").unwrap();
    for (id, &game) in (0..9).zip(GameId::ALL.iter().cycle()) {
        let whole = SavedGame { player: "Zoë \"Z\" \\".into(), ..playout(game, id) };
        for plies in 0..whole.history.ply() {
            let mut saved = after(plies, &whole);
            if plies % 3 == 0 {
                saved.history.undo();
            }
            store.save_game(&saved);
            assert_eq!(open(&backend).unfinished(game), Some(saved));
        }
        store.save_game(&whole);
        let reopened = open(&backend);
        assert_eq!(reopened.unfinished(game), None);
        assert_eq!(reopened.past_games(0, 1), [whole]);
    }
    assert_eq!(store.past_count(), 9);
    assert_told(&mut store, &[]);
}

#[test]
fn a_game_from_a_written_out_board_comes_back() {
    let (backend, mut store) = fresh();
    let board = format!("XO-----{}XO------ X", "-".repeat(49));
    let mut saved = playout(GameId::Flip, 1);
    let line = Line::parse(GameId::Flip.start(), &format!("{board} c1")).unwrap();
    assert!(line.is_pass(1) && line.position().outcome().is_none());
    saved.history = History::new(line, saved.history.seats, 1);
    saved.comments.clear();
    store.save_game(&saved);
    assert_eq!(open(&backend).unfinished(GameId::Flip), Some(saved));
}

#[test]
fn saving_the_same_thing_again_writes_nothing() {
    let (backend, mut store) = fresh();
    for step in 0..30 {
        store.save_game(&evening(step));
        let before = backend.snapshot();
        store.save_game(&evening(step));
        open(&backend).save_game(&evening(step));
        assert_eq!(backend.snapshot(), before);
    }
}

#[test]
fn a_replaced_game_is_kept_if_it_has_moves_and_can_be_taken_up_again() {
    let (backend, mut store) = fresh();
    let abandoned = after(5, &win(1));
    store.save_game(&abandoned);
    store.save_game(&after(0, &win(2)));
    store.save_game(&after(3, &win(3)));
    assert_eq!(store.past_games(0, 9), std::slice::from_ref(&abandoned));

    (4..9).for_each(|id| store.save_game(&win(id)));
    let mut store = open(&backend);
    store.save_game(&abandoned);
    assert_eq!(store.unfinished(GameId::Four), Some(abandoned));
    assert_eq!(past_ids(&store), [3, 8, 7, 6, 5, 4]);
    store.save_game(&win(1));
    assert_eq!(past_ids(&open(&backend)), [1, 3, 8, 7, 6, 5, 4]);
}

#[test]
fn past_games_come_in_pages_newest_first() {
    let (backend, mut store) = fresh();
    (0..12).for_each(|id| store.save_game(&win(id)));
    let store = open(&backend);
    for (skip, take) in (0..14).flat_map(|skip| [(skip, 0), (skip, 1), (skip, 5)]) {
        let expected: Vec<_> = (0..12).rev().skip(skip).take(take).map(win).collect();
        assert_eq!(store.past_games(skip, take), expected);
    }
    assert_eq!(store.past_games(usize::MAX, usize::MAX), []);
}

#[test]
fn the_owls_last_line_is_kept_when_it_comes_after_the_end() {
    let (backend, mut store) = fresh();
    let mut game = loss(1);
    store.save_game(&game);
    game.comments.push((game.history.ply(), "Well tried!".into()));
    store.save_game(&game);
    assert_eq!(open(&backend).past_games(0, 9), [game]);
}
