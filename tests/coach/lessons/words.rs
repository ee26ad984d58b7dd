//! What the owl says in the course fits her bubble, and is true of the move that it is about.

use owls_parlour::engine::coach::lessons::{Finding, Kind, lessons};
use owls_parlour::engine::game::{Game, Outcome, Side};
use owls_parlour::engine::games::{AnyPosition, GameId};

use super::{after, flip, judged, proofs, steps};

fn assert_fits(text: &str, longest: usize) {
    assert!((1..=longest).contains(&text.chars().count()), "{text}");
    assert!(!text.contains("course.") && !text.contains(['{', '$']), "{text}");
    for noun in ["discs", "exits", "gaps", "lines", "more", "moves", "squares", "tiles"] {
        assert!(!text.contains(&format!(" 1 {noun}")), "{text}");
    }
}

#[test]
fn every_title_task_and_nudge_fits() {
    for &game in GameId::ALL {
        for lesson in lessons(game) {
            assert_fits(&lesson.title(), 25);
            assert_fits(&lesson.summary(), 75);
            for (index, step) in lesson.steps.iter().enumerate() {
                assert_fits(&lesson.task(game, index).to_string(), 110);
                if !matches!(step.kind, Kind::Show { .. }) {
                    assert_fits(&step.nudge(game).to_string(), 110);
                }
            }
        }
    }
}

/// Whether the finding's line ends as its sentence says.
fn is_borne_out(finding: &Finding, text: &str, start: &AnyPosition, end: &AnyPosition) -> bool {
    let (side, winner) = (
        if finding.is_right { Side::First } else { Side::Second },
        end.outcome().map(Outcome::winner),
    );
    match (finding.name, finding.is_right, start, end) {
        ("count", _, _, AnyPosition::Flip(end)) => {
            winner.is_some() && end.counts().iter().all(|it| text.contains(&format!(" {it}")))
        }
        (
            "gives-corner" | "no-diagonal",
            false,
            AnyPosition::Flip(start),
            AnyPosition::Flip(end),
        )
        | ("wedge" | "win-corner", true, AnyPosition::Flip(start), AnyPosition::Flip(end)) => {
            flip::corners(end, side) > flip::corners(start, side)
        }
        ("count-draw", ..) => winner == Some(None),
        ("block" | "above" | "stop-trap", false, AnyPosition::Four(_), _)
        | ("two-ways" | "chain" | "no-safe-move" | "two-turns" | "four" | "trap", true, ..)
        | ("count" | "wait" | "trapped", ..) => winner == Some(Some(side)),
        _ => true,
    }
}

#[test]
fn every_move_gets_a_true_sentence_of_its_own() {
    for (game, _, step) in steps() {
        for (position, mv) in judged(game, step) {
            let finding = step.judge(&position, mv);
            let mut end = after(&position, mv);
            for &next in &finding.line {
                assert!(end.try_play(next).is_ok(), "{next} after {mv} in {step:?}");
                end = after(&end, next);
            }
            if matches!(step.kind, Kind::Show { .. }) {
                continue;
            }
            let text = finding.text(game).to_string();
            assert_fits(&text, 110);
            assert!(is_borne_out(&finding, &text, &position, &end), "{text} {step:?}");
            let is_named = mv.to_string().split('x').any(|cell| text.contains(cell));
            assert!(is_named || ["odd-gap", "lasting", "stack"].contains(&finding.name), "{text}");
        }
    }
}

#[test]
fn the_follow_up_that_she_shows_wins() {
    let rows = lessons(GameId::Four).iter().find(|lesson| lesson.id == "rows").unwrap();
    let shown = rows.steps[1].shown(GameId::Four);
    assert!(shown[1..].chunks(2).all(|pair| pair[0].1 == pair[1].1));
    assert!(shown.iter().step_by(2).all(|(before, mv)| proofs::winners(before).contains(mv)));
    let (before, mv) = shown.last().unwrap();
    assert_eq!(before.play(*mv).outcome(), Some(Outcome::Win(Side::First)));
}
