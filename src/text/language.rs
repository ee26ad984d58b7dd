//! The languages that there are, and the one that is being spoken.

use std::cell::Cell;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::catalog::Catalog;
use super::phrase::{Phrase, phrase};
use crate::engine::line::shorten;

pub const ENGLISH: &str = "en";

/// Each one's tag, its own name, and its messages if they are embedded.
const LANGUAGES: &[(&str, &str, Option<&str>)] =
    include!(concat!(env!("OUT_DIR"), "/languages.rs"));

static CATALOGS: [OnceLock<Catalog>; LANGUAGES.len()] =
    [const { OnceLock::new() }; LANGUAGES.len()];

/// An index of [`LANGUAGES`], or beyond them until one is chosen.
static CHOSEN: AtomicUsize = AtomicUsize::new(usize::MAX);

thread_local! {
    static THREADS_OWN: Cell<Option<usize>> = const { Cell::new(None) };
}

fn index_of(tag: &str) -> Option<usize> {
    LANGUAGES.iter().position(|language| language.0 == tag)
}

/// None until its messages are added, where they are not embedded.
fn catalog(index: usize) -> Option<&'static Catalog> {
    let (tag, _, embedded) = *LANGUAGES.get(index)?;
    match embedded {
        Some(source) => Some(CATALOGS[index].get_or_init(|| Catalog::new(tag, source.into()))),
        None => CATALOGS[index].get(),
    }
}

fn chosen() -> usize {
    THREADS_OWN.get().unwrap_or_else(|| CHOSEN.load(Ordering::Relaxed))
}

pub(super) fn english() -> &'static Catalog {
    index_of(ENGLISH).and_then(catalog).expect("English is embedded")
}

pub(super) fn current() -> &'static Catalog {
    catalog(chosen()).unwrap_or_else(english)
}

/// The tag of the current language.
pub fn language() -> &'static str {
    LANGUAGES.get(chosen()).map_or(ENGLISH, |language| language.0)
}

/// Each language's tag and its own name.
pub fn languages() -> Vec<(&'static str, &'static str)> {
    LANGUAGES.iter().map(|&(tag, name, _)| (tag, name)).collect()
}

/// The language for a tag or a locale, such as `de`, `de-AT` or `de_DE.UTF-8`.
pub fn find_language(asked: &str) -> Result<&'static str, Phrase> {
    let tags: Vec<_> = LANGUAGES.iter().map(|language| language.0).collect();
    closest(&tags, asked).ok_or_else(|| {
        phrase("error.language", &[("name", &shorten(asked)), ("known", &tags.join(", "))])
    })
}

/// The whole tag if it is there, or else ever less of it, or else another region's.
fn closest<'a>(tags: &[&'a str], asked: &str) -> Option<&'a str> {
    let asked = asked.trim().split(['.', '@']).next()?.replace('_', "-");
    let parts: Vec<_> = asked.split('-').collect();
    let exact = (1..=parts.len()).rev().find_map(|length| {
        tags.iter().find(|tag| tag.eq_ignore_ascii_case(&parts[..length].join("-")))
    });
    let is_kin =
        |tag: &&&str| tag.split('-').next().is_some_and(|it| it.eq_ignore_ascii_case(parts[0]));
    exact.or_else(|| tags.iter().find(is_kin)).copied()
}

/// Whether a language's messages are embedded, or have been added.
pub fn is_loaded(tag: &str) -> bool {
    index_of(tag).and_then(catalog).is_some()
}

/// Gives a browser the messages that it has fetched.
pub fn add_language(tag: &str, source: String) {
    if let Some(index) = index_of(tag).filter(|_| !is_loaded(tag)) {
        CATALOGS[index].get_or_init(|| Catalog::new(tag, source));
    }
}

/// Speaks that language from now on, if its messages are here.
pub fn set_language(tag: &str) -> bool {
    let index = index_of(tag).filter(|_| is_loaded(tag));
    index.inspect(|&index| CHOSEN.store(index, Ordering::Relaxed)).is_some()
}

/// The same for this thread alone, so that tests can run side by side.
pub fn set_thread_language(tag: &str) -> bool {
    let index = index_of(tag).filter(|_| is_loaded(tag));
    index.inspect(|&index| THREADS_OWN.set(Some(index))).is_some()
}

#[cfg(test)]
mod tests {
    use super::closest;

    #[test]
    fn a_locale_finds_its_nearest_language() {
        let find = |asked| closest(&["de", "en", "pt", "pt-BR", "zh-Hans"], asked);
        for asked in ["de", "DE", " de ", "de-AT", "de_DE.UTF-8", "de_DE@euro", "de-Latn-CH"] {
            assert_eq!(find(asked), Some("de"), "{asked}");
        }
        assert_eq!(["pt_br", "pt-PT", "zh"].map(find), ["pt-BR", "pt", "zh-Hans"].map(Some));
        assert_eq!(["", "-", "d", "den", "C", "../de"].map(find), [None; 6]);
    }
}
