//! A move with the owl's line about it: her own hint, or her comment on the computer's move.

use serde::{Deserialize, Serialize};

use super::study::Study;
use super::tutor::{LONGEST_LINE, Scope, Standing, Tutor};
use super::why_not::{self, WhyNot, move_marks};
use super::words::{Words, as_data, kind, notation};
use crate::engine::brain::{Brain, Choice};
use crate::engine::reason::{Explanation, Idea, Mark, Reason, Voice};
use crate::engine::search::Control;
use crate::text::Phrase;

/// The last four fields are empty for the computer's own moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    #[serde(rename = "move")]
    pub mv: String,
    pub reason: serde_json::Value,
    pub text: Phrase,
    /// The names of the marked cells, each once.
    pub squares: Vec<String>,
    pub marks: Vec<Mark>,
    pub depth: u32,
    pub nodes: u64,
    /// What to look for, without the move.
    pub nudge: Phrase,
    /// The other moves that hold.
    pub also_good: Vec<String>,
    /// The move and those that follow, as far as it takes to see the idea.
    pub line: Vec<String>,
    /// The worse move that a learner would most likely play.
    pub foil: Option<WhyNot>,
}

pub fn hint<G: Brain>(position: &G, control: &Control) -> Result<Advice, Phrase> {
    let mut study = Study::new(position, Scope::Hint, control)?;
    let (mv, reason) = study.verdict();
    let foil = study.foil().map(|foil| why_not::judge(&mut study, foil, mv));

    let idea = if let Reason::Idea(idea) = &reason { Some(idea) } else { None };
    let marks = idea.map(|idea| study.tutor.marks(mv, idea)).unwrap_or_default();
    let mut line = [vec![mv], study.tutor.show(mv, idea)].concat();
    line.truncate(LONGEST_LINE);
    let holding = study.survey.moves.iter().filter(|rated| rated.standing == Standing::Holds);
    let also_good = holding.filter(|rated| rated.mv != mv).map(|rated| rated.mv.to_string());

    let choice = Choice { mv, ..study.survey.choice };
    let advice = put_into_words(position, &choice, Explanation { reason, marks }, Voice::Hint);
    Ok(Advice {
        nudge: nudge(position, &advice.reason),
        also_good: also_good.collect(),
        line: notation(&line),
        foil,
        ..advice
    })
}

/// Every legal move, with the reasons that are true of it.
pub fn ideas<G: Brain>(
    position: &G,
    control: &Control,
) -> Result<Vec<(String, Vec<serde_json::Value>)>, Phrase> {
    let mut study = Study::new(position, Scope::Hint, control)?;
    // The hint's own ideas are found first, so that they are found just as the hint finds them.
    study.verdict();
    let listed = |mv: G::Move| (mv.to_string(), study.reasons(mv).iter().map(as_data).collect());
    Ok(position.legal_moves().into_iter().map(listed).collect())
}

/// The line about a move that was chosen with no survey of the others.
pub fn advise<G: Brain>(position: &G, choice: &Choice<G::Move>, voice: Voice) -> Advice {
    put_into_words(position, choice, position.explain(choice), voice)
}

fn put_into_words<G: Brain>(
    position: &G,
    choice: &Choice<G::Move>,
    Explanation { reason, marks }: Explanation<G::Idea>,
    voice: Voice,
) -> Advice {
    let marks = [move_marks(position, choice.mv, None), marks].concat();
    let mut squares = Vec::new();
    for name in marks.iter().map(|mark| position.cell_name(mark.cell)) {
        if !squares.contains(&name) {
            squares.push(name);
        }
    }
    let text = match &reason {
        Reason::Idea(idea) => idea.text(&G::spoken(choice.mv), voice, position.key()),
        Reason::Plain(plain) => {
            Words::new(position).with_move("move", position, choice.mv).say(&plain.key(voice))
        }
    };
    Advice {
        mv: choice.mv.to_string(),
        reason: as_data(&reason),
        text,
        squares,
        marks,
        depth: choice.depth,
        nodes: choice.nodes,
        ..Advice::default()
    }
}

fn nudge<G: Brain>(position: &G, reason: &serde_json::Value) -> Phrase {
    let words = Words::new(position).with_fields(reason);
    words.own(&format!("{}.nudge", kind(reason))).unwrap_or_else(|| {
        words.say(&match (kind(reason), reason["outcome"].as_str()) {
            (plain @ ("only-move" | "all-equal"), _) => format!("owl.{plain}.nudge"),
            ("solved", Some(outcome)) => format!("owl.solved-{outcome}.nudge"),
            _ => "owl.lookahead.nudge".to_owned(),
        })
    })
}
