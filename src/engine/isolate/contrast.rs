//! Why one turn beats another, for a review.

use super::meter::Meter;
use super::solver::Prover;
use super::tiles::Tiles;
use super::turn::{Turn, marks};
use super::{Move, Position};
use crate::engine::game::Game;
use crate::engine::games::GameId;
use crate::engine::reason::{Contrast, Mark, Role};
use crate::engine::search::Control;
use crate::text::{self, Args};

/// For each proof that a trap can be forced: a few hundredths of a second.
const PROOF_NODES: u64 = 500_000;

/// Something that is true of one turn and not of the other.
struct Difference {
    /// The name of its text.
    name: &'static str,
    /// The two numbers that the text gives, where it gives any.
    counts: [u32; 2],
    marks: Vec<Mark>,
}

pub fn contrast(position: &Position, played: Move, better: Move) -> Contrast {
    let turns = [played, better].map(|mv| Turn::new(position, mv));
    let nothing = Difference { name: "lookahead", counts: [0; 2], marks: Vec::new() };
    let Difference { name, counts, marks } = decisive(&turns)
        .or_else(|| by_degree(&turns))
        .or_else(|| forced(position, played, better))
        .unwrap_or(nothing);
    let side = GameId::Isolate.side_name(position.mover());
    let other = GameId::Isolate.side_name(position.mover().other());
    let args: Args = &[
        ("played", &played),
        ("better", &better),
        ("a", &counts[0]),
        ("b", &counts[1]),
        ("side", &side),
        ("other", &other),
    ];
    Contrast { text: text::pick(&format!("isolate.contrast.{name}"), position.key(), args), marks }
}

/// A trap or a wall.
fn decisive([played, better]: &[Turn; 2]) -> Option<Difference> {
    let wall = |name, turn: &Turn| {
        let counts = turn.territories().map(|tiles| tiles.len());
        Some(Difference { name, counts, marks: turn.show_territories() })
    };
    let trap = |name, marks| Some(Difference { name, counts: [0; 2], marks });
    if better.traps() && !played.traps() {
        trap("missed-trap", marks(played.their_exits(), Role::Reply))
    } else if played.trapped_by().is_some() && better.trapped_by().is_none() {
        trap("allowed-trap", marks(played.my_exits(), Role::Danger))
    } else if played.splits() && played.lead() < 0 && !better.splits() {
        wall("bad-split", played)
    } else if better.splits() && better.lead() > 0 && !played.splits() {
        wall("missed-split", better)
    } else {
        None
    }
}

/// The count in which the better turn gains most, for the size of that count.
fn by_degree(turns: &[Turn; 2]) -> Option<Difference> {
    let [_, better] = turns;
    let of = |name, tiles: fn(&Turn) -> Tiles, role| Difference {
        name,
        counts: turns.each_ref().map(|turn| tiles(turn).len()),
        marks: marks(tiles(better), role),
    };
    // Each with the least change worth a mention, in the direction that is good for the mover.
    let measures = [
        (of("their-range", Turn::their_range, Role::Theirs), -2),
        (of("my-range", Turn::my_range, Role::Mine), 2),
        (of("their-territory", |turn| turn.territories()[1], Role::Theirs), -3),
        (of("my-territory", |turn| turn.territories()[0], Role::Mine), 3),
        (of("their-exits", Turn::their_exits, Role::Reply), -1),
        (of("my-exits", Turn::my_exits, Role::Mine), 1),
    ];
    let gains = measures.into_iter().filter_map(|(difference, least): (Difference, i32)| {
        let [played, better] = difference.counts.map(|count| count as i32);
        let gain = (better - played) * least.signum();
        (gain >= least.abs()).then(|| (100 * gain / (played + better + 2), difference))
    });
    gains.max_by_key(|&(gain, _)| gain).map(|(_, difference)| difference)
}

/// A trap some turns away, which can be forced after one of the turns and not after the other.
fn forced(position: &Position, played: Move, better: Move) -> Option<Difference> {
    let mut prover = Prover::new(Meter::new(0, &Control::default()), PROOF_NODES);
    let mut only_after = |name, mv, instead, by_other: bool| {
        prover.meter.allow(PROOF_NODES);
        let ending =
            prover.ending(&position.play(mv)).ok().filter(|end| end.is_win() == by_other)?;
        prover.meter.allow(PROOF_NODES);
        let differs = prover.wins(&position.play(instead), ending.0) == Ok(!by_other);
        let counts = [ending.0.div_ceil(2).into(), 0];
        differs.then_some(Difference { name, counts, marks: Vec::new() })
    };
    only_after("allowed-force", played, better, true)
        .or_else(|| only_after("missed-force", better, played, false))
}
