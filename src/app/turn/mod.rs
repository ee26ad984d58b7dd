//! The game on the board. Only this module writes its history.
//!
//! Each seat has a [`Source`] that sends [`MoveChosen`]. The [`Referee`] plays the move and sends
//! [`MovePlayed`], which the other features read without knowing of each other.

mod computer;
mod faces;
mod messages;
mod person;
mod referee;
pub mod words;

use bevy::prelude::*;
use owls_parlour::engine::game::{Cell, Game, Side};
use owls_parlour::engine::games::{AnyPosition, GameId};
use owls_parlour::engine::history::{History, Seats};
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::store::SavedGame;

pub use self::faces::{Face, medal};
pub use self::messages::*;
pub use self::referee::Referee;
use crate::frame::Step;
use crate::ui::Screen;

pub fn plugin(app: &mut App) {
    app.insert_resource(Turn::new(scratch(Line::new(GameId::ALL[0].start()), Seats::TwoPlayers)));
    app.add_plugins((messages::plugin, person::plugin, computer::plugin));
    app.add_systems(Update, referee::play.in_set(Step::Turn));
    app.add_systems(OnExit(Screen::Board), |mut turn: ResMut<Turn>| turn.held = true);
    app.add_observer(|rewind: On<Rewind>, mut referee: Referee| match *rewind {
        Rewind::Undo => referee.undo(),
        Rewind::Redo => referee.redo(),
    });
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Rewind {
    /// Takes back the first half of a turn, or else the player's last move.
    Undo,
    Redo,
}

/// Where a seat's moves come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Person,
    Computer(Level),
}

/// Something that the player is doing beside the game, which waits meanwhile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    /// A move that is picked is sent as [`MovePointed`], and not played.
    Pointing,
    Watching,
}

#[derive(Resource)]
pub struct Turn {
    game: SavedGame,
    /// The first half of a turn that has two.
    draft: Option<Cell>,
    /// While the mode holds the board, no seat may move.
    held: bool,
    aside: Option<Aside>,
}

impl Turn {
    fn new(game: SavedGame) -> Turn {
        Turn { game, draft: None, held: false, aside: None }
    }

    pub fn game(&self) -> &SavedGame {
        &self.game
    }

    pub fn history(&self) -> &History<AnyPosition> {
        &self.game.history
    }

    pub fn game_id(&self) -> GameId {
        self.game.game()
    }

    pub fn position(&self) -> AnyPosition {
        self.history().position()
    }

    pub fn draft(&self) -> Option<Cell> {
        self.draft
    }

    pub fn aside(&self) -> Option<Aside> {
        self.aside
    }

    pub fn is_over(&self) -> bool {
        self.game.is_finished()
    }

    pub fn source(&self, side: Side) -> Source {
        match self.history().seats {
            Seats::Computer { player, level } if player != side => Source::Computer(level),
            _ => Source::Person,
        }
    }

    /// Whose move the game is waiting for.
    pub fn due(&self) -> Option<Source> {
        (!self.held && !self.is_over()).then(|| self.source(self.position().mover()))
    }

    pub fn awaits_person(&self) -> bool {
        self.due() == Some(Source::Person)
    }

    pub fn awaits_computer(&self) -> bool {
        matches!(self.due(), Some(Source::Computer(_)))
    }

    pub fn accepts_picks(&self) -> bool {
        self.awaits_person() && self.aside != Some(Aside::Watching)
    }

    pub fn can_undo(&self) -> bool {
        self.draft.is_some() || self.history().can_undo()
    }
}

/// A game that has no id, and so is never saved.
pub fn scratch(line: Line<AnyPosition>, seats: Seats) -> SavedGame {
    let history = History::new(line, seats, 0);
    SavedGame { counts: false, ..SavedGame::new(0, history, 0) }
}
