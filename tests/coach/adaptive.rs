use owls_parlour::engine::coach::adaptive::next_rung;
use owls_parlour::engine::game::Verdict::{Draw, Loss, Win};
use owls_parlour::engine::level::Level;
use owls_parlour::engine::search::rng_for;
use rand::RngExt;

const TOP: u8 = Level::RUNGS - 1;

#[test]
fn the_rung_follows_the_result_and_stays_on_the_ladder() {
    assert_eq!([Loss, Draw, Win].map(|verdict| next_rung(4, verdict)), [3, 4, 5]);
    assert_eq!((next_rung(0, Loss), next_rung(TOP, Win)), (0, TOP));
    assert_eq!([Loss, Draw, Win].map(|verdict| next_rung(255, verdict)), [TOP - 1, TOP, TOP]);
}

#[test]
fn a_player_anywhere_on_the_ladder_wins_about_half() {
    let mut rng = rng_for(1, 0);
    for strength in 1..TOP {
        let (mut rung, mut wins) = (Level::FIRST_RUNG, 0);
        for _ in 0..300 {
            // Each rung beats the one below two times in three.
            let odds = 2_f64.powi(i32::from(strength) - i32::from(rung));
            let won = rng.random_bool(odds / (1.0 + odds));
            rung = next_rung(rung, if won { Win } else { Loss });
            wins += u32::from(won);
        }
        assert!((120..=180).contains(&wins), "strength {strength} won {wins}");
    }
}
