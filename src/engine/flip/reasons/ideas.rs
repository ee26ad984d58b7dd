//! The kinds of reason, and which wordings each one gets.

use serde::Serialize;

use crate::engine::flip::Move;
use crate::engine::reason::{self, Voice};
use crate::text::{self, Args};

/// This many replies are few, whatever the other moves leave.
pub const FEW_REPLIES: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Kind {
    Corner {
        /// How many discs it joins along its edges.
        secures: u32,
    },
    SparesCorner {
        instead: Move,
        corner: Move,
        /// Whether `instead` lets the corner be taken next, and is not just diagonal to it.
        at_once: bool,
    },
    GivesCorner {
        corner: Move,
    },
    FewReplies {
        replies: u32,
        #[serde(flatten)]
        aside: Option<Aside>,
    },
    Quiet {
        touching: u32,
        flips: u32,
        #[serde(flatten)]
        aside: Option<Aside>,
    },
    LastInArea {
        size: u32,
    },
    ForcesPass,
    MostFlips {
        flips: u32,
    },
    SafeEdge {
        corner: Move,
    },
    CornerCanWait {
        corner: Move,
    },
    FewerReplies {
        replies: u32,
        #[serde(flatten)]
        aside: Aside,
    },
    FirstMove,
    Finishes,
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

pub type Idea = reason::Claim<Kind>;

impl reason::Idea for Idea {
    fn text(&self, spoken_move: &str, voice: Voice, variant: u64) -> String {
        let lost = self.owns_up(voice);
        let say = |name: &str, args: Args| {
            let key = format!("flip.{name}.{}", if lost { "lost" } else { voice.id() });
            text::pick(&key, variant, &[args, &[("move", &spoken_move)]].concat())
        };
        let beside = |name: &str, count: u32, aside| match aside {
            Aside::Greedy { instead, against } => {
                let args: Args = &[("count", &count), ("instead", &instead), ("against", &against)];
                say(&format!("{name}-over-greed"), args)
            }
            Aside::Diagonal { despite } => {
                say(&format!("{name}-despite-corner"), &[("count", &count), ("corner", &despite)])
            }
        };
        match self.kind {
            Kind::Corner { secures: 0 } => say("corner", &[]),
            Kind::Corner { secures } => say("corner-and-edge", &[("secures", &secures)]),
            Kind::SparesCorner { instead, corner, at_once } => {
                let name = if at_once { "spares-corner" } else { "shuns-diagonal" };
                say(name, &[("instead", &instead), ("corner", &corner)])
            }
            Kind::GivesCorner { corner } => say("gives-corner", &[("corner", &corner)]),
            Kind::FewReplies { replies, aside: Some(aside) } => beside("replies", replies, aside),
            Kind::FewReplies { replies, aside: None } => {
                let name = if replies <= FEW_REPLIES { "few-replies" } else { "fewest-replies" };
                say(name, &[("replies", &replies)])
            }
            Kind::FewerReplies { replies, aside } => beside("replies", replies, aside),
            Kind::Quiet { touching, aside: Some(aside), .. } => beside("quiet", touching, aside),
            Kind::Quiet { touching, flips, aside: None } => {
                let name = if touching == 0 { "silent" } else { "quiet" };
                say(name, &[("touching", &touching), ("flips", &flips)])
            }
            Kind::LastInArea { size: 1 } => say("last-square", &[]),
            Kind::LastInArea { size } => say("odd-area", &[("size", &size)]),
            Kind::ForcesPass => say("forces-pass", &[]),
            // Only the computer plays for flips alone.
            Kind::MostFlips { flips } => {
                let args: Args = &[("move", &spoken_move), ("flips", &flips)];
                text::pick("flip.most-flips.comment", variant, args)
            }
            Kind::SafeEdge { corner } => say("safe-edge", &[("corner", &corner)]),
            Kind::CornerCanWait { corner } => say("corner-can-wait", &[("corner", &corner)]),
            Kind::FirstMove => say("first-move", &[]),
            Kind::Finishes => say("finishes", &[]),
        }
    }
}
