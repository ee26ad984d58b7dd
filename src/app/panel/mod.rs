//! What stands round the board. The mode fills in a [`Panel`] in each frame, and this lays it out.

mod announcer;
mod board;
mod card;
mod frame;
mod plates;
pub mod prompts;
mod status;

use bevy::prelude::*;
use owls_parlour::engine::export::Tags;
use owls_parlour::engine::game::Cell;
use owls_parlour::store::SavedGame;

pub use self::card::Card;
#[cfg(test)]
pub use self::status::Note;
pub use self::status::{result, with_score};
use crate::frame::Step;
use crate::ui::{Action, Shortcut, Tool, View};

/// In points.
pub const BESIDE: f32 = 296.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Panel>().add_plugins((announcer::plugin, frame::plugin, status::plugin));
    let clear = |mut panel: ResMut<Panel>| *panel = Panel::default();
    app.add_systems(Update, clear.in_set(Step::React));
}

#[derive(Resource, Default)]
pub struct Panel {
    pub title: String,
    pub subtitle: String,
    pub head: Head,
    /// Without one, it says whose turn it is.
    pub status: Option<Status>,
    /// At the end of a game it takes the place of the status, the bubble and the rows of buttons.
    pub card: Option<Card>,
    /// Under the owl, where there is room for it.
    pub extra: Option<View>,
    /// A third column, [`BESIDE`] wide, which only a wide screen has room for.
    pub beside: Option<View>,
    /// Rows of buttons. Each keeps its place whatever happens in the game.
    pub tools: Vec<Vec<Tool>>,
    /// A button beside the owl's line.
    pub offer: Option<Tool>,
    /// The mode's own part of the pause menu.
    pub menu: Vec<Tool>,
    /// Shortcuts that have no button.
    pub keys: Vec<(Shortcut, Action)>,
    pub labels: Vec<Label>,
    /// Whether the arrows belong to the board.
    pub is_live: bool,
    /// Otherwise, whether the left and right ones step through the game.
    pub arrows_step: bool,
    /// Whether the board gives up height to more than one row of tools.
    pub is_tall: bool,
    /// One step back.
    pub back: Option<Action>,
    /// What would bring the player back to this very place.
    pub here: Option<Action>,
    /// The game as it is copied and exported, if that is not the one on the board.
    pub record: Option<SavedGame>,
    /// Its players, date and event, if they came with it from a file.
    pub tags: Option<Tags>,
}

impl Panel {
    pub fn all_tools(&self) -> impl Iterator<Item = &Tool> {
        self.tools.iter().flatten().chain(&self.offer)
    }
}

/// What stands under the title. A phone has one line for whichever matters most.
#[derive(Default)]
pub enum Head {
    #[default]
    Nothing,
    /// The two sides.
    Plates,
    Own(Box<View>),
}

#[derive(Clone)]
pub struct Status {
    pub text: String,
    pub weight: Weight,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Plain,
    /// The board is not doing what it usually does.
    Notable,
    Result,
}

impl Status {
    pub fn plain(text: String) -> Status {
        Status { text, weight: Weight::Plain }
    }

    pub fn notable(text: String) -> Status {
        Status { text, weight: Weight::Notable }
    }
}

/// A few words on a cell.
pub struct Label {
    pub cell: Cell,
    pub text: String,
    pub stands_out: bool,
}

/// The page of everything that can be done at the board.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Pause;
