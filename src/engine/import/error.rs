//! Why a file, or a part of one, could not be read.

use std::fmt::Display;

use super::MAX_BYTES;
use crate::engine::game::Refusal;
use crate::engine::line::shorten;
use crate::text::{Args, Phrase, phrase};

pub type Step = Result<(), ImportError>;

/// Displays as, say, "line 2, move 4, h8 flips nothing".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text}")]
pub struct ImportError {
    text: Phrase,
    /// The rule that a move broke.
    pub(super) refusal: Option<Refusal>,
    /// Whether the part is sound, and just no game that is played here.
    pub(super) foreign: bool,
}

impl From<ImportError> for Phrase {
    fn from(error: ImportError) -> Self {
        error.text
    }
}

impl From<Phrase> for ImportError {
    fn from(text: Phrase) -> Self {
        ImportError { text, refusal: None, foreign: false }
    }
}

impl ImportError {
    pub fn too_big() -> Self {
        Self::new("import.too-big", &[("limit", &(MAX_BYTES >> 20))])
    }

    pub(super) fn new(key: &str, args: Args) -> Self {
        phrase(key, args).into()
    }

    pub(super) fn plain(key: &str) -> Self {
        Self::new(key, &[])
    }

    /// About a part that is left out, with no harm to the rest.
    pub(super) fn foreign(key: &str, args: Args) -> Self {
        ImportError { foreign: true, ..Self::new(key, args) }
    }

    pub(super) fn quoting(key: &str, found: &str) -> Self {
        Self::new(key, &[("found", &shorten(found))])
    }

    pub(super) fn at_move(number: usize, word: &str, cause: Refusal) -> Self {
        let mv = phrase("import.at-move", &[("number", &number), ("move", &shorten(word))]);
        ImportError { refusal: Some(cause), ..cause.of(mv).into() }
    }

    pub(super) fn unclosed(bracket: impl Display) -> Self {
        Self::new("import.unclosed", &[("bracket", &bracket.to_string())])
    }

    pub(super) fn on_line(self, line: usize) -> Self {
        let text = phrase("import.at-line", &[("line", &line), ("cause", &self.text)]);
        ImportError { text, ..self }
    }

    /// The place in a file that has no lines.
    pub(super) fn in_game(self, number: usize) -> Self {
        let text = phrase("import.at-game", &[("number", &number), ("cause", &self.text)]);
        ImportError { text, ..self }
    }
}
