//! The method: sort the moves into those that hold and those that fail, and find an idea that is
//! true of the good move and of no failing one.

use std::cmp::Reverse;

use super::tutor::{Rated, Scope, Standing, Survey, Tutor};
use super::words::as_data;
use crate::engine::brain::{Brain, Value};
use crate::engine::game::Verdict;
use crate::engine::reason::{Idea, Plain, Reason};
use crate::engine::search::Control;
use crate::text::{Phrase, phrase};

/// A move that gives away no more than this is about as good as the best.
pub const SMALL_COST: u16 = 60;

/// What `played` gave away in thousandths: of the winning chances, or of the game's own measure.
pub fn cost<G: Brain>(played: Value, best: Value) -> u16 {
    best.chance.saturating_sub(played.chance).max(G::Tutor::waste(played, best)).min(1000)
}

/// A position whose moves have been valued.
pub struct Study<G: Brain> {
    pub position: G,
    pub tutor: G::Tutor,
    pub survey: Survey<G::Move>,
    pub best: Rated<G::Move>,
    /// The ideas of each move asked about so far, each beside its kind.
    ideas: Vec<(G::Move, Vec<(serde_json::Value, G::Idea)>)>,
}

impl<G: Brain> Study<G> {
    pub fn new(position: &G, scope: Scope<G::Move>, control: &Control) -> Result<Self, Phrase> {
        let mut tutor = G::Tutor::new(position, control);
        let survey = tutor.survey(scope);
        let best = survey.rating(survey.choice.mv).filter(|_| !control.stopped());
        let best = best.ok_or_else(|| phrase("error.stopped", &[]))?;
        Ok(Study { position: *position, tutor, survey, best, ideas: Vec::new() })
    }

    /// Only a search that was stopped leaves a move of its scope without a value.
    pub fn rating(&self, mv: G::Move) -> Result<Rated<G::Move>, Phrase> {
        self.survey.rating(mv).ok_or_else(|| phrase("error.stopped", &[]))
    }

    /// The owl's move and its reason. Of moves that are just as strong, one with an idea to show.
    pub fn verdict(&mut self) -> (G::Move, Reason<G::Idea>) {
        let best = self.best.mv;
        let reason = self.reason(best);
        if matches!(reason, Reason::Plain(Plain::Solved { .. } | Plain::Lookahead)) {
            for mv in self.survey.equals.clone() {
                if let idea @ Reason::Idea(_) = self.reason(mv) {
                    return (mv, idea);
                }
            }
        }
        (best, reason)
    }

    /// Why `mv`, which holds, is a good move.
    pub fn reason(&mut self, mv: G::Move) -> Reason<G::Idea> {
        if let Some(plain) = self.truism() {
            let ideas = self.ideas_of(mv).iter().map(|(_, idea)| *idea);
            let idea = ideas.into_iter().find(Idea::speaks_for_itself);
            return idea.map_or(Reason::Plain(plain), Reason::Idea);
        }
        let proof = self.survey.rating(mv).and_then(|rated| rated.value.proof);
        let plain = proof.map_or(Plain::Lookahead, |proof| Plain::Solved {
            outcome: proof.verdict,
            score: proof.score,
        });
        self.telling_idea(mv).map_or(Reason::Plain(plain), Reason::Idea)
    }

    /// Every reason that is true of `mv`.
    pub fn reasons(&mut self, mv: G::Move) -> Vec<Reason<G::Idea>> {
        let truism = self.truism().map(Reason::Plain);
        self.ideas_of(mv).iter().map(|&(_, idea)| Reason::Idea(idea)).chain(truism).collect()
    }

    /// What there is to say when the choice does not matter.
    fn truism(&self) -> Option<Plain> {
        let (moves, legal) = (&self.survey.moves, self.position.legal_moves().len());
        if legal == 1 {
            return Some(Plain::OnlyMove);
        }
        let is_level = |rated: &Rated<_>| {
            rated.standing == Standing::Holds && self.cost_of(rated) <= SMALL_COST
        };
        let verdict = self.best.value.proof.map(|proof| proof.verdict);
        let outcome = verdict.filter(|&verdict| verdict == Verdict::Loss);
        (moves.len() == legal && moves.iter().all(is_level)).then_some(Plain::AllEqual { outcome })
    }

    /// The first idea that no failing move has too. Better still if no weaker move at all has it.
    fn telling_idea(&mut self, mv: G::Move) -> Option<G::Idea> {
        let mut ideas = self.ideas_of(mv).to_vec();
        let mut rivals = self.survey.moves.clone();
        rivals.retain(|rival| {
            rival.mv != mv
                && (rival.standing != Standing::Holds || self.cost_of(rival) > SMALL_COST)
        });
        rivals.sort_by_key(|rival| Reverse(rival.standing));
        // Where some move fails, a slower win is no rival: it would rule out the plainest ideas.
        let least = rivals.first().map_or(Standing::Holds, |worst| worst.standing);
        rivals.retain(|rival| rival.standing >= least.min(Standing::Slips));

        let mut fallback = ideas.first().map(|&(_, idea)| idea);
        for rival in rivals {
            if ideas.is_empty() {
                break;
            }
            let theirs = self.ideas_of(rival.mv);
            ideas.retain(|(kind, idea)| {
                !theirs.iter().any(|(their, other)| their == kind && idea.is_matched_by(other))
            });
            if rival.standing == Standing::Fails {
                fallback = ideas.first().map(|&(_, idea)| idea);
            }
        }
        ideas.first().map(|&(_, idea)| idea).or(fallback)
    }

    /// The worse move that a learner would most likely play.
    pub fn foil(&self) -> Option<Rated<G::Move>> {
        let worse = self.survey.moves.iter().filter(|rated| rated.standing != Standing::Holds);
        worse.min_by_key(|rated| Reverse((rated.standing, self.tutor.appeal(rated.mv)))).copied()
    }

    pub fn cost_of(&self, rated: &Rated<G::Move>) -> u16 {
        cost::<G>(rated.value, self.best.value)
    }

    fn ideas_of(&mut self, mv: G::Move) -> &[(serde_json::Value, G::Idea)] {
        let index = self.ideas.iter().position(|known| known.0 == mv).unwrap_or_else(|| {
            let ideas = self.tutor.ideas(mv, &self.survey).into_iter();
            let with_kinds = ideas.map(|idea| (as_data(&idea)["kind"].take(), idea));
            self.ideas.push((mv, with_kinds.collect()));
            self.ideas.len() - 1
        });
        &self.ideas[index].1
    }
}
