//! The course: each game's units from `assets/lessons`, with their words. `docs/course.md` gives
//! the format. The learner always has the first side.

mod aims;

use std::sync::OnceLock;

use serde::Deserialize;

pub use self::aims::Finding;
use crate::engine::flip::bits::CORNERS;
use crate::engine::game::{Game, Outcome, Side};
use crate::engine::games::{AnyMove, AnyPosition, GameId};
use crate::engine::line::Line;
use crate::engine::owl::WhyNot;
use crate::engine::owl::words::kind;
use crate::text::{Phrase, phrase, tr};

/// The harms that a beginner can see in the owl's line, and that give no answer away.
const PLAIN_HARMS: [&str; 11] = [
    "wipe-out",
    "gives-corner",
    "wedge",
    "corner-trap",
    "allows-trap",
    "allows-forcing",
    "allows-zugzwang",
    "allows-attack",
    "wastes-threat",
    "trapped",
    "walled-in",
];

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Lesson {
    pub id: String,
    /// A name in `assets/art/icons`, or a path under `assets/art`.
    pub icon: String,
    /// The kinds of reason, harm and puzzle theme that it teaches.
    pub teaches: Vec<String>,
    pub steps: Vec<Step>,
    /// What the keys of its words start with.
    #[serde(skip)]
    key: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Step {
    pub kind: Kind,
    /// The rule by which a move does the task.
    pub aim: String,
    /// The game so far, in notation.
    pub moves: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum Kind {
    /// The owl plays `line`. The aim judges its move at index `at`, and finds it `right` or not.
    Show {
        right: bool,
        line: String,
        #[serde(default)]
        at: usize,
    },
    Find,
    /// The learner plays on against the computer's best. The aim decides the first move.
    Play(Goal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Goal {
    Win,
    /// A new corner of Flip Discs, within so many moves.
    Corner(usize),
}

impl Lesson {
    pub fn title(&self) -> String {
        tr(&format!("{}.title", self.key))
    }

    /// One line for the map.
    pub fn summary(&self) -> String {
        tr(&format!("{}.summary", self.key))
    }

    /// What the owl says as the step at `index` begins.
    pub fn task(&self, game: GameId, index: usize) -> Phrase {
        let step = &self.steps[index];
        match step.kind {
            Kind::Show { .. } => phrase(&format!("{}.show-{}", self.key, index + 1), &[]),
            Kind::Find => phrase(&format!("course.{game}.task.{}", step.aim), &[]),
            Kind::Play(_) => phrase(&format!("{}.play", self.key), &[]),
        }
    }
}

impl Step {
    pub fn line(&self, game: GameId) -> Line<AnyPosition> {
        Line::parse(game.start(), &self.moves).expect("a test plays every step's moves")
    }

    /// The moves that the owl plays, each with the position before it.
    pub fn shown(&self, game: GameId) -> Vec<(AnyPosition, AnyMove)> {
        let Kind::Show { line, .. } = &self.kind else { return Vec::new() };
        let line = Line::parse(self.line(game).position(), line).expect("a test plays every line");
        line.choices().map(|(_, before, mv)| (before, mv)).collect()
    }

    /// Whether the legal move `mv` does the task, and why.
    pub fn judge(&self, position: &AnyPosition, mv: AnyMove) -> Finding {
        aims::judge(&self.aim, position, mv).expect("a test judges every step's moves")
    }

    /// Every move that does the task.
    pub fn answers(&self, game: GameId) -> impl Iterator<Item = AnyMove> {
        let position = self.line(game).position();
        position.legal_moves().into_iter().filter(move |&mv| self.judge(&position, mv).is_right)
    }

    /// What to look for.
    pub fn nudge(&self, game: GameId) -> Phrase {
        phrase(&format!("course.{game}.nudge.{}", self.aim), &[])
    }
}

impl Goal {
    /// How many more moves the learner has, who has played `game` from ply `start`.
    pub fn moves_left(self, game: &Line<AnyPosition>, start: usize) -> Option<usize> {
        let Goal::Corner(moves) = self else { return None };
        let own = game.choices().filter(|it| it.0 >= start && it.1.mover() == Side::First);
        Some(moves.saturating_sub(own.count()))
    }

    /// Whether it was reached or missed. `None` while it is open.
    pub fn result(self, game: &Line<AnyPosition>, start: usize) -> Option<bool> {
        let (outcome, now) = (game.position().outcome(), game.position());
        match self {
            Goal::Win => outcome.map(|outcome| outcome == Outcome::Win(Side::First)),
            Goal::Corner(_) if corners(now) > corners(game.positions()[start]) => Some(true),
            _ => (outcome.is_some() || self.moves_left(game, start) == Some(0)).then_some(false),
        }
    }
}

/// How many corners the first side has.
fn corners(position: AnyPosition) -> u32 {
    let AnyPosition::Flip(position) = position else { return 0 };
    let board = position.board();
    let discs = if position.mover() == Side::First { board.mine } else { board.theirs };
    (discs & CORNERS).count_ones()
}

/// Whether the owl's "why not" adds something that a learner can follow.
pub fn is_plain(why: &WhyNot) -> bool {
    !why.line.is_empty() && why.harm.as_ref().is_some_and(|harm| PLAIN_HARMS.contains(&kind(harm)))
}

/// A game's lessons in the order that they are taught, `intro` first.
pub fn lessons(game: GameId) -> &'static [Lesson] {
    const GAMES: usize = GameId::ALL.len();
    static READ: [OnceLock<Vec<Lesson>>; GAMES] = [const { OnceLock::new() }; GAMES];
    READ[game as usize].get_or_init(|| {
        let lessons: Vec<Lesson> = ron::from_str(game.lessons_file())
            .expect("the embedded lessons are valid RON, which a test checks");
        let keyed = |it: Lesson| Lesson { key: format!("course.{game}.{}", it.id), ..it };
        lessons.into_iter().map(keyed).collect()
    })
}

/// The lesson that teaches a kind of reason, harm or puzzle theme.
pub fn teaching(game: GameId, kind: &str) -> Option<&'static Lesson> {
    lessons(game).iter().find(|lesson| lesson.teaches.iter().any(|taught| taught == kind))
}
