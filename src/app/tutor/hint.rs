//! A hint in two steps: what to look for, and then the move.

use bevy::prelude::*;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::protocol::{Advice, Reply, Request, Task};
use owls_parlour::text::phrase;

use crate::frame::Step;
use crate::host::{Host, Saves};
use crate::owl::{Owl, Speech};
use crate::panel::Panel;
use crate::thinker::{Answer, Thinker, Urgency, reply_to, request};
use crate::turn::{BoardJumped, MovePlayed, Referee, StepTaken, Turn};
use crate::ui::{Action, Cues, Notices};

pub fn plugin(app: &mut App) {
    app.init_resource::<Hint>().add_observer(ask);
    app.add_systems(Update, (forget, give).chain().in_set(Step::React));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct AskHint;

/// The hint for the position on the board.
#[derive(Resource, Default)]
pub struct Hint {
    advice: Option<Advice>,
    /// How often the player has asked, and how many of those she has answered.
    asked: u32,
    answered: u32,
    is_named: bool,
}

impl Hint {
    pub fn has_nudged(&self) -> bool {
        self.answered > 0 && !self.is_named
    }

    fn is_awaited(&self) -> bool {
        self.asked > self.answered
    }
}

fn wanted(turn: &Turn) -> Option<Request> {
    turn.awaits_person().then(|| request(&turn.history().played(), Task::Hint))
}

fn ask(_: On<AskHint>, mut hint: ResMut<Hint>, mut notices: ResMut<Notices>) {
    hint.asked += 1;
    notices.dismiss();
}

fn forget(
    (turn, saves): (Res<Turn>, Res<Saves>),
    (mut moves, mut jumps): (MessageReader<MovePlayed>, MessageReader<BoardJumped>),
    mut steps: MessageReader<StepTaken>,
    mut hint: ResMut<Hint>,
) {
    let jumps = jumps.read().filter(|jump| jump.leaves());
    if moves.read().count() + jumps.count() > 0 {
        *hint = Hint::default();
    }
    if steps.read().count() > 0 || !saves.settings().game(turn.game_id()).hints {
        hint.asked = hint.answered;
    }
}

fn give(
    mut referee: Referee,
    mut answers: MessageReader<Answer>,
    saves: Res<Saves>,
    (mut hint, mut owl, mut cues): (ResMut<Hint>, ResMut<Owl>, ResMut<Cues>),
) {
    if let Some(Reply::Advice(advice)) = reply_to(wanted(&referee).as_ref(), &mut answers) {
        hint.advice = Some(advice);
    }
    let Some(advice) = hint.advice.clone().filter(|_| hint.is_awaited()) else { return };
    let position = referee.position();
    let step = advice.marks.first().map(|mark| mark.cell);
    hint.answered = hint.asked;
    hint.is_named = hint.asked > 1
        || saves.settings().hint_at_once
        || advice.nudge.is_empty()
        || position.legal_moves().len() == 1;
    // A hint is about the whole turn.
    if !hint.is_named || referee.draft() != step {
        referee.take_back_step();
    }
    let speech = match hint.is_named {
        true => Speech::advice(advice.text, advice.marks).shown_by(position, &advice.line),
        false => Speech::advice(advice.nudge, Vec::new()),
    };
    let ply = referee.history().ply();
    referee.note_help(ply, &speech.text);
    owl.remark(position, Speech { step: step.filter(|_| hint.is_named), ..speech });
    cues.add("hoot", 0.0);
}

pub fn amend(
    (turn, hint, panel): (Res<Turn>, Res<Hint>, Res<Panel>),
    (host, window): (Res<Host>, Single<&Window>),
    mut owl: ResMut<Owl>,
    mut thinker: ResMut<Thinker>,
) {
    let Some(request) = wanted(&turn).filter(|_| hint.advice.is_none()) else { return };
    let is_offered = panel.all_tools().any(|tool| tool.action == Action::from(AskHint));
    if hint.is_awaited() {
        owl.pressing = Some(Speech::plain(phrase("owl.thinking", &[])));
        thinker.want(Urgency::Now, request);
    } else if host.thinks_ahead && is_offered && window.focused {
        thinker.want(Urgency::Ahead, request);
    }
}
