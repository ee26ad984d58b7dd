//! The window's title, icon and full screen.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{WindowCreated, WindowMode};
use bevy::winit::WINIT_WINDOWS;
use owls_parlour::text::tr;
use winit::window::Icon;

use crate::host::Outgoing;
use crate::{Step, art};

const ICON_SIDE: u32 = 128;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
    app.add_systems(Update, toggle_full_screen.in_set(Step::Host));
}

pub fn primary() -> Window {
    Window {
        title: tr("app.title"),
        name: Some("owls-parlour".into()),
        resolution: (1280, 800).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 320.0,
            ..default()
        },
        ..default()
    }
}

fn set_icon(_: NonSendMarker) {
    let drawn = art::draw("icon", ICON_SIDE, ICON_SIDE);
    let icon = drawn.and_then(|(pixels, size)| Icon::from_rgba(pixels, size.x, size.y).ok());
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}

fn toggle_full_screen(mut outgoing: MessageReader<Outgoing>, mut window: Single<&mut Window>) {
    for _ in outgoing.read().filter(|message| **message == Outgoing::ToggleFullScreen) {
        window.mode = match window.mode {
            WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            _ => WindowMode::Windowed,
        };
    }
}
