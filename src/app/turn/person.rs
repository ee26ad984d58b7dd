//! A seat whose moves are picked on the board.

use bevy::prelude::*;
use owls_parlour::engine::game::{Cell, Game, Picked};

use super::messages::{BoardJumped, MoveChosen, MovePointed, MoveRefused};
use super::{Aside, Referee, Turn};
use crate::frame::Step;
use crate::ui::{Pick, Unrest};

/// A second pick of the same cell within this many seconds is half of a double click.
const DOUBLE_PICK: f32 = 0.45;

pub fn plugin(app: &mut App) {
    app.init_resource::<LastPick>().add_observer(pick);
    app.add_systems(Update, forget.in_set(Step::Clock));
}

/// The cell last picked, and the seconds since. With no cell, the board has just come back from
/// showing something else, and a press that was meant for that must not play.
#[derive(Resource, Default)]
struct LastPick(Option<(Option<Cell>, f32)>);

fn pick(
    pick: On<Pick>,
    mut referee: Referee,
    mut last: ResMut<LastPick>,
    mut chosen: MessageWriter<MoveChosen>,
    mut pointed: MessageWriter<MovePointed>,
    mut refused: MessageWriter<MoveRefused>,
) {
    let (cell, position) = (pick.0, referee.position());
    if !referee.accepts_picks()
        || last.0.is_some_and(|(last, _)| last.is_none_or(|last| last == cell))
    {
        return;
    }
    last.0 = Some((Some(cell), 0.0));
    match position.pick(referee.draft, cell) {
        Ok(Picked::Half) => referee.take_step(cell),
        Ok(Picked::Whole(mv)) if referee.aside == Some(Aside::Pointing) => {
            referee.take_back_step();
            pointed.write(MovePointed(mv));
        }
        Ok(Picked::Whole(mv)) => _ = chosen.write(MoveChosen { position, mv, line: None }),
        Err(cause) => _ = refused.write(MoveRefused { cell, cause }),
    }
}

fn forget(
    (time, turn): (Res<Time>, Res<Turn>),
    mut jumps: MessageReader<BoardJumped>,
    mut last: ResMut<LastPick>,
    mut unrest: ResMut<Unrest>,
) {
    let has_jumped = jumps.read().count() > 0;
    last.0 = last.0.map(|(cell, since)| (cell, since + time.delta_secs()));
    last.0.take_if(|(_, since)| has_jumped || *since >= DOUBLE_PICK);
    match turn.aside {
        Some(Aside::Watching) => last.0 = Some((None, 0.0)),
        _ => unrest.waiting |= last.0.is_some(),
    }
}
