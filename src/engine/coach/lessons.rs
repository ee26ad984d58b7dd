//! Lessons that are played on the board, from `assets/lessons`.

use std::sync::OnceLock;

use serde::Deserialize;

use crate::engine::games::GameId;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Lesson {
    pub id: String,
    pub title: String,
    /// A name in `assets/art/icons`, or a path under `assets/art`.
    pub icon: String,
    /// The kinds of reason, harm and puzzle theme that it teaches.
    #[serde(default)]
    pub teaches: Vec<String>,
    pub steps: Vec<Step>,
}

impl Lesson {
    pub fn title(&self) -> String {
        self.title.clone()
    }

    /// One line for the map.
    pub fn summary(&self) -> String {
        self.steps.last().map(|step| step.praise.clone()).unwrap_or_default()
    }
}

/// The lesson that teaches a kind of reason, harm or puzzle theme.
pub fn teaching(game: GameId, kind: &str) -> Option<&'static Lesson> {
    lessons(game)
        .iter()
        .find(|lesson| lesson.id == kind || lesson.teaches.iter().any(|it| it == kind))
}

/// One position, in which the learner is the side to move.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Step {
    /// The game so far, in notation.
    pub moves: String,
    pub task: String,
    /// Every move that does the task. If there are none, any legal move does.
    pub answers: Vec<String>,
    pub praise: String,
    /// What the owl says after a wrong move.
    pub nudge: String,
    pub check: Check,
}

/// What the tests prove of each answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Check {
    Legal,
    /// It is as good as the owl's move.
    Sound,
}

impl Step {
    /// Whether the legal move `mv`, in canonical notation, does the task.
    pub fn accepts(&self, mv: &str) -> bool {
        self.answers.is_empty() || self.answers.iter().any(|answer| answer == mv)
    }
}

/// A game's lessons in the order that they are taught, `intro` first.
pub fn lessons(game: GameId) -> &'static [Lesson] {
    const GAMES: usize = GameId::ALL.len();
    static READ: [OnceLock<Vec<Lesson>>; GAMES] = [const { OnceLock::new() }; GAMES];
    READ[game as usize].get_or_init(|| {
        let file = game.lessons_file();
        ron::from_str(file).expect("the embedded lessons are valid RON, which a test checks")
    })
}
