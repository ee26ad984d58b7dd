//! Why a move was chosen, as data, and the words and board marks that go with it.

use serde::{Deserialize, Serialize};

use super::game::{Cell, Verdict};
use crate::text::Phrase;

/// Whose move a line speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    /// To the player, about a move that they could make.
    Hint,
    /// About the move that the computer made.
    Comment,
}

impl Voice {
    pub fn id(self) -> &'static str {
        match self {
            Voice::Hint => "hint",
            Voice::Comment => "comment",
        }
    }
}

/// The reasons that every game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Plain {
    OnlyMove,
    /// Proven against every defence, for the player of the move.
    Solved {
        outcome: Verdict,
        #[serde(skip_serializing_if = "Option::is_none")]
        score: Option<i32>,
    },
    /// No move is much worse than another. `outcome` is given when they are all proven to lose.
    AllEqual {
        #[serde(skip_serializing_if = "Option::is_none")]
        outcome: Option<Verdict>,
    },
    Lookahead,
    Casual,
}

impl Plain {
    /// The key of its sentences.
    pub fn key(self, voice: Voice) -> String {
        let voice = voice.id();
        match self {
            Plain::OnlyMove => format!("owl.only-move.{voice}"),
            Plain::Solved { outcome, .. } => format!("owl.solved-{}.{voice}", outcome.id()),
            Plain::AllEqual { outcome: None } => "owl.all-equal.hint".to_owned(),
            Plain::AllEqual { .. } => "owl.all-equal.lost".to_owned(),
            Plain::Lookahead => format!("owl.lookahead.{voice}"),
            Plain::Casual => "owl.casual.comment".to_owned(),
        }
    }
}

/// A game's own kind of reason. Serialises with `#[serde(tag = "kind")]`.
pub trait Idea: Copy + Serialize + std::fmt::Debug {
    /// One sentence of at most 110 characters, from the idea alone. `variant` picks the wording.
    fn text(&self, spoken_move: &Phrase, voice: Voice, variant: u64) -> Phrase;

    /// Whether `other`, which is of the same kind, has counts that are no worse.
    fn is_matched_by(&self, _other: &Self) -> bool {
        true
    }

    /// Whether it is worth saying even of the only move, or of one among equals.
    fn speaks_for_itself(&self) -> bool {
        false
    }
}

/// An idea of one of a game's kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Claim<K> {
    #[serde(flatten)]
    pub kind: K,
    /// Given when the move is proven to lose.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Verdict>,
}

impl<K> Claim<K> {
    /// Whether the line should admit that the player is lost.
    pub fn owns_up(&self, voice: Voice) -> bool {
        voice == Voice::Hint && self.outcome == Some(Verdict::Loss)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Reason<I> {
    Plain(Plain),
    Idea(I),
}

/// What a marked cell has to do with the line. Each role has a shape of its own on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// Where the move goes.
    Move,
    /// The tile that the move removes.
    Remove,
    /// A prize for the mover, such as the cell that would make four.
    Goal,
    /// A prize for the other side, such as the corner at risk.
    Danger,
    /// The worse move that the line warns of.
    Avoid,
    /// A move that is left to the other side.
    Reply,
    /// Part of an area or a line that is the mover's.
    Mine,
    /// Part of an area or a line that is the other side's.
    Theirs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    #[serde(flatten)]
    pub cell: Cell,
    pub role: Role,
}

/// A reason with the cells that show it. The move's own cells are added by the caller.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation<I> {
    pub reason: Reason<I>,
    pub marks: Vec<Mark>,
}
