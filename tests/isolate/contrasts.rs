use std::collections::BTreeSet;

use owls_parlour::engine::brain::Brain;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::isolate::meter::Meter;
use owls_parlour::engine::isolate::solver::Prover;
use owls_parlour::engine::isolate::{Move, Position};
use owls_parlour::engine::level::Level;
use owls_parlour::engine::search::Control;
use owls_parlour::text::{self, Args};

use crate::array::Board;
use crate::{choose, game};

/// Each contrast that is true by the array rules, with its two numbers.
fn true_contrasts(board: &Board, played: Move, better: Move) -> Vec<(&'static str, [usize; 2])> {
    // After a turn, its player's penguin is the `other` one.
    let boards @ [played, better] = [played, better].map(|mv| board.play(mv));
    let sides = |after: Board| [after.other, after.mover].map(|from| after.region(from).len());
    let splits = |after: Board| board.share_ice() && after.cut_off();
    let more =
        |name, count: fn(Board) -> usize| (name, boards.map(count), count(better) > count(played));
    let fewer =
        |name, count: fn(Board) -> usize| (name, boards.map(count), count(better) < count(played));
    let ([mine, theirs], [kept, left]) = (sides(played), sides(better));
    let all = [
        ("lookahead", [0; 2], true),
        ("missed-trap", [0; 2], better.is_over() && !played.is_over()),
        ("allowed-trap", [0; 2], played.can_trap() && !better.can_trap() && !better.is_over()),
        ("bad-split", [mine, theirs], splits(played) && !better.cut_off() && mine < theirs),
        ("missed-split", [kept, left], splits(better) && !played.cut_off() && kept > left),
        more("my-exits", |after| after.exits(after.other).len()),
        more("my-range", |after| after.within(after.other, 2).len()),
        more("my-territory", |after| after.territory(after.other, after.mover).len()),
        fewer("their-exits", |after| after.exits(after.mover).len()),
        fewer("their-range", |after| after.within(after.mover, 2).len()),
        fewer("their-territory", |after| after.territory(after.mover, after.other).len()),
    ];
    all.into_iter().filter(|contrast| contrast.2).map(|(name, counts, _)| (name, counts)).collect()
}

/// Whether the trap that a contrast speaks of can be forced after one turn and not the other.
fn is_forced(position: &Position, name: &str, turns: usize, [played, better]: [Move; 2]) -> bool {
    let mut prover = Prover::new(Meter::new(Meter::UNLIMITED, &Control::default()), 1 << 20);
    let plies = 2 * turns as u8 + u8::from(name == "allowed-force");
    [played, better].map(|mv| prover.wins_with(position, mv, plies)) == [Ok(false), Ok(true)]
}

/// The name of the true contrast that the engine's sentence is a wording of.
fn check(position: &Position, played: Move, better: Move) -> &'static str {
    let said = position.contrast(played, better).text;
    let [side, other] =
        [position.mover(), position.mover().other()].map(|side| GameId::Isolate.side_name(side));
    assert!(said.contains(&played.to_string()) && said.contains(&better.to_string()), "{said}");
    assert!(said.contains(&side) || said.contains(&other), "{said}");
    let is_said = |(name, [a, b]): &(&str, [usize; 2])| {
        let gaps: Args = &[
            ("played", &played),
            ("better", &better),
            ("a", a),
            ("b", b),
            ("side", &side),
            ("other", &other),
        ];
        let wordings = text::wordings(&format!("isolate.contrast.{name}"));
        wordings.iter().any(|wording| text::fill(wording, gaps) == said)
    };
    let forced =
        ["allowed-force", "missed-force"].map(|name| (1..24).map(move |turns| (name, [turns, 0])));
    let forced = forced
        .into_iter()
        .flatten()
        .filter(is_said)
        .filter(|&(name, [turns, _])| is_forced(position, name, turns, [played, better]));
    let found = true_contrasts(&Board::of(position), played, better)
        .into_iter()
        .chain(forced)
        .find(is_said);
    found.unwrap_or_else(|| panic!("{position:?}: {said}")).0
}

#[test]
fn every_contrast_is_true_and_each_kind_occurs() {
    let mut seen = BTreeSet::new();
    for position in (0..40).flat_map(game) {
        let [played, better] =
            [Level::Low, Level::Middle].map(|level| choose(&position, level, 1).mv);
        if played != better {
            seen.insert(check(&position, played, better));
        }
    }
    let kinds = text::all().filter_map(|(key, _)| key.strip_prefix("isolate.contrast."));
    assert_eq!(seen, kinds.collect());
}
