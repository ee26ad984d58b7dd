//! Every word that a player reads comes from the Fluent files of `assets/text`, through this
//! module. `docs/languages.md` has the format. The key `a.b-c` is the message `a_b-c`.

mod catalog;
mod language;
mod phrase;
mod saved;

pub use catalog::{Catalog, is_numbered};
pub use language::{
    ENGLISH, add_language, find_language, is_loaded, language, languages, set_language,
    set_thread_language,
};
pub use phrase::{Arg, Args, LONGEST_LINE, Phrase, Value, line_length, listed, phrase};

/// In order. They are apart from the messages, so that a browser's worker needs no text.
static KEYS: &[&str] = include!(concat!(env!("OUT_DIR"), "/keys.rs"));

/// The text of a key that has no gaps.
pub fn tr(key: &str) -> String {
    say(key, &[])
}

/// The text of `key` with its gaps filled.
pub fn say(key: &str, args: Args) -> String {
    phrase(key, args).to_string()
}

/// One of the wordings of `key`, chosen by `variant`.
pub fn pick(key: &str, variant: u64, args: Args) -> String {
    phrase(key, args).variant(variant).to_string()
}

/// Whether there is such a message. English decides, so that all languages behave alike.
pub fn has(key: &str) -> bool {
    KEYS.binary_search(&key).is_ok()
}

/// Every key, in order.
pub fn keys() -> impl Iterator<Item = &'static str> {
    KEYS.iter().copied()
}

/// All the wordings or parts of `key`, or none for an unknown key. A gap that `args` does not fill
/// reads `{$name}`.
pub fn list(key: &str, args: Args) -> Vec<String> {
    let current = language::current();
    let catalog = if current.has(key) { current } else { language::english() };
    catalog.list(key, args)
}

/// [`list`], with no gap filled.
pub fn wordings(key: &str) -> Vec<String> {
    list(key, &[])
}
