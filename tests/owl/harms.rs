//! Each harm is on the plain board by the end of its line, and an ending's line is best play.

use std::collections::BTreeSet;

use owls_parlour::engine::flip::Position;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::owl::{self, Tutor};
use owls_parlour::engine::search::Control;
use owls_parlour::text;
use serde_json::{Value, json};

use crate::facts::{CORNERS, Facts, Grid, on_edge, square};
use crate::forced::{self, then_takes};
use crate::wording::check_line;
use crate::{facts_of, position, positions, replay, rough_survey};

/// Games that reach the kinds which the seeded ones miss.
const RARE: &[&str] = &["e6f4e3f6g5d6e7f5", "e6f4e3f6g5d6e7", "f5f4e3f2g4h4f3f6d3c3c4"];

/// `line` follows `played`, and says of each move whether it is by the same side.
fn holds(harm: &Value, played: &Facts, better: &Facts, line: &[(bool, Facts)]) -> bool {
    let named = |field: &str| square(harm[field].as_str().unwrap());
    let blows = || line.iter().filter(|(is_mine, _)| !is_mine).map(|(_, blow)| blow);
    let blow_on = |field| blows().find(|blow| blow.square == named(field));
    let reply = || {
        line.first()
            .filter(|(is_mine, reply)| !is_mine && reply.square == named("square"))
            .map(|step| step.1)
    };
    let loses_corner = || CORNERS.contains(&named("corner")) && blow_on("corner").is_some();
    let compares = |field: &str, count: fn(&Facts) -> usize| {
        harm[field] == count(played) && harm["against"] == count(better)
    };
    let is_many = |discs: usize| harm["discs"] == discs && discs >= 3;
    match harm["kind"].as_str().unwrap() {
        "wipe-out" => {
            blows().any(|blow| blow.after.all(1).is_empty()) && forced::wins(&played.after, 4)
        }
        "gives-corner" => loses_corner() && played.after.allows(named("corner")),
        "wedge" => {
            loses_corner()
                && blow_on("square").is_some_and(|blow| blow.wedges_towards(named("corner")))
        }
        "corner-trap" => {
            loses_corner()
                && reply().is_some_and(|trap| then_takes(&trap, &[named("corner")], 2, false))
        }
        "loses-corner" => loses_corner(),
        "must-pass" => blow_on("square").is_some_and(Facts::forces_pass),
        "even-area" => played.area().zip(blow_on("square")).is_some_and(|(area, blow)| {
            harm["size"] == area.len()
                && area.len() % 2 == 0
                && area.contains(&blow.square)
                && area.is_disjoint(&blow.after.all(0))
        }),
        "loses-last-move" => blow_on("square").is_some_and(|blow| blow.after.is_over()),
        "safe-discs" => reply().is_some_and(|reply| is_many(reply.made_safe().len())),
        "loses-edge" => reply()
            .is_some_and(|reply| is_many(reply.flipped().into_iter().filter(on_edge).count())),
        "flipped-back" => {
            played.empties() <= 14 && reply().is_some_and(|reply| is_many(reply.flipped().len()))
        }
        "diagonal" => played.is_diagonal_to_empty(named("corner")) && !better.is_risky(),
        "more-replies" => {
            compares("replies", |f| f.replies().len())
                && played.replies().len() >= better.replies().len() + 2
        }
        "loud" => {
            compares("touching", |f| f.touched().len())
                && played.touched().len() >= better.touched().len() + 2
        }
        "few-moves" => reply().is_some_and(|reply| {
            let moves = reply.replies().len();
            let is_more = |other: Facts| {
                harm["against"] == other.replies().len() && other.replies().len() >= moves + 2
            };
            harm["moves"] == moves && better.after.plays().any(is_more)
        }),
        "loses-square" => reply().is_some_and(|reply| reply.square == better.square),
        "opens-square" => reply().is_some_and(|reply| {
            played.new_replies().contains(&reply.square) && !better.after.allows(reply.square)
        }),
        "beside-corner" => {
            played.is_beside_empty(named("corner"))
                && CORNERS.iter().all(|&c| !better.is_beside_empty(c))
        }
        "missed-win" => better.wins() && !played.wins(),
        "missed-early-win" => forced::then_wins(better, 3) && !forced::then_wins(played, 3),
        "missed-corner" => better.is_corner() && !played.is_corner(),
        "missed-corner-win" => {
            then_takes(better, &[named("corner")], 3, true)
                && !then_takes(played, &[named("corner")], 3, false)
        }
        "missed-pass" => better.forces_pass() && !played.replies().is_empty(),
        "missed-safe-discs" => {
            compares("discs", |f| f.made_safe().len())
                && better.made_safe().len() >= played.made_safe().len() + 3
        }
        "missed-spare-move" => {
            harm["replies"] == played.new_replies().len()
                && harm["replies"] != 0
                && better.new_replies().is_empty()
        }
        _ => false,
    }
}

/// Checks the refutation of each move that does not hold, and returns the kinds of harm.
fn check_harms(position: Position) -> Vec<String> {
    let (mut tutor, survey) = rough_survey(&position);
    let best = survey.choice.mv;
    let check = |mv| {
        let refutation = tutor.refute(mv, best);
        let (harm, played) = (json!(refutation.harm?), facts_of(&position, mv));
        let is_true =
            holds(&harm, &played, &facts_of(&position, best), &replay(&played, &refutation.line));
        assert!(
            is_true && refutation.line.len() <= 10,
            "{harm} of {mv}, not {best}, on {:?}",
            position.setup_text()
        );
        Some(harm["kind"].as_str().unwrap().to_owned())
    };
    position.legal_moves().into_iter().filter(|&mv| survey.is_worse(mv)).filter_map(check).collect()
}

#[test]
fn every_harm_holds_by_the_plain_rules() {
    let positions = positions(12).step_by(2).chain(RARE.iter().map(|moves| position(moves)));
    let seen: BTreeSet<_> = positions.flat_map(check_harms).collect();
    let worded =
        text::keys().filter_map(|key| key.strip_prefix("flip.harm.")?.strip_suffix(".warning"));
    assert_eq!(seen, worded.map(str::to_owned).collect());
}

fn margin(play: &Facts) -> i32 {
    -play.after.margin(-65, 65)
}

/// Whether some line of best play after `play` has none of the other side's moves that `is_blow`.
fn can_avoid(play: &Facts, is_mine: bool, is_blow: &dyn Fn(&Facts) -> bool) -> bool {
    let (board, is_mine_next) =
        if play.forces_pass() { (play.after.pass(), is_mine) } else { (play.after, !is_mine) };
    let best = board.margin(-65, 65);
    (is_mine || !is_blow(play))
        && (board.is_over()
            || board
                .plays()
                .any(|next| margin(&next) == best && can_avoid(&next, is_mine_next, is_blow)))
}

#[test]
fn in_an_ending_the_verdict_and_the_line_are_exact() {
    let (mut failing, mut named, mut ended) = (0, 0, 0);
    for position in positions(30).filter(|position| (4..=9).contains(&position.board().empties())) {
        let best = Grid::of(&position).margin(-65, 65);
        for mv in position.legal_moves() {
            let answer = owl::why_not(&position, mv, &Control::default()).unwrap();
            let (played, place) =
                (facts_of(&position, mv), format!("{answer:?} on {:?}", position.setup_text()));
            let fails = margin(&played).signum() < best.signum();
            assert_eq!(answer.holds(), !fails && margin(&played) >= best - 2, "{place}");
            check_line(&answer.text.to_string(), &answer.mv);
            let Some((harm, better)) = answer.harm.zip(answer.better) else { continue };

            let moves: Vec<_> = answer.line.iter().map(|mv| mv.parse().unwrap()).collect();
            let line = replay(&played, &moves);
            assert!(
                line.iter().all(|(_, step)| margin(step) == step.before.margin(-65, 65)),
                "{place}"
            );
            if forced::wins(&played.after, 4) {
                assert!(line.last().map_or(played, |step| step.1).after.is_over(), "{place}");
                ended += 1;
            }
            // What the line shows is a difference: the better move need not lead to it.
            let better = played.before.play(square(&better));
            let is_blow = |blow: &Facts| match harm["kind"].as_str().unwrap() {
                "gives-corner" | "wedge" | "corner-trap" | "loses-corner" => {
                    blow.square == square(harm["corner"].as_str().unwrap())
                }
                "must-pass" => blow.forces_pass(),
                "loses-last-move" => blow.after.is_over(),
                _ => false,
            };
            assert!(margin(&better) == best && can_avoid(&better, true, &is_blow), "{place}");
            let is_named = harm["kind"] != "solved";
            assert!(!is_named || holds(&harm, &played, &better, &line), "{place}");
            failing += usize::from(fails);
            named += usize::from(fails && is_named);
        }
    }
    assert!(
        failing > 30 && ended > 30 && 5 * named >= 4 * failing,
        "{named} of {failing}, {ended}"
    );
}
