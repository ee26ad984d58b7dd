//! Each side with its face, and with its count or its wins.

use bevy::prelude::*;
use owls_parlour::engine::game::{Game, Side, Verdict};
use owls_parlour::engine::history::Seats;
use owls_parlour::text::say;

use crate::host::Saves;
use crate::keeping::Visit;
use crate::stage::Sight;
use crate::turn::Face;
use crate::ui::{Kit, View, badged, column, fitting_size, row};

pub fn view(kit: &Kit, sight: &Sight, visit: &Visit, saves: &Saves, finale: Option<f32>) -> View {
    let (board, scene, history) = (sight.board(), sight.scene(), sight.turn.history());
    let (layout, game) = (kit.layout, sight.turn.game());
    let scored = board.scores_the_visit() && history.seats != Seats::TwoPlayers;
    let plates = Side::BOTH.map(|side| {
        let wins = visit.count(if history.is_person(side) { Verdict::Win } else { Verdict::Loss });
        let wins = scored.then(|| say("standing.wins", &[("wins", &wins)]));
        let counting = finale.and_then(|seconds| board.count_up(&scene, side, seconds));
        let token =
            |height: f32| kit.picture(board.token(side), height * board.token_width(), height);
        let size = layout.pick(34.0, 56.0);
        let face = match Face::on(side, game, saves) {
            Some(face) => {
                badged(kit.portrait(face.portrait, size), Some(token(layout.pick(20.0, 32.0))))
            }
            None => token(size * 0.86),
        };
        let active = scene.position.outcome().is_none() && scene.position.mover() == side;
        let figure = counting.or(wins).or(board.standing(&scene, side));
        plate(kit, face, Face::name_on(side, game, saves), figure, active).grow()
    });
    row(layout.gap() * 0.6).align(AlignItems::Stretch).children(plates)
}

/// The side to move has a bright plate with a heavy rim.
fn plate(kit: &Kit, face: View, name: String, figure: Option<String>, active: bool) -> View {
    let layout = kit.layout;
    let mut surface = if active { kit.theme.paper } else { kit.theme.button };
    surface.rim = if active { kit.theme.accent } else { surface.rim };
    let line = |text: String, size: f32, title| {
        let size = fitting_size(&text, Vec2::new(layout.pick(66.0, 120.0), size * 1.25), size);
        kit.lettering(text, size, title).ink(surface.ink).centred()
    };
    let name = line(name, layout.pick(12.0, 16.0 * layout.text.min(1.2)), false);
    let figure = figure.map(|it| line(it, layout.pick(16.0, 26.0), true));
    let plate = row(layout.pick(5.0, 10.0)).surface(surface, layout.pick(11.0, 14.0), 2.0);
    let words = column(0.0).grow().child(name).children(figure);
    plate.pad(layout.pick(3.0, 10.0), layout.pick(2.0, 4.0)).child(face).child(words)
}
