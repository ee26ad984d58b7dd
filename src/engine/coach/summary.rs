//! What the reviews of a game's moves add up to. Nothing here searches, and the reviews may come
//! in any order.

use std::cmp::Reverse;

use super::grade::Grade;
use super::hindsight::CERTAIN;
use super::review::{MoveReview, Sight};
use crate::engine::game::{Side, Verdict};
use crate::engine::games::GameId;
use crate::text::{Phrase, phrase};

const MOST_POINTS: usize = 3;
const HOPELESS: u16 = 100;

/// Each side's mean mark from 0 to 100. It is 100 only if every move was best.
pub fn accuracy(reviews: &[MoveReview]) -> [u8; 2] {
    Side::BOTH.map(|side| {
        let own = || reviews.iter().filter(|review| review.side == side);
        let marks: u64 = own().map(|review| share(review) * percent(review)).sum();
        marks.checked_div(own().map(share).sum()).unwrap_or(100) as u8
    })
}

/// How much a move says of its player.
fn share(review: &MoveReview) -> u64 {
    match () {
        () if review.sight == Sight::Glaring => 12,
        // A routed side has few moves and little left to spoil, so even chance finds the best.
        () if review.grade.holds() && review.before.chance <= HOPELESS => 1,
        () => 4,
    }
}

fn percent(review: &MoveReview) -> u64 {
    // The eighth power makes small slips count: a cost of 60 marks 60, and one of 300 marks 5.
    let kept = u128::from(CERTAIN.saturating_sub(review.cost));
    let by_cost = (100 * kept.pow(8) / u128::from(CERTAIN).pow(8)) as u64;
    by_cost.min(if review.grade == Grade::Best { 100 } else { 90 })
}

/// The plies of up to three errors, in the order of the game: first those that the player could
/// most easily have seen, and always one of the loser's if there is one.
pub fn turning_points(reviews: &[MoveReview]) -> Vec<usize> {
    let mut errors: Vec<_> = reviews.iter().filter(|review| !review.grade.holds()).collect();
    errors.sort_by_key(|review| Reverse(weight(review)));
    let loser = loser(reviews);
    if let Some(index) = errors.iter().position(|review| Some(review.side) == loser) {
        errors[..=index].rotate_right(1);
    }
    let mut plies: Vec<_> = errors.iter().take(MOST_POINTS).map(|review| review.ply).collect();
    plies.sort_unstable();
    plies
}

/// Of two equal errors the later one counts for more, since the earlier was forgiven.
fn weight(review: &MoveReview) -> impl Ord + use<> {
    // Chances that were thrown away count twice, and waste in a decided game once.
    let size = u32::from(review.cost) + u32::from(review.lost);
    let tier = if review.sight == Sight::Far { Sight::Near } else { review.sight };
    (tier, size * (1 + u32::from(review.sight == Sight::Near)), review.ply)
}

/// The side that is proven lost after the last move.
fn loser(reviews: &[MoveReview]) -> Option<Side> {
    let last = reviews.iter().max_by_key(|review| review.ply)?;
    match last.proof?.verdict {
        Verdict::Win => Some(last.side.other()),
        Verdict::Draw => None,
        Verdict::Loss => Some(last.side),
    }
}

/// The owl's line when a review is done.
pub fn summary(game: GameId, reviews: &[MoveReview]) -> Phrase {
    let count = turning_points(reviews).len();
    let Some(loser) = loser(reviews) else {
        let key = if count == 0 { "summary.careful" } else { "summary.points" };
        return phrase(key, &[("count", &count)]);
    };
    let own = || reviews.iter().filter(|review| review.side == loser);
    let costliest = own().max_by_key(|review| (review.cost, review.ply));
    let number = |ply| reviews.iter().filter(|review| review.ply <= ply).count();
    let key = if own().any(|review| !review.grade.holds() && review.lost > 0) {
        "summary.points"
    } else if own().any(|review| !review.grade.holds()) {
        "summary.hastened"
    } else if own().any(|review| review.cost > 0) {
        "summary.small-slips"
    } else {
        "summary.outplayed"
    };
    let number = costliest.map_or(0, |review| number(review.ply));
    let [loser, winner] = [loser, loser.other()].map(|side| game.side(side));
    phrase(key, &[("count", &count), ("number", &number), ("loser", &loser), ("winner", &winner)])
}
