//! What a control does. Each feature has its own events, and an [`Action`] carries any of them to
//! that feature's observer.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use bevy::prelude::*;
use owls_parlour::engine::game::Cell;

/// An event that a control can stand for.
pub trait Verb: Any + Debug + Send + Sync {
    fn equals(&self, other: &Action) -> bool;
    fn fire(&self, commands: &mut Commands);
}

impl<E: Event<Trigger<'static>: Default> + Clone + Debug + PartialEq> Verb for E {
    fn equals(&self, other: &Action) -> bool {
        other.get() == Some(self)
    }

    fn fire(&self, commands: &mut Commands) {
        commands.trigger(self.clone());
    }
}

#[derive(Clone, Debug)]
pub struct Action(Arc<dyn Verb>);

impl<V: Verb> From<V> for Action {
    fn from(verb: V) -> Action {
        Action(Arc::new(verb))
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Action) -> bool {
        self.0.equals(other)
    }
}

impl Action {
    pub fn get<E: Any>(&self) -> Option<&E> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    pub fn fire(&self, commands: &mut Commands) {
        self.0.fire(commands);
    }

    /// The place on the board that this picks.
    pub fn cell(&self) -> Option<Cell> {
        self.get().map(|&Pick(cell)| cell)
    }
}

/// A place in a grid was chosen.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Pick(pub Cell);

/// A key or a pad's button with a meaning of its own. The screen says what it does there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Back,
    Pause,
    Hint,
    WhyNot,
    ShowMe,
    Undo,
    Redo,
    First,
    Last,
    NewGame,
    Copy,
    Paste,
    Erase,
    Mute,
    FullScreen,
}
