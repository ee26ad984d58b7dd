//! The pages that are open over the menu or the table, and the notices shown above them all.

use std::collections::VecDeque;

use bevy::prelude::*;
use owls_parlour::engine::games::GameId;

use crate::Step;
use crate::action::{Action, Command};
use crate::host::{Incoming, Outgoing};
use crate::table::Table;

/// A notice stays at least this long, and then goes with the player's next action.
const READING_SECONDS: f32 = 4.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pages>().init_resource::<Notices>();
    app.add_systems(Update, (navigate, tend_notices).in_set(Navigate).in_set(Step::Turn));
}

/// Pages open and close before anything else acts.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Navigate;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Setup(GameId),
    Lessons(GameId),
    Help(GameId),
    Pause,
    Settings,
    Records,
    PastGames,
    PastedGames,
    Players,
    Name,
    Log,
    Moves,
}

/// From the bottom up.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Pages(Vec<Page>);

/// Things that the player should know. They never hold up play.
#[derive(Resource, Default)]
pub struct Notices {
    waiting: VecDeque<String>,
    /// When the first was shown.
    shown_at: Option<f32>,
    /// Whether the last to be given only confirms something, and goes by itself.
    fleeting: bool,
}

impl Notices {
    pub fn confirm(&mut self, notice: String) {
        self.give(notice);
        self.fleeting = true;
    }

    pub fn is_fleeting(&self) -> bool {
        self.fleeting && self.waiting.len() == 1
    }

    pub fn give(&mut self, notice: String) {
        self.fleeting = false;
        if !self.waiting.contains(&notice) {
            self.waiting.push_back(notice);
        }
    }

    pub fn current(&self) -> Option<&str> {
        self.waiting.front().map(String::as_str)
    }

    fn dismiss(&mut self) {
        self.waiting.pop_front();
        self.shown_at = None;
    }
}

fn navigate(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    mut pages: ResMut<Pages>,
    mut table: Option<ResMut<Table>>,
    mut outgoing: MessageWriter<Outgoing>,
    mut exit: MessageWriter<AppExit>,
) {
    for &action in actions.read() {
        match action {
            Action::Open(page) => pages.push(page),
            Action::Back => {
                let stays = pages.pop().is_some() || table.as_mut().is_some_and(|it| it.back());
                if !stays {
                    commands.remove_resource::<Table>();
                }
            }
            Action::Home => {
                pages.clear();
                commands.remove_resource::<Table>();
            }
            Action::Table(Command::Pick(_)) => {}
            Action::Resume | Action::Begin(_) | Action::Table(_) => pages.clear(),
            Action::FullScreen => _ = outgoing.write(Outgoing::ToggleFullScreen),
            Action::Quit => _ = exit.write(AppExit::Success),
            _ => {}
        }
    }
}

fn tend_notices(
    time: Res<Time<Real>>,
    mut actions: MessageReader<Action>,
    mut incoming: MessageReader<Incoming>,
    mut notices: ResMut<Notices>,
    mut outgoing: MessageWriter<Outgoing>,
) {
    let now = time.elapsed_secs();
    let read = notices.shown_at.is_some_and(|shown| now - shown > READING_SECONDS);
    if read && notices.is_fleeting() {
        notices.dismiss();
    }
    for &action in actions.read() {
        // These are answered where the notice stands, and the answer must not wait behind it.
        let replaced = matches!(
            action,
            Action::Paste | Action::CopyText | Action::CopyLink | Action::Table(Command::Hint)
        );
        if notices.shown_at.is_some() && (read || replaced || action == Action::DismissNotice) {
            notices.dismiss();
        }
    }
    for message in incoming.read() {
        match message {
            Incoming::Trouble(trouble) => notices.give(trouble.clone()),
            // A dropped file, like a paste, brings news of its own.
            Incoming::Text(_) if notices.shown_at.is_some() => notices.dismiss(),
            Incoming::Text(_) => {}
        }
    }
    if let (Some(notice), None) = (notices.current(), notices.shown_at) {
        outgoing.write(Outgoing::Announce(notice.to_owned()));
        notices.shown_at = Some(now);
    }
}
