//! The room behind everything, cropped to cover the window.

use bevy::prelude::*;

use crate::frame::Step;
use crate::host::Saves;
use crate::ui::Layout;
use crate::ui::pose::{Canvas, Pose};

const SIZE: Vec2 = Vec2::new(1600.0, 1000.0);
/// It is dim and soft, so more pixels would only cost time and memory.
const FINEST: f32 = 1.28;

pub fn plugin(app: &mut App) {
    let room = Pose::new("backdrop", Vec2::ZERO, SIZE, -100.0);
    app.world_mut().spawn((Backdrop, Canvas::default(), children![room]));
    app.insert_resource(ClearColor(Color::BLACK)).add_systems(Update, cover.in_set(Step::Present));
}

#[derive(Component)]
struct Backdrop;

fn cover(
    layout: Res<Layout>,
    saves: Res<Saves>,
    backdrop: Single<(&mut Canvas, &mut Transform, &mut Visibility), With<Backdrop>>,
) {
    let (mut canvas, mut transform, mut visibility) = backdrop.into_inner();
    let points = (layout.size / SIZE).max_element();
    canvas.set_if_neq(Canvas((points * layout.density).min(FINEST)));
    transform.set_if_neq(Transform::from_scale(Vec2::splat(points * layout.scale).extend(1.0)));
    let plain = saves.settings().high_contrast;
    visibility.set_if_neq(if plain { Visibility::Hidden } else { Visibility::Inherited });
}
