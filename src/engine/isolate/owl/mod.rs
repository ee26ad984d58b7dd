//! What the owl sees in Isolate. `docs/owl-isolate.md` gives the condition of each idea and harm.

mod comment;
mod decider;
mod field;
mod harms;
mod ideas;
mod kinds;
mod survey;
mod turn;
mod worth;

pub use comment::explain;
pub use harms::Harm;
pub use kinds::Idea;

use super::hard::{self, Thinker};
use super::solver::Ending;
use super::{Move, Position};
use crate::engine::brain::Value;
use crate::engine::game::{Game, Verdict};
use crate::engine::line::Line;
use crate::engine::owl::{Decider, LONGEST_LINE, Refutation, Scope, Standing, Survey, Tutor};
use crate::engine::reason::Mark;
use crate::engine::search::Control;
use field::Field;
use harms::Slip;
use ideas::Known;
use kinds::Kind;
use survey::Effort;
use turn::Turn;

/// A trap that takes more turns than this is too far off to be a reason.
const SIGHT: u32 = 4;
/// For an answer that only shows what a turn has left them.
const GLANCE_NODES: u64 = 30_000;

pub struct Owl {
    field: Field,
    thinker: Thinker,
    control: Control,
    effort: Effort,
    /// The turns that the survey found to hold.
    sound: Vec<Move>,
    /// The turns whose endings it found.
    endings: Vec<(Move, Ending)>,
}

impl Owl {
    fn turn(&self, mv: Move) -> Turn {
        Turn::new(&self.field.position, mv)
    }

    fn ending(&self, mv: Move) -> Option<Ending> {
        self.endings.iter().find(|known| known.0 == mv).map(|known| known.1)
    }

    /// The best answer to `mv`, and the ending for the side that gives it, where that is proven.
    fn reply(&mut self, mv: Move) -> (Move, Option<Ending>) {
        let after = self.turn(mv).after;
        let known = self.ending(mv).map(|ending| Ending(ending.0 - 1)).filter(|&end| fits(end));
        if let Some(reply) = known.and_then(|ending| self.best_turn(&after, ending)) {
            return (reply, known);
        }
        self.thinker.budget = self.effort.reply;
        let choice = self.thinker.choose(&after);
        (choice.mv, hard::ending(&choice))
    }

    fn best_turn(&mut self, position: &Position, ending: Ending) -> Option<Move> {
        self.thinker.prover.meter.allow(self.effort.reply.patch);
        self.thinker.prover.best_turn(position, ending).ok()
    }

    /// `reply` to `mv`, and then best play to the `ending` if a line can hold that.
    fn play_out(&mut self, mv: Move, reply: Move, ending: Option<Ending>) -> Vec<Move> {
        let (mut position, mut line) = (self.turn(mv).after.play(reply), vec![reply]);
        for plies in (2..ending.filter(|&end| fits(end)).map_or(0, |end| end.0)).rev() {
            let Some(next) = self.best_turn(&position, Ending(plies)) else { break };
            position = position.play(next);
            line.push(next);
        }
        line
    }
}

/// Whether a line can hold the turns to `ending`, with one more before them.
fn fits(ending: Ending) -> bool {
    usize::from(ending.0) <= LONGEST_LINE
}

impl Tutor<Position> for Owl {
    fn new(position: &Position, control: &Control) -> Owl {
        Owl {
            field: Field::new(position),
            thinker: Thinker::new(hard::NODES, control),
            control: control.clone(),
            effort: Effort::of(Scope::Hint),
            sound: Vec::new(),
            endings: Vec::new(),
        }
    }

    fn survey(&mut self, scope: Scope<Move>) -> Survey<Move> {
        let position = self.field.position;
        self.effort = Effort::of(scope);
        let mut found = survey::survey(&mut self.thinker, &position, scope, self.effort);
        if let Scope::Review { played } = scope
            && survey::might_be_the_hint(&position, &found.0, played)
        {
            // With warm tables it would not be the hint's search.
            self.thinker = Thinker::new(hard::NODES, &self.control);
            found = survey::survey(&mut self.thinker, &position, scope, Effort::SECOND_LOOK);
        }
        let (survey, endings) = found;
        let sound = survey.moves.iter().filter(|rated| rated.standing == Standing::Holds);
        self.sound = sound.map(|rated| rated.mv).collect();
        self.endings = endings;
        survey
    }

    fn ideas(&mut self, mv: Move, survey: &Survey<Move>) -> Vec<Idea> {
        let verdict = |mv| survey.rating(mv)?.value.proof.map(|proof| proof.verdict);
        let known = Known {
            verdict: verdict(mv),
            ending: self.ending(mv),
            traps_matter: verdict(survey.choice.mv) != Some(Verdict::Loss),
        };
        let is_whole = survey.moves.len() == self.field.turns;
        let list = if is_whole { ideas::ideas } else { comment::rarest_first };
        list(&self.field, &self.turn(mv), known)
    }

    fn marks(&self, mv: Move, idea: &Idea) -> Vec<Mark> {
        idea.kind().marks(&self.turn(mv))
    }

    fn show(&mut self, mv: Move, idea: Option<&Idea>) -> Vec<Move> {
        match idea.map(Idea::kind) {
            None | Some(Kind::ForcesTrap { .. }) => {
                let (reply, ending) = self.reply(mv);
                self.play_out(mv, reply, ending)
            }
            Some(Kind::LastExit { .. } | Kind::Cramps { .. } | Kind::CrampsAndClaims { .. }) => {
                vec![self.reply(mv).0]
            }
            Some(Kind::Traps) => Vec::new(),
            // In a lost game the answer has to keep their win, which takes a proof.
            Some(_) if self.ending(mv).is_some_and(|end| !end.is_win()) => vec![self.reply(mv).0],
            Some(_) => {
                let after = self.turn(mv).after;
                self.thinker.lookahead.meter.allow(GLANCE_NODES);
                vec![self.thinker.lookahead.pick(&after, i32::MAX).mv]
            }
        }
    }

    /// A learner counts exits, and likes to stand where there are many.
    fn appeal(&self, mv: Move) -> i32 {
        let turn = self.turn(mv);
        let [mine, theirs] = [turn.my_exits(), turn.their_exits()].map(|exits| exits.len() as i32);
        3 * mine - 2 * theirs
    }

    fn refute(&mut self, mv: Move, better: Move) -> Refutation<Position> {
        let played = self.turn(mv);
        if played.traps() {
            return Refutation { line: Vec::new(), harm: None, marks: Vec::new() };
        }
        let (reply, their_ending) = self.reply(mv);
        let slip = Slip {
            played,
            better: self.turn(better),
            reply: Turn::new(&played.after, reply),
            their_ending,
            better_ending: self.ending(better),
            step_is_sound: self.sound.iter().any(|sound| sound.step == mv.step),
        };
        let (harm, marks) = slip.harm().unzip();
        let to_the_end = matches!(harm, None | Some(Harm::Trapped { .. }));
        let line = self.play_out(mv, reply, their_ending.filter(|_| to_the_end));
        Refutation { line, harm, marks: marks.unwrap_or_default() }
    }

    fn waste(played: Value, best: Value) -> u16 {
        worth::waste(played, best)
    }

    fn decider(game: &Line<Position>, control: &Control) -> Option<Decider> {
        decider::decider(game, control)
    }
}
