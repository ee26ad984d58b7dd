//! The languages that there are, and the one that is being spoken.

use std::cell::Cell;
use std::sync::{LazyLock, OnceLock, PoisonError, RwLock};

use include_dir::{Dir, include_dir};

use super::catalog::Catalog;
use super::phrase::Message;

pub const ENGLISH: &str = "en";

static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/text");

struct Language {
    tag: &'static str,
    folder: &'static Dir<'static>,
    catalog: OnceLock<Catalog>,
}

impl Language {
    fn catalog(&self) -> &Catalog {
        self.catalog.get_or_init(|| {
            let files =
                self.folder.files().filter(|file| file.path().extension() == Some("ftl".as_ref()));
            Catalog::new(self.tag, files.filter_map(|file| file.contents_utf8().map(String::from)))
        })
    }
}

static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let language = |folder: &'static Dir<'static>| {
        Some(Language { tag: folder.path().to_str()?, folder, catalog: OnceLock::new() })
    };
    FOLDERS.dirs().filter_map(language).collect()
});

static CURRENT: RwLock<Option<&Language>> = RwLock::new(None);

thread_local! {
    static THREADS_OWN: Cell<Option<&'static Language>> = const { Cell::new(None) };
}

fn find(tag: &str) -> Option<&'static Language> {
    LANGUAGES.iter().find(|language| language.tag == tag)
}

fn spoken() -> &'static Language {
    let chosen = THREADS_OWN.get().or(*CURRENT.read().unwrap_or_else(PoisonError::into_inner));
    chosen.or_else(|| find(ENGLISH)).expect("English is embedded")
}

pub(super) fn english() -> &'static Catalog {
    find(ENGLISH).expect("English is embedded").catalog()
}

pub(super) fn current() -> &'static Catalog {
    spoken().catalog()
}

/// In the current language, or else in English. A line from another version's save may be beyond both.
pub(super) fn say(message: &Message) -> String {
    let forgotten = || Message { key: "text.forgotten".into(), variant: 0, gaps: [].into() };
    let say = |message: &Message| current().say(message).or_else(|| english().say(message));
    say(message).or_else(|| say(&forgotten())).unwrap_or_default()
}

/// The tag of the current language.
pub fn language() -> &'static str {
    spoken().tag
}

/// Each language's tag and its own name.
pub fn languages() -> Vec<(&'static str, String)> {
    let name = |language: &Language| language.catalog().list("language.name", &[].into()).concat();
    LANGUAGES.iter().map(|language| (language.tag, name(language))).collect()
}

/// Whether there is such a language.
pub fn set_language(tag: &str) -> bool {
    let Some(language) = find(tag) else { return false };
    *CURRENT.write().unwrap_or_else(PoisonError::into_inner) = Some(language);
    true
}

/// For this thread alone, so that tests can run side by side.
pub fn set_thread_language(tag: &str) -> bool {
    THREADS_OWN.set(find(tag));
    THREADS_OWN.get().is_some()
}
