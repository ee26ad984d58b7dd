//! The owl's reason for a move. `docs/owl-four.md` gives each kind's condition.

use serde::{Serialize, Serializer};

use super::tactics::Play;
use super::{ideas, marks};
use crate::engine::brain::{Basis, Choice};
use crate::engine::four::rules::{Move, Position};
use crate::engine::game::Verdict;
use crate::engine::owl::words::{as_data, fields, kind};
use crate::engine::reason::{self, Explanation, Plain, Reason, Voice};
use crate::text::{self, Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Rows {
    Odd,
    Even,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Kind {
    WinsNow,
    Blocks,
    DoubleThreat,
    StackedThreats {
        column: Move,
    },
    Threat {
        column: Move,
        playable: bool,
        /// Where the mover can set a trap once the gap is blocked.
        #[serde(skip_serializing_if = "Option::is_none")]
        then: Option<Move>,
        /// Given when the gap is for later, and on the rows that suit the mover.
        #[serde(skip_serializing_if = "Option::is_none")]
        rows: Option<Rows>,
    },
    AvoidsGiveaway {
        instead: Move,
    },
    Centre,
    StopsTrap,
    AvoidsTrap {
        instead: Move,
    },
    ReadiesTrap {
        column: Move,
    },
    KeepsThreat {
        instead: Move,
    },
    SpoilsLine,
    BuildsLine,
    /// `moves` counts the mover's discs, this one and the winning one included.
    ForcingSequence {
        moves: u8,
    },
    ForcesWin {
        moves: u8,
    },
    Zugzwang,
    FollowUp {
        wins: bool,
    },
    Seven {
        column: Move,
    },
    OddThreat {
        column: Move,
        row: u8,
    },
    EvenThreat {
        column: Move,
        row: u8,
    },
    WaitingThreat {
        column: Move,
    },
    Undercuts {
        column: Move,
    },
    GainsTime {
        then: Move,
    },
    ReadiesThreat {
        column: Move,
    },
    OnlySafeMove,
    StopsAttack,
    AvoidsAttack {
        instead: Move,
    },
    TakesSpot,
    StopsThreat {
        column: Move,
    },
    AvoidsThreat {
        instead: Move,
    },
    MostLines {
        lines: u8,
    },
}

pub type Idea = reason::Claim<Kind>;

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

pub fn claim(kind: Kind, verdict: Option<Verdict>) -> Idea {
    Idea { kind, outcome: verdict.filter(|&verdict| verdict == Verdict::Loss) }
}

impl reason::Idea for Idea {
    fn text(&self, spoken_move: &Phrase, voice: Voice, variant: u64) -> Phrase {
        let data = as_data(self);
        let name = match self.kind {
            Kind::Threat { then: Some(_), .. } => "threat-then-trap",
            Kind::Threat { playable: true, .. } => "threat-now",
            Kind::ForcingSequence { moves: 2 } => "forcing-trap",
            Kind::FollowUp { wins: false } => "follow-up-draw",
            _ => kind(&data),
        };
        let key = format!("four.{name}.{}", if self.owns_up(voice) { "lost" } else { voice.id() });
        let fields = fields(&data);
        let mut gaps: Vec<_> = fields.iter().map(|(name, value)| (*name, value as _)).collect();
        gaps.push(("move", &spoken_move as &dyn text::Arg));
        phrase(&key, &gaps).variant(variant)
    }

    fn speaks_for_itself(&self) -> bool {
        use Kind::*;
        matches!(self.kind, WinsNow | Blocks | DoubleThreat | ForcingSequence { .. } | Zugzwang)
    }
}

/// The comment on a move of the computer's.
pub fn explain(position: &Position, choice: &Choice<Move>) -> Explanation<Idea> {
    let plain = |plain| Explanation { reason: Reason::Plain(plain), marks: Vec::new() };
    let play = Play::new(position, choice.mv);
    let no_choice = position.playable() == play.cell;
    if no_choice && !play.wins() && (!play.blocks() || choice.basis == Basis::Chance) {
        return plain(Plain::OnlyMove);
    }
    if choice.basis == Basis::Chance {
        return plain(Plain::Casual);
    }
    let verdict = choice.proof.map(|proof| proof.verdict);
    match (ideas::for_comment(&play, choice.runner_up, verdict), choice.proof) {
        (Some(kind), _) => {
            let marks = marks::of_idea(&play, kind);
            Explanation { reason: Reason::Idea(claim(kind, verdict)), marks }
        }
        (None, Some(proof)) => plain(Plain::Solved { outcome: proof.verdict, score: proof.score }),
        (None, None) => plain(Plain::Lookahead),
    }
}
