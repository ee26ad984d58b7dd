//! The embedded fonts, and the SVG art drawn at the size that it is shown.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use include_dir::{Dir, include_dir};
use resvg::{tiny_skia, usvg};
use wgpu_types::{Extent3d, TextureDimension, TextureFormat};

use super::layout::Layout;
use super::rest::Unrest;
use crate::host::Host;

static ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");
pub static BODY_FONT: &[u8] = include_bytes!("../../../assets/fonts/body.ttf");

/// The folder of pictures that are all gradient, and the most pixels across that they need.
const SOFT: (&str, u32) = ("soft/", 128);
/// Pictures that come many to a page, and that no one needs in its first frame.
const CAN_WAIT: [&str; 6] =
    ["animals/", "boards/", "cards/", "characters/", "medals/", "opponents/"];
/// Once a frame has spent this long drawing, those wait for the next.
const FRAME_BUDGET: Duration = Duration::from_millis(8);
/// On a screen of more than two pixels to one, a picture wider than this gets only two.
const LARGE: f32 = 256.0;
/// How many pictures are kept though nothing shows them, and how many pixels.
const SPARE: (usize, u64) = (64, 4_000_000);

pub fn plugin(app: &mut App) {
    app.init_resource::<Fonts>().init_resource::<Drawn>();
    app.add_systems(PostUpdate, catch_up);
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

/// A name, and a width in pixels.
type Key = (String, u32);

#[derive(Resource, Default)]
struct Drawn {
    /// Each with the last frame in which it was in use.
    pictures: HashMap<Key, (Handle<Image>, u64)>,
    /// Those whose handles have no image yet.
    waiting: VecDeque<Key>,
    frame: u64,
    /// On drawing, in this frame.
    spent: Duration,
}

fn is_shown(handle: &Handle<Image>) -> bool {
    matches!(handle, Handle::Strong(handle) if Arc::strong_count(handle) > 1)
}

impl Drawn {
    /// Forgets the pictures that have been out of use for longest.
    fn trim(&mut self) {
        let mut spare = Vec::new();
        for (key, (handle, used)) in &mut self.pictures {
            match is_shown(handle) {
                true => *used = self.frame,
                false => spare.push((self.frame - *used, key)),
            }
        }
        spare.sort_unstable();
        let mut pixels = 0;
        let fits = |(_, (_, width)): &&(u64, &Key)| {
            pixels += u64::from(*width).pow(2);
            pixels <= SPARE.1
        };
        let kept = spare.iter().take(SPARE.0).take_while(fits).count();
        let stale: Vec<Key> = spare[kept..].iter().map(|&(_, key)| key.clone()).collect();
        for key in stale {
            self.pictures.remove(&key);
        }
    }
}

#[derive(SystemParam)]
pub struct Art<'w> {
    drawn: ResMut<'w, Drawn>,
    images: ResMut<'w, Assets<Image>>,
    host: Res<'w, Host>,
    layout: Res<'w, Layout>,
}

impl Art<'_> {
    /// `assets/art/<name>.svg`, to be shown `width` pixels wide. The image of a picture that can
    /// wait may come a few frames after its handle.
    pub fn picture(&mut self, name: &str, width: f32) -> Handle<Image> {
        let ratio = self.layout.density / self.layout.scale;
        let key = (name.to_owned(), pixels_across(name, width, ratio));
        if let Some((handle, _)) = self.drawn.pictures.get(&key) {
            return handle.clone();
        }
        let handle = self.images.reserve_handle();
        // It would flicker if it waited while the window's edge was dragged.
        let is_resized =
            self.layout.is_changed() && self.drawn.pictures.keys().any(|(drawn, _)| drawn == name);
        if CAN_WAIT.iter().any(|folder| name.starts_with(folder)) && !is_resized {
            self.drawn.waiting.push_back(key.clone());
        } else {
            self.fill(&key, &handle);
        }
        let frame = self.drawn.frame;
        self.drawn.pictures.insert(key, (handle.clone(), frame));
        handle
    }

    fn fill(&mut self, (name, width): &Key, handle: &Handle<Image>) {
        let started = Instant::now();
        let Some((pixels, size)) = draw(name, *width, self.host.largest_picture) else {
            return error!("there is no picture called {name}");
        };
        let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
        let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
        let image = Image::new(extent, TextureDimension::D2, pixels, format, usage);
        self.images.insert(handle, image).expect("a strong handle keeps its place");
        self.drawn.spent += started.elapsed();
    }
}

/// For a picture shown `width` pixels wide, on a screen with a pixel ratio of `ratio`.
fn pixels_across(name: &str, width: f32, ratio: f32) -> u32 {
    let width = if ratio > 2.0 { width.min(LARGE.max(width * 2.0 / ratio)) } else { width };
    let width = (width.ceil() as u32).max(1);
    // Sizes come in steps, so that dragging a window's edge does not redraw at every pixel.
    let width = width.next_multiple_of((width.next_power_of_two() / 32).max(1));
    if name.starts_with(SOFT.0) { width.min(SOFT.1) } else { width }
}

fn catch_up(mut art: Art, mut unrest: ResMut<Unrest>) {
    while art.drawn.spent < FRAME_BUDGET
        && let Some(key) = art.drawn.waiting.pop_front()
    {
        let wanted = art.drawn.pictures.get(&key).filter(|(handle, _)| is_shown(handle));
        match wanted.cloned() {
            Some((handle, _)) => art.fill(&key, &handle),
            None => _ = art.drawn.pictures.remove(&key),
        }
    }
    let drawn = &mut *art.drawn;
    unrest.moving |= !drawn.waiting.is_empty();
    (drawn.frame, drawn.spent) = (drawn.frame + 1, Duration::ZERO);
    drawn.trim();
}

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

#[cfg(test)]
mod tests;
