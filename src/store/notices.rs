//! What the player is told about the saves.

use std::mem::{discriminant, replace};

use super::backend::BackendError;
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Notice {
    /// The save was damaged, and the last good one took its place.
    Restored,
    /// The save was damaged, and there was no good one.
    StartedAfresh,
    /// Some other file was damaged.
    Damaged,
    ImpossibleGame,
    Newer,
    NewerPastGame,
    DroppedOldGames,
    CannotSave(BackendError),
}

impl Notice {
    fn text(&self) -> String {
        match self {
            Notice::Restored => text::tr("store.restored"),
            Notice::StartedAfresh => text::tr("store.started-afresh"),
            Notice::Damaged => text::tr("store.damaged"),
            Notice::ImpossibleGame => text::tr("store.impossible-game"),
            Notice::Newer => text::tr("store.newer"),
            Notice::NewerPastGame => text::tr("store.newer-past-game"),
            Notice::DroppedOldGames => text::tr("store.dropped-old-games"),
            Notice::CannotSave(BackendError::Full) => text::tr("store.full"),
            Notice::CannotSave(cause) => {
                text::say("store.cannot-save", &[("cause", &cause.to_string())])
            }
        }
    }
}

/// Each kind of notice is given once in a visit.
#[derive(Default)]
pub(super) struct Notices {
    given: Vec<Notice>,
    taken: usize,
}

impl Notices {
    pub fn give(&mut self, notice: Notice) {
        let kind = discriminant(&notice);
        if !self.given.iter().any(|given| discriminant(given) == kind) {
            self.given.push(notice);
        }
    }

    pub fn take(&mut self) -> Vec<String> {
        let taken = replace(&mut self.taken, self.given.len());
        self.given[taken..].iter().map(Notice::text).collect()
    }
}
