//! Ideas about opening up as little of the board as can be, and making the other side do it.

use super::choices::{aside, show};
use super::field::{Case, Field};
use super::ideas::Kind;
use super::play::{Play, set_of};
use crate::engine::flip::bits::spread;
use crate::engine::reason::Role;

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

/// A square that both sides can use will not keep, and one that only the mover can use may.
pub fn shared_square(play: &Play, _: &Field) -> Option<Case> {
    let is_safe_for_them = |wish: Play| wish.square == play.square && !wish.is_risky();
    let holds = !play.is_risky() && Play::all(play.before.pass()).any(is_safe_for_them);
    holds.then(|| Case::new(Kind::SharedSquare, &[]))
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

/// The other side can only ever play beside the mover's discs.
pub fn few_openings(play: &Play, field: &Field) -> Option<Case> {
    let beside = |play: &Play| spread(play.after.theirs) & play.after.empty();
    let squares = field.least(play, |play| beside(play).count_ones())?;
    let case = Case::new(Kind::FewOpenings { squares }, &[(beside(play), Role::Theirs)]);
    (!play.is_endgame()).then_some(case)
}
