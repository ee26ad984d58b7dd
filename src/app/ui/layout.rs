//! How much room there is. Screens are measured in points, which grow with a large window.

use bevy::prelude::*;

use crate::host::Saves;

/// The window at which points begin to grow, and the one below which they shrink.
const LARGE: Vec2 = Vec2::new(1280.0, 800.0);
const SMALL: Vec2 = Vec2::new(560.0, 320.0);

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    /// The window, in points.
    pub size: Vec2,
    /// Logical pixels to a point.
    pub scale: f32,
    /// Physical pixels to a point.
    pub density: f32,
    /// The player's text size, from 1 to 2.
    pub text: f32,
}

impl Layout {
    pub fn is_upright(&self) -> bool {
        self.size.y > self.size.x
    }

    /// Whether there is more room than on a phone.
    pub fn is_roomy(&self) -> bool {
        let needed = if self.is_upright() { [680.0, 1000.0] } else { [1000.0, 660.0] };
        self.size.cmpge(needed.into()).all()
    }

    /// Whether large text leaves no room for ornaments.
    pub fn is_crowded(&self) -> bool {
        self.text > if self.is_roomy() { 1.3 } else { 1.0 }
    }

    /// The first on a phone, the second with more room.
    pub fn pick<T>(&self, tight: T, roomy: T) -> T {
        if self.is_roomy() { roomy } else { tight }
    }

    pub fn gap(&self) -> f32 {
        self.pick(6.0, 12.0)
    }
}

pub fn follow_window(
    window: Single<&Window>,
    saves: Res<Saves>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    let size = window.size().max(Vec2::ONE);
    let sides = Vec2::new(size.max_element(), size.min_element());
    let scale = (sides / LARGE).min_element().max((sides / SMALL).min_element().min(1.0));
    let text = f32::from(saves.settings().text_size) / 100.0;
    let density = scale * window.scale_factor();
    if layout.set_if_neq(Layout { size: size / scale, scale, density, text }) {
        ui_scale.0 = scale;
    }
}
