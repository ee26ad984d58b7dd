//! Why text could not be read.

use std::fmt::Display;

use super::MAX_BYTES;
use crate::engine::line::shorten;
use crate::text::{self, Args};

/// Displays as, say, "line 2, move 4, h8 flips nothing".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ImportError(String);

impl ImportError {
    pub fn too_big() -> Self {
        Self::whole("import.too-big", &[("limit", &(MAX_BYTES >> 20))])
    }

    pub(super) fn whole(key: &str, args: Args) -> Self {
        ImportError(text::say(key, args))
    }

    pub(super) fn at_line(line: usize, cause: impl Display) -> Self {
        Self::whole("import.at-line", &[("line", &line), ("cause", &cause)])
    }

    pub(super) fn at_move(line: usize, number: usize, word: &str, cause: impl Display) -> Self {
        let args: Args = &[("number", &number), ("move", &shorten(word)), ("cause", &cause)];
        Self::at_line(line, text::say("import.at-move", args))
    }

    pub(super) fn unclosed(line: usize, bracket: &str) -> Self {
        Self::at_line(line, text::say("import.unclosed", &[("bracket", &bracket)]))
    }
}
