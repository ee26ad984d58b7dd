//! My mistakes: the turning points of earlier games come back as puzzles, one after another.

use bevy::prelude::*;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::games::AnyMove;
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::protocol::{Reply, Request, Task};
use owls_parlour::store::Mistake;
use owls_parlour::text::{Phrase, phrase, tr};

use super::{ask, praise};
use crate::host::{Host, Saves};
use crate::modes::doors::{Entrance, Revise, WayBack, add_mode};
use crate::modes::exercise::{self, Examiner, Exercise, Stage, attempt, step_back};
use crate::owl::Owl;
use crate::panel::Panel;
use crate::thinker::{Answer, Thinker, Urgency, reply_to};
use crate::turn::Turn;
use crate::tutor::Tutor;
use crate::ui::{Mode, Notices, Tool};

const REVISE: Mode = Mode::named("revise");
/// So that a child who was away for a month is not met by all of them.
const AT_A_SITTING: usize = 10;

pub fn plugin(app: &mut App) {
    app.add_plugins(exercise::plugin::<Revision>).add_observer(open).add_observer(go_on);
    add_mode::<Revision, _, _>(app, REVISE, attempt.pipe(judge), describe);
}

/// One that was not tried stays due.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct NextMistake;

#[derive(Resource, Default)]
struct Revision {
    mistakes: Vec<Mistake>,
    at: usize,
    /// Whether the store has heard how this one went. Only the first try counts.
    is_answered: bool,
    /// Whether "why not" has passed the move on the board. In a lost game it passes every move, so
    /// the review, which found the mistake, must agree.
    has_held: bool,
    /// How many were solved at the first try, with no hint.
    solved: usize,
    exercise: Exercise,
}

impl AsMut<Exercise> for Revision {
    fn as_mut(&mut self) -> &mut Exercise {
        &mut self.exercise
    }
}

impl Revision {
    fn pose(&mut self, at: &mut Examiner) {
        let Mistake { game, moves, .. } = &self.mistakes[self.at];
        let line = Line::parse(game.start(), moves).expect("the store drops impossible mistakes");
        let seats = Seats::Computer { player: line.position().mover(), level: Level::Low };
        let task = ask("revise.task", &line, self.played());
        (self.exercise, self.is_answered) = (Exercise::pose(at, line, seats, task), false);
    }

    fn played(&self) -> AnyMove {
        let Mistake { game, played, .. } = &self.mistakes[self.at];
        game.start().parse_move(played).expect("the store drops impossible mistakes")
    }

    fn is_last(&self) -> bool {
        self.at + 1 == self.mistakes.len()
    }

    fn wanted(&self, turn: &Turn) -> Option<Request> {
        let review = self.exercise.review_wanted(turn)?;
        Some(if self.has_held { review } else { Request { task: Task::WhyNot, ..review } })
    }

    fn answer(&mut self, solved: bool, saves: &mut Saves, host: &Host) {
        if !std::mem::replace(&mut self.is_answered, true) {
            self.solved += usize::from(solved);
            saves.answer_mistake(self.mistakes[self.at].id, solved, host.today());
        }
    }

    fn farewell(&self) -> Phrase {
        let key = match self.solved {
            0 => "revise.done.none",
            all if all == self.mistakes.len() => "revise.done.all",
            _ => "revise.done.some",
        };
        phrase(key, &[("solved", &self.solved), ("count", &self.mistakes.len())])
    }
}

fn open(
    open: On<Revise>,
    mut commands: Commands,
    (mut entrance, mut at): (Entrance, Examiner),
    (saves, host, mut notices): (Res<Saves>, Res<Host>, ResMut<Notices>),
) {
    let mut mistakes = saves.due_mistakes(host.today());
    mistakes.retain(|mistake| open.0.is_none_or(|game| game == mistake.game));
    mistakes.truncate(AT_A_SITTING);
    // The board changes its game as seldom as it can.
    mistakes.sort_by_key(|mistake| mistake.game);
    if mistakes.is_empty() {
        return notices.confirm(tr("revise.none-due"));
    }
    let mut revision = Revision { mistakes, ..default() };
    revision.pose(&mut at);
    entrance.enter(REVISE, None);
    commands.insert_resource(revision);
}

fn go_on(_: On<NextMistake>, mut revision: If<ResMut<Revision>>, mut at: Examiner) {
    if !revision.is_last() {
        revision.at += 1;
        revision.pose(&mut at);
    }
}

fn judge(
    In(attempt): In<Option<(usize, AnyMove)>>,
    mut answers: MessageReader<Answer>,
    (mut revision, mut at): (ResMut<Revision>, Examiner),
    (mut saves, host): (ResMut<Saves>, Res<Host>),
) {
    if at.referee.history().helped {
        revision.answer(false, &mut saves, &host);
    }
    if let Some((ply, _)) = attempt {
        revision.exercise.go_to(&mut at, Stage::Judging(ply));
        revision.has_held = false;
    }
    let Stage::Judging(ply) = revision.exercise.stage else { return };
    let wanted = revision.wanted(&at.referee);
    let fault = match reply_to(wanted.as_ref(), &mut answers) {
        Some(Reply::WhyNot(why)) if why.holds() => return revision.has_held = true,
        Some(Reply::WhyNot(why)) => Some(why.text),
        Some(Reply::Review(review)) => (!review.grade.holds()).then_some(review.fault),
        _ => return,
    };
    // Only hindsight may have shown what was wrong with the move of the game.
    let is_same = at.referee.history().whole_line().moves()[ply] == revision.played();
    let is_wrong = fault.is_some() || is_same;
    revision.answer(!is_wrong, &mut saves, &host);
    if is_wrong {
        let nudge = phrase(if is_same { "revise.same" } else { "revise.fails" }, &[]);
        revision.exercise.reject(&mut at, ply, fault.unwrap_or_default(), nudge);
    } else {
        let is_last = revision.is_last();
        let line = if is_last { revision.farewell() } else { praise(&at.referee, "revise.holds") };
        revision.exercise.pass(&mut at, line);
    }
}

fn describe(
    (revision, turn, tutor, way_back): (Res<Revision>, Res<Turn>, Tutor, Res<WayBack>),
    (mut panel, mut owl, mut thinker): (ResMut<Panel>, ResMut<Owl>, ResMut<Thinker>),
) {
    if let Some(request) = revision.wanted(&turn) {
        thinker.want(Urgency::Now, request);
    }
    revision.exercise.describe(&mut panel, &mut owl);
    let (number, count, game) = (revision.at + 1, revision.mistakes.len(), turn.game_id().name());
    let place = phrase("revise.place", &[("game", &game), ("number", &number), ("count", &count)]);
    (panel.title, panel.subtitle) = (tr("revise.title"), place.to_string());
    let passed = revision.exercise.stage == Stage::Passed;
    let onward = match (revision.is_last(), passed) {
        (true, _) => Tool::new(way_back.0.clone(), "revise.finish", "check"),
        (false, true) => Tool::new(NextMistake, "revise.next", "next"),
        (false, false) => Tool::new(NextMistake, "revise.skip", "next"),
    };
    let tools = [tutor.hint(), step_back(&turn), Some(onward.leading(passed))];
    panel.tools = vec![tools.into_iter().flatten().collect()];
}
