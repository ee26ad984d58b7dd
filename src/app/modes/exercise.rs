//! What puzzles and second tries share: the owl sets a task, and takes back a move that fails it.

use std::sync::LazyLock;

use bevy::ecs::component::Mutable;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::games::{AnyMove, AnyPosition, GameId};
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::protocol::{Request, Task};
use owls_parlour::text::{Phrase, tr};

use crate::frame::Step;
use crate::owl::{Mood, Owl, Speech};
use crate::panel::{Panel, Status};
use crate::thinker::request;
use crate::turn::{MovePlayed, Referee, Rewind, Turn, scratch};
use crate::ui::{Cues, Pick, Shortcut, Tool, Unrest};

/// How long a wrong move stays on the board, and how much longer for each letter said about it.
const WRONG_SECONDS: f32 = 1.4;
const SECONDS_A_LETTER: f32 = 0.035;

/// For a mode whose data `R` holds an exercise.
pub fn plugin<R: Resource<Mutability = Mutable> + AsMut<Exercise>>(app: &mut App) {
    app.add_systems(Update, take_back::<R>.in_set(Step::Clock));
    // A press on the board cuts the wait short.
    app.add_observer(|_: On<Pick>, mut mode: If<ResMut<R>>| {
        AsMut::<Exercise>::as_mut(&mut **mode).wait = 0.0;
    });
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Stage {
    #[default]
    Loading,
    Asking,
    /// The move at this ply waits for the owl's review.
    Judging(usize),
    /// The move at this ply is about to be taken back. Then she says this, with the task.
    Wrong(usize, Phrase),
    Passed,
}

#[derive(Default)]
pub struct Exercise {
    pub stage: Stage,
    /// What she says whenever there is nothing else.
    pub task: Phrase,
    /// What she says before the task, after a wrong answer.
    nudge: Phrase,
    wait: f32,
}

#[derive(SystemParam)]
pub struct Examiner<'w> {
    pub referee: Referee<'w>,
    pub owl: ResMut<'w, Owl>,
    pub cues: ResMut<'w, Cues>,
}

/// The ply and the move of the learner's answer, if one was played in this frame.
pub fn attempt(turn: Res<Turn>, mut moves: MessageReader<MovePlayed>) -> Option<(usize, AnyMove)> {
    let own = moves.read().filter(|played| turn.history().is_person(played.mover()));
    own.last().map(|played| (played.ply, played.mv))
}

impl Exercise {
    /// Puts `line` on the board, and asks.
    pub fn pose(
        at: &mut Examiner,
        line: Line<AnyPosition>,
        seats: Seats,
        task: impl Into<Phrase>,
    ) -> Exercise {
        at.referee.lay(scratch(line, seats));
        Exercise { stage: Stage::Asking, task: task.into(), ..default() }
    }

    pub fn go_to(&mut self, at: &mut Examiner, stage: Stage) {
        at.referee.hold(stage != Stage::Asking);
        (self.stage, self.nudge) = (stage, Phrase::default());
    }

    pub fn pass(&mut self, at: &mut Examiner, praise: impl Into<Phrase>) {
        self.go_to(at, Stage::Passed);
        self.task = praise.into();
        at.cues.add("correct", 0.4);
    }

    /// She says `why` while the wrong move is on the board, and `nudge` once it is taken back.
    pub fn reject(&mut self, at: &mut Examiner, ply: usize, why: Phrase, nudge: Phrase) {
        self.wait = WRONG_SECONDS + SECONDS_A_LETTER * why.to_string().chars().count() as f32;
        let line = if why.is_empty() { nudge.clone() } else { why };
        at.owl.remark(at.referee.position(), Speech::plain(line));
        self.go_to(at, Stage::Wrong(ply, nudge));
        at.cues.add("refuse", 0.4);
    }

    pub fn review_wanted(&self, turn: &Turn) -> Option<Request> {
        let Stage::Judging(ply) = self.stage else { return None };
        Some(request(&turn.history().played(), Task::Review { ply, later: None }))
    }

    pub fn describe(&self, panel: &mut Panel, owl: &mut Owl) {
        let mood = if self.stage == Stage::Passed { Mood::Happy } else { Mood::Calm };
        owl.standing = Speech::plain(self.nudge.clone().then(&self.task)).feeling(mood);
        panel.status = match self.stage {
            Stage::Asking => None,
            Stage::Loading | Stage::Judging(_) => Some(Status::plain(tr("status.checking"))),
            Stage::Wrong(..) => Some(Status::plain(tr("status.wrong"))),
            Stage::Passed => Some(Status::notable(tr("status.passed"))),
        };
    }
}

/// The button that takes back the first half of a turn, in a game whose turns have two.
pub fn step_back(turn: &Turn) -> Option<Tool> {
    static WITH_HALVES: LazyLock<Vec<GameId>> = LazyLock::new(|| {
        let has_halves = |start: AnyPosition| start.move_cells(start.legal_moves()[0]).len() > 1;
        GameId::ALL.iter().copied().filter(|game| has_halves(game.start())).collect()
    });
    let tool = Tool::new(Rewind::Undo, "button.undo", "undo").key(Shortcut::Undo);
    WITH_HALVES.contains(&turn.game_id()).then(|| tool.when(turn.draft().is_some()))
}

fn take_back<R: Resource<Mutability = Mutable> + AsMut<Exercise>>(
    time: Res<Time>,
    mut mode: If<ResMut<R>>,
    mut at: Examiner,
    mut unrest: ResMut<Unrest>,
) {
    let exercise = AsMut::<Exercise>::as_mut(&mut **mode);
    let Stage::Wrong(ply, nudge) = exercise.stage.clone() else { return };
    unrest.waiting = true;
    exercise.wait -= time.delta_secs();
    if exercise.wait <= 0.0 {
        at.referee.take_back(ply);
        exercise.stage = Stage::Asking;
        exercise.nudge = nudge;
    }
}
