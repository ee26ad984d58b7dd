//! The owl's reason for a move. `docs/owl-four.md` gives each kind's condition.

use serde::{Serialize, Serializer};

use super::ideas;
use super::rules::{Move, Position};
use super::tactics::Play;
use crate::engine::brain::{Basis, Choice};
use crate::engine::game::Verdict;
use crate::engine::reason::{self, Explanation, Plain, Reason, Voice};
use crate::text;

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
}

pub type Idea = reason::Claim<Kind>;

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl reason::Idea for Idea {
    fn text(&self, spoken_move: &str, voice: Voice, variant: u64) -> String {
        let lost = self.owns_up(voice);
        let (name, column) = match self.kind {
            Kind::WinsNow => ("wins-now", None),
            Kind::Blocks => ("blocks", None),
            Kind::DoubleThreat => ("double-threat", None),
            Kind::StackedThreats { column } => ("stacked-threats", Some(column)),
            Kind::Threat { column, playable, then, rows } => match (playable, then, rows) {
                (true, Some(then), _) => ("threat-then-trap", Some(then)),
                (true, None, _) => ("threat-now", Some(column)),
                (false, _, Some(Rows::Odd)) if !lost => ("threat-odd", Some(column)),
                (false, _, Some(Rows::Even)) if !lost => ("threat-even", Some(column)),
                (false, ..) => ("threat-later", Some(column)),
            },
            Kind::AvoidsGiveaway { instead } => ("avoids-giveaway", Some(instead)),
            Kind::Centre => ("centre", None),
            Kind::StopsTrap => ("stops-trap", None),
            Kind::AvoidsTrap { instead } => ("avoids-trap", Some(instead)),
            Kind::ReadiesTrap { column } => ("readies-trap", Some(column)),
            Kind::KeepsThreat { instead } => ("keeps-threat", Some(instead)),
            Kind::SpoilsLine => ("spoils-line", None),
            Kind::BuildsLine => ("builds-line", None),
        };
        let key = format!("four.{name}.{}", if lost { "lost" } else { voice.id() });
        let column = column.map(|column| column.to_string()).unwrap_or_default();
        text::pick(&key, variant, &[("move", &spoken_move), ("column", &column)])
    }
}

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
    match (ideas::best_idea(&play, choice.runner_up), choice.proof) {
        (Some((kind, marks)), proof) => {
            let outcome = proof.map(|proof| proof.verdict).filter(|&end| end == Verdict::Loss);
            Explanation { reason: Reason::Idea(Idea { kind, outcome }), marks }
        }
        (None, Some(proof)) => plain(Plain::Solved { outcome: proof.verdict, score: proof.score }),
        (None, None) => plain(Plain::Lookahead),
    }
}
