//! The strip that says whose turn it is, with any pass or refusal above that.

use bevy::prelude::*;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::history::Seats;
use owls_parlour::text::{say, tr};

use super::{Panel, Status, Weight};
use crate::frame::Step;
use crate::host::Saves;
use crate::owl::{Mood, Owl, Speech};
use crate::stage::{Board, Finale, Sight};
use crate::thinker::{ThinkAgain, Thinker};
use crate::turn::{
    BoardJumped, Face, MovePlayed, MovePointed, MoveRefused, StepTaken, Turn, words,
};
use crate::ui::{Kit, Screen, Size, Tone, Tool, View, column, fitting_size};

pub fn plugin(app: &mut App) {
    app.init_resource::<Note>().add_systems(Update, note.in_set(Step::Describe));
    let complete = complete.after(Step::Amend).before(Step::Think);
    app.add_systems(Update, complete.run_if(in_state(Screen::Board)));
}

/// A pass or a refusal, until the board next changes.
#[derive(Resource, Default)]
pub struct Note(pub Option<String>);

fn note(
    turn: Res<Turn>,
    (mut moves, mut refusals): (MessageReader<MovePlayed>, MessageReader<MoveRefused>),
    (mut jumps, mut steps): (MessageReader<BoardJumped>, MessageReader<StepTaken>),
    mut pointed: MessageReader<MovePointed>,
    mut note: ResMut<Note>,
) {
    if jumps.read().count() + steps.read().count() + pointed.read().count() > 0 {
        note.0 = None;
    }
    for played in moves.read() {
        note.0 = played.passer.map(|passer| words::pass(turn.game(), passer));
    }
    for MoveRefused { cell, cause } in refusals.read() {
        // A board's own words for a refusal are under `plain.<key>`.
        let place = turn.position().cell_name(*cell);
        note.0 = Some(say(&format!("plain.{}", cause.0), &[("place", &place)]));
    }
}

/// Fills in what the mode left to the game, and tells of a search that failed.
fn complete(
    (sight, thinker, finale, saves): (Sight, Res<Thinker>, Res<Finale>, Res<Saves>),
    (mut panel, mut owl): (ResMut<Panel>, ResMut<Owl>),
) {
    if finale.age().is_some() || thinker.trouble().is_some() || sight.turn.aside().is_some() {
        panel.card = None;
    }
    // Nothing gives the result away while the board is showing it.
    if finale.age().is_some() {
        (panel.status, panel.offer) = (Some(Status::plain(tr("status.ending"))), None);
        owl.pressing = Some(Speech::default());
        panel
            .tools
            .iter_mut()
            .flatten()
            .for_each(|tool| (tool.leads, tool.tone) = (false, Tone::Plain));
    }
    if let Some(cause) = thinker.trouble() {
        let line = say("table.stalled", &[("cause", &cause)]);
        owl.pressing = Some(Speech::plain(line).feeling(Mood::Sad));
        panel.status = Some(Status::plain(tr("status.stalled")));
        panel.tools.iter_mut().flatten().for_each(|tool| tool.leads = false);
        panel.offer = Some(Tool::new(ThinkAgain, "button.try-again", "again").leading(true));
        panel.is_live = false;
    }
    panel.status.get_or_insert_with(|| match result(&sight.turn, sight.board()) {
        Some(text) => Status { text, weight: Weight::Result },
        None => Status::plain(due(&sight.turn, &saves)),
    });
}

/// Who won, and by what score where there is one.
pub fn result(turn: &Turn, board: &dyn Board) -> Option<String> {
    words::result(turn.game()).map(|result| with_score(result, turn, board))
}

pub fn with_score(result: String, turn: &Turn, board: &dyn Board) -> String {
    let Some([first, second]) = board.score(&turn.position()) else { return result };
    let (high, low) = (first.max(second), first.min(second));
    say("result.score", &[("result", &result), ("a", &high), ("b", &low)])
}

fn due(turn: &Turn, saves: &Saves) -> String {
    let (game, half) = (turn.game_id(), if turn.draft().is_some() { ".half" } else { "" });
    match (turn.history().seats, words::character(turn.game())) {
        (_, Some(name)) if turn.awaits_computer() => {
            say("status.named-thinking", &[("name", &name)])
        }
        _ if turn.awaits_computer() => tr("status.thinking"),
        (Seats::TwoPlayers, _) => {
            let name = Face::name_on(turn.position().mover(), turn.game(), saves);
            say(&format!("status.named.{game}{half}"), &[("name", &name)])
        }
        _ => tr(&format!("status.you.{game}{half}")),
    }
}

pub fn view(kit: &Kit, status: &Status, note: Option<&str>, width: f32) -> View {
    let (layout, is_result) = (kit.layout, status.weight == Weight::Result);
    let is_plain = status.weight == Weight::Plain && note.is_none();
    let surface = if is_plain { kit.theme.panel } else { kit.theme.primary };
    let wanted = kit.points(Size::Body) * if is_result { 1.25 } else { 1.0 };
    let wanted = wanted.min(layout.pick(21.0, 32.0));
    let line = |text: &str, lines: f32| {
        let room = Vec2::new(width - 2.0 * layout.gap() - 2.0, wanted * 1.21 * lines);
        let size = fitting_size(text, room, wanted);
        kit.lettering(text, size, is_result).ink(surface.ink).centred()
    };
    let lines = column(0.0).grow().children(note.map(|note| line(note, layout.pick(1.0, 2.0))));
    let spare = if note.is_none() && layout.is_roomy() { 2.0 } else { 1.0 };
    kit.panel(surface).child(lines.child(line(&status.text, spare)))
}
