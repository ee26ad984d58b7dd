//! A lesson: a few boards, each with a task and its answers.

use bevy::prelude::*;
use owls_parlour::engine::coach::lessons::{self, lessons};
use owls_parlour::engine::game::Game;
use owls_parlour::engine::games::{AnyMove, GameId};
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::text::say;

use super::doors::{Entrance, NewGame, OpenLesson, add_mode};
use super::exercise::{self, Examiner, Exercise, Stage, attempt, step_back};
use crate::host::Saves;
use crate::owl::Owl;
use crate::panel::Panel;
use crate::turn::Turn;
use crate::ui::{Mode, Tool};

const LESSON: Mode = Mode::named("lesson");

pub fn plugin(app: &mut App) {
    app.add_plugins(exercise::plugin::<Lesson>).add_observer(open).add_observer(next_step);
    add_mode::<Lesson, _, _>(app, LESSON, attempt.pipe(judge), describe);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct NextStep;

#[derive(Resource)]
pub struct Lesson {
    game: GameId,
    index: usize,
    step: usize,
    exercise: Exercise,
}

impl AsMut<Exercise> for Lesson {
    fn as_mut(&mut self) -> &mut Exercise {
        &mut self.exercise
    }
}

impl Lesson {
    fn pose(at: &mut Examiner, game: GameId, index: usize, step: usize) -> Option<Lesson> {
        let lessons::Step { moves, task, .. } = lessons(game).get(index)?.steps.get(step)?;
        let line = Line::parse(game.start(), moves).ok()?;
        // The computer is never asked: the board is held as soon as the learner has moved.
        let seats = Seats::Computer { player: line.position().mover(), level: Level::Low };
        let exercise = Exercise::pose(at, line, seats, task.clone());
        Some(Lesson { game, index, step, exercise })
    }

    fn text(&self) -> &'static lessons::Lesson {
        &lessons(self.game)[self.index]
    }

    fn has_next_step(&self) -> bool {
        self.step + 1 < self.text().steps.len()
    }
}

fn open(open: On<OpenLesson>, mut commands: Commands, mut entrance: Entrance, mut at: Examiner) {
    if let Some(lesson) = Lesson::pose(&mut at, open.0, open.1, 0) {
        entrance.enter(LESSON, None);
        commands.insert_resource(lesson);
    }
}

fn next_step(_: On<NextStep>, mut lesson: If<ResMut<Lesson>>, mut at: Examiner) {
    if let Some(next) = Lesson::pose(&mut at, lesson.game, lesson.index, lesson.step + 1) {
        **lesson = next;
    }
}

fn judge(
    In(attempt): In<Option<(usize, AnyMove)>>,
    mut lesson: ResMut<Lesson>,
    mut at: Examiner,
    mut saves: ResMut<Saves>,
) {
    let Some((ply, mv)) = attempt else { return };
    let step = &lesson.text().steps[lesson.step];
    if !step.accepts(&mv.to_string()) {
        return lesson.exercise.reject(&mut at, ply, "", step.nudge.clone());
    }
    if !lesson.has_next_step() {
        saves.finish_lesson(lesson.game, &lesson.text().id);
    }
    lesson.exercise.pass(&mut at, step.praise.clone());
}

fn describe(lesson: Res<Lesson>, turn: Res<Turn>, mut panel: ResMut<Panel>, mut owl: ResMut<Owl>) {
    let Lesson { game, index, step, ref exercise } = *lesson;
    exercise.describe(&mut panel, &mut owl);
    panel.title.clone_from(&lesson.text().title);
    let steps = lesson.text().steps.len();
    panel.subtitle = say("lesson.step", &[("step", &(step + 1)), ("steps", &steps)]);

    let passed = exercise.stage == Stage::Passed;
    let is_done = passed && !lesson.has_next_step();
    let next = match is_done {
        true => Tool::new(OpenLesson(game, index + 1), "button.next-lesson", "lesson")
            .when(index + 1 < lessons(game).len()),
        false => Tool::new(NextStep, "button.next", "next").when(passed),
    };
    // After the first lesson comes a game, and after the others the next lesson.
    let goes_on = next.enabled && !(is_done && index == 0);
    let play =
        Tool::new(NewGame(game), if is_done { "button.play" } else { "button.skip" }, "play");
    let tools =
        [Some(play.leading(is_done && !goes_on)), step_back(&turn), Some(next.leading(goes_on))];
    panel.tools = vec![tools.into_iter().flatten().collect()];
}
