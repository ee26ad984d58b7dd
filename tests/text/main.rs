//! The words: each language's folder, the keys that the code uses, and lines as data.

#[path = "../../examples/check_language/checks.rs"]
mod checks;
#[path = "../../examples/check_language/folder.rs"]
mod folder;
mod keys;
mod languages;
mod phrases;
#[path = "../../examples/check_language/samples.rs"]
mod samples;
