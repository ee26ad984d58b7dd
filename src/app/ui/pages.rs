//! The pages that are open over the menu or the board. A page is known by the event that opens it.

use bevy::prelude::*;

use super::action::{Action, Verb};
use super::dialog::Dialog;
use super::kit::Kit;
use super::layers::{Keys, Layers};
use super::notices::Notices;
use super::states::Mode;
use crate::frame::Step;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pages>().add_observer(back).add_observer(home);
}

/// From the bottom up.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Pages(Vec<Action>);

impl Pages {
    pub fn top<P: Verb>(&self) -> Option<&P> {
        self.last()?.get()
    }
}

/// Closes the top page, or else does whatever is one step back on the screen.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Back;

/// Goes to the menu, with these pages open.
#[derive(Event, Clone, Debug, Default, PartialEq)]
pub struct Home(pub Vec<Action>);

pub trait AddPage {
    /// The event `P` opens a page, which `view` then describes in each frame.
    fn add_page<P: Event + Verb + Clone, M>(
        &mut self,
        view: impl IntoSystem<In<P>, Dialog, M> + 'static,
    ) -> &mut Self;
}

impl AddPage for App {
    fn add_page<P: Event + Verb + Clone, M>(
        &mut self,
        view: impl IntoSystem<In<P>, Dialog, M> + 'static,
    ) -> &mut Self {
        let view = self.register_system(view);
        self.add_observer(|page: On<P>, mut pages: ResMut<Pages>| {
            pages.push(page.event().clone().into());
        });
        let describe = move |world: &mut World| {
            let Some(page) = world.resource::<Pages>().top::<P>().cloned() else { return };
            let name = format!("{page:?}");
            if let Ok(dialog) = world.run_system_with(view, page) {
                let notice = world.resource::<Notices>().current();
                let layer = dialog.layer(world.resource::<Kit>(), name, notice);
                world.resource_mut::<Layers>().page = Some(layer);
            }
        };
        self.add_systems(Update, describe.in_set(Step::Present))
    }
}

fn back(_: On<Back>, mut commands: Commands, mut pages: ResMut<Pages>, keys: Res<Keys>) {
    if pages.pop().is_none()
        && let Some(step) = &keys.back
    {
        step.fire(&mut commands);
    }
}

fn home(home: On<Home>, mut pages: ResMut<Pages>, mut mode: ResMut<NextState<Mode>>) {
    pages.0.clone_from(&home.0);
    NextState::set_if_neq(&mut mode, Mode::NONE);
}
