//! Sprites, as a `Camera2d` that has not been moved sees them.

use bevy::math::Affine2;
use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::sheet::{Quad, Sheet};

pub fn add(
    window: Single<&Window>,
    images: Res<Assets<Image>>,
    sprites: Query<(&Sprite, &Anchor, &GlobalTransform, &InheritedVisibility)>,
    mut sheet: ResMut<Sheet>,
) {
    let mut seen: Vec<_> = sprites.iter().filter(|(.., visible)| visible.get()).collect();
    seen.sort_by(|(.., a, _), (.., b, _)| a.translation().z.total_cmp(&b.translation().z));
    let upside_down = Affine2::from_scale(Vec2::new(1.0, -1.0));
    let (scale, middle) = (window.scale_factor(), window.physical_size().as_vec2() / 2.0);
    let screen =
        Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, middle) * upside_down;

    for (sprite, anchor, transform, _) in seen {
        let Some(image) = images.get(&sprite.image) else { continue };
        let own_size = sprite.rect.map_or(image.size_f32(), |part| part.size());
        let size = sprite.custom_size.unwrap_or(own_size);
        let [x, y, _, at] = transform.affine().to_cols_array_2d().map(|[x, y, _]| Vec2::new(x, y));
        let centre = Affine2::from_translation(-anchor.as_vec() * size);
        let place = screen * Affine2::from_cols(x, y, at) * centre * upside_down;
        let flip = BVec2::new(sprite.flip_x, sprite.flip_y);
        let quad = Quad::new(place, size, sprite.color);
        sheet.add(quad.showing(sprite.image.id(), image, sprite.rect, flip));
    }
}
