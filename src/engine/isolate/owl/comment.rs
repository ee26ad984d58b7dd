//! The reason for a turn where the others have not been valued: the computer's, or one in a review.

use super::field::Field;
use super::ideas::{Known, ideas};
use super::kinds::Idea;
use super::turn::Turn;
use crate::engine::brain::{Basis, Choice};
use crate::engine::game::{Game, Verdict};
use crate::engine::isolate::judge::{Judge, TRAINED, UNIT};
use crate::engine::isolate::{Move, Position, hard};
use crate::engine::reason::{Explanation, Plain, Reason};

/// A turn that looks this much worse than the one chosen stands in for one that fails.
const CLEARLY_WORSE: i32 = UNIT;

pub fn explain(position: &Position, choice: &Choice<Move>) -> Explanation<Idea> {
    let plain = |plain| Explanation { reason: Reason::Plain(plain), marks: Vec::new() };
    let turn = Turn::new(position, choice.mv);
    // There is no `only-move`: the game's last possible turn is the only such, and it always traps.
    if choice.basis == Basis::Chance && !turn.traps() {
        return plain(Plain::Casual);
    }
    let verdict = choice.proof.map(|proof| proof.verdict);
    let known = Known {
        verdict,
        ending: hard::ending(choice),
        traps_matter: verdict == Some(Verdict::Win),
    };
    let ideas = rarest_first(&Field::new(position), &turn, known);
    match (ideas.first().copied(), choice.proof) {
        (Some(idea), _) => {
            Explanation { reason: Reason::Idea(idea), marks: idea.kind().marks(&turn) }
        }
        (None, Some(proof)) => plain(Plain::Solved { outcome: proof.verdict, score: proof.score }),
        (None, None) => plain(Plain::Lookahead),
    }
}

/// The turn's ideas, by how few of the clearly worse turns have them too.
pub fn rarest_first(field: &Field, turn: &Turn, known: Known) -> Vec<Idea> {
    let position = turn.before;
    let looks = |turn: &Turn| -TRAINED.judge(&turn.after);
    let rivals = position.legal_moves().into_iter().map(|mv| Turn::new(&position, mv));
    let rivals: Vec<_> = rivals
        .filter(|rival| looks(rival) <= looks(turn) - CLEARLY_WORSE)
        .map(|rival| ideas(field, &rival, Known { ending: None, ..known }))
        .collect();
    let sharers = |idea: &Idea| rivals.iter().filter(|rival| idea.is_as_true_of(rival)).count();
    let mut own = ideas(field, turn, known);
    own.sort_by_cached_key(sharers);
    own
}
