//! The owl's reviews, which go from the last move back to the first, and are kept once they are whole.
//! She reviews each finished game unasked, to find the player's mistakes.

use std::collections::VecDeque;

use bevy::prelude::*;
use owls_parlour::engine::coach::review::{MoveReview, turning_points};
use owls_parlour::engine::games::AnyPosition;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::protocol::{Reply, Request, Task};
use owls_parlour::store::{Mistake, SavedGame};

use crate::frame::Step;
use crate::host::{Host, Saves};
use crate::thinker::{Answer, Thinker, Urgency, reply_to, request};
use crate::ui::Unrest;

/// So many reviews stay at hand, whole or not.
const AT_HAND: usize = 8;
/// The kinds of harm that only a search shows.
const NAMELESS: [&str; 2] = ["solved", "lookahead"];

pub fn plugin(app: &mut App) {
    app.init_resource::<Reviews>().init_resource::<Homework>();
    app.add_systems(
        Update,
        (receive, take_up, find_mistakes).chain().after(Step::Turn).before(Step::React),
    );
    // Of two equal wishes the first stands, so this one comes after all others.
    app.add_systems(Update, wish.after(Step::Amend).before(Step::Think));
}

pub struct Review {
    game: SavedGame,
    line: Line<AnyPosition>,
    /// In the order of the game.
    pub moves: Vec<MoveReview>,
    /// What would take it one move further. `None` once it is whole.
    pub wanted: Option<Request>,
}

impl Review {
    fn ask_on(&mut self) {
        let next = self.line.choices().nth_back(self.moves.len());
        let ply = next.map(|(ply, ..)| ply).filter(|&ply| ply >= self.game.history.given);
        let later = self.moves.first().cloned().map(Box::new);
        self.wanted = ply.map(|ply| request(&self.line, Task::Review { ply, later }));
    }

    fn is_of(&self, game: &SavedGame) -> bool {
        let (own, history) = (&self.game, &game.history);
        (own.id, own.history.given) == (game.id, history.given)
            && self.line.positions() == &history.whole_line().positions()[..=history.ply()]
    }
}

/// Whoever wants a review to go on asks the thinker for its [`Review::wanted`].
#[derive(Resource, Default)]
pub struct Reviews(VecDeque<Review>);

impl Reviews {
    /// As far as it has come, in this visit or another.
    pub fn of(&mut self, game: &SavedGame, saves: &Saves) -> &Review {
        let known = self.0.iter().position(|review| review.is_of(game));
        let review = known.and_then(|at| self.0.remove(at)).unwrap_or_else(|| {
            let (line, moves) = (game.history.played(), saves.review(game).unwrap_or_default());
            let mut review = Review { game: game.clone(), line, moves, wanted: None };
            review.ask_on();
            review
        });
        self.0.truncate(AT_HAND - 1);
        self.0.push_front(review);
        &self.0[0]
    }
}

fn receive(
    mut answers: MessageReader<Answer>,
    mut reviews: ResMut<Reviews>,
    mut saves: ResMut<Saves>,
) {
    for Answer { request, reply } in answers.read() {
        let Reply::Review(reviewed) = reply else { continue };
        for review in reviews.0.iter_mut().filter(|it| it.wanted.as_ref() == Some(request)) {
            review.moves.insert(0, reviewed.clone());
            review.ask_on();
            if review.wanted.is_none() {
                saves.keep_review(&review.game, &review.moves);
            }
        }
    }
}

/// The finished game whose mistakes are still to be found.
#[derive(Resource, Default)]
struct Homework {
    game: Option<SavedGame>,
    /// The kind of the better move's reason, by ply, for mistakes whose harm has no name.
    reasons: Vec<(usize, String)>,
    /// With the ply that it is about, if it asks for such a reason.
    wanted: Option<(Request, Option<usize>)>,
}

fn take_up(mut saves: ResMut<Saves>, mut homework: ResMut<Homework>) {
    let id = saves.next_to_review();
    if id != homework.game.as_ref().map(|game| game.id) {
        *homework = Homework { game: id.and_then(|id| saves.game(id)), ..default() };
        if let (Some(dropped), None) = (id, &homework.game) {
            saves.add_mistakes(dropped, Vec::new());
        }
    }
}

fn find_mistakes(
    mut answers: MessageReader<Answer>,
    (mut homework, mut reviews): (ResMut<Homework>, ResMut<Reviews>),
    (mut saves, host): (ResMut<Saves>, Res<Host>),
) {
    let Homework { game: Some(game), reasons, wanted } = &mut *homework else { return };
    if let Some((request, Some(ply))) = wanted
        && let Some(Reply::Advice(hint)) = reply_to(Some(request), &mut answers)
    {
        reasons.push((*ply, hint.reason["kind"].as_str().unwrap_or_default().into()));
    }
    let review = reviews.of(game, &saves);
    *wanted = review.wanted.clone().map(|request| (request, None));
    if wanted.is_some() {
        return;
    }
    let mut own = review.moves.clone();
    own.retain(|it| game.history.is_person(it.side));
    let (points, mut mistakes) = (turning_points(&own), Vec::new());
    for error in own.iter().filter(|it| points.contains(&it.ply)) {
        let before = review.line.prefix(error.ply);
        let harm = error.harm.as_ref().and_then(|harm| harm["kind"].as_str());
        let reason = reasons.iter().find(|it| it.0 == error.ply).map(|it| it.1.as_str());
        let Some(idea) = harm.filter(|kind| !NAMELESS.contains(kind)).or(reason) else {
            return *wanted = Some((request(&before, Task::Hint), Some(error.ply)));
        };
        let (moves, played) = (before.to_string(), error.mv.clone());
        mistakes.push(Mistake::new(game.game(), moves, played, idea.into(), host.today()));
    }
    saves.add_mistakes(game.id, mistakes);
}

fn wish(
    (homework, host, window): (Res<Homework>, Res<Host>, Single<&Window>),
    (mut thinker, mut unrest): (ResMut<Thinker>, ResMut<Unrest>),
) {
    if let Some((request, _)) = &homework.wanted
        && host.thinks_ahead
        && window.focused
    {
        unrest.waiting |= !thinker.has_failed(request);
        thinker.want(Urgency::Ahead, request.clone());
    }
}
