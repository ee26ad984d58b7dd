//! Gives a text another font when its own lacks one of its letters. The whole text changes, so
//! that a word is never in two styles.

use bevy::prelude::*;
use bevy::text::{FontSource, load_font_assets_into_font_collection};
use bevy::ui::UiSystems;
use skrifa::{FontRef, MetadataProvider};

use crate::host::{OWN_FONTS, Supplies};
use crate::ui::art::Fonts;

pub fn plugin(app: &mut App) {
    let system =
        substitute.before(UiSystems::Prepare).before(load_font_assets_into_font_collection);
    app.add_systems(Startup, begin).add_systems(PostUpdate, system);
}

/// The fonts to try, in order.
#[derive(Resource)]
pub struct Fallbacks(Vec<Handle<Font>>);

impl Fallbacks {
    pub fn can_draw(&self, fonts: &Assets<Font>, letter: char) -> bool {
        let text = letter.to_string();
        self.0.iter().any(|font| missing_letters(fonts, font, &text) == 0)
    }
}

pub fn missing_letters(fonts: &Assets<Font>, font: &Handle<Font>, text: &str) -> usize {
    let font = fonts.get(font).and_then(|font| FontRef::new(font.data.as_ref()).ok());
    let Some(map) = font.map(|font| font.charmap()) else { return usize::MAX };
    text.chars().filter(|&letter| !letter.is_control() && map.map(letter).is_none()).count()
}

fn begin(mut commands: Commands, usual: Res<Fonts>, mut fonts: ResMut<Assets<Font>>) {
    let of_names = OWN_FONTS.iter().filter_map(|font| font.of_name);
    let of_names = of_names.map(|bytes| fonts.add(Font::from_bytes(bytes.to_vec())));
    commands.insert_resource(Fallbacks([usual.body.clone()].into_iter().chain(of_names).collect()));
}

fn substitute(
    mut texts: Query<(Ref<Text>, &mut TextFont)>,
    (mut fallbacks, mut fonts): (ResMut<Fallbacks>, ResMut<Assets<Font>>),
    mut supplies: ResMut<Supplies>,
) {
    let has_more = !supplies.fonts.is_empty();
    for bytes in supplies.fonts.drain(..) {
        fallbacks.0.push(fonts.add(Font::from_bytes(bytes)));
    }
    for (text, mut style) in &mut texts {
        let FontSource::Handle(own) = &style.font else { continue };
        let missing = |font: &&Handle<Font>| missing_letters(&fonts, font, &text);
        if !(has_more || text.is_changed()) || missing(&own) == 0 {
            continue;
        }
        let best = [own].into_iter().chain(&fallbacks.0).min_by_key(missing).unwrap_or(own);
        supplies.lacks_letters |= missing(&best) > 0;
        if best != own {
            style.font = best.clone().into();
        }
    }
}
