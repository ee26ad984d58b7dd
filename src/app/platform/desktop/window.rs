//! The window's title, icon, size and full screen.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{Monitor, PrimaryMonitor, WindowCreated, WindowMode};
use bevy::winit::WINIT_WINDOWS;
use owls_parlour::text::{language, tr};
use winit::window::Icon;

use crate::frame::Step;
use crate::host::{Outgoing, Saves};
use crate::ui::{Unrest, art};

const ICON_SIDE: u32 = 128;
const USUAL_SIZE: (u32, u32) = (1280, 800);
/// Room for a frame, a title bar and a task bar, which winit cannot measure.
const BARS: Vec2 = Vec2::new(16.0, 90.0);
/// A size is remembered once it has stood for so many seconds.
const SETTLED: f32 = 0.5;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (set_icon, fit_the_monitor).run_if(on_message::<WindowCreated>));
    app.add_systems(Update, (toggle_full_screen, remember_size, name).in_set(Step::Host));
}

/// It is hidden until it has been fitted to the monitor.
pub fn primary(size: Option<(u32, u32)>) -> Window {
    Window {
        title: tr("app.title"),
        name: Some("owls-parlour".into()),
        resolution: size.unwrap_or(USUAL_SIZE).into(),
        visible: false,
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 320.0,
            ..default()
        },
        ..default()
    }
}

fn fit_the_monitor(
    mut window: Single<&mut Window>,
    monitors: Query<(Entity, &Monitor, Has<PrimaryMonitor>)>,
) {
    if let Some((id, monitor, _)) = monitors.iter().max_by_key(|&(.., is_primary)| is_primary) {
        let room = monitor.physical_size().as_vec2() / window.scale_factor() - BARS;
        let size = window.size().min(room).max(Vec2::splat(window.resize_constraints.min_width));
        if size != window.size() {
            window.resolution.set(size.x, size.y);
            window.position.center(MonitorSelection::Entity(id));
        }
    }
    window.visible = true;
}

fn remember_size(
    (window, time): (Single<&Window>, Res<Time<Real>>),
    (mut saves, mut unrest): (ResMut<Saves>, ResMut<Unrest>),
    mut seen: Local<Option<(UVec2, Option<f32>)>>,
) {
    let (size, now) = (window.size().round().as_uvec2(), time.elapsed_secs());
    // A minimised window can have no size at all.
    if window.mode != WindowMode::Windowed || size.min_element() == 0 {
        return;
    }
    let (last, changed_at) = seen.get_or_insert((size, None));
    if std::mem::replace(last, size) != size {
        *changed_at = Some(now);
    }
    if changed_at.take_if(|at| now - *at > SETTLED).is_some() {
        saves.change_settings(|settings| settings.window = Some(size.into()));
    }
    unrest.waiting |= changed_at.is_some();
}

/// The title follows the language.
fn name(mut window: Single<&mut Window>, mut named_in: Local<&'static str>) {
    if std::mem::replace(&mut *named_in, language()) != language() {
        window.title = tr("app.title");
    }
}

fn set_icon(_: NonSendMarker) {
    let drawn = art::draw("icon", ICON_SIDE, ICON_SIDE);
    let icon = drawn.and_then(|(pixels, size)| Icon::from_rgba(pixels, size.x, size.y).ok());
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all.windows.values() {
            window.set_window_icon(icon.clone());
            // Windows keeps a second, larger icon for the task bar and Alt+Tab.
            #[cfg(windows)]
            winit::platform::windows::WindowExtWindows::set_taskbar_icon(&**window, icon.clone());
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
