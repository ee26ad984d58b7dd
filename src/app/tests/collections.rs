//! Files in and out.

use bevy::input::keyboard::Key;
use owls_parlour::engine::games::GameId::Four;

use super::harness::Parlour;
use super::names::*;

impl Parlour {
    fn file_given(&mut self) -> String {
        let file = |it| if let Outgoing::File { text, .. } = it { Some(text) } else { None };
        self.outgoing().into_iter().find_map(file).unwrap()
    }
}

pub fn tournament() -> String {
    let game = |round: usize| {
        let (dark, light) = (["Fox", "Hare", "Stoat"][round % 3], "Badger");
        format!(
            "[Event \"Cup\"]\n[Date \"2020.01.{round:02}\"]\n[Black \"{dark}\"]\n[White \"{light}\"]\n\n1. f5 d6 2. c3 *\n\n"
        )
    };
    (1..=20).map(game).collect()
}

#[test]
fn a_collection_lists_its_players_is_searched_and_keeps_its_place() {
    let mut parlour = Parlour::at_menu();
    parlour.paste(&tournament());
    assert!(
        parlour.shows("20 games") && parlour.shows("Hare against Badger") && parlour.shows("2020")
    );
    parlour.click(Listed::Turn(1));
    parlour.click(Listed::Open(2));
    assert!(parlour.moves() == "f5d6c3" && parlour.shows("Stoat against Badger"));
    parlour.key(Key::Escape);
    assert!(parlour.shows("2 of 3") && parlour.focus() == Listed::Open(2).into());

    parlour.click(Search);
    parlour.type_text("fox");
    parlour.key(Key::Enter);
    parlour.frames(2);
    assert!(parlour.shows("Fox: 6 found") && !parlour.shows("Hare"));
}

#[test]
fn what_was_left_out_is_told_with_its_cause() {
    let mut parlour = Parlour::at_menu();
    parlour.paste("http://localhost/?game=four&moves=44\nhttps://example.org/games/17\n");
    parlour.click(LeftOut);
    assert!(parlour.shows("1 left out") && parlour.shows("no moves"));
}

#[test]
fn a_reviewed_game_is_saved_as_pgn_that_opens_again() {
    let mut parlour = Parlour::at_menu();
    parlour.join("Fox \"[1]\"");
    parlour.fire(NewGame(Four));
    parlour.frames(1);
    parlour.lose_at_four();
    let moves = parlour.moves();
    parlour.press_on("Review");
    parlour.type_text("p");
    parlour.click(Share::Pgn);
    let file = parlour.file_given();
    assert!(file.contains("Blunder"), "{file}");

    let mut parlour = Parlour::at_menu();
    parlour.paste(&file);
    assert!(parlour.moves() == moves && parlour.shows("Fox \"[1]\" against Computer"));
}

#[test]
fn a_backup_is_restored_on_another_machine_and_counts_once() {
    let mut parlour = Parlour::playing(Four, "-");
    parlour.lose_at_four();
    parlour.fire(Change::BackUp);
    let backup = parlour.file_given();
    let mut other = Parlour::at_menu();
    for _ in 0..2 {
        other.paste(&backup);
        assert_eq!(other.get::<Saves>().tally(Four, None).losses, 1);
    }
}
