//! The interface: each node's shadow, fill, border, outline, picture and letters, in that order.

use bevy::ecs::query::QueryData;
use bevy::math::Affine2;
use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use bevy::ui::{CalculatedClip, UiStack};

use super::sheet::{Quad, Shape, Sheet};

#[derive(QueryData)]
pub struct Parts {
    layout: &'static ComputedNode,
    at: &'static UiGlobalTransform,
    visible: &'static InheritedVisibility,
    clip: Option<&'static CalculatedClip>,
    shadow: Option<&'static BoxShadow>,
    fill: &'static BackgroundColor,
    border: &'static BorderColor,
    outline: Option<&'static Outline>,
    picture: Option<&'static ImageNode>,
    text: Option<(&'static TextLayoutInfo, &'static TextColor)>,
}

pub fn add(
    stack: Res<UiStack>,
    nodes: Query<Parts>,
    images: Res<Assets<Image>>,
    mut sheet: ResMut<Sheet>,
) {
    for node in nodes.iter_many(&stack.uinodes) {
        if node.visible.get() && !node.layout.is_empty() {
            node.add_box(&mut sheet);
            node.add_content(&images, &mut sheet);
        }
    }
}

impl PartsItem<'_, '_> {
    /// `area` is measured from the node's centre.
    fn quad(&self, area: Rect, color: Color) -> Quad {
        let place = self.at.affine() * Affine2::from_translation(area.center());
        Quad { clip: self.clip.map(|it| it.clip), ..Quad::new(place, area.size(), color) }
    }

    fn add_box(&self, sheet: &mut Sheet) {
        let layout = self.layout;
        let (outer, inner) = (layout.border_box(), layout.padding_box());
        let radii: [f32; 4] = layout.border_radius().into();
        let mut add = |area, color, shape, radii| {
            sheet.add(Quad { shape, radii, ..self.quad(area, color) });
        };

        for shadow in self.shadow.iter().flat_map(|shadows| shadows.iter()) {
            let scale = layout.inverse_scale_factor().recip();
            let pixels =
                |length: Val| length.resolve(scale, outer.width(), Vec2::ZERO).unwrap_or(0.0);
            let offset = Vec2::new(pixels(shadow.x_offset), pixels(shadow.y_offset));
            let growth = 1.0 + pixels(shadow.spread_radius) / outer.width();
            let area = Rect::from_center_size(offset, outer.size() * growth);
            let blurred = Shape::Shadow(pixels(shadow.blur_radius));
            add(area, shadow.color, blurred, radii.map(|radius| radius * growth));
        }

        let (before, after) = (layout.border().min_inset, layout.border().max_inset);
        let [left, top, right, bottom] = [before.x, before.y, after.x, after.y];
        let insets = [left.max(top), right.max(top), right.max(bottom), left.max(bottom)];
        let inner_radii = std::array::from_fn(|corner| radii[corner] - insets[corner]);
        add(inner, self.fill.0, Shape::Rounded, inner_radii);
        if inner != outer {
            add(outer, self.border.top, Shape::Rim([left, top, right, bottom]), radii);
        }
        if let Some(outline) = self.outline {
            let area = Rect::from_center_size(Vec2::ZERO, layout.outlined_node_size());
            let rim = Shape::Rim([layout.outline_width(); 4]);
            add(area, outline.color, rim, layout.outline_radius().into());
        }
    }

    fn add_content(&self, images: &Assets<Image>, sheet: &mut Sheet) {
        let content = self.layout.content_box();
        if let Some(picture) = self.picture
            && let Some(image) = images.get(&picture.image)
        {
            let (shape, radii) = (Shape::Rounded, self.layout.border_radius().into());
            let quad = Quad { shape, radii, ..self.quad(content, picture.color) };
            let flip = BVec2::new(picture.flip_x, picture.flip_y);
            sheet.add(quad.showing(picture.image.id(), image, picture.rect, flip));
        }
        let Some((text, ink)) = self.text else { return };
        for glyph in &text.glyphs {
            let atlas = &glyph.atlas_info;
            let Some(image) = images.get(atlas.texture) else { continue };
            let area = Rect::from_center_size(content.min + glyph.position, atlas.rect.size());
            let quad = self.quad(area, if atlas.is_alpha_mask { ink.0 } else { Color::WHITE });
            sheet.add(quad.showing(atlas.texture, image, Some(atlas.rect), BVec2::FALSE));
        }
    }
}
