//! How far apart the rungs are, and what the owl makes of the characters' moves.

use owls_parlour::engine::brain::{Basis, Brain};
use owls_parlour::engine::game::Game;
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::owl::advise;
use owls_parlour::engine::reason::Voice;
use owls_parlour::engine::search::{Control, rng_for};
use owls_parlour::with_game;

use crate::play::{self, Player, rung};

fn percent(game: GameId, player: Player, opponent: Player, games: u64) -> u64 {
    with_game!(game, G => play::percent::<G>(player, opponent, games))
}

fn steps(game: GameId, rungs: impl Iterator<Item = u8>, games: u64) -> Vec<u64> {
    rungs.map(|number| percent(game, rung(number), rung(number - 1), games)).collect()
}

#[test]
fn the_ladder_starts_level_with_random_play_and_its_lower_steps_are_small() {
    for &game in GameId::ALL {
        let (first, steps) =
            (percent(game, rung(1), Player::Random, 1000), steps(game, 2..=7, 1000));
        println!("{game}: {first} {steps:?}");
        assert!((45..=55).contains(&first) && steps.iter().all(|step| (60..=75).contains(step)));
    }
}

#[test]
fn a_beginner_beats_the_first_rung_and_meets_their_match_higher_up() {
    for &game in GameId::ALL {
        let score = |number| percent(game, Player::Beginner, rung(number), 200);
        let scores: Vec<_> = (1..=8).map(score).collect();
        println!("{game}: {scores:?}");
        assert!(scores[usize::from(Level::FIRST_RUNG)] >= 70);
        assert!(scores.iter().any(|score| (35..=65).contains(score)));
    }
}

#[test]
fn the_middle_rungs_keep_rising() {
    for &game in GameId::ALL {
        let steps = steps(game, 8..=10, 60);
        assert!(steps.iter().all(|&step| step >= 58), "{game}: {steps:?}");
    }
}

#[test]
#[ignore = "plays at full strength for minutes"]
fn the_top_rungs_keep_rising() {
    for &game in GameId::ALL {
        let steps = [steps(game, 8..=10, 200), steps(game, 11..=11, 60), steps(game, 12..=12, 20)];
        println!("{game}: {steps:?}");
        assert!(steps.concat().iter().all(|&step| step >= 58));
    }
}

#[test]
fn the_owl_never_praises_a_move_of_chance_and_the_first_rung_claims_no_thought() {
    // What is left is plain to see, whatever led to it.
    let unpraised = ["casual", "only-move", "gives-corner", "traps"];
    for &game in GameId::ALL {
        with_game!(game, G => for number in 0..7 {
            let mut rng = rng_for(number.into(), 0);
            for position in play::game(G::default(), [rung(number + 1); 2], &mut rng) {
                if position.outcome().is_some() || position.forced_pass().is_some() {
                    continue;
                }
                let choice = position.choose(Level::Adaptive(number), &mut rng, &Control::default());
                let reason = advise(&position, &choice, Voice::Comment).reason;
                let is_praised = !unpraised.contains(&reason["kind"].as_str().unwrap());
                assert!(choice.basis != Basis::Chance || !is_praised, "{position:?} {reason}");
                assert!(number > 0 || choice.basis != Basis::Search || choice.proof.is_some());
            }
        })
    }
}
