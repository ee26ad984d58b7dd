//! What decided a finished game.

use super::turn::{Turn, marks};
use crate::engine::game::Game;
use crate::engine::isolate::Position;
use crate::engine::isolate::meter::Meter;
use crate::engine::isolate::solver::Prover;
use crate::engine::isolate::tiles::SIZE;
use crate::engine::line::Line;
use crate::engine::owl::Decider;
use crate::engine::reason::Role;
use crate::engine::search::Control;
use crate::text::Arg;

/// For all the proofs of one game.
const NODES: u64 = 3_000_000;
/// With no more free tiles than this, the ice has run out.
const LAST_TILES: u32 = 3;

pub fn decider(game: &Line<Position>, control: &Control) -> Option<Decider> {
    let turns: Vec<_> = game.choices().map(|(_, before, mv)| Turn::new(&before, mv)).collect();
    let end = game.position();
    let losers = || turns.iter().rev().skip(1).step_by(2);
    let of_turn = |name, turn: &Turn| {
        let gaps = vec![("step", turn.mv.step.value()), ("tile", turn.mv.removal.value())];
        Decider { name, gaps, marks: marks(turn.mv.removal.tile(), Role::Goal) }
    };

    let last = losers().next()?;
    if last.my_exits().is_empty() && last.sinks_my_exit() && last.after.free.len() > LAST_TILES {
        return Some(of_turn("no-exit", last));
    }
    let mut prover = Prover::new(Meter::new(NODES, control), NODES);
    let proven = losers().map_while(|turn| Some((turn, prover.ending(&turn.before).ok()?)));
    if let Some((thrown, _)) = { proven }.find(|(_, ending)| ending.is_win()) {
        return Some(of_turn("thrown", thrown));
    }
    if let Some(wall) = turns.iter().find(|turn| turn.splits()) {
        let mut sides = wall.territories();
        if wall.before.mover() == end.mover() {
            sides.reverse();
        }
        let [more, fewer] = sides.map(|side| side.len());
        if more > fewer {
            let mut decider = of_turn("wall", wall);
            decider.gaps.extend([("more", more.value()), ("fewer", fewer.value())]);
            return Some(decider);
        }
    }
    let on_edge = [end.me.file(), end.me.rank()].iter().any(|place| place % (SIZE - 1) == 0);
    let name = match end.free.len() {
        ..=LAST_TILES => "last-tile",
        _ if on_edge => "edge",
        _ => "ring",
    };
    let gaps = vec![("tile", end.me.value())];
    Some(Decider { name, gaps, marks: marks(end.me.tile(), Role::Theirs) })
}
