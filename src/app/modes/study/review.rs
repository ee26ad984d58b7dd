//! The owl's review, which goes from the last move back to the first.

use std::collections::VecDeque;

use bevy::prelude::*;
use owls_parlour::engine::coach::review::{self, MoveReview};
use owls_parlour::engine::game::Side;
use owls_parlour::engine::games::AnyPosition;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::protocol::{Reply, Request, Task};

use super::Study;
use crate::host::Saves;
use crate::thinker::{Answer, reply_to, request};

/// So many reviews are kept until the game closes.
const SHELVED: usize = 50;

#[derive(Default)]
pub struct Review {
    /// In the order of the game.
    pub moves: Vec<MoveReview>,
    pub is_running: bool,
}

impl Review {
    pub fn has_begun(&self) -> bool {
        self.is_running || !self.moves.is_empty()
    }

    pub fn of(&self, ply: usize) -> Option<&MoveReview> {
        self.moves.iter().find(|review| review.ply == ply)
    }

    fn next_ply(&self, line: &Line<AnyPosition>) -> Option<usize> {
        line.choices().nth_back(self.moves.len()).map(|(ply, ..)| ply)
    }

    pub fn is_complete(&self, line: &Line<AnyPosition>) -> bool {
        self.next_ply(line).is_none()
    }

    pub fn wanted(&self, line: &Line<AnyPosition>) -> Option<Request> {
        let ply = self.next_ply(line).filter(|_| self.is_running)?;
        Some(request(line, Task::Review { ply, later: self.moves.first().cloned().map(Box::new) }))
    }

    pub fn by(&self, is_wanted: impl Fn(Side) -> bool) -> Vec<MoveReview> {
        self.moves.iter().filter(|review| is_wanted(review.side)).cloned().collect()
    }

    pub fn turning_points(&self, is_wanted: impl Fn(Side) -> bool) -> Vec<usize> {
        review::turning_points(&self.by(is_wanted))
    }
}

/// The latest reviews, so that leaving one does not throw it away.
#[derive(Resource, Default)]
pub struct Shelved(VecDeque<(Line<AnyPosition>, Vec<MoveReview>)>);

impl Shelved {
    pub fn review_of(&self, line: &Line<AnyPosition>) -> Review {
        let found = self.0.iter().find(|(reviewed, _)| reviewed == line);
        Review {
            moves: found.map(|(_, moves)| moves.clone()).unwrap_or_default(),
            is_running: false,
        }
    }

    fn keep(&mut self, line: &Line<AnyPosition>, moves: &[MoveReview]) {
        self.0.retain(|(reviewed, _)| reviewed != line);
        self.0.push_front((line.clone(), moves.to_vec()));
        self.0.truncate(SHELVED);
    }
}

pub fn receive(
    mut answers: MessageReader<Answer>,
    mut study: ResMut<Study>,
    mut shelved: ResMut<Shelved>,
    saves: Res<Saves>,
) {
    let Study { game, line, review, values, spotlight, .. } = &mut *study;
    if !saves.settings().game(game.game()).hints {
        (*review, *values, *spotlight) = default();
    }
    if let Some(Reply::Review(reviewed)) = reply_to(review.wanted(line).as_ref(), &mut answers) {
        review.moves.insert(0, reviewed);
        shelved.keep(line, &review.moves);
    }
    review.is_running &= !review.is_complete(line);
}
