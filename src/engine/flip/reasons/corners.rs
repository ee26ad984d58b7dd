//! Ideas about corners: taking them, winning them, and keeping the other side out.

use super::field::{Case, Field};
use super::force::{self, Aim, CORNER_MOVES};
use super::ideas::Kind;
use super::play::{Play, edge_of, first};
use crate::engine::flip::Move;
use crate::engine::flip::bits::{CORNERS, EDGES, bit, spread, squares};
use crate::engine::reason::Role;

/// After losing a corner, the most moves in which winning another counts as a trade.
pub const TRADE_MOVES: u32 = 2;

pub fn corner(play: &Play, _: &Field) -> Option<Case> {
    let edges = play.safe_run() & !play.square;
    let kind = Kind::Corner { secures: edges.count_ones() };
    play.is_corner().then(|| Case::new(kind, &[(edges, Role::Mine)]))
}

pub fn wedge(play: &Play, _: &Field) -> Option<Case> {
    let is_won = |&corner: &u8| Aim::Corner(bit(corner)).follows(play.after, 1);
    let corner = squares(play.wedge_corners() & !play.before.moves()).find(is_won)?;
    let sides = spread(play.square) & edge_of(play.square) & play.after.mine;
    let shown = [(bit(corner), Role::Goal), (sides, Role::Theirs)];
    Some(Case::new(Kind::Wedge { corner: Move(corner) }, &shown))
}

pub fn wins_corner(play: &Play, _: &Field) -> Option<Case> {
    let (corner, within) = force::corner_won(play)?;
    let kind = Kind::WinsCorner { corner: Move(corner), within };
    Some(Case::new(kind, &[(bit(corner), Role::Goal)]))
}

/// Where several moves win a corner, the one that does it soonest and then leaves the least choice.
pub fn best_way_to_corner(play: &Play, field: &Field) -> Option<Case> {
    let ((corner, within), replies) = (force::corner_won(play)?, play.replies());
    let ways =
        field.plays.iter().filter_map(|way| Some((force::corner_won(way)?.1, way.replies())));
    let ways: Vec<_> = ways.collect();
    let holds =
        ways.iter().min() == Some(&(within, replies)) && ways.iter().max() != ways.iter().min();
    let kind = Kind::BestWayToCorner { corner: Move(corner), within, replies };
    let shown = [(bit(corner), Role::Goal), (play.after.moves(), Role::Reply)];
    (holds && replies > 0).then(|| Case::new(kind, &shown))
}

/// They have to move, and which corner that costs them is their choice.
pub fn no_safe_reply(play: &Play, _: &Field) -> Option<Case> {
    let corners = play.empty_corners() & !play.before.moves();
    let opened = Play::all(play.after).fold(0, |all, reply| all | reply.open_corners() & corners);
    let shown = [(play.after.moves(), Role::Reply), (opened, Role::Goal)];
    let holds = play.replies() > 0 && Aim::FreeCorner(corners).follows(play.after, 1);
    holds.then(|| Case::new(Kind::NoSafeReply, &shown))
}

/// The reply that takes the one corner on offer.
fn bait_taken(play: &Play) -> Option<Play> {
    let offered = play.opened_corners();
    (offered.is_power_of_two() && offered == play.open_corners())
        .then(|| Play::new(play.after, first(offered)))
}

/// The classic attack on five discs in a row with a gap at one end: the corner by the gap is bait.
pub fn unbalanced_edge(play: &Play, _: &Field) -> Option<Case> {
    let taken = bait_taken(play).filter(|taken| taken.square == play.corner_diagonal())?;
    Play::all(taken.after).filter(|wedge| wedge.square & spread(taken.square) != 0).find_map(
        |wedge| {
            let (prize, five) = (wedge.wedge_corners(), edge_of(wedge.square) & play.before.theirs);
            let holds =
                five.count_ones() == 5 && prize != 0 && Aim::Corner(prize).follows(wedge.after, 1);
            holds.then(|| {
                let kind =
                    Kind::UnbalancedEdge { corner: taken.mv, gap: wedge.mv, prize: first(prize) };
                let shown = [
                    (taken.square, Role::Danger),
                    (wedge.square | prize, Role::Goal),
                    (five, Role::Theirs),
                ];
                Case::new(kind, &shown)
            })
        },
    )
}

pub fn corner_trade(play: &Play, _: &Field) -> Option<Case> {
    let taken = bait_taken(play)?;
    let is_won = |&prize: &u8| Aim::Corner(bit(prize)).is_reached(taken.after, TRADE_MOVES);
    let prize = squares(taken.empty_corners() & !play.before.moves()).find(is_won)?;
    let shown = [(taken.square, Role::Danger), (bit(prize), Role::Goal)];
    Some(Case::new(Kind::CornerTrade { corner: taken.mv, prize: Move(prize) }, &shown))
}

/// Only a corner that this very move opens is worth a line.
pub fn gives_corner(play: &Play, field: &Field) -> Option<Case> {
    let corner = Move(squares(play.opened_corners()).next().filter(|_| field.is_estimated)?);
    Some(Case::new(Kind::GivesCorner { corner }, &[(bit(corner.0), Role::Danger)]))
}

pub fn corner_can_wait(play: &Play, _: &Field) -> Option<Case> {
    let waits =
        |&corner: &u8| play.replies() > 0 && Aim::Corner(bit(corner)).follows(play.after, 1);
    let corner = squares(play.corners_passed_up()).find(waits)?;
    Some(Case::new(Kind::CornerCanWait { corner: Move(corner) }, &[(bit(corner), Role::Goal)]))
}

pub fn saves_corner(play: &Play, _: &Field) -> Option<Case> {
    let threatened = play.before.pass().moves() & play.empty_corners();
    let corner = squares(threatened).next().filter(|_| play.open_corners() == 0)?;
    Some(Case::new(Kind::SavesCorner { corner: Move(corner) }, &[(bit(corner), Role::Danger)]))
}

pub fn spares_corner(play: &Play, field: &Field) -> Option<Case> {
    let risky = field.errors.iter().filter(|error| error.is_risky() && !play.is_risky());
    // A player who takes one corner and loses another has not been careless.
    let worst = risky.min_by_key(|error| (error.is_corner(), error.open_corners() == 0))?;
    let (open, diagonal) = (worst.open_corners(), worst.corner_diagonal());
    let corner = first([open & diagonal, open, diagonal].into_iter().find(|&set| set != 0)?);
    let kind = Kind::SparesCorner { instead: worst.mv, corner, at_once: open != 0 };
    Some(Case::new(kind, &[(worst.square, Role::Avoid), (bit(corner.0), Role::Danger)]))
}

pub fn guards_corners(play: &Play, field: &Field) -> Option<Case> {
    let (instead, corner) = field.trap()?;
    let shown = [(bit(instead.0), Role::Avoid), (bit(corner.0), Role::Danger)];
    let is_safe = !Aim::Corner(CORNERS).is_reached(play.after, CORNER_MOVES);
    is_safe.then(|| Case::new(Kind::GuardsCorners { instead, corner }, &shown))
}

/// The six squares between `corner` and the one opposite.
fn diagonal_from(corner: u64) -> u64 {
    let diagonals = [0x8040_2010_0804_0201, 0x0102_0408_1020_4080];
    diagonals.into_iter().find(|diagonal| diagonal & corner != 0).unwrap_or(0) & !EDGES
}

pub fn cuts_diagonal(play: &Play, _: &Field) -> Option<Case> {
    let is_cut = |&corner: &u8| {
        let diagonal = diagonal_from(bit(corner));
        diagonal & play.before.mine == 0 && diagonal & play.after.pass().flips(corner) != 0
    };
    let corner = squares(play.empty_corners() & !play.before.moves()).find(is_cut)?;
    let cut = diagonal_from(bit(corner)) & play.after.theirs;
    let shown = [(bit(corner), Role::Goal), (cut, Role::Mine)];
    Some(Case::new(Kind::CutsDiagonal { corner: Move(corner) }, &shown))
}

pub fn holds_diagonal(play: &Play, _: &Field) -> Option<Case> {
    let corner = play.corner_diagonal();
    let diagonal = diagonal_from(corner);
    let shown = [(corner, Role::Danger), (diagonal & play.after.theirs & !play.square, Role::Mine)];
    let holds = corner != 0 && diagonal & play.after.mine == 0 && play.open_corners() == 0;
    holds.then(|| Case::new(Kind::HoldsDiagonal { corner: first(corner) }, &shown))
}

pub fn safe_edge(play: &Play, _: &Field) -> Option<Case> {
    let run = play.safe_run();
    (run != 0 && !play.is_corner()).then(|| {
        let kind = Kind::SafeEdge { corner: first(run & CORNERS) };
        Case::new(kind, &[(run & !play.square, Role::Mine)])
    })
}
