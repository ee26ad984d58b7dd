//! A game against the computer or a friend.

mod closing;
mod launch;
mod panel;

use bevy::prelude::*;
use owls_parlour::engine::game::Side;
use owls_parlour::engine::history::{History, Seats};
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::store::{GameSettings, SavedGame};

use self::closing::Closing;
use super::doors::{ContinueGame, Entrance, NewGame, PlayFrom, ResumeGame, add_mode, chosen_seats};
use crate::host::{Host, Saves};
use crate::turn::{MovePlayed, Referee, Turn};
use crate::ui::{Action, Home, Mode};

const PLAY: Mode = Mode::named("play");

pub fn plugin(app: &mut App) {
    app.add_observer(new_game).add_observer(play_again).add_observer(play_from);
    app.add_observer(continue_game).add_observer(resume).add_observer(resume_replaced);
    app.add_observer(change_opponent).add_systems(Startup, launch::open);
    let describe = (panel::describe, closing::describe).chain();
    add_mode::<Play, _, _>(app, PLAY, (settle_in, closing::react), describe);
}

/// The next game, from the start.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct PlayAgain;

/// The next game, on this side and against this level, which become the choices of its page.
#[derive(Event, Clone, Debug, PartialEq)]
struct ChangeOpponent(Side, Level);

/// Goes back to the unfinished game that a new one has just replaced.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ResumeReplaced;

#[derive(Resource, Default)]
struct Play {
    /// The unfinished game that this one pushed aside, until the player moves.
    replaced: Option<SavedGame>,
    closing: Option<Closing>,
}

/// What comes after the latest game. It outlives the mode, so that a review does not lose it.
#[derive(Resource)]
struct Plan {
    after: u64,
    /// The seats of the next game, and the seed that was asked for.
    seats: Seats,
    seed: Option<u64>,
    /// The choices on the game's page when the latest game was opened.
    choices: GameSettings,
    back: Action,
}

impl Plan {
    fn new(game: &SavedGame, saves: &Saves, back: Action) -> Plan {
        let (seats, choices) = (game.history.seats, saves.settings().game(game.game()));
        Plan { after: game.id, seats, seed: None, choices, back }
    }

    /// The same seats, unless others have been chosen since. Match me follows the player's rung.
    fn next_seats(&self, now: GameSettings) -> Seats {
        let then = self.choices;
        match self.seats {
            _ if chosen_seats(GameSettings { rung: then.rung, ..now }) != chosen_seats(then) => {
                chosen_seats(now)
            }
            Seats::Computer { player, level: Level::Adaptive(_) } => {
                Seats::Computer { player, level: Level::Adaptive(now.rung) }
            }
            seats => seats,
        }
    }
}

fn new_game(new: On<NewGame>, mut commands: Commands, saves: Res<Saves>) {
    let seats = chosen_seats(saves.settings().game(new.0));
    commands.trigger(PlayFrom { line: Line::new(new.0.start()), seats, seed: None });
}

fn change_opponent(
    to: On<ChangeOpponent>,
    mut commands: Commands,
    turn: Res<Turn>,
    mut saves: ResMut<Saves>,
) {
    saves.change_settings(|settings| {
        let choices = settings.game_mut(turn.game_id());
        (choices.side, choices.level, choices.two_players) = (to.0, to.1, false);
    });
    commands.trigger(NewGame(turn.game_id()));
}

fn play_again(
    _: On<PlayAgain>,
    mut commands: Commands,
    (plan, turn, saves): (If<Res<Plan>>, Res<Turn>, Res<Saves>),
) {
    let game = turn.game_id();
    let seats = plan.next_seats(saves.settings().game(game));
    commands.trigger(PlayFrom { line: Line::new(game.start()), seats, seed: plan.seed });
}

fn play_from(
    from: On<PlayFrom>,
    mut commands: Commands,
    (mut entrance, mut referee): (Entrance, Referee),
    (saves, host, play): (Res<Saves>, Res<Host>, Option<Res<Play>>),
) {
    let PlayFrom { line, seats, seed } = from.clone();
    let id = line.position().game();
    let game = SavedGame {
        id: (host.random)(),
        counts: line == Line::new(id.start()),
        history: History::new(line, seats, seed.unwrap_or_else(host.random)),
        player: saves.settings().player.clone(),
        started: (host.now)(),
        comments: Vec::new(),
        bout: None,
    };
    let earlier = play.and_then(|play| play.replaced.clone()).filter(|it| it.game() == id);
    let replaced = earlier.or(saves.unfinished(id).filter(|other| other.history.ply() > 0));
    commands.insert_resource(Play { replaced, closing: None });
    // Practice leads back to the game that it branched from.
    let back = entrance.enter(PLAY, game.counts.then(|| Home::default().into()));
    commands.insert_resource(Plan { seed, ..Plan::new(&game, &saves, back) });
    referee.lay(game);
}

fn continue_game(wanted: On<ContinueGame>, mut commands: Commands, saves: Res<Saves>) {
    if let Some(game) = saves.unfinished(wanted.0) {
        commands.trigger(ResumeGame(game));
    }
}

fn resume_replaced(_: On<ResumeReplaced>, mut commands: Commands, mut play: If<ResMut<Play>>) {
    if let Some(game) = play.replaced.take() {
        commands.trigger(ResumeGame(game));
    }
}

fn resume(
    resume: On<ResumeGame>,
    mut commands: Commands,
    (mut entrance, mut referee): (Entrance, Referee),
    (saves, plan): (Res<Saves>, Option<Res<Plan>>),
) {
    // Another window may have played on in it.
    let mut game = saves.game(resume.0.id).unwrap_or_else(|| resume.0.clone());
    game.history.helped |= resume.0.history.helped;
    commands.insert_resource(Play::default());
    let plan = plan.filter(|plan| plan.after == game.id);
    let back = plan.as_ref().filter(|_| !game.counts).map(|plan| plan.back.clone());
    let back = entrance.enter(PLAY, back.or(Some(Home::default().into())));
    if plan.is_none() {
        commands.insert_resource(Plan::new(&game, &saves, back));
    }
    referee.lay(game);
}

fn settle_in(turn: Res<Turn>, mut moves: MessageReader<MovePlayed>, mut play: ResMut<Play>) {
    if moves.read().filter(|played| turn.history().is_person(played.mover())).count() > 0 {
        play.replaced = None;
    }
}
