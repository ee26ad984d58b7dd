//! What each move is worth, written on the board.

use bevy::prelude::*;
use owls_parlour::engine::brain::Value;
use owls_parlour::engine::coach::caption::caption;
use owls_parlour::engine::game::{Cell, Game};
use owls_parlour::engine::games::{AnyMove, AnyPosition};
use owls_parlour::engine::protocol::{Reply, Request, Task};

use super::Study;
use crate::panel::Label;
use crate::thinker::{Answer, reply_to, request};
use crate::turn::Turn;

/// The position that was last valued, and its moves from best to worst.
#[derive(Default)]
pub struct Values(Option<(AnyPosition, Vec<(AnyMove, Value)>)>);

impl Values {
    fn of(&self, position: AnyPosition) -> Option<&[(AnyMove, Value)]> {
        self.0.as_ref().filter(|(valued, _)| *valued == position).map(|(_, values)| &values[..])
    }

    pub fn wanted(&self, turn: &Turn) -> Option<Request> {
        let is_missing = !turn.is_over() && self.of(turn.position()).is_none();
        is_missing.then(|| request(&turn.history().played(), Task::Values))
    }

    /// Each cell that can be picked now, with the value of the best move through it.
    pub fn labels(&self, turn: &Turn) -> Vec<Label> {
        let position = turn.position();
        let mut cells: Vec<(Cell, Value)> = Vec::new();
        for &(mv, value) in self.of(position).unwrap_or_default() {
            let picks = position.move_cells(mv);
            if let Some(&[cell, ..]) = picks.strip_prefix(turn.draft().as_slice())
                && cells.iter().all(|&(seen, _)| seen != cell)
            {
                cells.push((cell, value));
            }
        }
        let best = cells.first().map(|&(_, value)| value);
        let label = |(cell, value)| Label {
            cell,
            text: caption(turn.game_id(), &value),
            stands_out: Some(value) == best,
        };
        cells.into_iter().map(label).collect()
    }
}

pub fn receive(turn: Res<Turn>, mut answers: MessageReader<Answer>, mut study: ResMut<Study>) {
    let Some(values) = &study.values else { return };
    if let Some(Reply::Values(all)) = reply_to(values.wanted(&turn).as_ref(), &mut answers) {
        let position = turn.position();
        let read = |(mv, value): (String, Value)| Some((position.parse_move(&mv).ok()?, value));
        study.values = Some(Values(Some((position, all.into_iter().filter_map(read).collect()))));
    }
}
