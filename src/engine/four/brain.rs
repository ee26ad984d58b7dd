//! A first, plain search for every level.

use super::bits;
use super::rules::{Move, Position};
use crate::engine::{brain::*, game::*, level::Level, reason::*, search::*};

fn negamax(position: &Position, depth: u32, mut alpha: i32, beta: i32) -> i32 {
    if bits::has_four(position.theirs) {
        return (position.ply() as i32 + 1) / 2 - 22;
    }
    if depth == 0 || position.empty() == 0 {
        return 0;
    }
    for mv in Move::among(position.sensible()) {
        alpha = alpha.max(-negamax(&position.play(mv), depth - 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

fn score(position: &Position, mv: Move, depth: u32) -> i32 {
    -negamax(&position.play(mv), depth, -99, 99)
}

fn best(position: &Position, depth: u32) -> Choice<Move> {
    let mv = Move::among(position.sensible()).min_by_key(|&mv| -score(position, mv, depth));
    let mv = mv.unwrap_or(Move::CENTRE);
    Choice { mv, basis: Basis::Search, runner_up: None, proof: None, depth, nodes: 0 }
}

#[derive(Debug, serde::Serialize)]
pub enum NoIdea {}

impl Idea for NoIdea {
    fn text(&self, _: &str, _: Voice, _: u64) -> String {
        match *self {}
    }
}

#[derive(Default)]
pub struct PlainSolver;

impl Solver<Position> for PlainSolver {
    fn solve(&mut self, position: &Position, options: SolveOptions, _: &Control) -> Solution<Move> {
        let mv = best(position, bits::SIZE).mv;
        let moves = position.legal_moves().into_iter().filter(|_| options.all);
        let scores = moves.map(|mv| (mv, score(position, mv, bits::SIZE))).collect();
        Solution { mv, score: score(position, mv, bits::SIZE), nodes: 0, scores }
    }
}

impl Brain for Position {
    type Idea = NoIdea;
    type Solver = PlainSolver;

    fn choose(&self, level: Level, _: &mut Rng, _: &Control) -> Choice<Move> {
        best(self, if level == Level::Low { 0 } else { 4 })
    }

    fn hint(&self, _: &Control) -> Choice<Move> {
        best(self, 8)
    }

    fn explain(&self, _: &Choice<Move>) -> Explanation<NoIdea> {
        Explanation { reason: Reason::Plain(Plain::Lookahead), marks: Vec::new() }
    }

    fn spoken(mv: Move) -> String {
        crate::text::say("four.column", &[("column", &mv)])
    }

    fn appraise(&self, _: Option<&[Move]>, control: &Control) -> Appraisal<Move> {
        let value = |mv| {
            let estimate = score(self, mv, 8);
            (mv, Value { chance: (500 + 400 * estimate.signum()) as u16, proof: None, estimate })
        };
        let values = self.legal_moves().into_iter().map(value).collect();
        Appraisal { best: self.hint(control).mv, values }
    }

    fn contrast(&self, played: Move, better: Move) -> Contrast {
        Contrast { text: format!("Column {better} beats column {played}."), marks: Vec::new() }
    }

    fn puzzle(_: &mut Rng, _: &Control) -> Puzzle<Move> {
        Puzzle { moves: Vec::new(), answers: vec![Move::CENTRE] }
    }

    fn perft(&self, depth: u32) -> u64 {
        self.count_leaves(depth)
    }
}
