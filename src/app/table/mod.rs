//! Whatever is on the table: a game, a game being studied, or an exercise.
//!
//! [`Table`] is plain logic, and the only thing that changes a history. It exists while a board is
//! shown. What it does leaves it as [`Effect`]s, and what it needs searched is [`Table::wanted`].

mod exercise;
mod opening;
mod play;
mod speech;
mod study;
mod turn;

use bevy::prelude::*;
use owls_parlour::engine::game::{Cell, Game};
use owls_parlour::engine::games::{AnyMove, AnyPosition, GameId};
use owls_parlour::engine::line::Line;
use owls_parlour::engine::protocol::{Advice, Reply, Request, Task};
use owls_parlour::store::{Pace, SavedGame};
use owls_parlour::text::say;

pub use self::exercise::{Exercise, Kind, Stage};
pub use self::opening::{Terms, scratch};
pub use self::speech::{Mood, Speech, level_title, qualified, result_title, seats_title};
pub use self::study::Study;
pub use self::turn::plugin;

#[derive(Resource)]
pub struct Table {
    /// What is on the board. It is saved only in [`Mode::Match`].
    pub game: SavedGame,
    pub mode: Mode,
    /// The first half of a turn that has two.
    pub draft: Option<Cell>,
    pub speech: Speech,
    /// A pass or a refusal, shown in place of whose turn it is.
    pub note: Option<String>,
    /// The latest change to the board, until the view takes it.
    pub motion: Option<Motion>,
    pub hints: bool,
    /// Whether a search failed, and waits to be asked for again.
    pub stalled: bool,
    pace: Pace,
    hint_wanted: bool,
    /// The computer's move, held until `wait` is over.
    reply: Option<Advice>,
    /// Seconds until the computer may move, or a wrong answer is taken back.
    wait: f32,
    /// The cell last picked, and the seconds since.
    last_pick: Option<(Cell, f32)>,
    effects: Vec<Effect>,
}

pub enum Mode {
    Match {
        /// The unfinished game that this one pushed aside, until the player moves.
        replaced: Option<SavedGame>,
        /// The seed that was asked for, which the next game keeps.
        seed: Option<u64>,
    },
    Study(Box<Study>),
    Exercise(Exercise),
}

/// How the board came to be as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// By undo, or by opening a game: there is nothing to animate.
    Jump,
    /// By the first half of a turn.
    Draft,
    /// By the second half.
    Finish,
    /// By a whole move.
    Move,
}

enum Effect {
    Announce(String),
    Sound(&'static str, f32),
    Save,
    LessonDone(&'static str),
    DailySolved(i64),
}

impl Table {
    pub fn game_id(&self) -> GameId {
        self.game.game()
    }

    pub fn position(&self) -> AnyPosition {
        self.game.history.position()
    }

    /// The last move that was not a pass, with the position before it.
    pub fn last_move(&self) -> Option<(AnyPosition, AnyMove)> {
        let history = &self.game.history;
        let last = history.whole_line().choices().rfind(|&(ply, ..)| ply < history.ply());
        last.map(|(_, before, mv)| (before, mv))
    }

    /// The game as it is copied.
    pub fn record(&self) -> Line<AnyPosition> {
        match self.mode {
            Mode::Study(_) => self.game.history.whole_line().clone(),
            _ => self.game.history.played(),
        }
    }

    /// Whether a game is being played, so that the arrows belong to the board.
    pub fn is_live(&self) -> bool {
        matches!(self.mode, Mode::Match { .. }) && self.position().outcome().is_none()
    }

    /// Whether something will happen with no input, so that frames must keep coming.
    pub fn is_waiting(&self) -> bool {
        self.wait > 0.0 || self.reply.is_some() || self.last_pick.is_some()
    }

    /// The search to run now. The computer's move goes before a hint, and values before a review.
    pub fn wanted(&self) -> Option<Request> {
        let history = &self.game.history;
        let (line, task) = match &self.mode {
            _ if self.stalled || self.reply.is_some() => return None,
            Mode::Study(study) => study.wanted(history)?,
            Mode::Exercise(exercise) if exercise.stage != Stage::Asking => {
                (history.played(), exercise.wanted()?)
            }
            _ => match history.computer_to_move() {
                Some(level) => (history.played(), Task::Move { level, seed: history.seed }),
                None if self.hint_wanted => (history.played(), Task::Hint),
                None => return None,
            },
        };
        Some(Request { game: self.game_id(), moves: line.to_string(), task })
    }

    /// Takes the reply to [`Table::wanted`].
    fn receive(&mut self, task: &Task, reply: Result<Reply, String>) {
        match reply {
            Ok(Reply::Advice(hint)) if *task == Task::Hint => self.give_hint(hint),
            Ok(Reply::Advice(reply)) => self.reply = Some(reply),
            Ok(Reply::Puzzle { moves, answers }) => self.set_puzzle(&moves, answers),
            Ok(Reply::Review(review)) if matches!(self.mode, Mode::Exercise(_)) => {
                self.judge_by(&review);
            }
            Ok(Reply::Review(review)) => self.add_review(review),
            Ok(Reply::Values(values)) => self.add_values(values),
            Err(cause) => self.stall(&cause),
        }
    }

    fn stall(&mut self, cause: &str) {
        self.stalled = true;
        self.say(Speech::plain(say("table.stalled", &[("cause", &cause)])).feeling(Mood::Sad));
    }

    /// Goes back one step without leaving the table, if there is such a step.
    pub fn back(&mut self) -> bool {
        self.take_back_draft() || self.back_to_game()
    }

    /// Forgets whatever belonged to the board as it was.
    fn board_changed(&mut self, motion: Motion) {
        self.motion = Some(motion);
        self.draft = None;
        self.note = None;
        self.reply = None;
        self.hint_wanted = false;
        self.stalled = false;
        self.speech.marks.clear();
    }

    fn save(&mut self) {
        // A game that nobody has played in must not push aside one that somebody has.
        let history = &self.game.history;
        let mut choices = history.whole_line().choices();
        let played = !self.game.counts || choices.any(|choice| history.is_person(choice.1.mover()));
        if played && matches!(self.mode, Mode::Match { .. }) {
            self.effects.push(Effect::Save);
        }
    }
}
