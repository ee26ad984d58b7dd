//! The end of a game: its result, its points, and the owl's line on what decided it.

use bevy::prelude::*;
use owls_parlour::engine::game::{Game, Outcome, Verdict};
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::protocol::{Reply, Request, Task};
use owls_parlour::engine::reason::Mark;
use owls_parlour::text::{Phrase, phrase};

use super::{Plan, Play, card};
use crate::host::Saves;
use crate::owl::{Mood, Owl, Speech};
use crate::panel::{Panel, Status, Weight};
use crate::stage::{Finale, Sight};
use crate::thinker::{Answer, Thinker, Urgency, reply_to, request};
use crate::turn::{GameEnded, Turn};
use crate::tutor::Tutor;

#[derive(Default)]
pub struct Closing {
    /// The points that the saves really gave, as of this revision of them.
    points: Option<u32>,
    /// Whether another window had gone on differently, so that this is a copy for practice.
    is_copy: bool,
    revision: Option<u64>,
    decided: Option<(Phrase, Vec<Mark>)>,
}

fn wanted(turn: &Turn) -> Request {
    let player = match turn.history().seats {
        Seats::Computer { player, .. } => Some(player),
        Seats::TwoPlayers => None,
    };
    request(&turn.history().played(), Task::Decided { player })
}

pub fn react(
    turn: Res<Turn>,
    (mut endings, mut answers): (MessageReader<GameEnded>, MessageReader<Answer>),
    (mut play, mut finale): (ResMut<Play>, ResMut<Finale>),
) {
    if endings.read().count() > 0 {
        finale.begin();
    }
    if !turn.is_over() {
        play.closing = None;
        return;
    }
    let closing = play.closing.get_or_insert_default();
    if let Some(Reply::Remark { text, marks }) = reply_to(Some(&wanted(&turn)), &mut answers) {
        closing.decided = Some((text, marks));
    }
}

pub fn describe(
    (sight, tutor, saves): (Sight, Tutor, Res<Saves>),
    (plan, finale): (Res<Plan>, Res<Finale>),
    mut play: ResMut<Play>,
    (mut panel, mut owl, mut thinker): (ResMut<Panel>, ResMut<Owl>, ResMut<Thinker>),
) {
    let turn = &sight.turn;
    let Play { closing: Some(closing), medals, .. } = &mut *play else { return };
    if closing.revision.replace(saves.revision()) != Some(saves.revision()) {
        closing.points = saves.counted(turn.game().id).and_then(|counted| counted.points);
        closing.is_copy = saves.is_copy(turn.game().id);
    }
    let card = card::of(&sight, &saves, closing.is_copy, *medals);
    let text = [&card.headline, &card.news].map(String::as_str).join("\n").trim().to_owned();
    (panel.status, panel.card) = (Some(Status { text, weight: Weight::Result }), Some(card));
    if finale.age().is_none() {
        panel.tools = vec![card::next_steps(turn, &saves, &plan, tutor.is_on())];
    }

    let mut speech = farewell(turn, closing.points);
    match &closing.decided {
        _ if !tutor.is_on() => {}
        // The banner has told of a loss, and there is no need to rub it in.
        Some((text, marks)) if speech.mood == Mood::Sad => {
            speech = Speech::advice(text.clone(), marks.clone()).feeling(Mood::Sad);
        }
        Some((text, marks)) => {
            (speech.text, speech.marks) = (speech.text.clone().then(text), marks.clone());
        }
        None => {
            thinker.want(Urgency::Now, wanted(turn));
            speech.text = Phrase::default();
        }
    }
    owl.standing = speech;
}

fn farewell(turn: &Turn, points: Option<u32>) -> Speech {
    let position = turn.position();
    let words = |key, args| Speech::plain(phrase(key, args).variant(position.key()));
    match (turn.history().verdict(), position.outcome(), points) {
        (Some(Verdict::Win), _, Some(points)) => {
            words("closing.points", &[("points", &points)]).feeling(Mood::Happy)
        }
        (Some(Verdict::Win), ..) => words("closing.win", &[]).feeling(Mood::Happy),
        (Some(Verdict::Loss), ..) => words("closing.loss", &[]).feeling(Mood::Sad),
        (None, Some(Outcome::Win(_)), _) => words("closing.side", &[]).feeling(Mood::Happy),
        _ => words("closing.draw", &[]),
    }
}
