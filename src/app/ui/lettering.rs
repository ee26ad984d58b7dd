//! How much room words take, and the memory that their letters hold.

use std::collections::HashMap;
use std::sync::LazyLock;

use bevy::prelude::*;
use bevy::text::FontAtlasSet;
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

use super::art::BODY_FONT;

const SMALLEST_TEXT: f32 = 12.0;
const LINE_HEIGHT: f32 = 1.2;
/// Kerning and rounding can make a line a little longer than its letters.
const SLACK: f32 = 1.03;
/// Bevy keeps a picture of the letters for every size that it has ever drawn, and each size of
/// window has its own. A screen uses about ten.
const SIZES_KEPT: usize = 40;

/// The width of each letter of the body font, at a size of 1.
static WIDTHS: LazyLock<HashMap<u32, f32>> = LazyLock::new(|| {
    let font = FontRef::new(BODY_FONT).expect("the embedded font is valid, which any test checks");
    let metrics = font.glyph_metrics(Size::new(1.0), LocationRef::default());
    let width = |(letter, glyph)| Some((letter, metrics.advance_width(glyph)?));
    font.charmap().mappings().filter_map(width).collect()
});

pub fn plugin(app: &mut App) {
    app.add_systems(First, forget_old_sizes);
}

fn width(word: &str) -> f32 {
    SLACK * word.chars().map(|letter| WIDTHS.get(&letter.into()).unwrap_or(&1.0)).sum::<f32>()
}

/// Whether `text` fits `room` at `size` with no word broken.
pub fn fits(text: &str, room: Vec2, size: f32) -> bool {
    let (line, space) = (room.x / size, width(" "));
    let mut lines = 0.0;
    for paragraph in text.lines() {
        let mut used = f32::INFINITY;
        for word in paragraph.split(' ').map(width) {
            if word > line {
                return false;
            }
            if used + word > line {
                (lines, used) = (lines + 1.0, 0.0);
            }
            used += word + space;
        }
    }
    lines * size * LINE_HEIGHT <= room.y
}

/// The largest size up to `wanted` at which `text` fits `room`.
pub fn fitting_size(text: &str, room: Vec2, wanted: f32) -> f32 {
    let sizes = (SMALLEST_TEXT as u32..=wanted as u32).map(|size| size as f32);
    sizes.rev().find(|&size| fits(text, room, size)).unwrap_or(SMALLEST_TEXT)
}

fn forget_old_sizes(mut atlases: ResMut<FontAtlasSet>, mut texts: Query<&mut TextFont>) {
    if atlases.len() > SIZES_KEPT {
        atlases.clear();
        texts.iter_mut().for_each(|mut font| font.set_changed());
    }
}
