//! A unit of the course: the owl shows an idea, the learner finds it, and then plays it out.

mod judge;
mod panel;
mod show;

use bevy::prelude::*;
use owls_parlour::engine::coach::lessons::{self, Finding, Kind, lessons};
use owls_parlour::engine::game::Side;
use owls_parlour::engine::games::{AnyMove, GameId};
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::protocol::WhyNot;

use super::doors::{Entrance, OpenLesson, add_mode};
use super::exercise::{Examiner, attempt};
use crate::turn::{Turn, scratch};
use crate::ui::{Mode, Pick, Unrest};

const LESSON: Mode = Mode::named("lesson");
/// After so many misses she nudges, and after one more she shows the answer.
const NUDGE: u8 = 2;
/// A press on the board sooner than this after a change is the second half of a double click.
const SETTLE_SECONDS: f32 = 0.8;

pub fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(obey).add_observer(press);
    let judge = (judge::hush, attempt.pipe(judge::answer), judge::listen, judge::finish).chain();
    add_mode::<Lesson, _, _>(app, LESSON, (age, show::play, judge).chain(), panel::describe);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Learn {
    /// Whatever comes next: the owl's line, another try, or the next step.
    GoOn,
    /// The owl's line once more.
    Again,
    /// A nudge, and then the answer.
    Help,
}

#[derive(Resource)]
pub struct Lesson {
    game: GameId,
    index: usize,
    step: usize,
    stage: Stage,
    /// The seconds since the stage began.
    age: f32,
    /// The ply at which the step starts.
    start: usize,
    script: show::Script,
    misses: u8,
    /// The move that she shows, once it has come to that.
    answer: Option<AnyMove>,
}

enum Stage {
    /// She has spoken, and waits to play her line.
    Ready,
    /// So many of its moves are on the board.
    Showing(usize),
    Shown,
    /// The board is the learner's.
    Asking,
    Found(Finding),
    /// The wrong move stays on the board until the learner has seen enough.
    Missed(Finding, Option<WhyNot>),
    /// With what was wrong with the first move, if anything was.
    Lost(Option<Finding>),
    Won,
}

impl Lesson {
    fn open(at: &mut Examiner, game: GameId, index: usize, step: usize) -> Option<Lesson> {
        let set = lessons(game).get(index)?.steps.get(step)?;
        let (start, script) = (set.line(game).moves().len(), show::Script::of(game, set));
        let stage = Stage::Ready;
        let mut lesson =
            Lesson { game, index, step, stage, age: 0.0, start, script, misses: 0, answer: None };
        lesson.pose(at);
        Some(lesson)
    }

    /// Puts the step's position on the board.
    fn pose(&mut self, at: &mut Examiner) {
        let seats = Seats::Computer { player: Side::First, level: Level::High };
        at.referee.lay(scratch(self.step().line(self.game), seats));
        let is_shown = matches!(self.step().kind, Kind::Show { .. });
        self.go_to(at, if is_shown { Stage::Ready } else { Stage::Asking });
    }

    fn go_to(&mut self, at: &mut Examiner, stage: Stage) {
        at.referee.hold(!matches!(stage, Stage::Asking));
        (self.stage, self.age) = (stage, 0.0);
    }

    fn miss(&mut self, at_least: u8) {
        self.misses = self.misses.saturating_add(1).max(at_least);
        if self.misses > NUDGE && self.answer.is_none() {
            self.answer = self.step().answers(self.game).next();
        }
    }

    fn unit(&self) -> &'static lessons::Lesson {
        &lessons(self.game)[self.index]
    }

    fn step(&self) -> &'static lessons::Step {
        &self.unit().steps[self.step]
    }

    fn has_moved(&self, turn: &Turn) -> bool {
        turn.history().ply() > self.start
    }
}

fn open(open: On<OpenLesson>, mut commands: Commands, mut entrance: Entrance, mut at: Examiner) {
    if let Some(lesson) = Lesson::open(&mut at, open.0, open.1, 0) {
        entrance.enter(LESSON, None);
        commands.insert_resource(lesson);
    }
}

fn obey(order: On<Learn>, mut lesson: If<ResMut<Lesson>>, mut at: Examiner) {
    match (*order, &lesson.stage) {
        (Learn::Help, _) => {
            at.referee.take_back_step();
            at.cues.add("hoot", 0.0);
            lesson.miss(NUDGE);
        }
        (Learn::Again, _) => {
            lesson.pose(&mut at);
            lesson.go_to(&mut at, Stage::Showing(0));
        }
        (Learn::GoOn, Stage::Ready) => {
            lesson.go_to(&mut at, Stage::Showing(0));
            lesson.age = f32::INFINITY;
        }
        // An impatient press plays the next move.
        (Learn::GoOn, Stage::Showing(_)) => lesson.age = f32::INFINITY,
        (Learn::GoOn, Stage::Asking | Stage::Missed(..) | Stage::Lost(_)) => lesson.pose(&mut at),
        (Learn::GoOn, Stage::Shown | Stage::Found(_) | Stage::Won) => {
            if let Some(next) = Lesson::open(&mut at, lesson.game, lesson.index, lesson.step + 1) {
                **lesson = next;
            }
        }
    }
}

/// Where the board takes no move, a press on it goes on. At the end of a game it skips the show.
fn press(_: On<Pick>, mut commands: Commands, lesson: If<Res<Lesson>>, turn: Res<Turn>) {
    let waits = !matches!(lesson.stage, Stage::Asking | Stage::Lost(_) | Stage::Won);
    if waits && lesson.age >= SETTLE_SECONDS && turn.aside().is_none() {
        commands.trigger(Learn::GoOn);
    }
}

fn age(time: Res<Time>, mut lesson: ResMut<Lesson>, mut unrest: ResMut<Unrest>) {
    lesson.age += time.delta_secs();
    unrest.waiting |= lesson.age < SETTLE_SECONDS || matches!(lesson.stage, Stage::Showing(_));
}
