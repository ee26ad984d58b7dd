use owls_parlour::engine::coach::adaptive::next_rung;
use owls_parlour::engine::game::Verdict::{self, Draw, Loss, Win};
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::search::rng_for;
use rand::RngExt;

const TOP: u8 = Level::RUNGS - 1;

/// A new player's rung before each of so many games, and after the last.
fn rungs(games: usize, mut play: impl FnMut(usize, u8) -> Verdict) -> Vec<u8> {
    let mut rungs = vec![Level::FIRST_RUNG];
    for game in 0..games {
        rungs.push(next_rung(rungs[game], play(game, rungs[game]), &rungs[..game]));
    }
    rungs
}

#[test]
fn a_settled_rung_follows_the_result_and_stays_on_the_ladder() {
    let next = |rung, verdict| next_rung(rung, verdict, &[0, 1, 0, 1, 0, 1, 0, 1, 2, 3]);
    assert_eq!([Loss, Draw, Win].map(|verdict| next(4, verdict)), [3, 4, 5]);
    assert_eq!((next(0, Loss), next(TOP, Win)), (0, TOP));
    assert_eq!([Loss, Draw, Win].map(|verdict| next(255, verdict)), [TOP - 1, TOP, TOP]);
}

#[test]
fn a_new_player_climbs_fast_for_as_long_as_they_win() {
    let after = |results: &[Verdict]| rungs(results.len(), |game, _| results[game]);
    assert_eq!(after(&[Win; 5]), [0, 2, 5, 8, 10, 11]);
    assert_eq!(after(&[Win, Win, Loss, Win, Loss]), [0, 2, 5, 4, 5, 4]);
    assert_eq!(after(&[Loss, Win, Win, Win, Win, Win]), [0, 0, 1, 2, 4, 6, 7]);
}

#[test]
fn a_player_anywhere_on_the_ladder_wins_about_half() {
    let mut rng = rng_for(1, 0);
    for strength in 1..TOP {
        let mut wins = 0;
        rungs(300, |_, rung| {
            // Each rung beats the one below two times in three.
            let odds = 2_f64.powi(i32::from(strength) - i32::from(rung));
            let won = rng.random_bool(odds / (1.0 + odds));
            wins += u32::from(won);
            if won { Win } else { Loss }
        });
        assert!((120..=180).contains(&wins), "strength {strength} won {wins}");
    }
}

#[test]
fn plain_adaptive_is_the_fourth_rung_wherever_a_new_player_starts() {
    assert_eq!(Level::parse(GameId::Four, "adaptive"), Ok(Level::Adaptive(3)));
}
