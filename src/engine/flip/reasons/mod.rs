//! The owl's reason for a move. `docs/owl.md` gives each kind's condition.

mod cases;
mod contrast;
mod ideas;
mod play;

use cases::{Case, Field};
pub use contrast::contrast;
pub use ideas::Idea;
use ideas::{FEW_REPLIES, Kind};

use super::{Move, Position};
use crate::engine::brain::{Basis, Choice};
use crate::engine::game::Verdict;
use crate::engine::reason::{Explanation, Plain, Reason};

/// With more empty squares than this, a quiet move says more than a count of many replies.
const OPENING_EMPTIES: u32 = 40;

pub fn explain(position: &Position, choice: &Choice<Move>) -> Explanation<Idea> {
    // An aside waves an objection away, which takes a search. With a proof it would be needless.
    let with_asides = choice.depth > 0 && choice.proof.is_none();
    let field = Field::new(position.board(), choice.mv, choice.runner_up, with_asides);
    let (case, plain) = match (choice.basis, choice.proof) {
        _ if field.others.is_empty() => (None, Plain::OnlyMove),
        (Basis::Chance, _) => (field.gives_corner(), Plain::Casual),
        (Basis::Habit, _) => (field.gives_corner().or_else(|| field.most_flips()), Plain::Casual),
        (Basis::Search, None) => (estimated_case(&field), Plain::Lookahead),
        (Basis::Search, Some(proof)) => {
            (proven_case(&field), Plain::Solved { outcome: proof.verdict, score: proof.score })
        }
    };
    let outcome = choice.proof.map(|proof| proof.verdict).filter(|&end| end == Verdict::Loss);
    match case {
        Some(Case { kind, marks, .. }) => {
            Explanation { reason: Reason::Idea(Idea { kind, outcome }), marks }
        }
        None => Explanation { reason: Reason::Plain(plain), marks: Vec::new() },
    }
}

/// With a proof to fall back on, an idea is given only if it tells the move from a rival.
fn proven_case(field: &Field) -> Option<Case> {
    // No count excuses risking a corner, or passing one up, as well as the proof does.
    let orthodox = !field.play.is_risky() && field.play.corners_passed_up() == 0;
    let [spares_corner, few_replies] =
        [field.spares_corner(), field.few_replies()].map(|case| case.filter(|_| orthodox));
    let cases = [spares_corner, few_replies, field.last_in_area()];
    prize(field).or_else(|| strongest(field, cases).filter(|case| reach(field, case) > 0))
}

fn estimated_case(field: &Field) -> Option<Case> {
    let counts = [field.few_replies(), field.last_in_area(), field.quiet()];
    let cases = [field.spares_corner(), field.safe_edge()].into_iter().chain(counts);
    // Giving up a corner, or passing one up, goes against what the owl teaches, so it says so.
    prize(field)
        .or_else(|| field.gives_corner())
        .or_else(|| field.corner_can_wait())
        .or_else(|| strongest(field, cases))
        .or_else(|| field.fewer_replies())
        .or_else(|| field.first_move())
}

/// The game, a corner or a second move in a row, beside which any count is small talk.
fn prize(field: &Field) -> Option<Case> {
    field.finishes().or_else(|| strongest(field, [field.corner(), field.forces_pass()]))
}

fn strongest(field: &Field, cases: impl IntoIterator<Item = Option<Case>>) -> Option<Case> {
    cases.into_iter().flatten().max_by_key(|case| (reach(field, case), weight(field, case.kind)))
}

/// How well an idea explains the choice: 2 for beating the runner-up, and 1 for a tempting move.
fn reach(field: &Field, case: &Case) -> u8 {
    2 * u8::from(case.beats & field.runner_up != 0) + u8::from(case.beats & field.tempting != 0)
}

/// Settles it between ideas of equal reach: the higher, the more it usually decides.
fn weight(field: &Field, kind: Kind) -> u8 {
    let is_rival = |mv: Move| 1 << mv.0 & (field.runner_up | field.tempting) != 0;
    match kind {
        Kind::Corner { .. } => 9,
        Kind::SparesCorner { instead, at_once: true, .. } if is_rival(instead) => 8,
        Kind::LastInArea { size: 1 | 3 } | Kind::SafeEdge { .. } => 7,
        Kind::FewReplies { replies: ..=FEW_REPLIES, .. } => 6,
        Kind::SparesCorner { instead, .. } if is_rival(instead) => 5,
        Kind::Quiet { .. } if field.play.before.empties() > OPENING_EMPTIES => 4,
        Kind::FewReplies { .. } => 3,
        Kind::LastInArea { .. } => 2,
        Kind::Quiet { .. } => 1,
        _ => 0,
    }
}
