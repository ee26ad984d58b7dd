//! Each side with its count, or with its wins in this visit and the best ever between them.

use bevy::prelude::*;
use owls_parlour::engine::game::{Game, Side, Verdict};
use owls_parlour::engine::history::Seats;
use owls_parlour::text::{say, tr};

use crate::keeping::Visit;
use crate::stage::Sight;
use crate::ui::{Kit, View, column, row};

pub fn view(kit: &Kit, sight: &Sight, visit: &Visit, best_visit: u32, finale: Option<f32>) -> View {
    let (board, scene, history) = (sight.board(), sight.scene(), sight.turn.history());
    let scored = board.scores_the_visit() && history.seats != Seats::TwoPlayers;
    let [first, second] = Side::BOTH.map(|side| {
        let person = history.is_person(side);
        let name = match history.seats {
            Seats::TwoPlayers => sight.turn.game_id().side_name(side),
            Seats::Computer { .. } => tr(if person { "seats.you" } else { "seats.computer" }),
        };
        let wins = visit.count(if person { Verdict::Win } else { Verdict::Loss });
        let wins = scored.then(|| say("standing.wins", &[("wins", &wins)]));
        let counting = finale.and_then(|seconds| board.count_up(&scene, side, seconds));
        let active = scene.position.outcome().is_none() && scene.position.mover() == side;
        let height = if scored { kit.layout.pick(18.0, 36.0) } else { kit.layout.pick(28.0, 50.0) };
        let token = kit.picture(board.token(side), height * board.token_width(), height);
        plate(kit, Some(token), name, counting.or(wins).or(board.standing(&scene, side)), active)
            .grow()
    });
    let best = Some(best_visit.to_string());
    let best = scored.then(|| plate(kit, None, tr("standing.best"), best, false));
    let plates = row(kit.layout.gap() * 0.6).align(AlignItems::Stretch);
    plates.child(first).children(best).child(second)
}

/// The side to move has a bright plate with a heavy rim.
fn plate(
    kit: &Kit,
    token: Option<View>,
    name: String,
    figure: Option<String>,
    active: bool,
) -> View {
    let layout = kit.layout;
    let mut surface = if active { kit.theme.paper } else { kit.theme.button };
    surface.rim = if active { kit.theme.accent } else { surface.rim };
    let name = kit.lettering(name, layout.pick(12.0, 15.0 * layout.text.min(1.3)), false);
    let figure = figure.map(|it| kit.lettering(it, layout.pick(16.0, 26.0), true).ink(surface.ink));
    let words = column(0.0).align(AlignItems::Center).child(name.ink(surface.ink)).children(figure);
    let plate = row(layout.pick(3.0, 10.0)).middle().surface(surface, layout.pick(11.0, 14.0), 2.0);
    plate.pad(layout.pick(3.0, 10.0), layout.pick(2.0, 4.0)).children(token).child(words)
}
