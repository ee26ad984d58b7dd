//! Why one move beats another, for a review.

use super::bits::Cells;
use super::rules::{Move, Position};
use super::tactics::{Play, marks};
use crate::engine::game::Game;
use crate::engine::games::GameId;
use crate::engine::reason::{Contrast, Mark, Role};
use crate::text::{self, Args};

pub fn contrast(position: &Position, played: Move, better: Move) -> Contrast {
    let (name, gap, marks) = difference(&Play::new(position, played), &Play::new(position, better));
    let column = if gap == 0 { better } else { Move::at(gap) };
    let side = GameId::Four.side_name(position.mover());
    let other = GameId::Four.side_name(position.mover().other());
    let args: Args = &[
        ("played", &played),
        ("better", &better),
        ("column", &column),
        ("side", &side),
        ("other", &other),
    ];
    Contrast { text: text::pick(&format!("four.contrast.{name}"), position.key(), args), marks }
}

/// The weightiest thing that is true of one move and not of the other: the name of its text, the
/// gap that the text speaks of, and the marks.
fn difference(played: &Play, better: &Play) -> (&'static str, Cells, Vec<Mark>) {
    let gains = |feature: fn(&Play) -> Cells| feature(better) != 0 && feature(played) == 0;
    let (stack, threat) = (better.stacked_threats(), better.main_threat());
    let above = played.cell << 1;

    if better.wins() && !played.wins() {
        ("missed-win", 0, better.show_mine(better.cell))
    } else if better.blocks() && !played.blocks() && !played.wins() {
        ("missed-block", 0, better.show_theirs(better.cell))
    } else if played.gives_away() && better.is_safe() {
        ("giveaway", 0, played.show_theirs(above))
    } else if gains(Play::double_threat) {
        ("missed-double", 0, better.show_mine(better.double_threat()))
    } else if gains(Play::trap_after_block) && !played.is_trap() {
        let trap = better.trap_after_block();
        let shown = [better.show_mine(better.after.blocks()), marks(trap, Role::Goal)];
        ("missed-trap", trap, shown.concat())
    } else if played.traps_allowed() != 0 && better.is_safe() && better.traps_allowed() == 0 {
        ("allowed-trap", played.traps_allowed(), marks(played.traps_allowed(), Role::Danger))
    } else if gains(Play::stacked_threats) && !better.is_undercut(stack) {
        ("missed-stack", stack, better.show_mine(stack))
    } else if played.wastes_threat() && !better.wastes_threat() {
        ("wasted-threat", 0, played.show_mine(above))
    } else if played.is_idle_three() && !better.is_idle_three() {
        ("idle-three", played.after.blocks(), played.show_mine(played.after.blocks()))
    } else if gains(Play::new_threats) && !better.is_undercut(threat) {
        ("missed-threat", threat, better.show_mine(threat))
    } else if gives_step(played) && !gives_step(better) {
        ("step-up", 0, marks(above, Role::Danger))
    } else if gains(Play::spoilt_lines) {
        ("missed-spoil", 0, marks(better.spoilt_lines() & better.before.theirs, Role::Theirs))
    } else if Move::at(better.cell) == Move::CENTRE {
        ("centre", 0, Vec::new())
    } else {
        ("lookahead", 0, Vec::new())
    }
}

/// Whether the other side can make a new winning gap by playing on top of the disc.
fn gives_step(play: &Play) -> bool {
    let on_top = play.cell << 1 & play.after.playable();
    !play.wins() && on_top != 0 && Play::new(&play.after, Move::at(on_top)).new_threats() != 0
}
