use owls_parlour::engine::game::Game;
use owls_parlour::engine::isolate::costs::Costs;
use owls_parlour::engine::isolate::judge::{self, Judge, UNIT};
use owls_parlour::engine::isolate::lookahead::{Lookahead, TURN};
use owls_parlour::engine::isolate::meter::Meter;
use owls_parlour::engine::isolate::network::NETWORK;
use owls_parlour::engine::isolate::{Move, Position, plain};
use owls_parlour::engine::search::{Control, rng_for};

use crate::array::Board;
use crate::game;

/// The turns whose removal is within two steps of the other penguin, or any if no tile is.
fn near_turns(position: &Position) -> Vec<Move> {
    let mut turns = position.legal_moves();
    turns.retain(|mv| {
        let near = position.stepped(mv.step).near_them(2);
        near.is_empty() || near.contains(mv.removal)
    });
    turns
}

#[test]
fn the_plain_search_picks_a_turn_that_negamax_rates_best() {
    fn negamax(position: Position, turns: u32, ply: i32) -> i32 {
        if position.outcome().is_some() {
            return ply - 1000;
        } else if turns == 0 {
            return plain::evaluate(&position);
        }
        plain::candidates(position)
            .map(|mv| -negamax(position.play(mv), turns - 1, ply + 1))
            .max()
            .unwrap()
    }
    for position in (0..12).flat_map(game) {
        let turns = if position.free.len() < 22 { 3 } else { 2 };
        let choice = plain::search(&position, turns, &mut rng_for(1, 1), |_| false);
        // It stops deepening when it sees the end.
        let picked = -negamax(position.play(choice.mv), choice.depth - 1, 1);
        assert_eq!(picked, negamax(position, choice.depth, 0), "{position:?}");
    }
}

#[test]
fn the_plain_search_tries_near_removals_and_those_that_cut_the_area() {
    for position in (0..12).flat_map(game).step_by(3) {
        let board = Board::of(&position);
        let cuts = |mv: &Move| {
            let (before, after) = (board.stepped(mv.step.cell()), board.play(*mv));
            after.region(board.other).len() + 1 < before.region(board.other).len()
        };
        let (tried, near): (Vec<_>, _) =
            (plain::candidates(position).collect(), near_turns(&position));
        for mv in position.legal_moves() {
            assert_eq!(tried.contains(&mv), near.contains(&mv) || cuts(&mv), "{position:?} {mv}");
        }
    }
}

#[test]
fn hards_search_without_its_reductions_scores_as_negamax_does() {
    fn negamax(position: Position, turns: i32) -> i32 {
        if turns == 0 || judge::sudden_end(&position).is_some() {
            return NETWORK.judge(&position);
        }
        near_turns(&position)
            .iter()
            .map(|&mv| -negamax(position.play(mv), turns - 1))
            .max()
            .unwrap()
    }
    for position in (0..12).flat_map(game).filter(|position| position.trap().is_none()) {
        let turns =
            [4, 4, 3, 2, 2][position.free.len() as usize / 10].min(2 * position.free.len() as i32);
        let mut lookahead = Lookahead::new(&NETWORK, 1 << 20, &Control::default());
        lookahead.costs = Costs::NONE;
        lookahead.meter.allow(Meter::UNLIMITED);
        let pick = lookahead.pick(&position, turns * TURN);
        assert_eq!(pick.score, negamax(position, turns), "{position:?}");
        assert_eq!(pick.score, -negamax(position.play(pick.mv), turns - 1), "{position:?}");
    }
}

#[test]
fn with_no_budget_the_search_still_finishes_one_turn() {
    for position in game(2) {
        let pick = Lookahead::new(&NETWORK, 0, &Control::default()).pick(&position, i32::MAX);
        assert!(position.allows(pick.mv) && pick.depth >= TURN);
    }
}

#[test]
fn chances_rise_with_the_score_and_never_claim_certainty() {
    let chances: Vec<_> = (-30_000..=30_000).map(judge::chance).collect();
    assert!(chances.is_sorted() && chances.iter().all(|chance| (10..=990).contains(chance)));
    assert_eq!([-UNIT, 0, UNIT].map(judge::chance), [269, 500, 731]);
}
