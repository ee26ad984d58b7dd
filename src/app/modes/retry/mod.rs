//! A second try at a move that went wrong: now, from its review, or days later.

mod revise;

use bevy::prelude::*;
use owls_parlour::engine::game::{Game, Side};
use owls_parlour::engine::games::{AnyMove, AnyPosition};
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::protocol::Reply;
use owls_parlour::store::SavedGame;
use owls_parlour::text::{Phrase, phrase, tr};

#[cfg(test)]
pub use self::revise::NextMistake;
use super::doors::{Entrance, RetryMove, WayBack, add_mode, play_on};
use super::exercise::{self, Examiner, Exercise, Stage, attempt, step_back};
use crate::host::Saves;
use crate::owl::Owl;
use crate::panel::Panel;
use crate::thinker::{Answer, Thinker, Urgency, reply_to};
use crate::turn::Turn;
use crate::tutor::Tutor;
use crate::ui::{Mode, Tool};

const RETRY: Mode = Mode::named("retry");

pub fn plugin(app: &mut App) {
    app.add_plugins((exercise::plugin::<Retry>, revise::plugin)).add_observer(open);
    add_mode::<Retry, _, _>(app, RETRY, attempt.pipe(judge), describe);
}

#[derive(Resource)]
struct Retry {
    game: SavedGame,
    player: Side,
    /// The move that went wrong. With no hindsight, the owl might pass it this time.
    played: AnyMove,
    exercise: Exercise,
}

impl AsMut<Exercise> for Retry {
    fn as_mut(&mut self) -> &mut Exercise {
        &mut self.exercise
    }
}

fn open(open: On<RetryMove>, mut commands: Commands, mut entrance: Entrance, mut at: Examiner) {
    let RetryMove(game, ply) = open.clone();
    let whole = game.history.whole_line();
    let (line, played) = (whole.prefix(ply), whole.moves()[ply]);
    let player = line.position().mover();
    let task = ask("retry.task", &line, played);
    // The computer is never asked: the board is held as soon as the player has moved.
    let exercise =
        Exercise::pose(&mut at, line, Seats::Computer { player, level: Level::Low }, task);
    entrance.enter(RETRY, None);
    commands.insert_resource(Retry { game, player, played, exercise });
}

fn judge(
    In(attempt): In<Option<(usize, AnyMove)>>,
    mut answers: MessageReader<Answer>,
    mut retry: ResMut<Retry>,
    mut at: Examiner,
) {
    match attempt {
        Some((ply, mv)) if mv == retry.played => {
            retry.exercise.reject(&mut at, ply, default(), phrase("retry.same", &[]))
        }
        Some((ply, _)) => retry.exercise.go_to(&mut at, Stage::Judging(ply)),
        None => {}
    }
    let wanted = retry.exercise.review_wanted(&at.referee);
    let Some(Reply::Review(review)) = reply_to(wanted.as_ref(), &mut answers) else { return };
    if !review.grade.holds() {
        return retry.exercise.reject(
            &mut at,
            review.ply,
            review.fault,
            phrase("retry.fails", &[]),
        );
    }
    let praise = praise(&at.referee, "retry.holds");
    retry.exercise.pass(&mut at, praise);
}

/// Asks for a better move than `played`, at the end of `line`.
fn ask(key: &str, line: &Line<AnyPosition>, played: AnyMove) -> Phrase {
    let side = line.position().game().side(line.position().mover());
    phrase(key, &[("side", &side), ("move", &played.spoken())])
}

/// For a move that holds. `key` is for one that does not end the game.
fn praise(turn: &Turn, key: &str) -> Phrase {
    let verdict = turn.history().verdict();
    phrase(&verdict.map_or(key.into(), |verdict| format!("retry.ends.{}", verdict.id())), &[])
}

fn describe(
    (retry, turn, tutor): (Res<Retry>, Res<Turn>, Tutor),
    (saves, way_back): (Res<Saves>, Res<WayBack>),
    (mut panel, mut owl, mut thinker): (ResMut<Panel>, ResMut<Owl>, ResMut<Thinker>),
) {
    if let Some(request) = retry.exercise.review_wanted(&turn) {
        thinker.want(Urgency::Now, request);
    }
    retry.exercise.describe(&mut panel, &mut owl);
    (panel.title, panel.subtitle) = (tr("retry.title"), turn.game_id().title());
    let passed = retry.exercise.stage == Stage::Passed;
    let back = Tool::new(way_back.0.clone(), "button.back-to-review", "back").leading(passed);
    let play_on = play_on(&retry.game, turn.history().played(), retry.player, &saves);
    let play_on = Tool::new(play_on, "button.play-on", "play").when(passed && !turn.is_over());
    let tools = [tutor.hint(), step_back(&turn), Some(back), Some(play_on)];
    panel.tools = vec![tools.into_iter().flatten().collect()];
}
