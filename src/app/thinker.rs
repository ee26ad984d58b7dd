//! Runs the one search that the table wants, away from the window's thread.

use bevy::prelude::*;
use owls_parlour::engine::protocol::{Reply, Request};

use crate::Step;
use crate::table::Table;

pub fn plugin(app: &mut App) {
    app.add_message::<Answer>().add_systems(Update, think.in_set(Step::Think));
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

#[derive(Resource)]
pub struct Thinker {
    searcher: Box<dyn Searcher>,
    /// The id of the latest search. None is used twice.
    id: u64,
    running: Option<Request>,
}

impl Thinker {
    pub fn new(searcher: impl Searcher + 'static) -> Self {
        Thinker { searcher: Box::new(searcher), id: 0, running: None }
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }
}

/// A move with the owl's line, or whatever else was asked for.
#[derive(Message)]
pub struct Answer {
    pub request: Request,
    pub reply: Result<Reply, String>,
}

/// Undoing, leaving and moving all change what the table wants, and that alone cancels a search.
fn think(
    mut thinker: ResMut<Thinker>,
    table: Option<Res<Table>>,
    mut answers: MessageWriter<Answer>,
) {
    let Thinker { searcher, id, running } = &mut *thinker;
    let wanted = table.and_then(|table| table.wanted());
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
        if let Some(request) = running.take_if(|_| replied_to == *id) {
            answers.write(Answer { request, reply });
        }
    }
}
