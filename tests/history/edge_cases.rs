//! Each claim about an edge case, here or in the reference file, checked as it is worded there.

use owls_parlour::engine::game::{Game, Outcome, Side};
use owls_parlour::engine::games::{AnyPosition, GameId};
use owls_parlour::engine::history::History;
use owls_parlour::engine::line::Line;

use crate::support::reference_text;
use crate::undo::seats;

/// The project's own cases, which a plain clone has too.
const CASES: &str = "\
flip | d3c3b3d2e1d6d7e3f4 | over; Dark wins 13-0
four | 1212121 | over; red wins
four | 223355664 | over; five cells are outlined
four | 445566 | not over
four | 7777777 | refused: move 7 is into a full column";

#[test]
fn every_claim_holds() {
    let reference = reference_text("edge_cases.txt").unwrap_or_default();
    for case in CASES.lines().chain(reference.lines()) {
        let [game, moves, claims] = case.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("not a case: {case}");
        };
        let read = Line::parse(game.parse::<GameId>().unwrap().start(), moves);
        match claims.strip_prefix("refused: ") {
            Some(cause) => {
                let (number, cause) = cause.split_at(cause.find(" is ").unwrap());
                let refusal = read.unwrap_err();
                assert!(
                    refusal.to_string().starts_with(number) && refusal.to_string().ends_with(cause),
                    "{refusal}"
                );
            }
            None => {
                let line = read.unwrap();
                for claim in claims.split("; ") {
                    assert!(holds(&line, claim), "{moves}: {claim}");
                }
            }
        }
    }
}

fn holds(line: &Line<AnyPosition>, claim: &str) -> bool {
    let position = line.position();
    let won_by = |side| position.outcome() == Some(Outcome::Win(side));
    let drawn = position.outcome() == Some(Outcome::Draw);
    let plies = line.moves().len();
    let dark_passed = |ply| line.is_pass(ply) && line.positions()[ply].mover() == Side::First;
    match (claim.split(' ').collect::<Vec<_>>().as_slice(), position) {
        (["over"], _) => position.outcome().is_some(),
        (["not", "over"], _) => position.outcome().is_none(),
        (["a", "draw"], _) => drawn,
        (["red", "wins"], _) => won_by(Side::First),
        (["yellow", "wins", "with", "the", "42nd", "disc"], _) => {
            won_by(Side::Second) && plies == 42
        }
        ([who, _, counts], AnyPosition::Flip(board)) if counts.contains('-') => {
            let [dark, light] = board.counts();
            let result = match *who {
                "Dark" => won_by(Side::First),
                "Light" => won_by(Side::Second),
                _ => drawn,
            };
            result && *counts == format!("{dark}-{light}")
        }
        (["Dark", "passes"], _) => dark_passed(plies - 1),
        (["Light", "has", one, "and", other], _) => {
            let legal: Vec<_> = position.legal_moves().iter().map(ToString::to_string).collect();
            position.mover() == Side::Second && legal == [*one, *other]
        }
        (["Dark", "passes", "four", "times", ..], _) => {
            let mut history = History::new(line.clone(), seats(Side::First), 0);
            history.undo();
            let crossed = (history.ply()..plies).filter(|&ply| dark_passed(ply)).count();
            crossed == 4 && history.position().mover() == Side::First
        }
        (["five", "cells", ..], AnyPosition::Four(board)) => board.winning_cells().len() == 5,
        (["both", "lines", ..], AnyPosition::Four(board)) => board.winning_cells().len() >= 7,
        (["neither", "penguin", .., "second,", "loses"], _) => {
            position.mover() == Side::Second && won_by(Side::First)
        }
        _ => panic!("no check for the claim: {claim}"),
    }
}
