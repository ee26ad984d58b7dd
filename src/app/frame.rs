//! The steps of a frame. Data goes through them one way.

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    use Step::*;
    let steps =
        (Clock, Input, Switch, Turn, React, Describe, Amend, Think, Speak, Finish, Present, Host);
    app.configure_sets(Update, steps.chain());
    // Bevy would switch states in the next frame, and show one frame of the old screen.
    let switch = |world: &mut World| world.run_schedule(StateTransition);
    app.add_systems(Update, switch.in_set(Switch));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Timers run down. They go first, because this frame may follow a long sleep, which is no
    /// part of a wait that begins now.
    Clock,
    /// Devices give intents, and at most one of those becomes an action, which is carried out.
    Input,
    /// The screen and the mode change, if the action asked for that.
    Switch,
    /// A move that was chosen is played.
    Turn,
    /// Features read of moves, and the answers to their searches.
    React,
    /// The mode says what stands round the board, and what it wants searched.
    Describe,
    /// The owl's help is laid over that.
    Amend,
    /// Searches start, stop and answer.
    Think,
    /// The owl settles on one line, of all that she was given.
    Speak,
    /// Whatever depends on that line is added.
    Finish,
    /// Screens, the board and the owl catch up.
    Present,
    /// Bevy's nodes are changed, and the platform plays sounds and speaks announcements.
    Host,
}
