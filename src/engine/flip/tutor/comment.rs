//! The reason for a move of the computer's, which has to come quickly.

use crate::engine::brain::{Basis, Choice};
use crate::engine::flip::Move;
use crate::engine::flip::board::Board;
use crate::engine::flip::eval::{DISC, Weights};
use crate::engine::flip::reasons::play::Play;
use crate::engine::flip::reasons::{self, Case, Field, Idea, Kind, choices, corners};
use crate::engine::flip::search::{Reach, Search, Tables};
use crate::engine::game::Verdict;
use crate::engine::reason::{Explanation, Idea as _, Plain, Reason};
use crate::engine::search::Control;

/// A glance tells which moves are clearly worse, though it is too rough to name one as an error.
const GLANCE: Reach = Reach::Plies(4);
const GLANCE_BUDGET: u64 = 100_000;
const CLEARLY_WORSE: i32 = 6 * DISC;

pub fn explain(board: Board, choice: &Choice<Move>) -> Explanation<Idea> {
    let (play, field) =
        (Play::new(board, choice.mv), Field::new(board, &[], choice.proof.is_none()));
    let slip = || corners::gives_corner(&play, &field);
    let (case, plain) = match (choice.basis, choice.proof) {
        _ if field.plays.len() == 1 => (None, Plain::OnlyMove),
        (Basis::Chance, _) => (slip(), Plain::Casual),
        (Basis::Habit, _) => (slip().or_else(|| choices::most_flips(&play, &field)), Plain::Casual),
        (Basis::Search, None) => (slip().or_else(|| telling(&play, &field)), Plain::Lookahead),
        (Basis::Search, Some(proof)) => {
            (telling(&play, &field), Plain::Solved { outcome: proof.verdict, score: proof.score })
        }
    };
    let outcome = choice.proof.map(|proof| proof.verdict).filter(|&end| end == Verdict::Loss);
    match case {
        Some(Case { kind, marks }) => {
            Explanation { reason: Reason::Idea(Idea { kind, outcome }), marks }
        }
        None => Explanation { reason: Reason::Plain(plain), marks: Vec::new() },
    }
}

/// The first idea that no clearly worse move has too.
fn telling(play: &Play, field: &Field) -> Option<Case> {
    let (tables, control) = (Tables::new(8, 0), Control::default());
    let mut search = Search::new(Weights::trained(), &tables, &control);
    search.limit = GLANCE_BUDGET;
    let mut value = |play: &Play| search.think(play.before, play.square, GLANCE).value;
    let bar = value(play) - CLEARLY_WORSE;
    let worse = field.plays.iter().filter(|other| value(other) <= bar);
    let theirs: Vec<_> = worse.flat_map(|other| reasons::cases(other, field)).collect();

    let idea = |kind: Kind| Idea { kind, outcome: None };
    let is_matched = |own: Kind, other: Kind| {
        std::mem::discriminant(&own) == std::mem::discriminant(&other)
            && idea(own).is_matched_by(&idea(other))
    };
    let mut cases = reasons::cases(play, field).into_iter();
    cases.find(|case| !theirs.iter().any(|other| is_matched(case.kind, other.kind)))
}
