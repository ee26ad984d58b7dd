//! The ways into each mode, and the way back out.

use bevy::ecs::system::{ScheduleSystem, SystemParam};
use bevy::prelude::*;
use owls_parlour::engine::export::Tags;
use owls_parlour::engine::game::Side;
use owls_parlour::engine::games::{AnyPosition, GameId};
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::store::{GameSettings, SavedGame};

use crate::frame::Step;
use crate::host::Saves;
use crate::panel::{Panel, Pause};
use crate::turn::{Rewind, Turn};
use crate::ui::{Action, Home, Mode, Pages, Screen};

pub fn plugin(app: &mut App) {
    app.insert_resource(WayBack(Home::default().into()));
    let lead_back = lead_back.after(Step::Describe).before(Step::Amend);
    app.add_systems(Update, lead_back.run_if(in_state(Screen::Board)));
}

/// Starts a game with the choices of its page.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct NewGame(pub GameId);

/// Starts a game against this opponent, and leaves the choices as they are.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Challenge(pub GameId, pub Seats);

/// Takes up the unfinished one.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ContinueGame(pub GameId);

/// Takes up this one, as far as it has come in the saves.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ResumeGame(pub SavedGame);

/// Starts a game from the end of `line`. It counts only if that is the usual start.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct PlayFrom {
    pub line: Line<AnyPosition>,
    pub seats: Seats,
    /// Without one, each game gets its own.
    pub seed: Option<u64>,
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct StudyGame {
    pub game: SavedGame,
    pub tags: Option<Tags>,
    pub opening: StudyOpening,
    /// The way back, if it is not to where the player is now.
    pub back: Option<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StudyOpening {
    AtEnd,
    WithReview,
    /// After so many plies.
    At(usize),
    TurningPoint(usize),
}

impl StudyGame {
    pub fn new(game: SavedGame, opening: StudyOpening) -> StudyGame {
        StudyGame { game, tags: None, opening, back: None }
    }
}

/// Asks for a better move than the one at this ply.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct RetryMove(pub SavedGame, pub usize);

/// Goes through the mistakes that are due, in one game or in all.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Revise(pub Option<GameId>);

/// The page with the course's map.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Lessons(pub GameId);

#[derive(Event, Clone, Debug, PartialEq)]
pub struct OpenLesson(pub GameId, pub usize);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum OpenPuzzle {
    Daily(GameId),
    /// One that suits the player's rating, and that they have not been given before.
    Another(GameId),
    /// The same, with this theme.
    About(GameId, &'static str),
}

impl OpenPuzzle {
    pub fn game(self) -> GameId {
        let (OpenPuzzle::Daily(game) | OpenPuzzle::Another(game) | OpenPuzzle::About(game, _)) =
            self;
        game
    }
}

/// The computer at the chosen level, or at the player's own rung, or a friend.
pub fn chosen_seats(choices: GameSettings) -> Seats {
    match choices.two_players {
        true => Seats::TwoPlayers,
        false => Seats::Computer { player: choices.side, level: chosen_level(choices) },
    }
}

pub fn chosen_level(choices: GameSettings) -> Level {
    if let Level::Adaptive(_) = choices.level {
        Level::Adaptive(choices.rung)
    } else {
        choices.level
    }
}

/// A game against the computer from the end of `line`, which branches from `studied`. At the end
/// of an unfinished game of the player's own, that game itself.
pub fn play_on(
    studied: &SavedGame,
    line: Line<AnyPosition>,
    player: Side,
    saves: &Saves,
) -> Action {
    if studied.id != 0 && studied.history.played() == line {
        return ResumeGame(studied.clone()).into();
    }
    let level = match studied.history.seats {
        Seats::Computer { level, .. } => level,
        Seats::TwoPlayers => chosen_level(saves.settings().game(studied.game())),
    };
    PlayFrom { line, seats: Seats::Computer { player, level }, seed: None }.into()
}

/// Where Back leads when the mode has no step of its own to take back.
#[derive(Resource)]
pub struct WayBack(pub Action);

#[derive(SystemParam)]
pub struct Entrance<'w> {
    current: Res<'w, State<Mode>>,
    next: ResMut<'w, NextState<Mode>>,
    pages: ResMut<'w, Pages>,
    panel: Res<'w, Panel>,
    way_back: ResMut<'w, WayBack>,
}

impl Entrance<'_> {
    /// Back will lead to `back`, or else to where the player is now. Returns which.
    pub fn enter(&mut self, mode: Mode, back: Option<Action>) -> Action {
        let pages: Vec<_> = self.pages.drain(..).filter(|page| *page != Pause.into()).collect();
        let here = match () {
            () if !pages.is_empty() || *self.current == Mode::NONE => Some(Home(pages).into()),
            () if *self.current == mode => None,
            () => self.panel.here.clone(),
        };
        if let Some(back) = back.or(here) {
            self.way_back.0 = back;
        }
        // Leaving and entering the same mode would throw its new data away.
        NextState::set_if_neq(&mut self.next, mode);
        self.way_back.0.clone()
    }
}

/// Runs a mode's systems only in that mode, and removes its data when it is left.
pub fn add_mode<R: Resource, A, B>(
    app: &mut App,
    mode: Mode,
    react: impl IntoScheduleConfigs<ScheduleSystem, A>,
    describe: impl IntoScheduleConfigs<ScheduleSystem, B>,
) {
    let systems = (react.in_set(Step::React), describe.in_set(Step::Describe));
    app.add_systems(Update, systems.run_if(in_state(mode)));
    app.add_systems(OnExit(mode), |mut commands: Commands| commands.remove_resource::<R>());
}

fn lead_back(turn: Res<Turn>, way_back: Res<WayBack>, mut panel: ResMut<Panel>) {
    if turn.draft().is_some() {
        panel.back = Some(Rewind::Undo.into());
    }
    panel.back.get_or_insert_with(|| way_back.0.clone());
}
