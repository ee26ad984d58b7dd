//! The screen and the page over it, each with what the keys do there.

use bevy::prelude::*;

use super::action::{Action, Shortcut};
use super::layout::Layout;
use super::mount::Tree;
use super::pages::Back;
use super::view::View;

/// What the shortcuts do. The resource is that of the top layer.
#[derive(Resource, Clone, Default)]
pub struct Keys {
    pub bound: Vec<(Shortcut, Action)>,
    /// What a typed character does, where text is being entered.
    pub typing: Option<fn(char) -> Action>,
    /// One step back, where no page is open.
    pub back: Option<Action>,
    /// Whether a game is being played, so that the arrows belong to the board.
    pub on_board: bool,
    /// Whether the left and right arrows step through a game.
    pub arrows_step: bool,
}

impl Keys {
    pub fn with(mut self, shortcut: Shortcut, action: impl Into<Action>) -> Keys {
        self.bound.push((shortcut, action.into()));
        self
    }

    pub fn action(&self, shortcut: Shortcut) -> Option<&Action> {
        self.bound.iter().find(|(key, _)| *key == shortcut).map(|(_, action)| action)
    }
}

/// The screen and the page fill this in during `Step::Present`.
#[derive(Resource, Default)]
pub struct Layers {
    pub screen: Option<(View, Keys)>,
    pub page: Option<(View, Keys)>,
    /// The shortcuts that work wherever the player is.
    pub everywhere: Vec<(Shortcut, Action)>,
}

pub fn stack(
    mut layers: ResMut<Layers>,
    layout: Res<Layout>,
    mut tree: ResMut<Tree>,
    mut keys: ResMut<Keys>,
) {
    let (screen, screen_keys) = layers.screen.take().unwrap_or_default();
    let (views, top) = match layers.page.take() {
        Some((page, keys)) => (vec![screen.silent(), page], keys.with(Shortcut::Pause, Back)),
        None => (vec![screen], screen_keys),
    };
    *keys = top.with(Shortcut::Back, Back);
    keys.bound.extend(layers.everywhere.iter().cloned());
    let window = Rect::from_corners(Vec2::ZERO, layout.size);
    let views = views.into_iter().map(|view| view.at(window));
    tree.next = Some(View::default().at(window).children(views));
}
