//! The levels and the owl, on the plain search.

use super::{Move, Position, easy, plain, rules};
use crate::engine::brain::*;
use crate::engine::game::Game;
use crate::engine::level::Level;
use crate::engine::reason::{self, Contrast, Explanation, Plain, Reason, Voice};
use crate::engine::search::{Control, Rng, rng_for};
use crate::text;

#[derive(Debug, serde::Serialize)]
pub enum Idea {}

impl reason::Idea for Idea {
    fn text(&self, _: &str, _: Voice, _: u64) -> String {
        match *self {}
    }
}

#[derive(Default)]
pub struct Exhaustive;

fn wins(position: &Position, control: &Control) -> bool {
    position.trap().is_some()
        || control.report(1)
        || position.legal_moves().iter().any(|&mv| !wins(&position.play(mv), control))
}

impl Solver<Position> for Exhaustive {
    fn solve(
        &mut self,
        position: &Position,
        options: SolveOptions,
        control: &Control,
    ) -> Solution<Move> {
        let score = |mv| (mv, if wins(&position.play(mv), control) { -1 } else { 1 });
        let mut scores: Vec<_> = position.legal_moves().into_iter().map(score).collect();
        let (mv, score) = scores.iter().copied().find(|&(_, score)| score > 0).unwrap_or(scores[0]);
        scores.retain(|_| options.all);
        Solution { mv, score, nodes: control.nodes(), scores }
    }
}

impl Brain for Position {
    type Idea = Idea;
    type Solver = Exhaustive;

    fn choose(&self, level: Level, rng: &mut Rng, control: &Control) -> Choice<Move> {
        let turns = match level {
            Level::Low => {
                let mv = easy::turn(self, rng);
                return Choice {
                    mv,
                    basis: Basis::Chance,
                    runner_up: None,
                    proof: None,
                    depth: 0,
                    nodes: 0,
                };
            }
            Level::Middle => 2,
            Level::High => 3,
            Level::Adaptive(rung) => 1 + u32::from(rung) / 4,
        };
        plain::search(self, turns, rng, |nodes| control.report(nodes))
    }

    fn hint(&self, control: &Control) -> Choice<Move> {
        self.choose(Level::High, &mut rng_for(0, self.key()), control)
    }

    fn explain(&self, choice: &Choice<Move>) -> Explanation<Idea> {
        let plain = if choice.basis == Basis::Chance { Plain::Casual } else { Plain::Lookahead };
        Explanation { reason: Reason::Plain(plain), marks: Vec::new() }
    }

    fn appraise(&self, moves: Option<&[Move]>, control: &Control) -> Appraisal<Move> {
        let best = self.hint(control).mv;
        let mut moves = moves.map_or_else(|| self.legal_moves(), <[Move]>::to_vec);
        moves.retain(|&mv| mv != best);
        let value = |mv| {
            let estimate = -plain::evaluate(&self.play(mv));
            (
                mv,
                Value {
                    chance: (500 + 20 * estimate).clamp(10, 990) as u16,
                    proof: None,
                    estimate,
                },
            )
        };
        Appraisal { best, values: [best].into_iter().chain(moves).map(value).collect() }
    }

    fn contrast(&self, played: Move, better: Move) -> Contrast {
        let text =
            text::say("isolate.contrast.lookahead", &[("played", &played), ("better", &better)]);
        Contrast { text, marks: Vec::new() }
    }

    fn puzzle(rng: &mut Rng, control: &Control) -> Puzzle<Move> {
        loop {
            let (mut position, mut moves) = (Position::default(), Vec::new());
            while position.outcome().is_none() && position.free.len() > 7 {
                moves.push(easy::turn(&position, rng));
                position = position.play(moves[moves.len() - 1]);
            }
            if position.outcome().is_some() || position.trap().is_some() {
                continue;
            }
            let legal = position.legal_moves();
            let mut answers = legal.clone();
            answers.retain(|&mv| !wins(&position.play(mv), control));
            if control.stopped() || (1..=legal.len() / 4).contains(&answers.len()) {
                return Puzzle { moves, answers };
            }
        }
    }

    fn perft(&self, depth: u32) -> u64 {
        rules::perft(self, depth)
    }
}
