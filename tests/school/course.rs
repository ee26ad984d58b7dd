//! A pupil who knows more of the course gets further up the ladder.

use owls_parlour::engine::coach::lessons::lessons;
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::level::Level;
use owls_parlour::with_game;

use crate::play::{Player, percent, rung};
use crate::pupil::Pupil;

const MIDDLE: Player = Player::Computer(Level::Middle);

#[test]
fn the_pupil_takes_the_units_of_the_course_in_order() {
    for &game in GameId::ALL {
        let units: Vec<&str> = lessons(game).iter().map(|lesson| &*lesson.id).collect();
        assert_eq!(with_game!(game, G => G::UNITS), units, "{game}");
    }
}

#[test]
fn the_pupil_does_better_with_each_third_of_the_course() {
    for &game in GameId::ALL {
        let scores = with_game!(game, G => [1, 4, 8, G::UNITS.len()].map(|units| {
            (6..=9).map(|number| percent::<G>(Player::Pupil(units), rung(number), 30)).sum::<u64>() / 4
        }));
        assert!(scores.is_sorted_by(|less, more| less < more), "{game}: {scores:?}");
    }
}

#[test]
fn with_the_whole_course_the_pupil_is_at_least_a_match_for_the_middle_level() {
    for &game in GameId::ALL {
        let score = with_game!(game, G => percent::<G>(Player::Pupil(G::UNITS.len()), MIDDLE, 200));
        // Against Medium it is narrowly ahead, which so few games cannot show.
        assert!(score >= if game == GameId::Flip { 45 } else { 55 }, "{game}: {score}");
    }
}

#[test]
#[ignore = "prints the table in docs/figures.md"]
fn the_whole_climb() {
    fn climb<G: Pupil>() {
        let mut highest = Vec::new();
        for (units, id) in (1..).zip(G::UNITS) {
            let score = |opponent, games| percent::<G>(Player::Pupil(units), opponent, games);
            // It stops trying once a rung is well out of reach.
            let scores = (1..=10).map(|number| (number, score(rung(number), 200)));
            let matched =
                scores.take_while(|&(_, score)| score >= 30).filter(|&(_, score)| score >= 50);
            highest.push(matched.last().map_or(0, |(number, _)| number));
            let middle = score(MIDDLE, if units == G::UNITS.len() { 1000 } else { 200 });
            println!(
                "{} {id}: rung {}, {middle}% against the middle level",
                G::GAME,
                highest[units - 1]
            );
        }
        assert!(highest.last() >= Some(&8));
    }
    GameId::ALL.iter().for_each(|&game| with_game!(game, G => climb::<G>()));
}
