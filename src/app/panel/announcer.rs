//! Tells a screen reader of each move, of the status and of the owl's lines, in that order.

use bevy::prelude::*;
use owls_parlour::engine::game::{Game, Side};
use owls_parlour::engine::games::AnyMove;
use owls_parlour::text::{say, tr};

use super::status::Note;
use super::{Panel, Weight};
use crate::frame::Step;
use crate::host::Outgoing;
use crate::owl::Owl;
use crate::stage::Sight;
use crate::turn::{BoardJumped, MovePlayed, MoveRefused, StepTaken};
use crate::ui::Screen;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, announce.in_set(Step::Present).run_if(in_state(Screen::Board)));
}

/// What was last announced, so that it is not announced again in every frame.
#[derive(Default)]
struct Told {
    line: (u32, String),
    notable: Option<String>,
}

fn announce(
    (sight, panel, note, owl): (Sight, Res<Panel>, Res<Note>, Res<Owl>),
    (mut moves, mut refusals): (MessageReader<MovePlayed>, MessageReader<MoveRefused>),
    (mut jumps, mut steps): (MessageReader<BoardJumped>, MessageReader<StepTaken>),
    mut told: Local<Told>,
    mut outgoing: MessageWriter<Outgoing>,
) {
    let game = sight.turn.game_id();
    let plays =
        |side: Side, mv: AnyMove| say("table.plays", &[("side", &game.side(side)), ("move", &mv)]);
    let mut lines = Vec::new();
    let mut tells_status = steps.read().count() > 0;
    for jump in jumps.read() {
        tells_status |= *jump != BoardJumped::Sought;
        lines.extend(match jump {
            BoardJumped::Laid => {
                *told = Told::default();
                Some(say("label.described", &[("name", &panel.title), ("detail", &panel.subtitle)]))
            }
            BoardJumped::Undone => Some(tr("table.undone")),
            BoardJumped::Redone => Some(tr("table.redone")),
            BoardJumped::StepUndone => None,
            BoardJumped::Sought => sight.scene().last.map(|(before, mv)| plays(before.mover(), mv)),
        });
    }
    for played in moves.read() {
        lines.push(plays(played.mover(), played.mv));
        lines.extend(note.0.clone());
    }
    lines.extend(refusals.read().filter_map(|_| note.0.clone()));

    let status = panel.status.as_ref();
    let notable = status.filter(|it| it.weight != Weight::Plain).map(|it| it.text.clone());
    tells_status |= notable.is_some() && notable != told.notable;
    lines.extend(status.filter(|_| tells_status).map(|status| status.text.clone()));
    let line = (owl.remarks, owl.speech().text.to_string());
    lines.extend((line != told.line && !line.1.is_empty()).then(|| line.1.clone()));
    *told = Told { line, notable };
    outgoing.write_batch(lines.into_iter().map(Outgoing::Announce));
}
