//! A tutor that knows one idea for each move, and no harms.

use serde::Serialize;

use super::{Decider, Harm, Rated, Refutation, SMALL_COST, Scope, Standing, Survey, Tutor};
use crate::engine::brain::{Appraisal, Basis, Brain, Choice, Value};
use crate::engine::line::Line;
use crate::engine::reason::{Explanation, Mark, Reason};
use crate::engine::search::Control;

#[derive(Debug, Serialize)]
pub enum NoHarm {}

impl Harm for NoHarm {
    fn is_shown(&self) -> bool {
        false
    }
}

pub struct Simple<G> {
    position: G,
    control: Control,
}

fn searched<M>(mv: M) -> Choice<M> {
    Choice { mv, basis: Basis::Search, runner_up: None, proof: None, depth: 1, nodes: 1 }
}

impl<G: Brain> Simple<G> {
    fn next(&self, mv: G::Move) -> Vec<G::Move> {
        let mut line = Line::new(self.position);
        let open = line.push(mv).is_ok() && line.position().outcome().is_none();
        Vec::from_iter(open.then(|| line.position().hint(&self.control).mv))
    }
}

impl<G: Brain> Tutor<G> for Simple<G> {
    fn new(position: &G, control: &Control) -> Self {
        Simple { position: *position, control: control.clone() }
    }

    fn survey(&mut self, scope: Scope<G::Move>) -> Survey<G::Move> {
        let played = if let Scope::Review { played } = scope { Some(vec![played]) } else { None };
        let Appraisal { best, values } = self.position.appraise(played.as_deref(), &self.control);
        let top = values.iter().find(|pair| pair.0 == best).map_or(0, |pair| pair.1.chance);
        let rate = |(mv, value): (_, Value)| {
            let standing = match top.saturating_sub(value.chance) {
                ..=SMALL_COST => Standing::Holds,
                lost if lost <= 150 => Standing::Slips,
                _ => Standing::Fails,
            };
            Rated { mv, value, standing }
        };
        let moves = values.into_iter().map(rate).collect();
        Survey { choice: searched(best), equals: Vec::new(), moves }
    }

    fn ideas(&mut self, mv: G::Move, _: &Survey<G::Move>) -> Vec<G::Idea> {
        match self.position.explain(&searched(mv)) {
            Explanation { reason: Reason::Idea(idea), .. } => vec![idea],
            _ => Vec::new(),
        }
    }

    fn marks(&self, mv: G::Move, _: &G::Idea) -> Vec<Mark> {
        self.position.explain(&searched(mv)).marks
    }

    fn show(&mut self, mv: G::Move, _: Option<&G::Idea>) -> Vec<G::Move> {
        self.next(mv)
    }

    fn appeal(&self, _: G::Move) -> i32 {
        0
    }

    fn refute(&mut self, mv: G::Move, _: G::Move) -> Refutation<G> {
        Refutation { line: self.next(mv), harm: None, marks: Vec::new() }
    }

    fn waste(_: Value, _: Value) -> u16 {
        0
    }

    fn decider(_: &Line<G>, _: &Control) -> Option<Decider> {
        None
    }
}
