use owls_parlour::engine::game::{Game, Side, Verdict};
use owls_parlour::engine::games::AnyPosition;
use owls_parlour::engine::games::GameId::{self, Flip, Four};
use owls_parlour::engine::history::{History, Seats};
use owls_parlour::engine::level::Level;
use proptest::prelude::*;

use crate::support::{FOUR_PASSES, any_game, line, random_line, seeded};

pub fn seats(player: Side) -> Seats {
    Seats::Computer { player, level: Level::Middle }
}

fn history(game: GameId, moves: &str, player: Side) -> History<AnyPosition> {
    History::new(line(game, moves), seats(player), 0)
}

fn play(history: &mut History<AnyPosition>, mv: &str) -> bool {
    history.play(history.position().parse_move(mv).unwrap()).is_ok()
}

fn board(history: &History<AnyPosition>) -> String {
    history.played().to_string()
}

#[test]
fn undo_takes_back_the_reply_too_and_repeats_to_the_start() {
    let mut game = history(Four, "4453", Side::First);
    assert!(!game.helped);
    assert!(game.undo());
    assert_eq!(board(&game), "44");
    assert!(game.undo());
    assert_eq!(board(&game), "-");
    assert!(!game.can_undo() && !game.undo());
    assert!(game.helped);
}

#[test]
fn undo_while_the_computer_thinks_takes_back_one_move() {
    let mut game = history(Four, "445", Side::First);
    assert_eq!(game.computer_to_move(), Some(Level::Middle));
    game.undo();
    assert_eq!((board(&game).as_str(), game.computer_to_move()), ("44", None));
    game.redo();
    assert_eq!((board(&game).as_str(), game.computer_to_move()), ("445", Some(Level::Middle)));
}

#[test]
fn the_computers_opening_move_stays() {
    let mut game = history(Flip, "f5d6c3", Side::Second);
    assert!(game.undo());
    assert_eq!(board(&game), "f5");
    assert!(!game.undo());
}

#[test]
fn an_undo_with_nothing_to_undo_is_no_help() {
    let mut game = history(Flip, "-", Side::First);
    assert!(!game.undo() && !game.redo());
    assert!(!game.helped);
}

#[test]
fn a_new_move_drops_redo_and_a_refused_one_keeps_it() {
    let mut game = history(Flip, "f5d6c3d3", Side::First);
    game.undo();
    let before = game.clone();
    assert!(!play(&mut game, "a1"));
    assert_eq!(game, before);
    assert!(play(&mut game, "c5"));
    assert!(!game.can_redo());
    assert_eq!(game.whole_line().to_string(), "f5d6c5");
}

#[test]
fn a_win_is_final() {
    let mut game = history(Four, "1212121", Side::First);
    assert_eq!(game.verdict(), Some(Verdict::Win));
    assert!(!game.undo() && !play(&mut game, "3"));
    assert_eq!(game.computer_to_move(), None);
}

#[test]
fn undo_withdraws_a_loss_and_redo_brings_it_back() {
    let mut game = history(Four, "1212121", Side::Second);
    assert_eq!(game.verdict(), Some(Verdict::Loss));
    assert!(game.undo());
    assert_eq!((board(&game).as_str(), game.verdict()), ("12121", None));
    assert!(game.redo());
    assert_eq!(game.verdict(), Some(Verdict::Loss));
    assert!(game.undo() && play(&mut game, "1"));
}

#[test]
fn undo_withdraws_a_draw() {
    let mut game = history(Four, "544371246377733255361367224656545126114271", Side::First);
    assert_eq!(game.verdict(), Some(Verdict::Draw));
    assert!(game.undo());
    assert_eq!((game.ply(), game.verdict()), (40, None));
}

#[test]
fn two_players_undo_one_move_and_get_no_verdict() {
    let mut game = History::new(line(Four, "1212121"), Seats::TwoPlayers, 0);
    assert_eq!(game.verdict(), None);
    assert!(game.undo());
    assert_eq!((game.ply(), game.computer_to_move()), (6, None));
}

#[test]
fn the_side_that_moved_between_passes_undoes_each_move() {
    let mut game = history(Flip, &FOUR_PASSES[..118], Side::Second);
    let plies: Vec<_> = (0..4).map(|_| (game.undo(), game.ply()).1).collect();
    assert_eq!(plies, [61, 59, 57, 55]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn undo_stops_at_each_choice_of_the_player_and_redo_retraces_them(
        game in any_game(), seed: u64, moves in 0..70_usize, second: bool,
    ) {
        let player = Side::BOTH[usize::from(second)];
        let played = random_line(game, seed, moves);
        let mut history = History::new(played.clone(), seats(player), seed);
        prop_assume!(history.verdict() != Some(Verdict::Win));

        let mut stops = vec![history.ply()];
        while history.undo() {
            prop_assert_eq!(history.computer_to_move(), None);
            stops.insert(0, history.ply());
        }
        let own = played.choices().filter(|(_, from, _)| from.mover() == player);
        let expected: Vec<_> = own.map(|(ply, ..)| ply).chain([played.moves().len()]).collect();
        prop_assert_eq!(&stops, &expected);

        for &stop in &stops[1..] {
            prop_assert!(history.redo());
            prop_assert_eq!(history.ply(), stop);
        }
        prop_assert!(!history.can_redo());
        prop_assert_eq!(history.played(), played);
    }

    #[test]
    fn rewinding_anywhere_keeps_the_game_and_avoids_passes(ply in 0..80_usize) {
        let game = history(Flip, FOUR_PASSES, Side::First).rewound(ply);
        prop_assert!(game.position().forced_pass().is_none());
        prop_assert!((ply.min(64)..=ply + 1).contains(&game.ply()));
        prop_assert_eq!(game.whole_line().to_string(), FOUR_PASSES);
    }
}

#[test]
fn given_moves_are_never_taken_back() {
    for player in Side::BOTH {
        let mut game = history(Four, "445", player).with_given(3);
        assert!(!game.can_undo() && !game.has_own_moves());
        assert!(play(&mut game, "1") && play(&mut game, "2") && game.has_own_moves());
        while game.undo() {}
        assert_eq!(board(&game), ["4451", "445"][player.index()]);
    }
}
