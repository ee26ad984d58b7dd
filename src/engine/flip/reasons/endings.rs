//! Ideas about who moves last, and about discs that will stay.

use super::field::{Case, Field};
use super::force::Aim;
use super::ideas::Kind;
use super::play::{AREA_EMPTIES, Play, first};
use crate::engine::flip::bits::areas;
use crate::engine::reason::Role;

/// With this many empty squares or fewer, a line to the end of the game is short enough to show.
pub const LAST_MOVE_EMPTIES: u32 = 9;
/// The most moves that the owl looks ahead for a pass.
const PASS_MOVES: u32 = 2;
/// And for the end of a game that is far from full.
pub const WIN_MOVES: u32 = 3;

pub fn finishes(play: &Play, _: &Field) -> Option<Case> {
    play.finishes().then(|| Case::new(Kind::Finishes, &[(play.flipped, Role::Mine)]))
}

/// Late on every win is forced, which is no idea. This is the wipe-out or shut-out of a midgame.
pub fn wins_early(play: &Play, _: &Field) -> Option<Case> {
    let is_early = !play.is_endgame() && !play.after.is_over();
    let within = (1..=WIN_MOVES).find(|&moves| is_early && Aim::Win.follows(play.after, moves))?;
    Some(Case::new(Kind::WinsEarly { within }, &[(play.after.mine, Role::Theirs)]))
}

pub fn forces_pass(play: &Play, _: &Field) -> Option<Case> {
    play.forces_pass().then(|| Case::new(Kind::ForcesPass, &[(play.next_moves(), Role::Goal)]))
}

pub fn pass_coming(play: &Play, _: &Field) -> Option<Case> {
    let is_coming = |&moves: &u32| play.replies() > 0 && Aim::Pass.follows(play.after, moves);
    let within = (1..=PASS_MOVES).find(is_coming)?;
    Some(Case::new(Kind::PassComing { within }, &[(play.after.moves(), Role::Reply)]))
}

pub fn last_move(play: &Play, _: &Field) -> Option<Case> {
    let empties = play.before.empties();
    let holds = empties <= LAST_MOVE_EMPTIES && Aim::LastMove.follows(play.after, empties);
    holds.then(|| Case::new(Kind::LastMove, &[]))
}

pub fn last_in_area(play: &Play, _: &Field) -> Option<Case> {
    let area = play.odd_area()?;
    let kind = Kind::LastInArea { size: area.count_ones() };
    Some(Case::new(kind, &[(area & !play.square, Role::Mine)]))
}

/// Of the areas that the move leaves, those that are closed to the other side and stay open to the
/// mover.
fn own_areas(play: &Play) -> impl Iterator<Item = u64> {
    let late = play.before.empties() <= AREA_EMPTIES && play.replies() > 0;
    areas(if late { play.after.empty() } else { 0 }).filter(|area| {
        area & play.after.moves() == 0
            && Play::all(play.after).all(|reply| area & reply.after.moves() != 0)
    })
}

pub fn both_gaps(play: &Play, _: &Field) -> Option<Case> {
    let gap = play.area().filter(|area| area.count_ones() == 2)? ^ play.square;
    let case = Case::new(Kind::BothGaps { gap: first(gap) }, &[(gap, Role::Goal)]);
    own_areas(play).any(|area| area == gap).then_some(case)
}

pub fn keeps_gap(play: &Play, _: &Field) -> Option<Case> {
    let gap = own_areas(play).find(|area| area.is_power_of_two())?;
    Some(Case::new(Kind::KeepsGap { gap: first(gap) }, &[(gap, Role::Goal)]))
}

/// Wherever the other side starts, taking turns there ends with the mover.
pub fn even_areas(play: &Play, _: &Field) -> Option<Case> {
    let open = || areas(play.after.empty()).filter(|area| area & play.after.moves() != 0);
    let holds = play.area().is_some()
        && play.replies() > 0
        && open().all(|area| matches!(area.count_ones(), 2 | 4 | 6 | 8));
    holds.then(|| Case::new(Kind::EvenAreas, &[(open().sum(), Role::Theirs)]))
}

pub fn safe_discs(play: &Play, field: &Field) -> Option<Case> {
    let discs =
        field.most(play, |play| play.made_safe().count_ones()).filter(|&discs| discs > 1)?;
    Some(Case::new(Kind::SafeDiscs { discs }, &[(play.made_safe() & !play.square, Role::Mine)]))
}

pub fn no_flip_back(play: &Play, _: &Field) -> Option<Case> {
    let gained = play.flipped | play.square;
    let holds =
        play.replies() > 0 && Play::all(play.after).all(|reply| reply.flipped & gained == 0);
    holds.then(|| Case::new(Kind::NoFlipBack, &[(play.flipped, Role::Mine)]))
}
