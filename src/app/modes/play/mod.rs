//! A game against the computer or a friend.

mod bout;
mod card;
mod closing;
mod interest;
mod launch;
mod panel;

use bevy::prelude::*;
use owls_parlour::engine::coach::starts;
use owls_parlour::engine::game::Side;
use owls_parlour::engine::games::{AnyPosition, GameId};
use owls_parlour::engine::history::{History, Seats};
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::protocol::Request;
use owls_parlour::store::{Bout, GameSettings, SavedGame};

use self::closing::Closing;
use super::doors::{
    Challenge, ContinueGame, Entrance, NewGame, PlayFrom, ResumeGame, add_mode, chosen_seats,
};
use super::terms::Terms;
use crate::host::{Host, Saves};
use crate::input::PadSeats;
use crate::turn::{MovePlayed, Referee, Turn};
use crate::ui::{Action, Home, Mode};

const PLAY: Mode = Mode::named("play");

pub fn plugin(app: &mut App) {
    app.add_observer(begin).add_observer(challenge);
    app.add_observer(new_game).add_observer(play_again).add_observer(play_from);
    app.add_observer(continue_game).add_observer(resume).add_observer(resume_replaced);
    app.add_observer(change_opponent).add_systems(Startup, launch::open);
    let describe = (
        panel::describe,
        closing::describe,
        interest::watch,
        bout::seat_the_pads,
        bout::set_up_next,
    );
    add_mode::<Play, _, _>(
        app,
        PLAY,
        (settle_in, closing::react, interest::follow, interest::remark).chain(),
        describe.chain(),
    );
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

/// Every new game starts here.
#[derive(Event, Clone)]
struct Begin {
    line: Line<AnyPosition>,
    /// Whether the line is the game's own start, and not practice from some position.
    is_given: bool,
    seats: Seats,
    seed: Option<u64>,
    bout: Option<Bout>,
}

impl Begin {
    /// From the usual start, a head start or a random opening. A seed asks for the usual one.
    fn afresh(
        game: GameId,
        seats: Seats,
        seed: Option<u64>,
        bout: Option<Bout>,
        saves: &Saves,
        host: &Host,
    ) -> Begin {
        let varies = saves.settings().game(game).random_opening && seed.is_none();
        let line = match bout.as_ref().and_then(|bout| bout.head_start) {
            Some((side, size)) => Some(starts::head_start(game, side, size)),
            None => varies.then(|| starts::random_opening(game, (host.random)())).flatten(),
        };
        let line = line.unwrap_or_else(|| Line::new(game.start()));
        Begin { line, is_given: true, seats, seed, bout }
    }

    fn game(self, saves: &Saves, host: &Host) -> SavedGame {
        let Begin { line, is_given, seats, seed, bout } = self;
        let given = if is_given { line.moves().len() } else { 0 };
        let history = History::new(line, seats, seed.unwrap_or_else(host.random)).with_given(given);
        let game = SavedGame::new((host.random)(), history, (host.now)());
        SavedGame { counts: is_given, bout, player: saves.profile().name, ..game }
    }
}

#[derive(Resource, Default)]
struct Play {
    /// The unfinished game that this one pushed aside, until the player moves.
    replaced: Option<SavedGame>,
    closing: Option<Closing>,
    /// How many medals the player had before this game ended.
    medals: u32,
    /// The review of the last move of a game for two, until it comes.
    watched: Option<Request>,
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

    /// The same seats, unless others have been chosen since. A game on the player's own rung is
    /// followed by one on their new rung.
    fn next_seats(&self, now: GameSettings) -> Seats {
        let then = self.choices;
        match self.seats {
            _ if chosen_seats(GameSettings { rung: then.rung, ..now }) != chosen_seats(then) => {
                chosen_seats(now)
            }
            Seats::Computer { player, level: Level::Adaptive(rung) } if rung == then.rung => {
                Seats::Computer { player, level: Level::Adaptive(now.rung) }
            }
            seats => seats,
        }
    }
}

fn new_game(new: On<NewGame>, mut commands: Commands, saves: Res<Saves>) {
    commands.trigger(Challenge(new.0, chosen_seats(saves.settings().game(new.0))));
}

fn challenge(
    challenge: On<Challenge>,
    mut commands: Commands,
    (saves, host, terms): (Res<Saves>, Res<Host>, Res<Terms>),
    mut pads: ResMut<PadSeats>,
) {
    let Challenge(game, seats) = *challenge;
    let bout = (seats == Seats::TwoPlayers).then(|| terms.first_game(&saves));
    pads.clear();
    commands.trigger(Begin::afresh(game, seats, None, bout, &saves, &host));
}

fn change_opponent(
    to: On<ChangeOpponent>,
    mut commands: Commands,
    turn: Res<Turn>,
    mut saves: ResMut<Saves>,
) {
    let ChangeOpponent(player, level) = *to;
    saves.change_settings(|settings| {
        let choices = settings.game_mut(turn.game_id());
        (choices.side, choices.level, choices.two_players) = (player, level, false);
    });
    commands.trigger(Challenge(turn.game_id(), Seats::Computer { player, level }));
}

fn play_again(
    _: On<PlayAgain>,
    mut commands: Commands,
    (plan, turn, saves, host): (If<Res<Plan>>, Res<Turn>, Res<Saves>, Res<Host>),
) {
    let game = turn.game_id();
    let seats = plan.next_seats(saves.settings().game(game));
    match seats == Seats::TwoPlayers && turn.history().seats != seats {
        true => commands.trigger(Challenge(game, seats)),
        false => {
            let bout = bout::next_game(turn.game()).filter(|_| seats == Seats::TwoPlayers);
            commands.trigger(Begin::afresh(game, seats, plan.seed, bout, &saves, &host));
        }
    }
}

fn play_from(from: On<PlayFrom>, mut commands: Commands) {
    let PlayFrom { line, seats, seed } = from.clone();
    let is_given = line == Line::new(line.position().game().start());
    commands.trigger(Begin { line, is_given, seats, seed, bout: None });
}

fn begin(
    begin: On<Begin>,
    mut commands: Commands,
    (mut entrance, mut referee): (Entrance, Referee),
    (saves, host, play): (Res<Saves>, Res<Host>, Option<Res<Play>>),
) {
    let game = begin.clone().game(&saves, &host);
    let (id, seed) = (game.game(), begin.seed);
    let earlier = play.and_then(|play| play.replaced.clone()).filter(|it| it.game() == id);
    let replaced =
        earlier.or(saves.unfinished(id).filter(|other| other.history.ply() > other.history.given));
    commands.insert_resource(Play { replaced, medals: saves.medals(), ..default() });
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
    commands.insert_resource(Play { medals: saves.medals(), ..default() });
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
