//! In a game for two, the owl names the idea behind a good move, whoever made it. She keeps quiet
//! about a poor one, which would be a hint for the other player.

use bevy::prelude::*;
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::protocol::{Reply, Task};

use super::Play;
use crate::owl::{Owl, Speech};
use crate::thinker::{Answer, Thinker, Urgency, reply_to, request};
use crate::turn::{BoardJumped, MovePlayed, Referee, Turn};
use crate::tutor::Tutor;

pub fn follow(
    turn: Res<Turn>,
    (mut moves, mut jumps): (MessageReader<MovePlayed>, MessageReader<BoardJumped>),
    mut play: ResMut<Play>,
) {
    if jumps.read().count() > 0 {
        play.watched = None;
    }
    if let Some(&MovePlayed { ply, .. }) = moves.read().last() {
        let is_watched = turn.history().seats == Seats::TwoPlayers && !turn.is_over();
        let task = Task::Review { ply, later: None };
        play.watched = is_watched.then(|| request(&turn.history().played(), task));
    }
}

pub fn remark(
    mut referee: Referee,
    mut answers: MessageReader<Answer>,
    (mut play, mut owl): (ResMut<Play>, ResMut<Owl>),
) {
    let Some(Reply::Review(review)) = reply_to(play.watched.as_ref(), &mut answers) else { return };
    play.watched = None;
    // Only an idea has marks.
    if review.better.is_none() && !review.marks.is_empty() {
        let ply = referee.history().ply();
        referee.note(ply, &review.text);
        if !owl.speech().is_advice {
            owl.remark(referee.position(), Speech::advice(review.text, Vec::new()));
        }
    }
}

pub fn watch(play: Res<Play>, tutor: Tutor, mut thinker: ResMut<Thinker>) {
    if let Some(request) = play.watched.clone().filter(|_| tutor.is_on()) {
        thinker.want(Urgency::Steady, request);
    }
}
