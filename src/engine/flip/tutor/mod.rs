//! The owl's study of a position: which moves hold, what is true of each, and what goes wrong.

mod analyst;
mod comment;
mod contrast;
mod decider;
mod harm;
mod lines;
mod survey;

use analyst::Analyst;
pub use comment::explain;
use contrast::Contrast;
pub use harm::Harm;
use lines::Step;

use super::bits::bit;
use super::reasons::force::Aim;
use super::reasons::play::{Play, marks};
use super::reasons::{self, Case, Field, Idea};
use super::{Move, Position};
use crate::engine::brain::Value;
use crate::engine::game::Verdict;
use crate::engine::line::Line;
use crate::engine::owl::{
    Decider, LONGEST_LINE, Rated, Refutation, Scope, Standing, Survey, Tutor,
};
use crate::engine::reason::{Mark, Role};
use crate::engine::search::Control;

/// What a disc is worth in thousandths: 3 are a small cost, 8 a mistake and 16 a blunder.
const DISC_COST: i32 = 20;
/// A loss that the other side can force within so many moves is played to its end.
const QUICK_LOSS: u32 = 4;

pub struct Teacher {
    analyst: Analyst,
    field: Field,
    moves: Vec<Rated<Move>>,
}

impl Teacher {
    fn play(&self, mv: Move) -> Play {
        Play::new(self.analyst.board, mv)
    }

    fn cases(&self, mv: Move) -> Vec<Case> {
        reasons::cases(&self.play(mv), &self.field)
    }

    fn score(&self, mv: Move) -> Option<i32> {
        self.moves.iter().find(|rated| rated.mv == mv)?.value.proof?.score
    }

    /// In an ending it runs to the last move, to show which differences last.
    fn best_line(&mut self, mv: Move) -> Vec<Step> {
        let more =
            if super::owl::is_solved(self.analyst.board) { usize::MAX } else { LONGEST_LINE };
        self.analyst.best_line(self.play(mv), self.score(mv), more)
    }
}

impl Tutor<Position> for Teacher {
    fn new(position: &Position, control: &Control) -> Teacher {
        let board = position.board();
        let field = Field::new(board, &[], true);
        Teacher { analyst: Analyst::new(board, control), field, moves: Vec::new() }
    }

    fn survey(&mut self, scope: Scope<Move>) -> Survey<Move> {
        let survey = survey::survey(&mut self.analyst, scope);
        let errors = [Standing::Fails, Standing::Slips].map(|standing| {
            let rated = survey.moves.iter().filter(|rated| rated.standing == standing);
            rated.map(|rated| bit(rated.mv.0)).sum()
        });
        self.field = Field::new(self.analyst.board, &errors, survey.choice.proof.is_none());
        self.moves.clone_from(&survey.moves);
        survey
    }

    fn ideas(&mut self, mv: Move, survey: &Survey<Move>) -> Vec<Idea> {
        // Where the best move has no proof, the lines are those that wave objections away.
        let proof = survey.choice.proof.and(survey.rating(mv).and_then(|rated| rated.value.proof));
        let outcome = proof.map(|proof| proof.verdict).filter(|&end| end == Verdict::Loss);
        self.cases(mv).into_iter().map(|case| Idea { kind: case.kind, outcome }).collect()
    }

    fn marks(&self, mv: Move, idea: &Idea) -> Vec<Mark> {
        let case = self.cases(mv).into_iter().find(|case| case.kind == idea.kind);
        case.map(|case| case.marks).unwrap_or_default()
    }

    fn show(&mut self, mv: Move, idea: Option<&Idea>) -> Vec<Move> {
        let line = self.analyst.show(self.play(mv), self.score(mv), idea.map(|idea| idea.kind));
        line[1..].iter().map(|step| step.play.mv).collect()
    }

    fn appeal(&self, mv: Move) -> i32 {
        self.play(mv).appeal() as i32
    }

    fn refute(&mut self, mv: Move, better: Move) -> Refutation<Position> {
        let play = self.play(mv);
        let mut worse = self.best_line(mv);
        let is_quick_loss = Aim::Win.is_reached(play.after, QUICK_LOSS);
        // In a rout many moves win by as much, and the search is in no hurry.
        if is_quick_loss
            && (worse.len() > LONGEST_LINE || play.after.empties() as usize > LONGEST_LINE)
        {
            worse = self.analyst.force(vec![Step::first(play)], Aim::Win, QUICK_LOSS, false);
        }
        let last = worse[worse.len() - 1];
        let follow = |moves: usize| {
            let moves = if is_quick_loss { LONGEST_LINE } else { moves };
            worse[1..].iter().take(moves).map(|step| step.play.mv).collect()
        };
        if is_quick_loss && !last.is_mine && last.play.after.mine == 0 {
            let marks = marks(&[(last.play.square, Role::Danger)]);
            return Refutation { line: follow(0), harm: Some(Harm::WipeOut), marks };
        }
        match (Contrast { worse: &worse, better: &self.best_line(better) }).weightiest() {
            Some(found) => {
                Refutation { line: follow(found.moves), harm: Some(found.harm), marks: found.marks }
            }
            None => Refutation { line: follow(LONGEST_LINE), harm: None, marks: Vec::new() },
        }
    }

    fn waste(played: Value, best: Value) -> u16 {
        (DISC_COST * (best.estimate - played.estimate)).clamp(0, 1000) as u16
    }

    fn decider(game: &Line<Position>, _: &Control) -> Option<Decider> {
        decider::decider(game)
    }
}
