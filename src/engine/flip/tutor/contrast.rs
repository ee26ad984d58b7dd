//! What goes wrong after a move: the weightiest difference between its line and the better move's.

use super::harm::Harm;
use super::lines::Step;
use crate::engine::flip::Move;
use crate::engine::flip::bits::{CORNERS, EDGES, bit};
use crate::engine::flip::reasons::choices::CLEAR_GAP;
use crate::engine::flip::reasons::endings::WIN_MOVES;
use crate::engine::flip::reasons::force::{self, Aim, CORNER_MOVES};
use crate::engine::flip::reasons::play::{Play, first, marks};
use crate::engine::owl::LONGEST_LINE;
use crate::engine::reason::{Mark, Role};

/// A harm that takes more moves than this to show gives way to any that is on the board sooner.
const SOON: usize = 5;
/// Fewer discs than this are not worth a sentence.
const MANY_DISCS: u32 = 3;

pub struct Difference {
    pub harm: Harm,
    /// How many moves follow the worse one before the harm is on the board.
    pub moves: usize,
    pub marks: Vec<Mark>,
}

fn difference(harm: Harm, moves: usize, shown: &[(u64, Role)]) -> Difference {
    Difference { harm, moves, marks: marks(shown) }
}

/// Two lines of best play from one position, each with the move that opens it.
pub struct Contrast<'a> {
    pub worse: &'a [Step],
    pub better: &'a [Step],
}

impl Contrast<'_> {
    pub fn weightiest(&self) -> Option<Difference> {
        let soon = |found: &Difference| found.moves <= SOON;
        (self.missed_win().or_else(|| self.corner_lost().filter(soon)))
            .or_else(|| self.corner_missed())
            .or_else(|| self.must_pass().filter(soon))
            .or_else(|| self.missed_pass())
            .or_else(|| self.safe_discs())
            .or_else(|| self.even_area().filter(soon))
            .or_else(|| self.edge_lost())
            .or_else(|| self.diagonal())
            .or_else(|| self.missed_safe_discs())
            .or_else(|| self.corner_lost().filter(|_| self.played().is_endgame()))
            .or_else(|| self.last_move())
            .or_else(|| self.choices())
            .or_else(|| self.corner_lost())
            .or_else(|| self.must_pass())
            .or_else(|| self.even_area())
            .or_else(|| self.squares())
            .or_else(|| self.more_replies())
            .or_else(|| self.flipped_back())
    }

    fn played(&self) -> Play {
        self.worse[0].play
    }

    fn best(&self) -> Play {
        self.better[0].play
    }

    /// The other side's moves in as much of the worse line as can be shown, each with its place.
    fn blows(&self) -> impl DoubleEndedIterator<Item = (usize, Play)> {
        let steps = self.worse.iter().enumerate().take(LONGEST_LINE + 1);
        steps.filter(|(_, step)| !step.is_mine).map(|(index, step)| (index, step.play))
    }

    fn missed_win(&self) -> Option<Difference> {
        let (played, best) = (self.played(), self.best());
        if best.finishes() && !played.finishes() {
            return Some(difference(Harm::MissedWin, 1, &[(best.flipped, Role::Mine)]));
        }
        let wins = |play: Play| !play.is_endgame() && Aim::Win.is_kept_by(&play, WIN_MOVES);
        (wins(best) && !wins(played)).then(|| difference(Harm::MissedEarlyWin, 1, &[]))
    }

    fn corner_lost(&self) -> Option<Difference> {
        let spared = CORNERS & !taken(self.better, false);
        let (index, blow) = self.blows().find(|(_, blow)| blow.square & spared != 0)?;
        // One corner for another is no loss.
        if corner_lead(self.worse) >= corner_lead(self.better) {
            return None;
        }
        let corner = blow.mv;
        let lead_up = || self.blows().take_while(|&(earlier, _)| earlier < index);
        let wedge = lead_up().find(|(_, play)| play.wedge_corners() & blow.square != 0);
        let is_trap = |(_, play): &(usize, Play)| {
            Aim::Corner(blow.square).follows(play.after, CORNER_MOVES - 1)
        };
        let (harm, key) = match (wedge, lead_up().next().filter(|blow| blow.0 == 1).filter(is_trap))
        {
            _ if index == 1 => (Harm::GivesCorner { corner }, 0),
            (Some((_, wedge)), _) => (Harm::Wedge { square: wedge.mv, corner }, wedge.square),
            (_, Some((_, trap))) => (Harm::CornerTrap { square: trap.mv, corner }, trap.square),
            _ => (Harm::LosesCorner { corner }, 0),
        };
        Some(difference(harm, index, &[(blow.square, Role::Danger), (key, Role::Reply)]))
    }

    fn corner_missed(&self) -> Option<Difference> {
        let (played, best) = (self.played(), self.best());
        let missed = CORNERS & !taken(self.worse, true);
        if best.square & missed != 0 && !played.is_corner() {
            return Some(difference(
                Harm::MissedCorner,
                1,
                &[(best.safe_run() & !best.square, Role::Mine)],
            ));
        }
        let (corner, _) = force::corner_won(&best).filter(|won| bit(won.0) & missed != 0)?;
        let harm = Harm::MissedCornerWin { corner: Move(corner) };
        let is_missed = !Aim::Corner(bit(corner)).follows(played.after, CORNER_MOVES);
        is_missed.then(|| difference(harm, 1, &[(bit(corner), Role::Goal)]))
    }

    fn must_pass(&self) -> Option<Difference> {
        let (index, blow) = self.blows().find(|(_, blow)| blow.forces_pass())?;
        let is_new = !self.better.iter().any(|step| !step.is_mine && step.play.forces_pass());
        is_new.then(|| {
            difference(Harm::MustPass { square: blow.mv }, index, &[(blow.square, Role::Reply)])
        })
    }

    fn missed_pass(&self) -> Option<Difference> {
        let shown = [(self.best().next_moves(), Role::Goal)];
        (self.best().forces_pass() && self.played().replies() > 0)
            .then(|| difference(Harm::MissedPass, 1, &shown))
    }

    /// The reply to each of the two moves, unless the other side has to pass.
    fn replies(&self) -> (Option<Play>, Option<Play>) {
        let reply = |line: &[Step]| line.get(1).filter(|step| !step.is_mine).map(|step| step.play);
        (reply(self.worse), reply(self.better))
    }

    /// The reply and its `discs`, if they are many more than those of the reply to the better move.
    fn costly_reply(&self, discs: impl Fn(&Play) -> u64) -> Option<(Play, u64)> {
        let (reply, other) = self.replies();
        let against = other.map_or(0, |other| discs(&other).count_ones());
        let lost = discs(&reply?);
        reply.zip((lost.count_ones() >= against + MANY_DISCS).then_some(lost))
    }

    fn safe_discs(&self) -> Option<Difference> {
        let (reply, safe) = self.costly_reply(Play::made_safe)?;
        let harm = Harm::SafeDiscs { square: reply.mv, discs: safe.count_ones() };
        Some(difference(
            harm,
            1,
            &[(reply.square, Role::Reply), (safe & !reply.square, Role::Theirs)],
        ))
    }

    fn edge_lost(&self) -> Option<Difference> {
        let (reply, lost) = self.costly_reply(|reply| reply.flipped & EDGES)?;
        let harm = Harm::LosesEdge { square: reply.mv, discs: lost.count_ones() };
        Some(difference(harm, 1, &[(reply.square, Role::Reply), (lost, Role::Danger)]))
    }

    /// Only so late that discs are what counts.
    fn flipped_back(&self) -> Option<Difference> {
        let (reply, lost) =
            self.costly_reply(|reply| reply.flipped).filter(|_| self.played().is_endgame())?;
        let harm = Harm::FlippedBack { square: reply.mv, discs: lost.count_ones() };
        Some(difference(harm, 1, &[(reply.square, Role::Reply), (lost, Role::Danger)]))
    }

    fn missed_safe_discs(&self) -> Option<Difference> {
        let [discs, against] =
            [self.played(), self.best()].map(|play| play.made_safe().count_ones());
        let shown = [(self.best().made_safe() & !self.best().square, Role::Mine)];
        (against >= discs + MANY_DISCS)
            .then(|| difference(Harm::MissedSafeDiscs { discs, against }, 1, &shown))
    }

    fn even_area(&self) -> Option<Difference> {
        let area = self.played().area().filter(|area| matches!(area.count_ones(), 2 | 4 | 6))?;
        let fills = |play: &Play| play.square & area != 0 && play.after.empty() & area == 0;
        let (index, blow) = self.blows().find(|(_, blow)| fills(blow))?;
        let is_new = !self.better.iter().any(|step| !step.is_mine && fills(&step.play));
        let harm = Harm::EvenArea { size: area.count_ones(), square: blow.mv };
        is_new.then(|| difference(harm, index, &[(area & !self.played().square, Role::Theirs)]))
    }

    fn last_move(&self) -> Option<Difference> {
        let (index, blow) = self.blows().next_back().filter(|(_, blow)| blow.after.is_over())?;
        let is_new =
            self.better.last().is_some_and(|step| step.is_mine && step.play.after.is_over());
        is_new.then(|| {
            difference(
                Harm::LosesLastMove { square: blow.mv },
                index,
                &[(blow.square, Role::Danger)],
            )
        })
    }

    fn diagonal(&self) -> Option<Difference> {
        let corner = self.played().corner_diagonal();
        (corner != 0 && !self.best().is_risky() && !self.played().is_endgame()).then(|| {
            difference(Harm::Diagonal { corner: first(corner) }, 1, &[(corner, Role::Danger)])
        })
    }

    fn more_replies(&self) -> Option<Difference> {
        let (replies, against) = (self.played().replies(), self.best().replies());
        let shown = [(self.played().after.moves(), Role::Reply)];
        (against > 0 && replies >= against + CLEAR_GAP)
            .then(|| difference(Harm::MoreReplies { replies, against }, 1, &shown))
    }

    /// Who has moves to choose from, now and after the reply.
    fn choices(&self) -> Option<Difference> {
        let (played, best) = (self.played(), self.best());
        // Fifteen replies against thirteen explain little.
        if let Some(more) =
            self.more_replies().filter(|_| 3 * played.replies() >= 4 * best.replies())
        {
            return Some(more);
        }
        let (touching, against) = (played.touching(), best.touching());
        if touching >= against + CLEAR_GAP && !played.is_endgame() {
            let shown = [(played.touched() & !best.square, Role::Theirs)];
            return Some(difference(Harm::Loud { touching, against }, 1, &shown));
        }
        let (reply, other) = self.replies();
        let (reply, moves, against) = (reply?, reply?.replies(), other?.replies());
        let harm = Harm::FewMoves { square: reply.mv, moves, against };
        (moves > 0 && against >= moves + CLEAR_GAP && 2 * against >= 3 * moves)
            .then(|| difference(harm, 1, &[(reply.square, Role::Reply)]))
    }

    /// Single squares that change hands.
    fn squares(&self) -> Option<Difference> {
        let (played, best) = (self.played(), self.best());
        let reply = self.replies().0?;
        let (square, beside) = (reply.mv, played.corner_beside());
        let (harm, shown) = if reply.square == best.square {
            (Harm::LosesSquare { square }, (0, Role::Reply))
        } else if reply.square & played.new_replies() & !best.after.moves() != 0 {
            (Harm::OpensSquare { square }, (reply.square, Role::Reply))
        } else if played.new_replies() != 0 && best.new_replies() == 0 {
            let replies = played.new_replies();
            (
                Harm::MissedSpareMove { replies: replies.count_ones() },
                (replies & !best.square, Role::Reply),
            )
        } else if beside != 0
            && best.corner_beside() == 0
            && !best.is_risky()
            && !played.is_endgame()
        {
            (Harm::BesideCorner { corner: first(beside) }, (beside, Role::Danger))
        } else {
            return None;
        };
        Some(difference(harm, 1, &[shown]))
    }
}

/// The squares that one side plays in `line`.
fn taken(line: &[Step], is_mine: bool) -> u64 {
    line.iter().filter(|step| step.is_mine == is_mine).map(|step| step.play.square).sum()
}

fn corner_lead(line: &[Step]) -> i32 {
    let [mine, theirs] =
        [true, false].map(|side| (taken(line, side) & CORNERS).count_ones() as i32);
    mine - theirs
}
