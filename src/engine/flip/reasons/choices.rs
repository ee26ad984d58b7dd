//! Ideas about how much choice a move leaves to each side.

use super::field::{Case, Field};
use super::ideas::{Aside, FEW_REPLIES, Kind};
use super::play::{Play, first, set_of};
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

pub fn quiet(play: &Play, field: &Field) -> Option<Case> {
    let touching = field.least(play, Play::touching).filter(|_| !play.is_endgame())?;
    let aside = aside(play, field, Play::touching);
    let shown = [(play.flipped, Role::Mine), (play.touched(), Role::Theirs), show(aside)];
    Some(Case::new(Kind::Quiet { touching, flips: play.flips(), aside }, &shown))
}

pub fn safe_and_quiet(play: &Play, field: &Field) -> Option<Case> {
    let touching = field.least_of_safe(play, Play::touching).filter(|_| !play.is_endgame())?;
    let shown = [(play.flipped, Role::Mine), (play.touched(), Role::Theirs)];
    Some(Case::new(Kind::SafeAndQuiet { touching }, &shown))
}

/// The other side's quietest move that risks no corner, played first.
pub fn takes_their_square(play: &Play, _: &Field) -> Option<Case> {
    let theirs = || Play::all(play.before.pass()).filter(|wish| !wish.is_risky());
    let quietest = theirs().map(|wish| wish.touching()).min().filter(|_| !play.is_endgame())?;
    let wishes = set_of(theirs(), |wish| wish.touching() == quietest);
    (wishes & play.square != 0).then(|| Case::new(Kind::TakesTheirSquare, &[]))
}

/// It takes away every reply that is as quiet as some other move would have left them.
pub fn no_quiet_reply(play: &Play, field: &Field) -> Option<Case> {
    let safe = |play: &Play| Play::all(play.after).filter(|reply| !reply.is_risky());
    let quietest = |play: &Play| safe(play).map(|reply| reply.touching()).min();
    quietest(play).filter(|_| !play.is_endgame() && play.open_corners() == 0)?;
    let touching =
        field.most(play, |play| quietest(play).unwrap_or(0)).filter(|&count| count > 1)?;
    let shown = [(set_of(safe(play), |_| true), Role::Reply)];
    Some(Case::new(Kind::NoQuietReply { touching }, &shown))
}

pub fn stays_inside(play: &Play, field: &Field) -> Option<Case> {
    let outside = |play: &Play| play.after.theirs & spread(play.after.empty());
    let discs =
        field.least(play, |play| outside(play).count_ones()).filter(|_| !play.is_endgame())?;
    Some(Case::new(Kind::StaysInside { discs }, &[(outside(play) & !play.square, Role::Mine)]))
}

pub fn most_flips(play: &Play, field: &Field) -> Option<Case> {
    let case = Case::new(Kind::MostFlips { flips: play.flips() }, &[(play.flipped, Role::Mine)]);
    flips_most(play, field).then_some(case)
}

fn flips_most(play: &Play, field: &Field) -> bool {
    field.plays.iter().all(|other| other.flips() <= play.flips())
}

fn aside(play: &Play, field: &Field, count: fn(&Play) -> u32) -> Option<Aside> {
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

fn show(aside: Option<Aside>) -> (u64, Role) {
    match aside {
        Some(Aside::Greedy { instead, .. }) => (bit(instead.0), Role::Avoid),
        Some(Aside::Diagonal { despite }) => (bit(despite.0), Role::Danger),
        None => (0, Role::Avoid),
    }
}
