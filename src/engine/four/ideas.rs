//! Which of the true things about a move best explains choosing it. `docs/owl-four.md` gives the
//! order.

use std::cmp::Reverse;

use super::bits::{self, Cells};
use super::lookahead::Lookahead;
use super::reasons::{Kind, Rows};
use super::rules::{Move, Position};
use super::tactics::{Play, marks};
use crate::engine::reason::{Mark, Role};

/// Up to here the centre is reason enough. Later, what the disc does there says more.
const OPENING_PLIES: u32 = 12;
/// How far ahead to look for a runner-up when the search did not name one.
const RUNNER_UP_DEPTH: u32 = 3;

pub type Shown = (Kind, Vec<Mark>);

pub fn best_idea(play: &Play, runner_up: Option<Move>) -> Option<Shown> {
    let runner_up = runner_up.map(|mv| Play::new(&play.before, mv));
    let runner_up = runner_up.or_else(|| best_alternative(play, RUNNER_UP_DEPTH));
    decisive(play)
        .or_else(|| pressing(play))
        .or_else(|| separating(play, &runner_up?))
        .or_else(|| background(play))
}

/// How plainly the point of a move shows on the board, for choosing among equals. A three that is
/// simply blocked comes last: it is the habit that the owl wants to cure.
pub fn clarity(position: &Position, mv: Move) -> u8 {
    let play = Play::new(position, mv);
    match () {
        () if decisive(&play).is_some() => 4,
        () if play.is_idle_three() => 0,
        () if pressing(&play).is_some() => 3,
        () if centre(&play).is_some() => 2,
        () => best_idea(&play, None).is_some().into(),
    }
}

/// Ideas that end the game or leave no choice.
fn decisive(play: &Play) -> Option<Shown> {
    if play.wins() {
        Some((Kind::WinsNow, play.show_mine(play.cell)))
    } else if play.blocks() {
        Some((Kind::Blocks, play.show_theirs(play.cell)))
    } else if play.double_threat() != 0 {
        Some((Kind::DoubleThreat, play.show_mine(play.double_threat())))
    } else if play.is_trap() {
        stacked_threats(play).or_else(|| threat(play))
    } else if play.before.safe() == play.cell {
        avoids_giveaway(play, &best_alternative(play, 1)?)
    } else {
        None
    }
}

/// Ideas that the other side has to reckon with.
fn pressing(play: &Play) -> Option<Shown> {
    let forcing = play.after.blocks() != 0;
    None.or_else(|| stacked_threats(play).filter(|_| !play.is_undercut(play.stacked_threats())))
        .or_else(|| stops_trap(play).filter(|_| !forcing))
        .or_else(|| threat(play).filter(|_| !play.is_undercut(play.main_threat())))
}

/// Ideas that set the move apart from the one that tempts a beginner, or from the runner-up.
fn separating(play: &Play, runner_up: &Play) -> Option<Shown> {
    let tempting = best_alternative(play, 1)?;
    let lead = |lines: fn(&Play) -> Cells| {
        lines(play).count_ones() as i32 - lines(runner_up).count_ones() as i32
    };
    let (spoilt, built) = (lead(Play::spoilt_lines), lead(Play::built_lines));
    None.or_else(|| readies_trap(play))
        .or_else(|| centre(play).filter(|_| play.before.ply() < OPENING_PLIES))
        .or_else(|| warning(play, &tempting))
        .or_else(|| warning(play, runner_up))
        .or_else(|| spoils_line(play).filter(|_| spoilt > 0 && spoilt >= built))
        .or_else(|| builds_line(play).filter(|_| built > 0))
}

/// Ideas that hold, though they may hold for the runner-up too.
fn background(play: &Play) -> Option<Shown> {
    None.or_else(|| alternatives(play).find_map(|other| keeps_threat(play, &other)))
        .or_else(|| alternatives(play).find_map(|other| warning(play, &other)))
        .or_else(|| threat(play))
        .or_else(|| spoils_line(play))
        .or_else(|| centre(play))
        .or_else(|| builds_line(play))
}

/// What is wrong with `other` and not with `play`.
fn warning(play: &Play, other: &Play) -> Option<Shown> {
    avoids_giveaway(play, other)
        .or_else(|| avoids_trap(play, other))
        .or_else(|| keeps_threat(play, other))
}

fn stacked_threats(play: &Play) -> Option<Shown> {
    let stack = play.stacked_threats();
    (stack != 0).then(|| (Kind::StackedThreats { column: Move::at(stack) }, play.show_mine(stack)))
}

fn threat(play: &Play) -> Option<Shown> {
    let gap = Some(play.main_threat()).filter(|&gap| gap != 0)?;
    let playable = gap & play.after.playable() != 0;
    let trap = if playable { play.trap_after_block() } else { 0 };
    let then = (trap != 0).then(|| Move::at(trap));
    let own_rows = play.before.own_rows();
    let rows = if own_rows == bits::ODD_ROWS { Rows::Odd } else { Rows::Even };
    let rows = (!playable && gap & own_rows != 0).then_some(rows);
    let shown = [play.show_mine(gap), marks(trap, Role::Goal)].concat();
    Some((Kind::Threat { column: Move::at(gap), playable, then, rows }, shown))
}

fn centre(play: &Play) -> Option<Shown> {
    (Move::at(play.cell) == Move::CENTRE).then(|| (Kind::Centre, Vec::new()))
}

fn stops_trap(play: &Play) -> Option<Shown> {
    let traps = play.traps_stopped();
    let needed = alternatives(play).any(|other| other.is_safe() && other.traps_allowed() != 0);
    (traps != 0 && needed).then(|| {
        let trap = if traps & play.cell != 0 { play.cell } else { bits::first(traps) };
        let discs = Play::new(&play.before.passed(), Move::at(trap)).trap_discs();
        let shown = [marks(traps & !play.cell, Role::Danger), marks(discs, Role::Theirs)];
        (Kind::StopsTrap, shown.concat())
    })
}

fn readies_trap(play: &Play) -> Option<Shown> {
    let trap = Move::among(play.traps_readied()).next()?;
    let next = Play::new(&play.after.passed(), trap);
    let shown = [marks(next.cell, Role::Goal), marks(next.trap_discs() & !play.cell, Role::Mine)];
    Some((Kind::ReadiesTrap { column: trap }, shown.concat()))
}

fn avoids_giveaway(play: &Play, other: &Play) -> Option<Shown> {
    (play.is_safe() && other.gives_away()).then(|| {
        let shown = [marks(other.cell, Role::Avoid), play.show_theirs(other.cell << 1)];
        (Kind::AvoidsGiveaway { instead: Move::at(other.cell) }, shown.concat())
    })
}

fn avoids_trap(play: &Play, other: &Play) -> Option<Shown> {
    let holds = play.is_safe() && play.traps_allowed() == 0 && other.is_safe();
    let trap = Move::among(other.traps_allowed()).next().filter(|_| holds)?;
    let trap = Play::new(&other.after, trap);
    let shown = [
        marks(other.cell, Role::Avoid),
        marks(trap.cell & !play.cell, Role::Danger),
        marks(trap.trap_discs(), Role::Theirs),
    ];
    Some((Kind::AvoidsTrap { instead: Move::at(other.cell) }, shown.concat()))
}

fn keeps_threat(play: &Play, other: &Play) -> Option<Shown> {
    let keeps = play.is_safe() && play.cell << 1 & play.before.my_threats() == 0;
    (keeps && other.is_safe() && other.wastes_threat()).then(|| {
        let shown = [marks(other.cell, Role::Avoid), play.show_mine(other.cell << 1)];
        (Kind::KeepsThreat { instead: Move::at(other.cell) }, shown.concat())
    })
}

fn spoils_line(play: &Play) -> Option<Shown> {
    let discs = play.spoilt_lines() & play.before.theirs;
    (discs != 0).then(|| (Kind::SpoilsLine, marks(discs, Role::Theirs)))
}

fn builds_line(play: &Play) -> Option<Shown> {
    let discs = play.built_lines() & play.before.mine;
    (discs != 0).then(|| (Kind::BuildsLine, marks(discs, Role::Mine)))
}

/// The other move that looks best `depth` plies ahead. At one ply that is a beginner's choice.
fn best_alternative(play: &Play, depth: u32) -> Option<Play> {
    let value =
        |other: &Play| Lookahead::default().value(&play.before, Move::at(other.cell), depth);
    alternatives(play).min_by_key(|other| Reverse(value(other)))
}

/// The other legal moves, from the centre outwards.
fn alternatives(play: &Play) -> impl Iterator<Item = Play> {
    Move::among(play.before.playable() & !play.cell).map(|mv| Play::new(&play.before, mv))
}
