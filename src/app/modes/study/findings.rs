//! What the review of a studied game has found so far, worked out once for each move that it adds.

use bevy::prelude::*;
use owls_parlour::engine::coach::review::{self, Grade, MoveReview};
use owls_parlour::engine::game::{Side, Verdict};
use owls_parlour::engine::protocol::Request;
use owls_parlour::store::SavedGame;
use owls_parlour::text::Phrase;

use super::Study;
use crate::host::Saves;
use crate::reviewer::{Review, Reviews};

pub const ERRORS: [Grade; 3] = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

#[derive(Default)]
pub struct Findings {
    /// In the order of the game.
    pub moves: Vec<MoveReview>,
    pub is_complete: bool,
    /// What the owl must be asked next.
    pub wanted: Option<Request>,
    /// The player's own, in a game against the computer.
    pub turning_points: Vec<usize>,
}

impl Findings {
    pub fn new(review: &Review, game: &SavedGame) -> Findings {
        let (moves, wanted) = (review.moves.clone(), review.wanted.clone());
        let found = Findings { moves, is_complete: wanted.is_none(), wanted, ..default() };
        Findings { turning_points: review::turning_points(&found.own(game)), ..found }
    }

    pub fn of(&self, ply: usize) -> Option<&MoveReview> {
        self.moves.iter().find(|review| review.ply == ply)
    }

    /// The owl's last word. It is about the people, but numbers the moves of both sides.
    pub fn summary(&self, game: &SavedGame) -> Phrase {
        let has_won = game.history.verdict() == Some(Verdict::Win);
        let mut moves = self.moves.clone();
        for review in &mut moves {
            if !game.history.is_person(review.side) {
                (review.grade, review.cost, review.lost) = (Grade::Best, 0, 0);
            }
            // Where there is a loser she speaks of that side.
            review.proof.take_if(|_| has_won);
        }
        review::summary(game.game(), &moves)
    }

    fn own(&self, game: &SavedGame) -> Vec<MoveReview> {
        self.moves.iter().filter(|it| game.history.is_person(it.side)).cloned().collect()
    }

    pub fn count(&self, side: Side, grade: Grade) -> usize {
        self.moves.iter().filter(|it| (it.side, it.grade) == (side, grade)).count()
    }
}

/// It leaves the study unchanged unless there is news, so that nothing is drawn again.
pub fn follow(mut study: ResMut<Study>, mut reviews: ResMut<Reviews>, saves: Res<Saves>) {
    if !saves.settings().game(study.game.game()).hints {
        if study.has_review() || study.values.is_some() {
            let study = &mut *study;
            (study.findings, study.is_reviewing, study.values, study.spotlight) = default();
        }
        return;
    }
    let (review, known) = (reviews.of(&study.game, &saves), &study.findings);
    let is_new = review.moves.len() != known.moves.len()
        || review.wanted.is_some() != known.wanted.is_some();
    if is_new || study.is_reviewing && review.wanted.is_none() {
        study.findings = Findings::new(review, &study.game);
        study.is_reviewing &= review.wanted.is_some();
    }
}
