//! How much room words take, and the memory that their letters hold.

mod fallback;

use std::collections::HashMap;
use std::sync::LazyLock;

use bevy::prelude::*;
use bevy::text::FontAtlasSet;
use icu_segmenter::options::LineBreakOptions;
use icu_segmenter::{LineSegmenter, LineSegmenterBorrowed};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

pub use self::fallback::Fallbacks;
use super::art::BODY_FONT;

const SMALLEST_TEXT: f32 = 12.0;
const LINE_HEIGHT: f32 = 1.2;
/// Kerning and rounding can make a line a little longer than its letters.
const SLACK: f32 = 1.03;
/// How much wider the Latin letters of a language's own font may be.
const OTHER_FONT: f32 = 1.15;
/// Unicode's rules, which Bevy follows too. They keep 。 and っ from the start of a line.
const BREAKS: LineSegmenterBorrowed =
    LineSegmenter::new_for_non_complex_scripts(LineBreakOptions::default());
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
    app.add_plugins(fallback::plugin).add_systems(First, forget_old_sizes);
}

/// What may not be broken across lines, measured at a size of 1.
struct Word {
    width: f32,
    /// That of the spaces after it.
    gap: f32,
    starts_line: bool,
}

fn words(text: &str) -> Vec<Word> {
    let known = |letter: char| WIDTHS.get(&letter.into());
    let is_usual = text.chars().all(|letter| letter.is_control() || known(letter).is_some());
    let scale = if is_usual { 1.0 } else { OTHER_FONT };
    let width = |part: &str| {
        SLACK * part.chars().map(|it| known(it).map_or(1.0, |width| width * scale)).sum::<f32>()
    };
    let mut words = Vec::new();
    for paragraph in text.lines() {
        let mut ends: Vec<_> = BREAKS.segment_str(paragraph).collect();
        // An empty line takes its height too.
        ends.resize(ends.len().max(2), 0);
        words.extend(ends.windows(2).map(|ends| {
            let whole = &paragraph[ends[0]..ends[1]];
            let (word, gap) = whole.split_at(whole.trim_end_matches(' ').len());
            Word { width: width(word), gap: width(gap), starts_line: ends[0] == 0 }
        }));
    }
    words
}

fn words_fit(words: &[Word], room: Vec2, size: f32) -> bool {
    let (line, mut lines, mut used) = (room.x / size, 0.0, 0.0);
    for word in words {
        if word.width > line {
            return false;
        }
        if word.starts_line || used + word.width > line {
            (lines, used) = (lines + 1.0, 0.0);
        }
        used += word.width + word.gap;
    }
    lines * size * LINE_HEIGHT <= room.y
}

/// Whether `text` fits `room` at `size` with no word broken.
pub fn fits(text: &str, room: Vec2, size: f32) -> bool {
    words_fit(&words(text), room, size)
}

/// The largest size up to `wanted` at which `text` fits `room`.
pub fn fitting_size(text: &str, room: Vec2, wanted: f32) -> f32 {
    let (words, sizes) = (words(text), SMALLEST_TEXT as u32..=wanted as u32);
    let mut sizes = sizes.rev().map(|size| size as f32);
    sizes.find(|&size| words_fit(&words, room, size)).unwrap_or(SMALLEST_TEXT)
}

fn forget_old_sizes(mut atlases: ResMut<FontAtlasSet>, mut texts: Query<&mut TextFont>) {
    if atlases.len() > SIZES_KEPT {
        atlases.clear();
        texts.iter_mut().for_each(|mut font| font.set_changed());
    }
}
