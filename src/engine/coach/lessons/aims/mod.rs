//! What a task of the course asks of a move, and what there is to say of any move that is tried.
//!
//! An aim is a rule that a learner can follow by looking, so judging a move takes no real search.

mod counting;
mod flip;
mod four;
mod isolate;

use crate::engine::game::{Cell, Game};
use crate::engine::games::{AnyMove, AnyPosition, GameId};
use crate::engine::reason::{Mark, Role};
use crate::text::{Arg, Phrase, Value, phrase};

/// Why one move does a task, or why it does not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Finding {
    pub is_right: bool,
    /// Its sentence is `course.<game>.right.<name>`, or `wrong`.
    pub name: &'static str,
    gaps: Vec<(&'static str, Value)>,
    /// Drawn on the position after the move.
    pub marks: Vec<Mark>,
    /// The moves that follow and show it, without passes.
    pub line: Vec<AnyMove>,
}

impl Finding {
    pub fn text(&self, game: GameId) -> Phrase {
        let verdict = if self.is_right { "right" } else { "wrong" };
        let gaps = Vec::from_iter(self.gaps.iter().map(|(gap, value)| (*gap, value as &dyn Arg)));
        phrase(&format!("course.{game}.{verdict}.{}", self.name), &gaps)
    }

    fn new(is_right: bool, name: &'static str) -> Finding {
        Finding { is_right, name, ..Finding::default() }
    }

    fn right(name: &'static str) -> Finding {
        Finding::new(true, name)
    }

    fn wrong(name: &'static str) -> Finding {
        Finding::new(false, name)
    }

    fn with(mut self, gap: &'static str, value: impl Arg) -> Finding {
        self.gaps.push((gap, value.value()));
        self
    }

    fn marking(mut self, role: Role, cells: impl IntoIterator<Item = Cell>) -> Finding {
        self.marks.extend(cells.into_iter().map(|cell| Mark { cell, role }));
        self
    }

    fn then(self, line: impl IntoIterator<Item = impl Into<AnyMove>>) -> Finding {
        Finding { line: line.into_iter().map(Into::into).collect(), ..self }
    }
}

/// What `aim` makes of the first side's legal move `mv`. `None` if the game has no such aim.
pub fn judge(aim: &str, position: &AnyPosition, mv: AnyMove) -> Option<Finding> {
    let finding = match (position, mv) {
        (AnyPosition::Flip(position), AnyMove::Flip(mv)) => flip::judge(aim, position, mv),
        (AnyPosition::Four(position), AnyMove::Four(mv)) => four::judge(aim, position, mv),
        (AnyPosition::Isolate(position), AnyMove::Isolate(mv)) => isolate::judge(aim, position, mv),
        _ => None,
    };
    let cells = position.move_cells(mv).into_iter().zip(["move", "sunk"]);
    Some(cells.fold(finding?, |finding, (cell, gap)| finding.with(gap, position.cell_name(cell))))
}
