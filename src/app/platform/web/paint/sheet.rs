//! One frame's quads, from back to front, in the form that `web/page/shaders.js` reads.

use bevy::math::Affine2;
use bevy::prelude::*;

/// Lengths are in physical pixels, with y pointing down.
#[derive(Clone, Copy)]
pub struct Quad {
    /// Where its centre and its axes are on the screen.
    pub place: Affine2,
    pub size: Vec2,
    pub color: Color,
    /// A picture, and the corners of the part to show, from 0 to 1.
    pub picture: Option<(AssetId<Image>, Rect)>,
    pub shape: Shape,
    /// Of its corners, clockwise from the top left.
    pub radii: [f32; 4],
    pub clip: Option<Rect>,
}

#[derive(Clone, Copy)]
pub enum Shape {
    /// Every pixel, with no smoothing at the edges, so that neighbours meet without a seam.
    Whole,
    Rounded,
    /// Only a rim, with these widths on the left, top, right and bottom.
    Rim([f32; 4]),
    /// Blurred, with this standard deviation.
    Shadow(f32),
}

impl Quad {
    pub fn new(place: Affine2, size: Vec2, color: Color) -> Quad {
        Quad { place, size, color, picture: None, shape: Shape::Whole, radii: [0.0; 4], clip: None }
    }

    /// Shows `part` of an image, in its pixels, or else all of it.
    pub fn showing(
        self,
        id: AssetId<Image>,
        image: &Image,
        part: Option<Rect>,
        flip: BVec2,
    ) -> Quad {
        let size = image.size_f32();
        let (min, max) =
            part.map_or((Vec2::ZERO, Vec2::ONE), |part| (part.min / size, part.max / size));
        let part = Rect { min: Vec2::select(flip, max, min), max: Vec2::select(flip, min, max) };
        Quad { picture: Some((id, part)), ..self }
    }
}

/// Quads in a row that need no more than one picture, and so are drawn at once.
pub struct Run {
    pub picture: Option<AssetId<Image>>,
    pub length: u32,
}

#[derive(Resource, Default)]
pub struct Sheet {
    pub quads: Vec<f32>,
    pub runs: Vec<Run>,
}

/// Wider than any screen, and finite, as a shader needs.
const EVERYWHERE: Rect = Rect { min: Vec2::splat(-1e5), max: Vec2::splat(1e5) };

impl Sheet {
    pub fn add(&mut self, quad: Quad) {
        if quad.color.is_fully_transparent() || quad.size.min_element() <= 0.0 {
            return;
        }
        let (picture, part) = quad.picture.unzip();
        match self.runs.last_mut() {
            Some(run) if run.picture.zip(picture).is_none_or(|(old, new)| old == new) => {
                *run = Run { picture: run.picture.or(picture), length: run.length + 1 };
            }
            _ => self.runs.push(Run { picture, length: 1 }),
        }
        let (kind, rim, blur) = match quad.shape {
            Shape::Whole => (0.0, [0.0; 4], 0.0),
            Shape::Rounded => (1.0, [0.0; 4], 0.0),
            Shape::Rim(widths) => (2.0, widths, 0.0),
            Shape::Shadow(blur) => (3.0, [0.0; 4], blur.max(0.01)),
        };
        let corners = |rect: Rect| [rect.min.x, rect.min.y, rect.max.x, rect.max.y];
        let centre = quad.place.translation;
        let rows = [
            quad.place.matrix2.to_cols_array(),
            [centre.x, centre.y, quad.size.x / 2.0, quad.size.y / 2.0],
            quad.color.to_linear().to_f32_array(),
            corners(part.unwrap_or_default()),
            quad.radii,
            rim,
            corners(quad.clip.map_or(EVERYWHERE, |clip| clip.intersect(EVERYWHERE))),
            [kind, blur, f32::from(picture.is_some()), 0.0],
        ];
        self.quads.extend_from_slice(rows.as_flattened());
    }
}
