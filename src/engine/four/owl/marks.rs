//! The cells that show an idea. The move's own cell is marked by the caller.

use super::attack::Style;
use super::reasons::Kind;
use super::tactics::{Play, lined_up};
use crate::engine::four::bits::{self, Cells};
use crate::engine::four::rules::{Move, Position};
use crate::engine::reason::{Mark, Role};

pub fn of_idea(play: &Play, kind: Kind) -> Vec<Mark> {
    let other = |mv| Play::new(&play.before, mv);
    let avoid = |mv, shown: Vec<Mark>| [marks(other(mv).cell, Role::Avoid), shown].concat();
    let is_strong = |play: &Play| play.strong_gaps() != 0;
    let shown = match kind {
        Kind::WinsNow => gaps(play, play.cell, MINE),
        Kind::Blocks => blocked(play, play.cell),
        Kind::DoubleThreat => gaps(play, play.double_threat(), MINE),
        Kind::StackedThreats { .. } | Kind::Seven { .. } => gaps(play, play.sound_stack(), MINE),
        Kind::Threat { .. } => gaps(play, play.main_threat(), MINE),
        Kind::OddThreat { .. } | Kind::EvenThreat { .. } => {
            gaps(play, bits::first(play.strong_gaps()), MINE)
        }
        Kind::WaitingThreat { .. } => gaps(play, bits::first(play.waiting_gaps()), MINE),
        Kind::Undercuts { .. } => {
            let gap = bits::first(play.undercutting_gaps());
            [gaps(play, gap, MINE), marks(gap << 1, Role::Danger)].concat()
        }
        Kind::ForcingSequence { .. } => gaps(play, play.after.blocks(), MINE),
        Kind::ForcesWin { .. } => final_four(play, &Style::Any.line(&play.after), MINE),
        Kind::Zugzwang => final_four(play, &Style::Waiting.line(&play.after), MINE),
        Kind::FollowUp { .. } => followed_up(play, MINE),
        Kind::GainsTime { then } => {
            let next = play.after_block().filter(|next| next.mv() == then);
            let next = next.flat_map(|next| marks(next.cell, Role::Goal));
            marks(play.after.blocks(), Role::Reply).into_iter().chain(next).collect()
        }
        Kind::ReadiesTrap { column } => trap(&Play::new(&play.after.passed(), column), MINE),
        Kind::ReadiesThreat { .. } => making(play.second_moves().find(is_strong), MINE),
        Kind::AvoidsGiveaway { instead } => avoid(instead, blocked(play, other(instead).cell << 1)),
        Kind::OnlySafeMove => marks(play.before.playable(), Role::Avoid),
        Kind::StopsTrap => {
            let traps = play.traps_stopped();
            let cell = if traps & play.cell != 0 { play.cell } else { traps };
            trap(&Play::new(&play.before.passed(), Move::at(cell)), THEIRS)
        }
        Kind::AvoidsTrap { instead } => {
            let reply = other(instead).replies().find(Play::is_trap);
            avoid(instead, reply.map(|reply| trap(&reply, THEIRS)).unwrap_or_default())
        }
        Kind::KeepsThreat { instead } => avoid(instead, gaps(play, other(instead).cell << 1, MINE)),
        Kind::AvoidsAttack { instead } => avoid(instead, attack(&other(instead).after)),
        Kind::StopsAttack => attack(&play.before.passed()),
        Kind::AvoidsThreat { instead } => {
            avoid(instead, making(other(instead).replies().find(is_strong), THEIRS))
        }
        Kind::TakesSpot => making(play.forestalled().find(|their| their.cell == play.cell), THEIRS),
        Kind::StopsThreat { .. } => making(play.forestalled().find(is_strong), THEIRS),
        Kind::SpoilsLine => marks(play.spoilt_lines() & play.before.theirs, Role::Theirs),
        Kind::BuildsLine => marks(play.built_lines() & play.before.mine, Role::Mine),
        Kind::MostLines { .. } => {
            marks(play.own_lines().fold(0, |all, line| all | line) & play.before.mine, Role::Mine)
        }
        Kind::Centre => Vec::new(),
    };
    tidy(play, play.cell, shown)
}

/// The roles for a side's prizes and for its discs.
pub type Roles = [Role; 2];
pub const MINE: Roles = [Role::Goal, Role::Mine];
pub const THEIRS: Roles = [Role::Danger, Role::Theirs];

pub fn marks(cells: Cells, role: Role) -> Vec<Mark> {
    bits::to_cells(cells).map(|cell| Mark { cell, role }).collect()
}

/// The winning `gaps` of the player of `play`, and the discs in line with them.
pub fn gaps(play: &Play, gaps: Cells, [prize, disc]: Roles) -> Vec<Mark> {
    [marks(gaps, prize), marks(lined_up(play.after.theirs, gaps), disc)].concat()
}

/// The same for the other side's `gaps`.
pub fn blocked(play: &Play, gaps: Cells) -> Vec<Mark> {
    [marks(gaps, Role::Danger), marks(lined_up(play.before.theirs, gaps), Role::Theirs)].concat()
}

pub fn trap(play: &Play, [prize, disc]: Roles) -> Vec<Mark> {
    [marks(play.cell, prize), marks(play.trap_discs(), disc)].concat()
}

/// The cell of a move that makes a strong gap, and the discs that it lines up with.
fn making(play: Option<Play>, [prize, disc]: Roles) -> Vec<Mark> {
    let shown = |play: Play| {
        let discs = lined_up(play.after.theirs, bits::first(play.strong_gaps()));
        [marks(play.cell, prize), marks(discs, disc)].concat()
    };
    play.map(shown).unwrap_or_default()
}

/// The four that ends `line`, which follows `play`.
pub fn final_four(play: &Play, line: &[Move], [prize, disc]: Roles) -> Vec<Mark> {
    let end = line.iter().fold(play.after, |position, &mv| position.fill(position.landing(mv)));
    let four = bits::in_fours(end.theirs);
    [marks(four & play.after.empty(), prize), marks(four & play.after.discs(), disc)].concat()
}

/// The four that the other side can force from `position`, where it is their turn.
fn attack(position: &Position) -> Vec<Mark> {
    let Some((mv, _)) = Style::Any.quickest(position) else { return Vec::new() };
    let first = Play::new(position, mv);
    let four = final_four(&first, &Style::Any.line(&first.after), THEIRS);
    [marks(first.cell, Role::Danger), four].concat()
}

/// A four that following up makes, or else all the cells that it claims.
pub fn followed_up(play: &Play, [prize, disc]: Roles) -> Vec<Mark> {
    let cells = play.follow_up().map_or(0, |plan| plan.0);
    let fours = bits::fours(play.after.theirs | cells);
    let shown = fours.min_by_key(|four| (four & cells).count_ones()).unwrap_or(cells);
    [marks(shown & cells, prize), marks(shown & !cells, disc)].concat()
}

/// Leaves each cell one mark, none on the cells `taken`, and no disc's mark where there is no disc yet.
pub fn tidy(play: &Play, mut taken: Cells, mut marks: Vec<Mark>) -> Vec<Mark> {
    marks.retain(|mark| {
        let cell = bits::from_cell(mark.cell);
        let is_disc = matches!(mark.role, Role::Mine | Role::Theirs);
        let keep = cell & taken == 0 && is_disc == (cell & play.before.discs() != 0);
        taken |= if keep { cell } else { 0 };
        keep
    });
    marks
}
