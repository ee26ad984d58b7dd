//! The actions and resources that tests speak of.

pub use crate::frame::Step;
pub use crate::host::{
    ChooseLanguage, Host, Incoming, Launch, Outgoing, Place, Preferences, Saves,
};
pub use crate::input::Focus;
pub use crate::keeping::Visit;
pub use crate::modes::doors::{Challenge, ContinueGame, Lessons, NewGame, OpenLesson, OpenPuzzle};
pub use crate::modes::lesson::Learn;
pub use crate::modes::play::{PlayAgain, ResumeReplaced};
pub use crate::modes::puzzle::Puzzle;
pub use crate::modes::study::{Browse, Graph, Moves};
pub use crate::modes::terms::Who;
pub use crate::owl::{Log, Owl, Speech};
pub use crate::panel::{Note, Panel, Pause};
pub use crate::screens::collection::{LeftOut, Listed, Search};
pub use crate::screens::help::Help;
pub use crate::screens::history::{Past, PastGames};
pub use crate::screens::keyboard::Key as Typing;
pub use crate::screens::ladder::{Ladder, Meet};
pub use crate::screens::pairing::{Agree, Pairing};
pub use crate::screens::players::{AskToDelete, EditPlayer, Naming, Players, Roster};
pub use crate::screens::progress::Progress;
pub use crate::screens::puzzles::Puzzles;
pub use crate::screens::records::{Records, RecordsOf};
pub use crate::screens::settings::{Change, Settings};
pub use crate::screens::setup::{Choose, MoreChoices, Setup};
pub use crate::screens::wardrobe::{Wardrobe, Wear};
pub use crate::share::Share;
pub use crate::stage::{Boards, Marks, Vision};
pub use crate::thinker::ThinkAgain;
pub use crate::turn::{Rewind, Turn};
pub use crate::tutor::{AskHint, Show, WhyNot};
pub use crate::ui::pose::Pose;
pub use crate::ui::{Action, Back, Controls, Home, Layout, Pages, Pick, Screen, Slot, Unrest};
