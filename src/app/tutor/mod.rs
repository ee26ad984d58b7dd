//! The owl's help, in whatever mode offers it: hints, "Why not?" and "Show me".

mod hint;
mod show_me;
mod why_not;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use self::hint::AskHint;
#[cfg(test)]
pub use self::show_me::Show;
pub use self::why_not::WhyNot;
use crate::frame::Step;
use crate::host::Saves;
use crate::turn::Turn;
use crate::ui::{Screen, Shortcut, Tool};

pub fn plugin(app: &mut App) {
    app.add_plugins((hint::plugin, show_me::plugin, why_not::plugin));
    let amend = (hint::amend, why_not::amend, show_me::amend).chain();
    let systems = (amend.in_set(Step::Amend), show_me::offer.in_set(Step::Finish));
    app.add_systems(Update, systems.run_if(in_state(Screen::Board)));
}

/// Gives a mode the buttons that ask for help. With hints off there are none.
#[derive(SystemParam)]
pub struct Tutor<'w> {
    turn: Res<'w, Turn>,
    saves: Res<'w, Saves>,
    hint: Res<'w, hint::Hint>,
}

impl Tutor<'_> {
    pub fn is_on(&self) -> bool {
        self.saves.settings().game(self.turn.game_id()).hints
    }

    pub fn hint(&self) -> Option<Tool> {
        let key = if self.hint.has_nudged() { "button.reveal" } else { "button.hint" };
        self.tool(Tool::new(AskHint, key, "hint").key(Shortcut::Hint).bright())
    }

    pub fn why_not(&self) -> Option<Tool> {
        self.tool(Tool::new(WhyNot::Begin, "button.why-not", "why").key(Shortcut::WhyNot))
    }

    fn tool(&self, tool: Tool) -> Option<Tool> {
        self.is_on().then(|| tool.when(self.turn.awaits_person()))
    }
}
