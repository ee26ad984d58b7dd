//! Controls stay under the finger.

use bevy::prelude::*;
use owls_parlour::engine::games::GameId::Four;

use super::harness::Parlour;
use super::names::*;

const WINDOWS: [(u32, u32); 3] = [(360, 640), (640, 360), (1280, 800)];

impl Parlour {
    fn places<const N: usize>(&self, actions: &[Action; N]) -> [Rect; N] {
        actions.each_ref().map(|action| self.get::<Controls>().find(action).unwrap().rect)
    }
}

#[test]
fn a_late_press_on_undo_starts_no_new_game() {
    for ((width, height), hints) in WINDOWS.into_iter().zip([true, false, true]) {
        let mut parlour = Parlour::playing(Four, "-");
        parlour.set(|settings| settings.game_mut(Four).hints = hints);
        parlour.resize(width, height);
        let [undo] = parlour.places(&[Rewind::Undo.into()]);
        parlour.lose_at_four();
        let [again] = parlour.places(&[PlayAgain.into()]);
        assert!(parlour.offers(Rewind::Undo) && again.intersect(undo).is_empty());
    }
}

#[test]
fn four_taps_on_text_size_change_only_that() {
    for (width, height) in WINDOWS {
        let mut parlour = Parlour::at_menu();
        parlour.resize(width, height);
        parlour.click(Settings);
        let before = parlour.get::<Saves>().settings().clone();
        let place = parlour.place_of(Change::TextSize(1));
        for _ in 0..5 {
            parlour.wait(0.5);
            parlour.click_at(place);
        }
        let expected = owls_parlour::store::Settings { text_size: 200, ..before };
        assert_eq!(*parlour.get::<Saves>().settings(), expected);
    }
}

#[test]
fn a_notice_moves_no_button() {
    for (width, height) in WINDOWS {
        let mut parlour = Parlour::at_menu();
        parlour.resize(width, height);
        let on_menu = [Setup(Four).into(), Settings.into()];
        let before = parlour.places(&on_menu);
        parlour.paste("f5d6h8");
        assert!(parlour.shows("could not read") && parlour.places(&on_menu) == before);

        let mut parlour = parlour.restart();
        parlour.click(Setup(Four));
        let on_page = [NewGame(Four).into(), Choose::TwoPlayers(Four).into()];
        let before = parlour.places(&on_page);
        parlour.paste("f5d6h8");
        assert!(parlour.shows("could not read") && parlour.places(&on_page) == before);
    }
}
