//! Ideas about how much choice a move leaves to each side.

use super::field::{Case, Field};
use super::ideas::{Aside, FEW_REPLIES, Kind};
use super::play::{Play, first};
use crate::engine::flip::bits::{bit, spread};
use crate::engine::reason::Role;

/// A count has to differ by this much before a line sets two moves side by side.
pub const CLEAR_GAP: u32 = 2;

pub fn few_replies(play: &Play, field: &Field) -> Option<Case> {
    let (replies, aside) = (play.replies(), aside(play, field, Play::replies));
    let is_few =
        replies <= FEW_REPLIES && field.plays.iter().any(|other| other.replies() > replies);
    let shown = [(play.after.moves(), Role::Reply), show(aside)];
    (replies > 0 && (is_few || field.least(play, Play::replies).is_some()))
        .then(|| Case::new(Kind::FewReplies { replies, aside }, &shown))
}

pub fn fewer_replies(play: &Play, field: &Field) -> Option<Case> {
    let greedy = |aside: &Aside| matches!(aside, Aside::Greedy { .. }) && play.replies() > 0;
    let aside = aside(play, field, Play::replies).filter(greedy)?;
    let shown = [(play.after.moves(), Role::Reply), show(Some(aside))];
    Some(Case::new(Kind::FewerReplies { replies: play.replies(), aside }, &shown))
}

pub fn safe_and_few_replies(play: &Play, field: &Field) -> Option<Case> {
    let replies = field.least_of_safe(play, Play::replies).filter(|&replies| replies > 0)?;
    Some(Case::new(Kind::SafeAndFewReplies { replies }, &[(play.after.moves(), Role::Reply)]))
}

pub fn few_safe_replies(play: &Play, field: &Field) -> Option<Case> {
    let safe =
        |play: &Play| play.after.moves() & !(spread(play.empty_corners()) ^ play.empty_corners());
    let replies = field.least(play, |play| safe(play).count_ones())?;
    let holds = replies < play.replies() && play.open_corners() == 0;
    holds.then(|| Case::new(Kind::FewSafeReplies { replies }, &[(safe(play), Role::Reply)]))
}

/// A tempo: the turn goes over to the other side, which has gained nothing to do with it.
pub fn spare_move(play: &Play, _: &Field) -> Option<Case> {
    let holds = play.replies() > 0 && play.new_replies() == 0 && play.open_corners() == 0;
    holds.then(|| Case::new(Kind::SpareMove, &[(play.after.moves(), Role::Reply)]))
}

pub fn keeps_moves(play: &Play, field: &Field) -> Option<Case> {
    let at_least = |play: &Play| {
        let least = Play::all(play.after).map(|reply| reply.replies()).min();
        least.unwrap_or_else(|| play.next_moves().count_ones())
    };
    let moves = field.most(play, at_least).filter(|&moves| moves > 1 && play.replies() > 0)?;
    Some(Case::new(Kind::KeepsMoves { moves }, &[]))
}

pub fn more_moves(play: &Play, field: &Field) -> Option<Case> {
    let (moves, replies) = (play.next_moves().count_ones(), play.replies());
    field.most(play, |play| 64 + play.next_moves().count_ones() - play.replies())?;
    let shown =
        [(play.next_moves() & !play.after.moves(), Role::Goal), (play.after.moves(), Role::Reply)];
    (replies > 0 && moves > replies).then(|| Case::new(Kind::MoreMoves { moves, replies }, &shown))
}

pub fn most_flips(play: &Play, field: &Field) -> Option<Case> {
    let case = Case::new(Kind::MostFlips { flips: play.flips() }, &[(play.flipped, Role::Mine)]);
    flips_most(play, field).then_some(case)
}

fn flips_most(play: &Play, field: &Field) -> bool {
    field.plays.iter().all(|other| other.flips() <= play.flips())
}

pub(super) fn aside(play: &Play, field: &Field, count: fn(&Play) -> u32) -> Option<Aside> {
    match play.corner_diagonal() {
        _ if !field.is_estimated || play.is_endgame() => None,
        0 => greedy(play, field, count),
        corner => Some(Aside::Diagonal { despite: first(corner) }),
    }
}

/// The tempting error that does worst by `count`. One that risks a corner has a graver fault.
fn greedy(play: &Play, field: &Field, count: fn(&Play) -> u32) -> Option<Aside> {
    let greedy = field.errors.iter().filter(|error| {
        flips_most(error, field)
            && error.flips() > play.flips()
            && count(error) >= count(play) + CLEAR_GAP
            && !error.is_risky()
            && !error.is_corner()
    });
    let worst = greedy.max_by_key(|error| count(error))?;
    Some(Aside::Greedy { instead: worst.mv, against: count(worst) })
}

pub(super) fn show(aside: Option<Aside>) -> (u64, Role) {
    match aside {
        Some(Aside::Greedy { instead, .. }) => (bit(instead.0), Role::Avoid),
        Some(Aside::Diagonal { despite }) => (bit(despite.0), Role::Danger),
        None => (0, Role::Avoid),
    }
}
