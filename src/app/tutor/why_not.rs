//! "Why not here?": the player points at a move, and the owl says what is wrong with it.

use bevy::prelude::*;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::games::AnyPosition;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::protocol::{Reply, Request, Task};
use owls_parlour::text::tr;

use crate::frame::Step;
use crate::host::Saves;
use crate::owl::{Owl, Speech};
use crate::panel::{Panel, Status};
use crate::stage::Vision;
use crate::thinker::{Answer, Thinker, Urgency, reply_to, request};
use crate::turn::{Aside, BoardJumped, MovePointed, Referee, Rewind, Turn};
use crate::ui::{Action, Cues, Pick, Screen, Shortcut, Tool};

pub fn plugin(app: &mut App) {
    app.add_observer(obey).add_observer(look_up);
    app.add_systems(Update, (end_if_left, listen).chain().in_set(Step::React));
    app.add_systems(OnExit(Screen::Board), |mut commands: Commands| {
        commands.remove_resource::<Asking>();
    });
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum WhyNot {
    Begin,
    /// Asks about the move that was already played.
    LastMove,
    /// Returns from that move to the board as it is.
    Now,
    End,
}

#[derive(Resource, Default)]
pub struct Asking {
    /// The game up to and with the move in question.
    question: Option<Line<AnyPosition>>,
    /// Whether that move is in the past, so that the board shows the position before it.
    looks_back: bool,
    answer: Option<Speech>,
}

impl Asking {
    fn wanted(&self) -> Option<Request> {
        let question = self.question.as_ref().filter(|_| self.answer.is_none())?;
        Some(request(question, Task::WhyNot))
    }

    /// The ply of the move in question, and the position before it.
    fn origin(&self) -> Option<(usize, AnyPosition)> {
        self.question.as_ref()?.choices().next_back().map(|(ply, before, _)| (ply, before))
    }
}

/// The game as far as the last move that a person chose.
fn last_own_move(turn: &Turn) -> Option<Line<AnyPosition>> {
    let line = turn.history().played();
    let (ply, ..) = line.choices().rfind(|choice| turn.history().is_person(choice.1.mover()))?;
    Some(line.prefix(ply + 1))
}

fn obey(
    order: On<WhyNot>,
    mut commands: Commands,
    mut referee: Referee,
    mut vision: ResMut<Vision>,
) {
    referee.take_back_step();
    let question = last_own_move(&referee).filter(|_| *order == WhyNot::LastMove);
    let asking = Asking { looks_back: question.is_some(), question, answer: None };
    vision.0 = asking.origin().map(|(_, before)| Line::new(before));
    if *order == WhyNot::End {
        referee.set_aside(None);
        commands.remove_resource::<Asking>();
    } else {
        referee.set_aside(Some(if asking.looks_back { Aside::Watching } else { Aside::Pointing }));
        commands.insert_resource(asking);
    }
}

/// A press on the board comes back from the past.
fn look_up(_: On<Pick>, mut commands: Commands, asking: If<Res<Asking>>, panel: Res<Panel>) {
    if asking.looks_back && panel.back == Some(WhyNot::Now.into()) {
        commands.trigger(WhyNot::Now);
    }
}

fn end_if_left(
    mut commands: Commands,
    (turn, saves, asking): (Res<Turn>, Res<Saves>, Option<Res<Asking>>),
    mut jumps: MessageReader<BoardJumped>,
) {
    let has_left = jumps.read().filter(|jump| jump.leaves()).count() > 0;
    if asking.is_some() && (has_left || !saves.settings().game(turn.game_id()).hints) {
        commands.trigger(WhyNot::End);
    }
}

fn listen(
    mut asking: If<ResMut<Asking>>,
    mut referee: Referee,
    (mut pointed, mut answers): (MessageReader<MovePointed>, MessageReader<Answer>),
    mut cues: ResMut<Cues>,
) {
    for &MovePointed(mv) in pointed.read() {
        let mut line = referee.history().played();
        (asking.question, asking.answer) = (line.push(mv).is_ok().then_some(line), None);
    }
    if let Some(Reply::WhyNot(why)) = reply_to(asking.wanted().as_ref(), &mut answers)
        && let Some((ply, before)) = asking.origin()
    {
        referee.note_help(ply, &why.text);
        let moves = [&why.mv].into_iter().chain(&why.line).filter(|_| !why.holds());
        let speech = Speech::advice(why.text.clone(), why.marks.clone());
        asking.answer = Some(speech.shown_by(before, moves));
        cues.add("hoot", 0.0);
    }
}

pub fn amend(
    (asking, turn): (If<Res<Asking>>, Res<Turn>),
    (mut panel, mut owl, mut thinker): (ResMut<Panel>, ResMut<Owl>, ResMut<Thinker>),
) {
    let invitation = || Speech::plain(tr("why-not.invitation"));
    owl.pressing = Some(match asking.wanted() {
        Some(request) => {
            thinker.want(Urgency::Now, request);
            Speech::plain(tr("owl.thinking"))
        }
        None => asking.answer.clone().filter(|_| turn.draft().is_none()).unwrap_or_else(invitation),
    });
    let (status, back): (_, Action) = match (asking.looks_back, turn.draft()) {
        (true, _) => (tr("why-not.looking-back"), WhyNot::Now.into()),
        (false, Some(_)) => (tr("why-not.half"), Rewind::Undo.into()),
        (false, None) => (tr("why-not.pointing"), WhyNot::End.into()),
    };
    (panel.status, panel.back, panel.is_live) = (Some(Status::notable(status)), Some(back), true);
    panel.keys.clear();
    panel.labels.clear();
    panel.extra = panel.extra.take().map(|view| view.silent());
    for tool in panel.tools.iter_mut().flatten() {
        *tool = match tool.shortcut {
            Some(key @ Shortcut::WhyNot) => {
                Tool::new(WhyNot::End, "button.done", "check").bright().key(key)
            }
            Some(key @ Shortcut::Undo) => {
                let order = if asking.looks_back { WhyNot::Now } else { WhyNot::LastMove };
                let tool = Tool::new(order, "button.last-move", "past").on(asking.looks_back);
                tool.when(last_own_move(&turn).is_some()).key(key)
            }
            _ => Tool { leads: false, shortcut: None, ..tool.clone().when(false) },
        };
    }
}
