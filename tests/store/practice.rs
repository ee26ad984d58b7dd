//! Games that do not count stay out of the way of those that do.

use owls_parlour::engine::game::Side;
use owls_parlour::engine::games::GameId::{self, Flip, Four};
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::level::Level;
use owls_parlour::store::SavedGame;

use crate::helpers::*;

fn practice(game: SavedGame) -> SavedGame {
    SavedGame { counts: false, ..game }
}

/// What a friend's link opens after so many plies of one game: a new id each time.
fn link(plies: usize) -> SavedGame {
    let mut game = SavedGame { id: 100 + plies as u64, ..after(plies, &playout(Flip, 7)) };
    game.history.seats = Seats::TwoPlayers;
    practice(game)
}

#[test]
fn practice_never_displaces_the_game_in_progress() {
    for &game in GameId::ALL {
        let (backend, mut store) = fresh();
        let own = after(4, &playout(game, 1));
        store.save_game(&own);
        // It begins as a look-alike, as Play on makes it.
        let other = practice(SavedGame { id: 2, ..playout(game, 1) });
        for plies in 4..=other.history.ply() {
            store.save_game(&after(plies, &other));
            let store = open(&backend);
            assert_eq!(store.unfinished(game).as_ref(), Some(&own));
            assert_eq!(store.past_games(0, 9), [after(plies, &other)]);
        }
    }
}

#[test]
fn practice_is_continued_while_there_is_no_real_game() {
    let (_, mut store) = fresh();
    store.save_game(&after(0, &win(1)));
    store.save_game(&practice(after(3, &win(2))));
    assert_eq!(store.unfinished(Four).unwrap().id, 2);
    store.save_game(&after(2, &win(3)));
    assert_eq!((store.unfinished(Four).unwrap().id, past_ids(&store)), (3, vec![2]));
}

#[test]
fn a_game_played_by_links_is_kept_once() {
    for (has_own_game, games_between) in [(false, 0), (true, 0), (true, 4)] {
        let (backend, mut store) = fresh();
        if has_own_game {
            store.save_game(&after(3, &playout(Flip, 1)));
        }
        let end = playout(Flip, 7).history.ply();
        for (id, plies) in (5000..).zip((1..12).step_by(2).chain([end, end])) {
            open(&backend).save_game(&SavedGame { id, ..link(plies) });
            (0..games_between).for_each(|id| store.save_game(&win(plies as u64 * 10 + id)));
            store.refresh();
        }
        let kept = store.past_games(0, 99).into_iter().chain(store.unfinished(Flip));
        let by_link: Vec<_> = kept.filter(|game| !game.counts).map(|game| game.history).collect();
        assert_eq!(by_link, [link(end).history]);
    }
}

#[test]
fn practice_replaces_only_what_it_continues() {
    let against_computer = practice(SavedGame { id: 1, ..after(2, &playout(Flip, 7)) });
    let real = SavedGame { counts: true, ..link(2) };
    let mut other_line = practice(after(5, &playout(Flip, 8)));
    other_line.history.seats = Seats::TwoPlayers;
    for kept in [against_computer, real, other_line, link(9)] {
        let (_, mut store) = fresh();
        store.save_game(&kept);
        store.save_game(&link(6));
        assert_eq!(store.past_count(), 1, "{kept:?}");
    }
}

#[test]
fn a_game_in_which_only_the_computer_has_moved_is_continued_but_not_listed() {
    let (backend, mut store) = fresh();
    for id in 1..4 {
        let mut game = after(1, &win(id));
        game.history.seats = Seats::Computer { player: Side::Second, level: Level::Low };
        store.save_game(&game);
        assert_eq!((open(&backend).unfinished(Four), store.past_count()), (Some(game), 0));
    }
}
