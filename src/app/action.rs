//! Everything that a player can ask for. Each control on the screen stands for one action.

use bevy::prelude::*;
use owls_parlour::engine::game::{Cell, Side};
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::level::Level;
use owls_parlour::store::Pace;

use crate::pages::Page;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Open(Page),
    /// Closes the top page, or else leaves whatever is on the table.
    Back,
    /// Closes every page.
    Resume,
    Home,
    Quit,
    DismissNotice,
    FullScreen,
    Begin(Opening),
    Table(Command),
    Set(Change),
    /// Turns so many leaves of the list of games, forward or back.
    Leaf(isize),
    CopyText,
    CopyLink,
    Paste,
}

impl Action {
    pub const fn pick(cell: Cell) -> Action {
        Action::Table(Command::Pick(cell))
    }

    /// The place on the board that this picks.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Action::Table(Command::Pick(cell)) => Some(cell),
            _ => None,
        }
    }
}

/// What to put on the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opening {
    New(GameId),
    Continue(GameId),
    /// Today's puzzle for 0, and another for each higher number.
    Puzzle(GameId, u32),
    Lesson(GameId, usize),
    /// This row of the list of games.
    Listed(usize),
}

/// What to do with whatever is on the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Pick(Cell),
    Hint,
    Undo,
    Redo,
    NewGame,
    /// Goes back to the unfinished game that a new one has just replaced.
    ResumeReplaced,
    /// Repeats a search that failed.
    ThinkAgain,
    /// Steps through the game, with a review if hints are on.
    Study,
    ToggleReview,
    ToggleValues,
    /// Shows the studied game after this many plies.
    GoTo(usize),
    First,
    Last,
    NextTurningPoint,
    TryAgain,
    /// Leaves a line that was tried, or a second try, for the studied game.
    BackToGame,
    PlayOn,
    NextStep,
}

/// A change to the settings, or to the name that is being typed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Level(GameId, Level),
    Side(GameId, Side),
    TwoPlayers(GameId),
    ToggleHints(GameId),
    Volume(i8),
    ToggleMute,
    TextSize(i8),
    ToggleContrast,
    ToggleMotion,
    Pace(Pace),
    /// One of the named players, or nobody.
    Player(Option<usize>),
    ForgetPlayer(usize),
    Letter(char),
    Erase,
    KeepName,
}
