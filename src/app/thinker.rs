//! Runs the one search that is most wanted, away from the window's thread.

use bevy::prelude::*;
use owls_parlour::engine::games::AnyPosition;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::protocol::{Reply, Request, Task};

use crate::frame::Step;
use crate::ui::Unrest;

pub fn plugin(app: &mut App) {
    app.add_message::<Answer>().add_systems(Update, think.in_set(Step::Think));
    app.add_observer(|_: On<ThinkAgain>, mut thinker: ResMut<Thinker>| thinker.failed = None);
}

/// Where searches run: a task on the desktop, a worker in the browser.
pub trait Searcher: Send + Sync {
    /// No other search is running when this is called.
    fn start(&mut self, id: u64, request: &Request);

    /// Ends the running search, whose reply is no longer wanted.
    fn stop(&mut self);

    /// A finished search, with the id that it was started under.
    fn poll(&mut self) -> Option<(u64, Result<Reply, String>)>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// Nobody is waiting for it yet.
    Ahead,
    /// It fills in while the player looks on.
    Steady,
    /// Nothing else happens until it is answered.
    Now,
}

#[derive(Resource)]
pub struct Thinker {
    searcher: Box<dyn Searcher>,
    /// The id of the latest search. None is used twice.
    id: u64,
    wanted: Option<(Urgency, Request)>,
    running: Option<Request>,
    /// A search that failed, with the cause. It is not run again unless the player asks.
    failed: Option<(Request, String)>,
    is_awaited: bool,
}

impl Thinker {
    pub fn new(searcher: impl Searcher + 'static) -> Self {
        let searcher = Box::new(searcher);
        Thinker { searcher, id: 0, wanted: None, running: None, failed: None, is_awaited: false }
    }

    /// Call in every frame for as long as the answer is wanted. Undoing, leaving and moving all
    /// change what is wanted, and that alone cancels a search.
    pub fn want(&mut self, urgency: Urgency, request: Request) {
        if self.wanted.as_ref().is_none_or(|(other, _)| *other < urgency) {
            self.wanted = Some((urgency, request));
        }
    }

    /// Whether the player is waiting for a search.
    pub fn is_busy(&self) -> bool {
        self.is_awaited && self.running.is_some()
    }

    /// Why the search that the player is waiting for failed.
    pub fn trouble(&self) -> Option<&str> {
        self.failed.as_ref().filter(|_| self.is_awaited).map(|(_, cause)| cause.as_str())
    }

    pub fn has_failed(&self, request: &Request) -> bool {
        self.failed.as_ref().is_some_and(|(failed, _)| failed == request)
    }

    /// For a reply that turns out to be of no use.
    pub fn reject(&mut self, request: Request, cause: String) {
        self.failed = Some((request, cause));
    }
}

pub fn request(line: &Line<AnyPosition>, task: Task) -> Request {
    Request { game: line.position().game(), moves: line.to_string(), task }
}

/// Repeats a search that failed.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ThinkAgain;

/// A move with the owl's line, or whatever else was asked for.
#[derive(Message)]
pub struct Answer {
    pub request: Request,
    pub reply: Reply,
}

/// The reply to what is `wanted` now. An action in this very frame may have changed that.
pub fn reply_to(wanted: Option<&Request>, answers: &mut MessageReader<Answer>) -> Option<Reply> {
    let fitting = answers.read().filter(|answer| Some(&answer.request) == wanted);
    fitting.last().map(|answer| answer.reply.clone())
}

fn think(
    mut thinker: ResMut<Thinker>,
    mut unrest: ResMut<Unrest>,
    mut answers: MessageWriter<Answer>,
) {
    let Thinker { searcher, id, wanted, running, failed, is_awaited } = &mut *thinker;
    let (urgency, wanted) = wanted.take().unzip();
    *is_awaited = urgency > Some(Urgency::Ahead);
    failed.take_if(|(request, _)| Some(&*request) != wanted.as_ref());
    let wanted = wanted.filter(|_| failed.is_none());
    unrest.waiting |= *is_awaited && wanted.is_some();
    if *running != wanted {
        if running.is_some() {
            searcher.stop();
        }
        if let Some(request) = &wanted {
            *id += 1;
            searcher.start(*id, request);
        }
        *running = wanted;
    }
    while let Some((replied_to, reply)) = searcher.poll() {
        match (running.take_if(|_| replied_to == *id), reply) {
            (Some(request), Ok(reply)) => _ = answers.write(Answer { request, reply }),
            (Some(request), Err(cause)) => *failed = Some((request, cause)),
            (None, _) => {}
        }
    }
}
