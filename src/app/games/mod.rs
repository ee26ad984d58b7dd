//! Each game's board: its shape, its sprites, and their animations and sounds.

mod flip;
mod four;
mod isolate;

use bevy::prelude::*;
use owls_parlour::engine::games::GameId;

use crate::keeping::Visit;
use crate::stage::{Board, Boards};

const BOARDS: &[(GameId, &dyn Board)] = &[
    (GameId::Flip, &flip::FlipBoard),
    (GameId::Four, &four::FourBoard),
    (GameId::Isolate, &isolate::IsolateBoard),
];

pub fn plugin(app: &mut App) {
    for &(game, board) in BOARDS {
        app.world_mut().resource_mut::<Boards>().add(game, board);
        if board.scores_the_visit() {
            app.world_mut().resource_mut::<Visit>().game = Some(game);
        }
    }
}
