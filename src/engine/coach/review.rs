//! The owl's opinion of each move of a game, from the last move back to the first.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

pub use super::grade::Grade;
use super::hindsight::{self, CERTAIN, Worth};
use super::remarks;
pub use super::summary::{accuracy, summary, turning_points};
use crate::engine::brain::{Brain, Proof, Value};
use crate::engine::game::{Game, Outcome, Side};
use crate::engine::line::Line;
use crate::engine::owl::{Fault, Scope, Study, cost, move_marks};
use crate::engine::reason::Mark;
use crate::engine::search::Control;
use crate::text::{Phrase, phrase};

/// A harm that shows within this many moves is one that a careful player could have seen.
const IN_SIGHT: usize = 4;

/// How easily the player could have seen an error. Ordered from hardest to easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sight {
    /// Only a search shows it, or there was no error.
    Hidden,
    /// The harm has a name, and takes a long line to show.
    Far,
    Near,
    /// It missed a win in one, or allowed one.
    Glaring,
}

/// The owl's opinion of one move of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveReview {
    pub ply: usize,
    #[serde(rename = "move")]
    pub mv: String,
    pub side: Side,
    pub grade: Grade,
    /// The owl's move, unless the one played was as good.
    pub better: Option<String>,
    pub text: Phrase,
    /// Drawn on the position before the move.
    pub marks: Vec<Mark>,
    /// The first side's winning chances after the move, in thousandths.
    pub chance: u16,
    /// The thousandths that the move gave away.
    pub lost: u16,
    /// The result after the move, for its player.
    pub proof: Option<Proof>,
    /// `lost`, or more if the move wasted discs or time, which counts in a decided game too.
    pub cost: u16,
    /// What the position before the move was worth to its player.
    pub before: Value,
    /// For a move that did not hold: the moves that follow it, until the harm is on the board.
    pub line: Vec<String>,
    pub harm: Option<serde_json::Value>,
    /// What went wrong, without giving the better move away. Empty for a move that held.
    pub fault: Phrase,
    pub sight: Sight,
}

/// Reviews every move, and gives them in the order of the game.
pub fn review_game<G: Brain>(line: &Line<G>, control: &Control) -> Result<Vec<MoveReview>, Phrase> {
    let mut reviews = Vec::new();
    for (ply, ..) in line.choices().rev() {
        reviews.push(review_move(line, ply, reviews.last(), control)?);
    }
    reviews.reverse();
    Ok(reviews)
}

/// Reviews the move at `ply`, which must be one of [`Line::choices`]. `later` is the review of the
/// next move. That of any other move is ignored.
pub fn review_move<G: Brain>(
    line: &Line<G>,
    ply: usize,
    later: Option<&MoveReview>,
    control: &Control,
) -> Result<MoveReview, Phrase> {
    let no_move = || phrase("review.no-move", &[("ply", &ply)]);
    let (_, position, mv) = line.choices().find(|choice| choice.0 == ply).ok_or_else(no_move)?;
    let side = position.mover();
    let next = line.choices().map(|choice| choice.0).find(|&next| next > ply);
    let later = later.filter(|later| Some(later.ply) == next).map(|later| {
        if later.side == side { later.before } else { hindsight::turned_round(later.before) }
    });

    let mut study = Study::new(&position, Scope::Review { played: mv }, control)?;
    let (best, played) = (study.best, study.rating(mv)?);
    let seen = Worth { played: played.value, before: best.value };
    let worth = hindsight::correct(seen, later, position.legal_moves().len() == 1);

    // A proof that only hindsight gave is no mark against a move, unless the best is proven too.
    let is_unfair = played.value.proof.is_none() && best.value.proof.is_none();
    let graded = Value { proof: worth.played.proof.filter(|_| !is_unfair), ..worth.played };
    let by_values = Grade::of(graded, worth.before);
    // Where the margin counts, the longer way may be every bit as good.
    let is_proven_equal = by_values == Grade::Best && graded.proof.is_some();
    let glance =
        if is_proven_equal { Grade::Best } else { grade_at_a_glance(&position, mv, best.mv) };
    let is_level = worth.before.proof.is_none() && played.value == best.value;
    let (grade, cost) = if mv == best.mv || is_level && glance == Grade::Best {
        (Grade::Best, 0)
    } else {
        let cost = cost::<G>(worth.played, worth.before);
        let grade = by_values.max(Grade::of_cost(cost)).max(glance);
        (grade, cost.max(grade.least_cost()))
    };
    let better = (grade != Grade::Best).then_some(best.mv);
    let chance = worth.played.chance.min(CERTAIN);
    let mut review = MoveReview {
        ply,
        mv: mv.to_string(),
        side,
        grade,
        better: better.map(|better| better.to_string()),
        text: Phrase::default(),
        marks: move_marks(&position, mv, better),
        chance: if side == Side::First { chance } else { CERTAIN - chance },
        lost: worth.before.chance.saturating_sub(chance).min(cost),
        proof: worth.played.proof,
        cost,
        before: hindsight::faded(worth.before, best.value),
        line: Vec::new(),
        harm: None,
        fault: Phrase::default(),
        sight: Sight::Hidden,
    };

    if grade.holds() {
        let (text, marks) = remarks::on_sound_move(&mut study, mv, review.proof, better);
        review.marks.extend(marks);
        return Ok(MoveReview { text, ..review });
    }
    let fault = Fault::find(&mut study, mv, worth.played, best.mv);
    review.marks.extend(&fault.marks);
    Ok(MoveReview {
        // It is no blunder to fall for what the owl cannot show.
        grade: if fault.is_shown { grade } else { grade.min(Grade::Mistake) },
        text: fault.say("review"),
        fault: fault.say("fault"),
        sight: match () {
            () if !glance.holds() => Sight::Glaring,
            () if !fault.is_named => Sight::Hidden,
            () if fault.line.len() <= IN_SIGHT => Sight::Near,
            () => Sight::Far,
        },
        line: fault.line,
        harm: Some(fault.harm),
        ..review
    })
}

/// The best that `played` can be called, going by wins in one.
///
/// In a game that is won or lost with perfect play, no move changes the chances. A learner should
/// still hear of a win that was there for the taking, or a threat that was left unanswered.
fn grade_at_a_glance<G: Game>(position: &G, played: G::Move, best: G::Move) -> Grade {
    let loses_at_once = |mv| {
        let after = position.play(mv);
        after.legal_moves().into_iter().any(|reply| wins_at_once(&after, reply))
    };
    if loses_at_once(played) && !loses_at_once(best) {
        Grade::Mistake
    } else if wins_at_once(position, best) && !wins_at_once(position, played) {
        Grade::Inaccuracy
    } else {
        Grade::Best
    }
}

fn wins_at_once<G: Game>(position: &G, mv: G::Move) -> bool {
    position.play(mv).outcome() == Some(Outcome::Win(position.mover()))
}

/// Every legal move with its value: the owl's first, then the rest from best to worst.
pub fn ranked_moves<G: Brain>(
    position: &G,
    control: &Control,
) -> Result<Vec<(G::Move, Value)>, Phrase> {
    let Study { survey, best, .. } = Study::new(position, Scope::Values, control)?;
    let mut values: Vec<_> = survey.moves.iter().map(|rated| (rated.mv, rated.value)).collect();
    values.sort_by_key(|&(mv, value)| (mv != best.mv, Reverse((value.chance, value.estimate))));
    Ok(values)
}
