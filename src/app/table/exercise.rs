//! Lessons, puzzles and second tries: the owl sets a task, and takes back a move that fails it.

use owls_parlour::engine::coach::date::Date;
use owls_parlour::engine::coach::lessons::{Lesson, lessons};
use owls_parlour::engine::coach::review::MoveReview;
use owls_parlour::engine::game::{Game, Side, Verdict};
use owls_parlour::engine::games::{AnyMove, GameId};
use owls_parlour::engine::history::{History, Seats};
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::protocol::Task;
use owls_parlour::store::SavedGame;
use owls_parlour::text::{pick, say, tr};

use super::{Effect, Mode, Mood, Motion, Speech, Study, Table, scratch};
use crate::saves::Saves;

/// How long a wrong move stays on the board.
const WRONG_SECONDS: f32 = 1.4;

pub struct Exercise {
    pub kind: Kind,
    pub stage: Stage,
}

pub enum Kind {
    Lesson {
        index: usize,
        step: usize,
    },
    Puzzle {
        day: i64,
        extra: u32,
        /// The winning first moves, until one is found. The owl's review judges the later ones.
        answers: Vec<String>,
    },
    Retry {
        study: Box<Study>,
        ply: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Loading,
    Asking,
    /// The move at this ply waits for the owl's review.
    Judging(usize),
    /// The move at this ply is about to be taken back.
    Wrong(usize),
    Passed,
}

impl Exercise {
    pub(super) fn wanted(&self) -> Option<Task> {
        match (self.stage, &self.kind) {
            (Stage::Loading, &Kind::Puzzle { day, extra, .. }) => {
                Some(Task::Puzzle { date: Date::from_days(day), extra })
            }
            (Stage::Judging(ply), _) => Some(Task::Review { ply }),
            _ => None,
        }
    }

    pub(super) fn retried(&self) -> Option<(&SavedGame, Side)> {
        let Kind::Retry { study, ply } = &self.kind else { return None };
        Some((&study.game, study.line.positions()[*ply].mover()))
    }

    pub(super) fn title(&self, game: GameId) -> String {
        match self.kind {
            Kind::Lesson { index, .. } => lessons(game)[index].title.clone(),
            Kind::Puzzle { extra: 0, .. } => tr("puzzle.daily"),
            Kind::Puzzle { extra, .. } => say("puzzle.extra", &[("number", &extra)]),
            Kind::Retry { .. } => tr("retry.title"),
        }
    }

    pub(super) fn subtitle(&self, game: GameId) -> String {
        match self.kind {
            Kind::Lesson { index, step } => {
                let steps = lessons(game)[index].steps.len();
                say("lesson.step", &[("step", &(step + 1)), ("steps", &steps)])
            }
            Kind::Puzzle { day, extra: 0, .. } => Date::from_days(day).to_string(),
            _ => game.title(),
        }
    }
}

impl Table {
    fn exercise(game: GameId, kind: Kind, saves: &Saves) -> Table {
        let mode = Mode::Exercise(Exercise { kind, stage: Stage::Loading });
        Table::new(scratch(Line::new(game.start())), mode, saves)
    }

    pub fn begin_lesson(game: GameId, index: usize, saves: &Saves) -> Option<Table> {
        lessons(game).get(index)?;
        let mut table = Table::exercise(game, Kind::Lesson { index, step: 0 }, saves);
        table.set_step();
        Some(table)
    }

    pub fn begin_puzzle(game: GameId, day: i64, extra: u32, saves: &Saves) -> Table {
        let mut table = Table::exercise(game, Kind::Puzzle { day, extra, answers: vec![] }, saves);
        table.say(Speech::plain(tr("puzzle.loading")));
        table
    }

    /// The lesson on the table, and the index of its step.
    pub fn lesson(&self) -> Option<(&'static Lesson, usize)> {
        match self.mode {
            Mode::Exercise(Exercise { kind: Kind::Lesson { index, step }, .. }) => {
                Some((&lessons(self.game_id())[index], step))
            }
            _ => None,
        }
    }

    fn set_stage(&mut self, stage: Stage) {
        if let Mode::Exercise(exercise) = &mut self.mode {
            exercise.stage = stage;
        }
    }

    /// Puts `moves` on the board, and asks.
    fn pose(&mut self, moves: &str, seats: impl FnOnce(Side) -> Seats) {
        match Line::parse(self.game_id().start(), moves) {
            Ok(line) => {
                let seats = seats(line.position().mover());
                self.game.history = History::new(line, seats, 0);
                self.board_changed(Motion::Jump);
                self.last_pick = None;
                self.set_stage(Stage::Asking);
                self.set_task();
            }
            Err(cause) => self.stall(&cause),
        }
    }

    pub(super) fn set_task(&mut self) {
        let Mode::Exercise(Exercise { kind, .. }) = &self.mode else { return };
        let side = |side| self.game_id().side_name(side);
        let task = match (kind, self.lesson(), self.game.history.seats) {
            (_, Some((lesson, step)), _) => lesson.steps[step].task.clone(),
            (Kind::Retry { study, ply }, ..) => {
                let mover = side(study.line.positions()[*ply].mover());
                say("retry.task", &[("side", &mover), ("move", &study.line.moves()[*ply].spoken())])
            }
            (.., Seats::Computer { player, .. }) => say("puzzle.task", &[("side", &side(player))]),
            _ => return,
        };
        self.say(Speech::plain(task));
    }

    fn set_step(&mut self) {
        if let Some((lesson, step)) = self.lesson() {
            self.pose(&lesson.steps[step].moves, |_| Seats::TwoPlayers);
        }
    }

    pub fn has_next_step(&self) -> bool {
        self.lesson().is_some_and(|(lesson, step)| step + 1 < lesson.steps.len())
    }

    pub(super) fn next_step(&mut self) {
        if self.has_next_step()
            && let Mode::Exercise(Exercise { kind: Kind::Lesson { step, .. }, .. }) = &mut self.mode
        {
            *step += 1;
            self.set_step();
            self.tell(tr("lesson.new-board"));
        }
    }

    pub(super) fn set_puzzle(&mut self, moves: &str, winning: Vec<String>) {
        if let Mode::Exercise(Exercise { kind: Kind::Puzzle { answers, .. }, .. }) = &mut self.mode
        {
            *answers = winning;
            self.pose(moves, |player| Seats::Computer { player, level: Level::High });
        }
    }

    fn take_mode(&mut self) -> Mode {
        std::mem::replace(&mut self.mode, Mode::Match { replaced: None, seed: None })
    }

    pub fn can_try_again(&self) -> bool {
        self.review_in_view().is_some_and(|review| !review.grade.holds())
    }

    pub(super) fn try_again(&mut self) {
        if let Some(ply) = self.move_in_view().filter(|_| self.can_try_again())
            && let Mode::Study(study) = self.take_mode()
        {
            let moves = study.line.prefix(ply).to_string();
            let kind = Kind::Retry { study, ply };
            self.mode = Mode::Exercise(Exercise { kind, stage: Stage::Loading });
            self.pose(&moves, |_| Seats::TwoPlayers);
        }
    }

    /// Returns to the study, and gives the ply that was being tried again.
    pub(super) fn end_retry(&mut self) -> Option<usize> {
        let (mode, ply) = match self.take_mode() {
            Mode::Exercise(Exercise { kind: Kind::Retry { study, ply }, .. }) => {
                (Mode::Study(study), Some(ply))
            }
            other => (other, None),
        };
        self.mode = mode;
        if ply.is_some() && !self.hints {
            self.forget_evaluation();
        }
        ply
    }

    /// Judges `mv`, just played at `ply`, or leaves that to a review.
    pub(super) fn judge(&mut self, ply: usize, mv: AnyMove) {
        let mv = mv.to_string();
        if let Some((lesson, step)) = self.lesson() {
            let step = &lesson.steps[step];
            if !step.accepts(&mv) {
                return self.reject(ply, step.nudge.clone());
            }
            if !self.has_next_step() {
                self.effects.push(Effect::LessonDone(&lesson.id));
            }
            return self.pass(step.praise.clone());
        }
        match &mut self.mode {
            Mode::Exercise(Exercise { kind: Kind::Puzzle { answers, .. }, .. })
                if !answers.is_empty() =>
            {
                let wins = answers.contains(&mv);
                answers.retain(|_| !wins);
                self.judge_puzzle_move(ply, wins);
            }
            _ => self.set_stage(Stage::Judging(ply)),
        }
    }

    pub(super) fn judge_by(&mut self, review: &MoveReview) {
        let Mode::Exercise(Exercise { kind, .. }) = &self.mode else { return };
        if let Kind::Puzzle { .. } = kind {
            let wins = review.proof.is_none_or(|proof| proof.verdict == Verdict::Win);
            self.judge_puzzle_move(review.ply, wins);
        } else if review.grade.holds() {
            self.pass(tr("retry.holds"));
        } else {
            self.reject(review.ply, tr("retry.fails"));
        }
    }

    fn judge_puzzle_move(&mut self, ply: usize, wins: bool) {
        let variant = self.position().key();
        if !wins {
            return self.reject(ply, pick("puzzle.fails", variant, &[]));
        }
        self.set_stage(Stage::Asking);
        if !self.game.is_finished() {
            self.say(Speech::plain(pick("puzzle.holds", variant, &[])));
        }
        self.after_move();
    }

    /// Ends a puzzle that has been played out. False if this is no such win.
    pub(super) fn finish_puzzle(&mut self) -> bool {
        let Mode::Exercise(Exercise { kind: Kind::Puzzle { day, extra, .. }, .. }) = self.mode
        else {
            return false;
        };
        let won = self.game.history.verdict() == Some(Verdict::Win);
        if won {
            self.set_stage(Stage::Passed);
            self.say(Speech::plain(tr("puzzle.solved")).feeling(Mood::Happy));
            self.effects.extend((extra == 0).then_some(Effect::DailySolved(day)));
        }
        won
    }

    fn pass(&mut self, praise: String) {
        self.set_stage(Stage::Passed);
        self.say(Speech::plain(praise).feeling(Mood::Happy));
        self.effects.push(Effect::Sound("correct", 0.4));
    }

    fn reject(&mut self, ply: usize, nudge: String) {
        self.set_stage(Stage::Wrong(ply));
        self.wait = WRONG_SECONDS;
        self.say(Speech::plain(nudge));
        self.effects.push(Effect::Sound("refuse", 0.4));
    }

    pub(super) fn take_back_wrong_answer(&mut self) {
        if let Mode::Exercise(Exercise { stage: Stage::Wrong(ply), .. }) = self.mode {
            self.game.history = self.game.history.clone().rewound(ply);
            self.board_changed(Motion::Jump);
            self.set_stage(Stage::Asking);
            self.effects.push(Effect::Sound("undo", 0.0));
        }
    }
}
