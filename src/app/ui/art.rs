//! The embedded fonts, and the SVG art drawn at the size that it is shown.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use include_dir::{Dir, include_dir};
use resvg::{tiny_skia, usvg};
use wgpu_types::{Extent3d, TextureDimension, TextureFormat};

use crate::host::Host;

static ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");
pub static BODY_FONT: &[u8] = include_bytes!("../../../assets/fonts/body.ttf");

pub fn plugin(app: &mut App) {
    app.init_resource::<Fonts>().init_resource::<Drawn>();
}

#[derive(Resource)]
pub struct Fonts {
    pub body: Handle<Font>,
    pub title: Handle<Font>,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let mut add = |bytes: &[u8]| world.add_asset(Font::from_bytes(bytes.to_vec()));
        Fonts {
            body: add(BODY_FONT),
            title: add(include_bytes!("../../../assets/fonts/title.ttf")),
        }
    }
}

/// By name and width in pixels.
#[derive(Resource, Default)]
struct Drawn(HashMap<(String, u32), Handle<Image>>);

#[derive(SystemParam)]
pub struct Art<'w> {
    drawn: ResMut<'w, Drawn>,
    images: ResMut<'w, Assets<Image>>,
    host: Res<'w, Host>,
}

impl Art<'_> {
    /// `assets/art/<name>.svg`, at least `width` pixels wide.
    pub fn picture(&mut self, name: &str, width: f32) -> Handle<Image> {
        // Sizes come in steps, so that dragging a window's edge does not redraw at every pixel.
        let width = (width.ceil() as u32).max(1);
        let width = width.next_multiple_of((width.next_power_of_two() / 32).max(1));
        let key = (name.to_owned(), width);
        if let Some(handle) = self.drawn.0.get(&key) {
            return handle.clone();
        }
        // Whatever shows another size still holds it. The rest are left over from a resize.
        if self.drawn.0.keys().filter(|(drawn, _)| drawn == name).count() >= SIZES_KEPT {
            self.drawn.0.retain(|(drawn, _), _| drawn != name);
        }
        let Some((pixels, size)) = draw(name, width, self.host.largest_picture) else {
            error!("there is no picture called {name}");
            return Handle::default();
        };
        let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
        let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
        let handle =
            self.images.add(Image::new(extent, TextureDimension::D2, pixels, format, usage));
        self.drawn.0.insert(key, handle.clone());
        handle
    }
}

const SIZES_KEPT: usize = 3;

/// RGBA pixels with straight alpha, and their size, which has no side over `largest`.
pub fn draw(name: &str, width: u32, largest: u32) -> Option<(Vec<u8>, UVec2)> {
    let svg = ART.get_file(format!("{name}.svg"))?.contents();
    let tree = usvg::Tree::from_data(svg, &usvg::Options::default()).ok()?;
    let units = Vec2::new(tree.size().width(), tree.size().height());
    let scale = (width as f32 / units.x).min(largest as f32 / units.max_element());
    let size = (units * scale).round().max(Vec2::ONE).as_uvec2();
    let mut pixmap = tiny_skia::Pixmap::new(size.x, size.y)?;
    let stretch = size.as_vec2() / units;
    let transform = tiny_skia::Transform::from_scale(stretch.x, stretch.y);
    resvg::render(&tree, transform, &mut pixmap.as_mut());
    let mut pixels = pixmap.take();
    for pixel in pixels.chunks_exact_mut(4).filter(|pixel| !matches!(pixel[3], 0 | 255)) {
        let alpha = u16::from(pixel[3]);
        for channel in &mut pixel[..3] {
            *channel = (u16::from(*channel) * 255 / alpha) as u8;
        }
    }
    Some((pixels, size))
}
