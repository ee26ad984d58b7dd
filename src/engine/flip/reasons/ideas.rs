//! The kinds of reason, and which wordings each one gets.

use serde::Serialize;

use crate::engine::flip::Move;
use crate::engine::owl::words::{as_data, fields, kind};
use crate::engine::reason::{self, Voice};
use crate::text::{self, Phrase, phrase};

/// This many replies are few, whatever the other moves leave.
pub const FEW_REPLIES: u32 = 3;

/// `docs/owl-flip.md` defines each kind and its fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Kind {
    Corner {
        secures: u32,
    },
    Wedge {
        corner: Move,
    },
    WinsCorner {
        corner: Move,
        within: u32,
    },
    BestWayToCorner {
        corner: Move,
        within: u32,
        replies: u32,
    },
    NoSafeReply,
    UnbalancedEdge {
        corner: Move,
        gap: Move,
        prize: Move,
    },
    CornerTrade {
        corner: Move,
        prize: Move,
    },
    GivesCorner {
        corner: Move,
    },
    CornerCanWait {
        corner: Move,
    },
    SavesCorner {
        corner: Move,
    },
    SparesCorner {
        instead: Move,
        corner: Move,
        at_once: bool,
    },
    GuardsCorners {
        instead: Move,
        corner: Move,
    },
    CutsDiagonal {
        corner: Move,
    },
    HoldsDiagonal {
        corner: Move,
    },
    SafeEdge {
        corner: Move,
    },

    FewReplies {
        replies: u32,
        #[serde(flatten)]
        aside: Option<Aside>,
    },
    FewerReplies {
        replies: u32,
        #[serde(flatten)]
        aside: Aside,
    },
    SafeAndFewReplies {
        replies: u32,
    },
    FewSafeReplies {
        replies: u32,
    },
    SpareMove,
    KeepsMoves {
        moves: u32,
    },
    MoreMoves {
        moves: u32,
        replies: u32,
    },
    Quiet {
        touching: u32,
        flips: u32,
        #[serde(flatten)]
        aside: Option<Aside>,
    },
    SafeAndQuiet {
        touching: u32,
    },
    TakesTheirSquare,
    SharedSquare,
    NoQuietReply {
        touching: u32,
    },
    StaysInside {
        discs: u32,
    },
    FewOpenings {
        squares: u32,
    },
    MostFlips {
        flips: u32,
    },
    FirstMove,

    Finishes,
    WinsEarly {
        within: u32,
    },
    ForcesPass,
    PassComing {
        within: u32,
    },
    LastMove,
    LastInArea {
        size: u32,
    },
    BothGaps {
        gap: Move,
    },
    KeepsGap {
        gap: Move,
    },
    EvenAreas,
    SafeDiscs {
        discs: u32,
    },
    NoFlipBack,
}

/// What a player might object to in a move that is chosen for a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Aside {
    /// Another move flips more discs, though its count is worse.
    Greedy { instead: Move, against: u32 },
    /// The move is diagonal to this empty corner.
    Diagonal { despite: Move },
}

impl Kind {
    /// What stands for the kind in the keys of its sentences, where its fields change what they say.
    fn wording(self) -> Option<&'static str> {
        use Aside::{Diagonal, Greedy};
        Some(match self {
            Kind::Corner { secures: 1.. } => "corner-and-edge",
            Kind::WinsCorner { within: 1, .. } => "corner-next",
            Kind::SparesCorner { at_once: false, .. } => "shuns-diagonal",
            Kind::FewReplies { aside: Some(Greedy { .. }), .. } | Kind::FewerReplies { .. } => {
                "replies-over-greed"
            }
            Kind::FewReplies { aside: Some(Diagonal { .. }), .. } => "replies-despite-corner",
            Kind::FewReplies { replies, .. } if replies > FEW_REPLIES => "fewest-replies",
            Kind::FewSafeReplies { replies: 0 } => "only-risky-replies",
            Kind::Quiet { touching: 0, aside: Some(Greedy { .. }), .. } => "silent-over-greed",
            Kind::Quiet { aside: Some(Greedy { .. }), .. } => "quiet-over-greed",
            Kind::Quiet { aside: Some(Diagonal { .. }), .. } => "quiet-despite-corner",
            Kind::Quiet { touching: 0, .. } => "silent",
            Kind::LastInArea { size: 1 } => "last-square",
            _ => return None,
        })
    }
}

pub type Idea = reason::Claim<Kind>;

impl reason::Idea for Idea {
    fn text(&self, spoken_move: &Phrase, voice: Voice, variant: u64) -> Phrase {
        let data = as_data(&self.kind);
        let fields = fields(&data);
        let mut gaps: Vec<_> = fields.iter().map(|(name, value)| (*name, value as _)).collect();
        gaps.push(("move", spoken_move as &dyn text::Arg));
        let voice = if self.owns_up(voice) { "lost" } else { voice.id() };
        let name = self.kind.wording().unwrap_or(kind(&data));
        phrase(&format!("flip.{name}.{voice}"), &gaps).variant(variant)
    }

    fn is_matched_by(&self, other: &Idea) -> bool {
        // "Only one reply" is false of a move that leaves three. Other lines do not turn on a count.
        match (self.kind, other.kind) {
            (Kind::FewReplies { replies, .. }, Kind::FewReplies { replies: theirs, .. }) => {
                theirs <= replies
            }
            _ => true,
        }
    }

    fn speaks_for_itself(&self) -> bool {
        matches!(self.kind, Kind::Finishes | Kind::FirstMove)
    }
}
