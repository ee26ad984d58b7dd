//! What a review says of a worse move and a better one, recomputed on the plain board.

use std::collections::BTreeSet;

use owls_parlour::engine::brain::Brain;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::games::GameId;
use owls_parlour::text;

use crate::plain::Board;
use crate::{column, long_game};

/// Whether the contrast called `name` is true, where its text speaks of column `at`.
fn holds(name: &str, board: &Board, played: usize, better: usize, at: usize) -> bool {
    let (after_played, after_better) = (board.play(played), board.play(better));
    let spoils = |mv| board.is_safe(mv) && board.enters_line(mv, 1 - board.mover, 2);
    match name {
        "missed-win" => board.wins(better),
        "missed-block" => board.passed().wins(better) && after_played.wins(better),
        "giveaway" => board.gives_away(played) && board.is_safe(better),
        "missed-double" => {
            board.is_safe(better) && after_better.passed().winning_columns().len() >= 2
        }
        "missed-trap" => board.forces_trap(better, at),
        "allowed-trap" => after_played.is_trap(at) && !after_better.has_trap(),
        "missed-stack" => board.stacks(better, at),
        "wasted-threat" => board.is_under_own_gap(played),
        "idle-three" => after_played.passed().winning_columns() == [at] && !board.is_trap(played),
        "missed-threat" => board.new_gaps(better).iter().any(|gap| gap.0 == at),
        "step-up" => {
            after_played.landing(played).is_some() && !after_played.new_gaps(played).is_empty()
        }
        "missed-spoil" => spoils(better) && !spoils(played),
        "centre" => better == 3,
        "lookahead" => true,
        unknown => panic!("{unknown}"),
    }
}

#[test]
fn the_contrast_of_any_two_moves_is_true() {
    let contrasts: Vec<_> = text::all()
        .filter_map(|(key, wordings)| Some((key.strip_prefix("four.contrast.")?, wordings)))
        .collect();
    let mut seen = BTreeSet::new();
    for (position, board) in (0..40).flat_map(long_game) {
        let [side, other] =
            [position.mover(), position.mover().other()].map(|side| GameId::Four.side_name(side));
        let legal = board.legal();
        let pairs =
            legal.iter().flat_map(|&played| legal.iter().map(move |&better| (played, better)));
        for (played, better) in
            pairs.filter(|&(played, better)| played != better && !board.wins(played))
        {
            let said = position.contrast(column(played), column(better)).text;
            let says = |wording: &str, at: usize| {
                let (played, better, at) = (played + 1, better + 1, at + 1);
                let args: text::Args = &[
                    ("played", &played),
                    ("better", &better),
                    ("column", &at),
                    ("side", &side),
                    ("other", &other),
                ];
                text::fill(wording, args) == said
            };
            let true_claim = contrasts.iter().find(|(name, wordings)| {
                let ending =
                    |wording: &&String| said.ends_with(wording.rsplit('}').next().unwrap());
                let true_at =
                    |wording, at| says(wording, at) && holds(name, &board, played, better, at);
                wordings.iter().filter(ending).any(|wording| (0..7).any(|at| true_at(wording, at)))
            });
            seen.insert(true_claim.unwrap_or_else(|| panic!("{said} {board:?}")).0);
        }
    }
    assert_eq!(seen.len(), contrasts.len(), "{seen:?}");
}
