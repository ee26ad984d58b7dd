//! "Show me": plays the owl's line out in ghost pieces, a move at a time. The game is not touched.

use bevy::prelude::*;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::games::AnyPosition;
use owls_parlour::engine::line::Line;
use owls_parlour::text::{say, tr};

use crate::frame::Step;
use crate::host::Saves;
use crate::owl::{Owl, Speech};
use crate::panel::{Panel, Status};
use crate::stage::Vision;
use crate::turn::{Aside, BoardJumped, Referee, Turn};
use crate::ui::{Pick, Screen, Shortcut, Tool};

pub fn plugin(app: &mut App) {
    app.add_observer(begin).add_observer(obey).add_observer(go_on);
    app.add_systems(Update, end_if_left.in_set(Step::React));
    app.add_systems(OnExit(Screen::Board), |mut commands: Commands| {
        commands.remove_resource::<Showing>();
    });
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Show {
    Begin,
    Previous,
    Next,
    PutBack,
}

#[derive(Resource)]
pub struct Showing {
    speech: Speech,
    line: Line<AnyPosition>,
    /// How many of its moves are on the board, without passes.
    shown: usize,
    /// What was there before.
    under: (Option<Line<AnyPosition>>, Option<Aside>),
}

impl Showing {
    fn moves(&self) -> usize {
        self.line.choices().count()
    }

    fn so_far(&self) -> Line<AnyPosition> {
        self.line.prefix(self.line.choices().nth(self.shown).map_or(usize::MAX, |next| next.0))
    }
}

fn begin(
    order: On<Show>,
    mut commands: Commands,
    owl: Res<Owl>,
    (mut referee, mut vision): (Referee, ResMut<Vision>),
) {
    let speech = owl.speech().clone();
    if let (Show::Begin, Some(line)) = (*order, speech.sequel.clone()) {
        let showing = Showing { speech, line, shown: 1, under: (vision.0.take(), referee.aside()) };
        vision.0 = Some(showing.so_far());
        referee.set_aside(Some(Aside::Watching));
        commands.insert_resource(showing);
    }
}

fn obey(
    order: On<Show>,
    mut commands: Commands,
    mut showing: If<ResMut<Showing>>,
    (mut referee, mut vision): (Referee, ResMut<Vision>),
) {
    match *order {
        Show::Begin => {}
        Show::Previous => showing.shown = showing.shown.saturating_sub(1),
        Show::Next => showing.shown = showing.moves().min(showing.shown + 1),
        Show::PutBack => {
            vision.0 = showing.under.0.take();
            referee.set_aside(showing.under.1);
            return commands.remove_resource::<Showing>();
        }
    }
    vision.0 = Some(showing.so_far());
}

/// A press on the board shows the next move, and after the last one puts all back.
fn go_on(_: On<Pick>, mut commands: Commands, showing: If<Res<Showing>>) {
    commands.trigger(if showing.shown < showing.moves() { Show::Next } else { Show::PutBack });
}

fn end_if_left(
    mut commands: Commands,
    (turn, saves, showing): (Res<Turn>, Res<Saves>, Option<ResMut<Showing>>),
    mut jumps: MessageReader<BoardJumped>,
) {
    let has_left = jumps.read().count() > 0;
    if let Some(mut showing) = showing
        && (has_left || showing.speech.is_advice && !saves.settings().game(turn.game_id()).hints)
    {
        showing.under = (None, None);
        commands.trigger(Show::PutBack);
    }
}

pub fn amend(
    (showing, turn): (Option<Res<Showing>>, Res<Turn>),
    (mut panel, mut owl): (ResMut<Panel>, ResMut<Owl>),
) {
    let Some(showing) = showing else { return };
    let (shown, moves) = (showing.shown, showing.moves());
    // The marks were drawn for the position that the line starts from.
    let marks = if shown == 0 { showing.speech.marks.clone() } else { Vec::new() };
    owl.pressing = Some(Speech { marks, sequel: None, ..showing.speech.clone() });

    let so_far = showing.so_far();
    let status = so_far.choices().next_back().map_or_else(
        || tr("show-me.start"),
        |(ply, before, mv)| {
            let [side, other] =
                [before.mover(), before.mover().other()].map(|it| turn.game_id().side(it));
            let key =
                if so_far.is_pass(ply + 1) { "show-me.move-and-pass" } else { "show-me.move" };
            let mv = mv.spoken();
            say(
                key,
                &[
                    ("number", &shown),
                    ("moves", &moves),
                    ("side", &side),
                    ("other", &other),
                    ("move", &mv),
                ],
            )
        },
    );
    let next = Tool::new(Show::Next, "button.next", "next").when(shown < moves);
    let put_back = Tool::new(Show::PutBack, "button.put-back", "close").leading(shown == moves);
    let previous = Tool::new(Show::Previous, "button.previous", "previous").when(shown > 0);
    panel.tools =
        vec![vec![previous.key(Shortcut::Undo), next.leading(shown < moves).key(Shortcut::Redo)]];
    panel.offer = Some(put_back.key(Shortcut::ShowMe));
    (panel.status, panel.back) = (Some(Status::notable(status)), Some(Show::PutBack.into()));
    (panel.is_live, panel.extra, panel.keys, panel.labels) = default();
    panel.arrows_step = true;
}

/// The button beside a line that has moves to show.
pub fn offer(owl: Res<Owl>, mut panel: ResMut<Panel>) {
    if owl.speech().sequel.is_some() {
        panel.offer = Some(Tool::new(Show::Begin, "button.show-me", "ghost").key(Shortcut::ShowMe));
    }
}
