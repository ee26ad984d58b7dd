//! What goes wrong after a move, or that nothing does.

use serde::{Deserialize, Serialize};

use super::study::{SMALL_COST, Study};
use super::tutor::{Harm, LONGEST_LINE, Rated, Refutation, Scope, Standing, Tutor};
use super::words::{Words, as_data, kind, notation};
use crate::engine::brain::{Brain, Value};
use crate::engine::game::{Game, Verdict};
use crate::engine::reason::{Mark, Plain, Role};
use crate::engine::search::Control;
use crate::text::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Judgement {
    AsGood,
    Worse,
}

/// The owl's answer to "why not here?", which suits a move before or after it is played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WhyNot {
    #[serde(rename = "move")]
    pub mv: String,
    pub verdict: Judgement,
    /// The owl's move, unless this one holds.
    pub better: Option<String>,
    /// The moves that follow, until the harm is on the board.
    pub line: Vec<String>,
    pub harm: Option<serde_json::Value>,
    pub text: Phrase,
    /// Drawn on the position before the move.
    pub marks: Vec<Mark>,
}

impl WhyNot {
    pub fn holds(&self) -> bool {
        self.verdict == Judgement::AsGood
    }
}

pub fn why_not<G: Brain>(position: &G, mv: G::Move, control: &Control) -> Result<WhyNot, Phrase> {
    let mut study = Study::new(position, Scope::Hint, control)?;
    let (asked, (owls, _)) = (study.rating(mv)?, study.verdict());
    Ok(judge(&mut study, asked, owls))
}

pub(super) fn judge<G: Brain>(
    study: &mut Study<G>,
    asked: Rated<G::Move>,
    owls: G::Move,
) -> WhyNot {
    let (position, mv) = (study.position, asked.mv.to_string());
    if asked.standing == Standing::Holds {
        let words = Words::new(&position).with_move("move", &position, asked.mv);
        let words = words.with_move("better", &position, owls);
        return WhyNot {
            mv,
            verdict: Judgement::AsGood,
            better: None,
            line: Vec::new(),
            harm: None,
            text: words.say(&format!("owl.as-good.{}", how_it_holds(study, asked, owls))),
            marks: move_marks(&position, asked.mv, None),
        };
    }
    let fault = Fault::find(study, asked.mv, asked.value, owls);
    WhyNot {
        mv,
        verdict: Judgement::Worse,
        better: Some(owls.to_string()),
        text: fault.say("warning"),
        marks: [move_marks(&position, asked.mv, Some(owls)), fault.marks].concat(),
        line: fault.line,
        harm: Some(fault.harm),
    }
}

/// To hold is not always to be just as good, and the owl does not say that it is.
fn how_it_holds<G: Brain>(study: &Study<G>, asked: Rated<G::Move>, owls: G::Move) -> &'static str {
    let verdict = asked.value.proof.map(|proof| proof.verdict);
    let is_level = study.cost_of(&asked) <= SMALL_COST;
    match verdict {
        Some(Verdict::Loss) if is_level => "lost",
        Some(Verdict::Loss) => "lost-sooner",
        Some(Verdict::Win) if study.position.play(asked.mv).outcome().is_some() => "wins-now",
        _ if asked.mv == owls => "same",
        Some(Verdict::Win) if is_level => "win",
        Some(Verdict::Win) => "slower",
        _ => "level",
    }
}

/// A worse move's refutation, ready to be put into words.
pub struct Fault<G> {
    pub line: Vec<String>,
    pub harm: serde_json::Value,
    pub marks: Vec<Mark>,
    pub is_named: bool,
    pub is_shown: bool,
    /// What the keys of its sentences start with.
    key: String,
    words: Words<G>,
}

impl<G: Brain> Fault<G> {
    /// What is wrong with `mv`, which is worth `value`.
    pub fn find(study: &mut Study<G>, mv: G::Move, value: Value, better: G::Move) -> Self {
        let position = study.position;
        let Refutation { mut line, harm, marks } = study.tutor.refute(mv, better);
        line.truncate(LONGEST_LINE);

        let had = study.best.value.proof.map(|proof| proof.verdict);
        let (data, key) = match (&harm, value.proof) {
            (Some(harm), _) => {
                let data = as_data(harm);
                let key = format!("harm.{}", harm.wording().unwrap_or(kind(&data)));
                (data, key)
            }
            (None, Some(proof)) => {
                let data = as_data(&Plain::Solved { outcome: proof.verdict, score: proof.score });
                let kept = if had == Some(proof.verdict) { "kept" } else { "solved" };
                (data, format!("owl.harm.{kept}-{}", proof.verdict.id()))
            }
            (None, None) => (as_data(&Plain::Lookahead), "owl.harm.lookahead".to_owned()),
        };

        let mut words = Words::new(&position).with_move("move", &position, mv);
        words = words.with_move("better", &position, better);
        if let Some(&reply) = line.first() {
            let after = position.play(mv);
            let after = after.forced_pass().map_or(after, |pass| after.play(pass));
            words = words.with_move("reply", &after, reply);
        }
        Fault {
            line: notation(&line),
            marks,
            is_named: harm.is_some(),
            is_shown: harm.is_some_and(|harm| harm.is_shown()),
            key,
            words: words.with_fields(&data),
            harm: data,
        }
    }

    /// Its `warning` to the player, its `review`, or its `fault`, which keeps the better move back.
    pub fn say(&self, voice: &str) -> Phrase {
        let key = format!("{}.{voice}", self.key);
        let said = self.words.own(&key).or_else(|| self.words.any(&key));
        said.unwrap_or_else(|| self.words.say(&format!("owl.harm.lookahead.{voice}")))
    }
}

/// The move to make, and whatever part of `played` differs from it.
pub fn move_marks<G: Game>(position: &G, played: G::Move, better: Option<G::Move>) -> Vec<Mark> {
    let right = position.move_cells(better.unwrap_or(played));
    let wrong = position.move_cells(played).into_iter().zip(&right).filter(|(a, b)| a != *b);
    let marks = right.iter().copied().zip([Role::Move, Role::Remove]);
    let marks = marks.chain(wrong.map(|(cell, _)| (cell, Role::Avoid)));
    marks.map(|(cell, role)| Mark { cell, role }).collect()
}
