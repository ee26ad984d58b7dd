//! A seat whose moves come from a search, at a pace that a person can follow.

use bevy::prelude::*;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::protocol::{Advice, Reply, Request, Task};
use owls_parlour::store::Pace;
use owls_parlour::text::phrase;

use super::messages::{BoardJumped, MoveChosen, MovePlayed};
use super::{Source, Turn, words};
use crate::frame::Step;
use crate::host::Saves;
use crate::thinker::{Answer, Thinker, Urgency, reply_to, request};
use crate::ui::Unrest;

/// A pass gets this many beats to be read.
const PASS_BEATS: f32 = 2.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Computer>();
    let choose = choose.in_set(Step::Turn).before(super::referee::play);
    app.add_systems(Update, (wait.in_set(Step::Clock), choose, think.in_set(Step::Describe)));
}

#[derive(Resource, Default)]
struct Computer {
    /// Seconds until it may move. It waits on this and never on an animation.
    wait: f32,
    /// Its move, with the request that it answers.
    ready: Option<(Request, MoveChosen)>,
}

fn wanted(turn: &Turn) -> Option<Request> {
    let Some(Source::Computer(level)) = turn.due() else { return None };
    Some(request(&turn.history().played(), Task::Move { level, seed: turn.history().seed }))
}

fn wait(time: Res<Time>, mut computer: ResMut<Computer>) {
    computer.wait = (computer.wait - time.delta_secs()).max(0.0);
}

fn choose(
    turn: Res<Turn>,
    mut computer: ResMut<Computer>,
    mut thinker: ResMut<Thinker>,
    mut answers: MessageReader<Answer>,
    mut chosen: MessageWriter<MoveChosen>,
) {
    let (wanted, position) = (wanted(&turn), turn.position());
    computer.ready.take_if(|(request, _)| Some(&*request) != wanted.as_ref());
    if let (Some(Reply::Advice(line)), Some(request)) =
        (reply_to(wanted.as_ref(), &mut answers), wanted)
    {
        match position.parse_move(&line.mv).and_then(|mv| position.check(mv).map(|()| mv)) {
            Ok(mv) => {
                let line = by_name(line, &turn);
                computer.ready = Some((request, MoveChosen { position, mv, line: Some(line) }));
            }
            Err(cause) => thinker.reject(request, format!("{} {cause}", line.mv)),
        }
    }
    if computer.wait == 0.0 && turn.aside.is_none() {
        chosen.write_batch(computer.ready.take().map(|(_, choice)| choice));
    }
}

/// The low rungs often move on a whim, and the owl says so of the character.
fn by_name(mut line: Advice, turn: &Turn) -> Advice {
    if let Some(name) = words::character(turn.game()).filter(|_| line.reason["kind"] == "casual") {
        line.text = phrase("climb.casual", &[("name", &name)]).variant(turn.position().key());
    }
    line
}

fn think(
    (turn, saves): (Res<Turn>, Res<Saves>),
    (mut moves, mut jumps): (MessageReader<MovePlayed>, MessageReader<BoardJumped>),
    mut computer: ResMut<Computer>,
    mut thinker: ResMut<Thinker>,
    mut unrest: ResMut<Unrest>,
) {
    let beat: f32 = match saves.settings().pace {
        Pace::Slow => 1.3,
        Pace::Normal => 0.65,
        Pace::Quick => 0.3,
    };
    if jumps.read().count() > 0 {
        computer.wait = beat;
    }
    for played in moves.read() {
        computer.wait = beat + played.passer.map_or(0.0, |_| PASS_BEATS * beat.max(0.5));
    }
    unrest.waiting |= computer.ready.is_some() && turn.aside.is_none();
    if let Some(request) = wanted(&turn).filter(|_| computer.ready.is_none()) {
        thinker.want(Urgency::Now, request);
    }
}
