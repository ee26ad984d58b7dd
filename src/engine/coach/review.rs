//! Grades for the moves of a game, and what they add up to.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::remarks;
use crate::engine::brain::{Appraisal, Brain, Proof, Value};
use crate::engine::game::{Game, Outcome, Side, Verdict};
use crate::engine::games::GameId;
use crate::engine::line::Line;
use crate::engine::reason::{Mark, Role};
use crate::engine::search::Control;
use crate::text;

/// Winning chances are in thousandths.
const CERTAIN: u16 = 1000;
const FEW_MOVES: usize = 7;

/// Ordered from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub const ALL: [Grade; 5] =
        [Grade::Best, Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

    /// Its name for a player is the text `grade.<id>`.
    pub fn id(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// Whether the move is as good as the owl's, or near enough.
    pub fn holds(self) -> bool {
        self <= Grade::Good
    }

    /// The grade of a move worth `played`, where the owl's move is worth `best`.
    pub fn of(played: Value, best: Value) -> Grade {
        let by_chances = match best.chance.saturating_sub(played.chance) {
            0 if !falls_short(played, best) => Grade::Best,
            0..=60 => Grade::Good,
            61..=150 => Grade::Inaccuracy,
            151..=300 => Grade::Mistake,
            301.. => Grade::Blunder,
        };
        let by_proofs = match (verdict(played), verdict(best)) {
            (Some(kept), Some(had)) if kept < had => Grade::Mistake,
            (Some(Verdict::Loss), None) => Grade::Inaccuracy,
            _ => Grade::Best,
        };
        by_chances.max(by_proofs)
    }
}

fn verdict(value: Value) -> Option<Verdict> {
    value.proof.map(|proof| proof.verdict)
}

/// Tells apart two moves with the same chances, such as a quick win and a slow one.
fn falls_short(played: Value, best: Value) -> bool {
    let score = |value: Value| value.proof?.score;
    let scores = score(played).zip(score(best)).filter(|(played, best)| played != best);
    scores.map_or(played.estimate < best.estimate, |(played, best)| played < best)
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
    pub text: String,
    /// Drawn on the position before the move.
    pub marks: Vec<Mark>,
    /// The first side's winning chances after the move, in thousandths.
    pub chance: u16,
    /// The thousandths that the move gave away.
    pub lost: u16,
    /// The result after the move, for its player.
    pub proof: Option<Proof>,
}

/// Reviews the move at `ply`, which must be one of [`Line::choices`].
pub fn review_move<G: Brain>(
    game: GameId,
    line: &Line<G>,
    ply: usize,
    control: &Control,
) -> Result<MoveReview, String> {
    let no_move = || text::say("review.no-move", &[("ply", &ply)]);
    let (_, position, mv) = line.choices().find(|choice| choice.0 == ply).ok_or_else(no_move)?;
    let Appraisal { best, values } = position.appraise(Some(&[mv]), control);
    // Only a search that was stopped leaves a move without its value.
    let value_of = |wanted| {
        let found = values.iter().find(|(mv, _)| *mv == wanted);
        found.map(|&(_, value)| value).ok_or_else(|| text::tr("error.stopped"))
    };
    let (value, best_value) = (value_of(mv)?, value_of(best)?);

    let grade = Grade::of(value, best_value).max(grade_at_a_glance(&position, mv, best));
    let better = (grade != Grade::Best).then_some(best);
    let remark = match better {
        Some(better) if !grade.holds() => position.contrast(mv, better),
        _ => remarks::on_sound_move(game, &position, mv, value.proof, better),
    };
    let side = position.mover();
    Ok(MoveReview {
        ply,
        mv: mv.to_string(),
        side,
        grade,
        better: better.map(|better| better.to_string()),
        text: remark.text,
        marks: [move_marks(&position, mv, better), remark.marks].concat(),
        chance: if side == Side::First { value.chance } else { CERTAIN - value.chance },
        lost: best_value.chance.saturating_sub(value.chance),
        proof: value.proof,
    })
}

/// The best that `played` can be called, going by wins in one and traps.
///
/// In a game that is won or lost with perfect play, no move changes the chances. A learner should
/// still hear of a win that was there for the taking, or a threat that was left unanswered.
fn grade_at_a_glance<G: Game>(position: &G, played: G::Move, best: G::Move) -> Grade {
    // A trap takes two moves to spring, which is quick to check only where there are few.
    let horizon = if position.legal_moves().len() <= FEW_MOVES { 2 } else { 1 };
    let loses_within = |mv, moves| wins_within(&position.play(mv), moves);
    if (1..=horizon).any(|moves| loses_within(played, moves) && !loses_within(best, moves)) {
        Grade::Inaccuracy
    } else if wins_at_once(position, best) && !wins_at_once(position, played) {
        Grade::Good
    } else {
        Grade::Best
    }
}

/// Whether the mover can force a win with at most so many moves.
fn wins_within<G: Game>(position: &G, moves: u32) -> bool {
    position.legal_moves().into_iter().any(|mv| {
        let after = position.play(mv);
        let is_beaten = |reply| wins_within(&after.play(reply), moves - 1);
        wins_at_once(position, mv)
            || (moves > 1
                && after.outcome().is_none()
                && after.legal_moves().into_iter().all(is_beaten))
    })
}

pub(super) fn wins_at_once<G: Game>(position: &G, mv: G::Move) -> bool {
    position.play(mv).outcome() == Some(Outcome::Win(position.mover()))
}

/// The move to make, and whatever part of `played` differs from it.
fn move_marks<G: Game>(position: &G, played: G::Move, better: Option<G::Move>) -> Vec<Mark> {
    let right = position.move_cells(better.unwrap_or(played));
    let wrong = position.move_cells(played).into_iter().zip(&right).filter(|(a, b)| a != *b);
    let marks = right.iter().copied().zip([Role::Move, Role::Remove]);
    let marks = marks.chain(wrong.map(|(cell, _)| (cell, Role::Avoid)));
    marks.map(|(cell, role)| Mark { cell, role }).collect()
}

/// Every legal move with its value: the owl's first, then the rest from best to worst.
pub fn ranked_moves<G: Brain>(position: &G, control: &Control) -> Vec<(G::Move, Value)> {
    let Appraisal { best, mut values } = position.appraise(None, control);
    values.sort_by_key(|&(mv, value)| (mv != best, Reverse((value.chance, value.estimate))));
    values
}

/// Each side's mean mark from 0 to 100. It is 100 only if every move was best.
pub fn accuracy(reviews: &[MoveReview]) -> [u8; 2] {
    Side::BOTH.map(|side| {
        let marks = reviews.iter().filter(|review| review.side == side).map(percent);
        marks.clone().sum::<u64>().checked_div(marks.count() as u64).unwrap_or(100) as u8
    })
}

fn percent(review: &MoveReview) -> u64 {
    // The fourth power makes small slips count: 60 thousandths lost marks 78, and 300 marks 24.
    let kept = u64::from(CERTAIN.saturating_sub(review.lost));
    let by_chances = 100 * kept.pow(4) / u64::from(CERTAIN).pow(4);
    by_chances.min(match review.grade {
        Grade::Best => 100,
        Grade::Good => 90,
        _ => 70,
    })
}

/// The plies of the three worst moves that did not hold, or fewer, in the order of the game.
pub fn turning_points(reviews: &[MoveReview]) -> Vec<usize> {
    let mut slips: Vec<_> = reviews.iter().filter(|review| !review.grade.holds()).collect();
    // Of two equal slips the later one counts for more, since the earlier was forgiven.
    slips.sort_by_key(|review| Reverse((review.grade, review.lost, review.ply)));
    let mut plies: Vec<_> = slips.iter().take(3).map(|review| review.ply).collect();
    plies.sort_unstable();
    plies
}
