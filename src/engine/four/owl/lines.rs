//! Best play, for the lines that the owl shows.

use super::attack::Style;
use super::reasons::Kind;
use super::tactics::Play;
use crate::engine::four::rules::{Move, Position};
use crate::engine::four::score::{Bounds, win_with};
use crate::engine::four::solver::{Goal, Search};
use crate::engine::game::{Game, Verdict};

/// The nodes for the reply to a move that is being refuted, which must be found.
const REPLY_NODES: u64 = 8_000_000;
/// The nodes for the rest of a line, which stops short when they run out.
const LINE_NODES: u64 = 60_000;
/// The nodes for a quicker win or a longer defence, or for showing that a plainer move will do.
const CHOICE_NODES: u64 = 6_000;
/// No side overlooks a win or a loss that is this many plies away.
const HORIZON: u32 = 8;
/// The plies that show a plan with no end in sight.
const TASTE: usize = 4;

pub struct Guide<'s, 'a> {
    search: &'s mut Search<'a>,
    limit: u64,
}

impl<'s, 'a> Guide<'s, 'a> {
    pub fn new(search: &'s mut Search<'a>) -> Self {
        let limit = search.nodes() + LINE_NODES;
        Guide { search, limit }
    }

    /// [`Guide::best`], with a far larger budget of its own.
    pub fn reply(&mut self, position: &Position) -> Option<(Move, Verdict)> {
        self.limit = self.search.nodes() + REPLY_NODES;
        let reply = self.best(position);
        self.limit = self.search.nodes() + LINE_NODES;
        reply
    }

    /// The mover's result, and a move that keeps it, winning soon or losing late.
    pub fn best(&mut self, position: &Position) -> Option<(Move, Verdict)> {
        let left = self.limit.checked_sub(self.search.nodes())?;
        position.outcome().is_none().then_some(())?;
        let mut finding = self.search.prove(position, Goal::Verdict, left);
        let verdict = finding.bounds.verdict()?;
        let ply = position.ply();
        for target in [win_with(ply + HORIZON - 1), 1 - win_with(ply + HORIZON)] {
            finding = self.search.narrow(finding, Goal::Reaches(target), LINE_NODES);
        }
        Some((self.search.narrow(finding, Goal::Score, CHOICE_NODES).mv, verdict))
    }

    /// Whether `mv` is proven to keep a win or a draw.
    pub fn keeps(&mut self, position: &Position, mv: Move, verdict: Verdict) -> bool {
        let least = i32::from(verdict == Verdict::Win);
        let budget =
            self.limit.saturating_sub(self.search.nodes()).clamp(CHOICE_NODES, LINE_NODES / 2);
        let goal = Goal::Reaches(least);
        self.search.prove_move(position, mv, Bounds::UNKNOWN, goal, budget).lower >= least
    }

    /// The moves after `play` that show its idea.
    pub fn show(&mut self, play: &Play, kind: Option<Kind>) -> Vec<Move> {
        let wins_soon = || Style::Any.length(&play.after).is_some();
        match kind {
            _ if play.wins() => Vec::new(),
            Some(Kind::ForcingSequence { .. }) => Style::Forcing.line(&play.after),
            Some(Kind::Zugzwang) => Style::Waiting.line(&play.after),
            _ if wins_soon() => Style::Any.line(&play.after),
            Some(Kind::GainsTime { then }) => vec![Move::at(play.after.blocks()), then],
            Some(Kind::FollowUp { .. }) => self.play_on(play.after, 2 * TASTE, true),
            Some(_) => self.play_on(play.after, 1, false),
            None => self.play_on(play.after, TASTE, false),
        }
    }

    /// Best play, except that with `follows_up` every second move goes on top of the one before.
    fn play_on(&mut self, mut position: Position, plies: usize, follows_up: bool) -> Vec<Move> {
        let mut line: Vec<Move> = Vec::new();
        while line.len() < plies && position.outcome().is_none() {
            let on_top = line.last().copied().filter(|_| follows_up && line.len() % 2 == 1);
            let on_top = on_top.filter(|_| position.wins() == 0);
            let Some(mv) = on_top.or_else(|| Some(self.best(&position)?.0)) else { break };
            position = position.play(mv);
            line.push(mv);
        }
        line
    }
}
