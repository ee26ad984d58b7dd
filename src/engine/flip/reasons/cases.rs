//! The case that each idea makes for a move: whether it holds, and which other moves lack it.

use super::ideas::{Aside, FEW_REPLIES, Kind};
use super::play::{Play, first, marks};
use crate::engine::flip::Move;
use crate::engine::flip::bits::{CORNERS, bit};
use crate::engine::flip::board::Board;
use crate::engine::reason::{Mark, Role};

/// A count has to differ by this much before a line sets two moves side by side.
pub const CLEAR_GAP: u32 = 2;

/// An idea that is true of the move.
pub struct Case {
    pub kind: Kind,
    pub marks: Vec<Mark>,
    /// The other moves that do worse by this idea.
    pub beats: u64,
}

/// A move beside the others that could have been played.
pub struct Field {
    pub play: Play,
    pub others: Vec<Play>,
    pub runner_up: u64,
    /// The other moves that no move outflips.
    pub tempting: u64,
    /// Whether a line may add an [`Aside`].
    with_asides: bool,
}

impl Field {
    pub fn new(board: Board, mv: Move, runner_up: Option<Move>, with_asides: bool) -> Field {
        let most = Play::all(board).map(|play| play.flips()).max();
        let others: Vec<_> = Play::all(board).filter(|other| other.mv != mv).collect();
        let tempting = set_of(&others, |other| Some(other.flips()) == most);
        let runner_up = set_of(&others, |other| Some(other.mv) == runner_up);
        Field { play: Play::new(board, mv), others, runner_up, tempting, with_asides }
    }

    fn case(&self, kind: Kind, shown: &[(u64, Role)], worse: impl Fn(&Play) -> bool) -> Case {
        Case { kind, marks: marks(shown), beats: set_of(&self.others, worse) }
    }

    pub fn corner(&self) -> Option<Case> {
        let edges = self.play.safe_run() & !self.play.square;
        let kind = Kind::Corner { secures: edges.count_ones() };
        let case = self.case(kind, &[(edges, Role::Mine)], |other| !other.is_corner());
        self.play.is_corner().then_some(case)
    }

    pub fn forces_pass(&self) -> Option<Case> {
        let next_moves = [(self.play.after.pass().moves(), Role::Goal)];
        let case = self.case(Kind::ForcesPass, &next_moves, |other| !other.forces_pass());
        self.play.forces_pass().then_some(case)
    }

    /// Warns of the risky move that a player is likeliest to make.
    pub fn spares_corner(&self) -> Option<Case> {
        let risky = self.others.iter().filter(|other| other.is_risky() && !self.play.is_risky());
        let worst = risky.max_by_key(|other| {
            let is_rival = other.square & (self.tempting | self.runner_up) != 0;
            let at_once = other.open_corners() != 0;
            (is_rival, !other.is_corner(), is_rival && at_once, other.flips(), at_once)
        })?;
        let (open, diagonal) = (worst.open_corners(), worst.corner_diagonal());
        let corner = first([open & diagonal, open, diagonal].into_iter().find(|&set| set != 0)?);
        let kind = Kind::SparesCorner { instead: worst.mv, corner, at_once: open != 0 };
        let shown = [(worst.square, Role::Avoid), (bit(corner.0), Role::Danger)];
        Some(self.case(kind, &shown, Play::is_risky))
    }

    /// Only a corner that this very move opens is worth a line.
    pub fn gives_corner(&self) -> Option<Case> {
        let opened = self.play.opened_corners();
        (opened != 0).then(|| {
            let corner = first(opened);
            self.case(Kind::GivesCorner { corner }, &[(bit(corner.0), Role::Danger)], |_| false)
        })
    }

    pub fn corner_can_wait(&self) -> Option<Case> {
        let passed_up = self.play.corners_passed_up();
        let kept = Play::all(self.play.after).fold(passed_up, |kept, r| kept & r.after.moves());
        (kept != 0 && self.play.replies() > 0).then(|| {
            let corner = first(kept);
            self.case(Kind::CornerCanWait { corner }, &[(bit(corner.0), Role::Goal)], |_| false)
        })
    }

    pub fn few_replies(&self) -> Option<Case> {
        let replies = self.play.replies();
        let least = self.others.iter().all(|other| other.replies() >= replies);
        let case = self.replies_case(|aside| Some(Kind::FewReplies { replies, aside }))?;
        (replies <= FEW_REPLIES || least).then_some(case)
    }

    pub fn fewer_replies(&self) -> Option<Case> {
        let replies = self.play.replies();
        self.replies_case(|aside| match aside? {
            aside @ Aside::Greedy { .. } => Some(Kind::FewerReplies { replies, aside }),
            Aside::Diagonal { .. } => None,
        })
    }

    fn replies_case(&self, kind: impl Fn(Option<Aside>) -> Option<Kind>) -> Option<Case> {
        let (replies, aside) = (self.play.replies(), self.aside(Play::replies));
        let shown = [(self.play.after.moves(), Role::Reply), show(aside)];
        let case = self.case(kind(aside)?, &shown, |other| other.replies() > replies);
        (replies > 0 && case.beats != 0).then_some(case)
    }

    pub fn quiet(&self) -> Option<Case> {
        let (play, aside) = (&self.play, self.aside(Play::touching));
        let touching = play.touching();
        let least = self.others.iter().all(|other| other.touching() >= touching);
        let kind = Kind::Quiet { touching, flips: play.flips(), aside };
        let shown = [(play.flipped, Role::Mine), (play.touched(), Role::Theirs), show(aside)];
        let case = self.case(kind, &shown, |other| other.touching() > touching);
        (!play.is_endgame() && least && case.beats != 0).then_some(case)
    }

    pub fn last_in_area(&self) -> Option<Case> {
        let area = self.play.odd_area()?;
        let kind = Kind::LastInArea { size: area.count_ones() };
        let shown = [(area & !self.play.square, Role::Mine)];
        Some(self.case(kind, &shown, |other| other.odd_area().is_none()))
    }

    pub fn safe_edge(&self) -> Option<Case> {
        let run = self.play.safe_run();
        (run != 0 && !self.play.is_corner()).then(|| {
            let kind = Kind::SafeEdge { corner: first(run & CORNERS) };
            self.case(kind, &[(run & !self.play.square, Role::Mine)], |other| other.safe_run() == 0)
        })
    }

    pub fn most_flips(&self) -> Option<Case> {
        let flips = self.play.flips();
        let shown = [(self.play.flipped, Role::Mine)];
        let case = self.case(Kind::MostFlips { flips }, &shown, |other| other.flips() < flips);
        self.others.iter().all(|other| other.flips() <= flips).then_some(case)
    }

    pub fn first_move(&self) -> Option<Case> {
        (self.play.before == Board::START).then(|| self.case(Kind::FirstMove, &[], |_| false))
    }

    pub fn finishes(&self) -> Option<Case> {
        let case = self.case(Kind::Finishes, &[(self.play.flipped, Role::Mine)], |_| false);
        (self.play.after.is_over() && self.play.after.lead() < 0).then_some(case)
    }

    fn aside(&self, count: fn(&Play) -> u32) -> Option<Aside> {
        match self.play.corner_diagonal() {
            _ if !self.with_asides || self.play.is_endgame() => None,
            0 => self.greedy(count),
            corner => Some(Aside::Diagonal { despite: first(corner) }),
        }
    }

    /// The tempting move that does worst by `count`. One that risks a corner has a graver fault.
    fn greedy(&self, count: fn(&Play) -> u32) -> Option<Aside> {
        let greedy = self.others.iter().filter(|other| {
            other.square & self.tempting != 0
                && other.flips() > self.play.flips()
                && count(other) >= count(&self.play) + CLEAR_GAP
                && !other.is_risky()
                && !other.is_corner()
        });
        let worst = greedy.max_by_key(|other| count(other))?;
        Some(Aside::Greedy { instead: worst.mv, against: count(worst) })
    }
}

fn set_of(plays: &[Play], keep: impl Fn(&Play) -> bool) -> u64 {
    plays.iter().filter(|play| keep(play)).fold(0, |all, play| all | play.square)
}

fn show(aside: Option<Aside>) -> (u64, Role) {
    match aside {
        Some(Aside::Greedy { instead, .. }) => (bit(instead.0), Role::Avoid),
        Some(Aside::Diagonal { despite }) => (bit(despite.0), Role::Danger),
        None => (0, Role::Avoid),
    }
}
