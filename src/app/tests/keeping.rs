//! Saves, links, copying and pasting, as a player meets them.

use bevy::input::keyboard::Key;
use owls_parlour::engine::games::GameId::{Flip, Four, Isolate};
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::level::Level;
use owls_parlour::store::{Backend, MemoryBackend};

use super::FOUR_PASSES;
use super::harness::Parlour;
use super::names::*;

impl Parlour {
    pub fn copy(&mut self, how: Share) -> String {
        self.type_text("p");
        self.click(how);
        let copied = |it| if let Outgoing::Copy(text) = it { Some(text) } else { None };
        let text = self.outgoing().into_iter().find_map(copied).unwrap();
        self.key(Key::Escape);
        text
    }
}

#[test]
fn a_game_continues_after_a_restart_with_its_undo_history_and_the_owls_lines() {
    let mut parlour = Parlour::playing(Four, "-");
    parlour.play(&["1", "7"]);
    let whole = parlour.moves();
    parlour.type_text("u");
    let line = parlour.speech().text.clone();

    let mut parlour = parlour.restart();
    parlour.click(ContinueGame(Four));
    assert!(parlour.moves() == whole[..2] && parlour.shows(&line.to_string()));
    parlour.type_text("r");
    assert_eq!(parlour.moves(), whole);
    parlour.click(Log);
    assert!(parlour.shows(&line.to_string()) && parlour.shows("After move 4"));

    let flags = Launch { game: Some("four".into()), ..Launch::default() };
    assert_eq!(Parlour::launch(flags, parlour.disk.clone()).moves(), whole);
}

#[test]
fn a_new_game_does_not_lose_the_half_played_one() {
    let mut parlour = Parlour::playing(Four, "-");
    parlour.play(&["1"]);
    let first = parlour.moves();
    parlour.type_text("n");
    parlour.click(ResumeReplaced);
    assert_eq!(parlour.moves(), first);

    parlour.type_text("n");
    parlour.play(&["7"]);
    parlour.key(Key::Escape);
    parlour.click(PastGames);
    parlour.click(Past::Open(0));
    parlour.click_on("Play on");
    assert!(parlour.moves() == first && parlour.panel().is_live && parlour.turn().game().counts);
}

#[test]
fn reopening_a_finished_game_does_not_score_it_again_and_match_me_moves_up() {
    let mut parlour = Parlour::at_menu();
    parlour.set(|settings| settings.game_mut(Four).level = Level::Adaptive(0));
    parlour.click(Setup(Four));
    parlour.click(NewGame(Four));
    parlour.script(&["7", "7", "6"]);
    parlour.play(&["1", "1", "1", "1"]);
    parlour.type_text("n");
    let next = Level::Adaptive(Level::FIRST_RUNG + 2);
    assert!(
        matches!(parlour.turn().history().seats, Seats::Computer { level, .. } if level == next)
    );

    let mut parlour = parlour.restart();
    parlour.click(PastGames);
    parlour.click(Past::Open(0));
    parlour.type_text("uurr");
    assert!(parlour.is_over());
    assert_eq!(parlour.get::<Saves>().tally(Four, None).wins, 1);
}

#[test]
fn a_damaged_save_and_a_full_disk_are_told_of_and_play_goes_on() {
    let disk = MemoryBackend::default();
    disk.write("save.ron", "(version: 1, da").unwrap();
    assert!(Parlour::launch(Launch::default(), disk).shows("Your save was damaged"));

    let mut parlour = Parlour::playing(Four, "-");
    parlour.disk.set_quota(Some(0));
    parlour.play(&["1", "7"]);
    let told = parlour.announcements().into_iter().filter(|line| line.contains("cannot save"));
    assert_eq!((told.count(), parlour.moves().len()), (1, 4));
}

#[test]
fn a_bad_link_gets_a_message_and_the_menu() {
    let some = |text: &str| Some(text.to_owned());
    let flip = || Launch { game: some("flip"), ..Launch::default() };
    let cases = [
        (Launch { game: some("chess"), ..flip() }, "no game called \"chess\""),
        (Launch { level: some("perfect"), ..flip() }, "no level called \"perfect\""),
        (Launch { moves: some("f5f5"), ..flip() }, "move 2, f5, already has a disc"),
        (Launch { seed: some("-1"), ..flip() }, "the seed \"-1\""),
        (Launch { side: some("up"), ..flip() }, "no side called \"up\""),
        (Launch { game: None, moves: some("f5"), ..flip() }, "needs a game"),
    ];
    for (launch, cause) in cases {
        let mut parlour = Parlour::launch(launch, MemoryBackend::default());
        assert!(parlour.is_at_menu() && parlour.shows(cause), "{cause}");
    }
}

#[test]
fn a_game_copied_as_text_or_as_a_link_pastes_back() {
    for (game, moves) in [(Flip, "f5d6"), (Four, "4453"), (Isolate, "d2xd6 c6xd3")] {
        for how in [Share::Text, Share::Link] {
            let mut parlour = Parlour::playing(game, moves);
            let copied = parlour.copy(how);
            parlour.key(Key::Escape);
            parlour.paste(&copied);
            assert_eq!(
                (parlour.turn().game_id(), parlour.moves()),
                (game, moves.into()),
                "{copied}"
            );
        }
    }
}

#[test]
fn a_pasted_game_with_passes_steps_to_both_ends_and_past_them() {
    let mut parlour = Parlour::at_menu();
    parlour.paste(FOUR_PASSES);
    parlour.announcements();
    parlour.type_text("uuuuu");
    let sides: Vec<_> = parlour.announcements().iter().map(|line| line[..4].to_owned()).collect();
    assert_eq!(sides, ["Ligh", "Ligh", "Ligh", "Ligh", "Dark"]);
    parlour.type_text(&"u".repeat(60));
    assert_eq!(parlour.moves(), "-");
    parlour.type_text(&"r".repeat(65));
    assert_eq!(parlour.moves(), FOUR_PASSES);

    parlour.click(Browse::To(2));
    parlour.click_on("Play on");
    assert!(parlour.moves() == "e6f4" && parlour.panel().is_live && !parlour.turn().game().counts);
}

#[test]
fn a_paste_of_several_games_lists_them_and_a_bad_one_says_why() {
    let mut parlour = Parlour::at_menu();
    parlour.paste("f5d6h8");
    assert!(parlour.is_at_menu() && parlour.shows("move 3, h8"));
    parlour.paste(&format!("{FOUR_PASSES}\n").repeat(9));
    parlour.click(Listed::Turn(1));
    assert!(parlour.shows("Game 9"));
    parlour.click(Listed::Open(0));
    assert_eq!(parlour.moves(), FOUR_PASSES);
}
