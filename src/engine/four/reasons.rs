//! The owl's reason for a move. `docs/owl/four.md` gives each kind's condition.

use std::fmt::Display;

use serde::{Serialize, Serializer};

use super::bits::Cells;
use super::rules::{Move, Position};
use super::tactics::{Play, marks};
use crate::engine::brain::{Basis, Choice};
use crate::engine::game::Verdict;
use crate::engine::reason::{self, Explanation, Mark, Plain, Reason, Role, Voice};
use crate::text;

/// Up to here the centre is reason enough. Later a column to keep out of says more.
const OPENING_PLIES: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Kind {
    WinsNow,
    Blocks,
    DoubleThreat,
    StackedThreats { column: Move },
    Threat { column: Move, playable: bool },
    AvoidsGiveaway { instead: Move },
    Centre,
    StopsTrap,
    KeepsThreat { instead: Move },
    SpoilsLine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Idea {
    #[serde(flatten)]
    pub kind: Kind,
    /// Given when the move is proven to lose, so that a hint can own up to that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Verdict>,
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl reason::Idea for Idea {
    fn text(&self, spoken_move: &str, voice: Voice, variant: u64) -> String {
        let (name, column) = match self.kind {
            Kind::WinsNow => ("wins-now", None),
            Kind::Blocks => ("blocks", None),
            Kind::DoubleThreat => ("double-threat", None),
            Kind::StackedThreats { column } => ("stacked-threats", Some(column)),
            Kind::Threat { column, playable: true } => ("threat-now", Some(column)),
            Kind::Threat { column, playable: false } => ("threat-later", Some(column)),
            Kind::AvoidsGiveaway { instead } => ("avoids-giveaway", Some(instead)),
            Kind::Centre => ("centre", None),
            Kind::StopsTrap => ("stops-trap", None),
            Kind::KeepsThreat { instead } => ("keeps-threat", Some(instead)),
            Kind::SpoilsLine => ("spoils-line", None),
        };
        let lost = voice == Voice::Hint && self.outcome == Some(Verdict::Loss);
        let key = format!("four.{name}.{}", if lost { "lost" } else { voice.id() });
        let column = column.as_ref().map_or(&"" as &dyn Display, |column| column);
        text::pick(&key, variant, &[("move", &spoken_move), ("column", column)])
    }
}

type Shown = (Kind, Vec<Mark>);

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
    match (main_idea(&play).or_else(|| quiet_idea(&play)), choice.proof) {
        (Some((kind, marks)), proof) => {
            let outcome = proof.map(|proof| proof.verdict).filter(|&end| end == Verdict::Loss);
            Explanation { reason: Reason::Idea(Idea { kind, outcome }), marks }
        }
        (None, Some(proof)) => plain(Plain::Solved { outcome: proof.verdict, score: proof.score }),
        (None, None) => plain(Plain::Lookahead),
    }
}

/// Whether one of the main ideas explains `mv`.
pub fn has_idea(position: &Position, mv: Move) -> bool {
    main_idea(&Play::new(position, mv)).is_some()
}

/// The first idea that holds, from those that decide the game down to those that only help.
fn main_idea(play: &Play) -> Option<Shown> {
    if play.wins() {
        return Some((Kind::WinsNow, play.show_mine(play.cell)));
    }
    if play.blocks() {
        return Some((Kind::Blocks, play.show_theirs(play.cell)));
    }
    if play.double_threat() != 0 {
        return Some((Kind::DoubleThreat, play.show_mine(play.double_threat())));
    }
    let (stack, gap) = (play.stacked_threats(), play.main_threat());
    let stacked = || {
        (stack != 0)
            .then(|| (Kind::StackedThreats { column: Move::at(stack) }, play.show_mine(stack)))
    };
    let threat = || {
        let playable = gap & play.after.playable() != 0;
        (gap != 0).then(|| (Kind::Threat { column: Move::at(gap), playable }, play.show_mine(gap)))
    };
    let centre = || (Move::at(play.cell) == Move::CENTRE).then(|| (Kind::Centre, Vec::new()));
    let only_safe_move = play.before.safe() == play.cell;

    None.or_else(|| avoids_giveaway(play).filter(|_| only_safe_move))
        .or_else(|| stacked().filter(|_| !play.is_undercut(stack)))
        .or_else(|| threat().filter(|_| !play.is_undercut(gap)))
        .or_else(|| centre().filter(|_| play.before.ply() < OPENING_PLIES))
        .or_else(|| avoids_giveaway(play))
        .or_else(threat)
        .or_else(centre)
}

/// Warns of the giveaway that tempts most: one that makes three, or else the most central.
fn avoids_giveaway(play: &Play) -> Option<Shown> {
    let makes_three = |other: &Play| other.after.their_threats() & !play.before.my_threats() != 0;
    let giveaways = alternatives(play).filter(Play::gives_away);
    let worst = giveaways.min_by_key(|other| !makes_three(other)).filter(|_| play.is_safe())?;
    let shown = [marks(worst.cell, Role::Avoid), play.show_theirs(worst.cell << 1)].concat();
    Some((Kind::AvoidsGiveaway { instead: Move::at(worst.cell) }, shown))
}

/// Ideas for a move that neither attacks nor parries a four.
fn quiet_idea(play: &Play) -> Option<Shown> {
    let their_discs = |lines: Cells| marks(lines & play.before.theirs, Role::Theirs);
    let (traps, spoilt) = (play.traps_stopped(), play.spoilt_lines());
    if traps != 0 {
        let shown = [marks(traps & !play.cell, Role::Danger), their_discs(spoilt)].concat();
        return Some((Kind::StopsTrap, shown));
    }
    if play.is_safe()
        && play.cell << 1 & play.before.my_threats() == 0
        && let Some(hasty) = alternatives(play).find(Play::wastes_threat)
    {
        let shown = [marks(hasty.cell, Role::Avoid), play.show_mine(hasty.cell << 1)].concat();
        return Some((Kind::KeepsThreat { instead: Move::at(hasty.cell) }, shown));
    }
    (spoilt != 0).then(|| (Kind::SpoilsLine, their_discs(spoilt)))
}

/// The other legal moves, from the centre outwards.
fn alternatives(play: &Play) -> impl Iterator<Item = Play> {
    Move::among(play.before.playable() & !play.cell).map(|mv| Play::new(&play.before, mv))
}
