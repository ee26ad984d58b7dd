//! The keys in the code and the messages in English are the same.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use owls_parlour::engine::games::GameId;
use owls_parlour::text;

/// The owl's code adds these to a key that it has made.
const VOICES: [&str; 3] = [".warning", ".review", ".fault"];
const FILE_ENDINGS: [&str; 9] = ["ron", "js", "json", "svg", "txt", "pgn", "rs", "ftl", "png"];

fn read_all(path: &Path, all: &mut String) {
    match fs::read_dir(path) {
        Ok(_) if path.ends_with("node_modules") || path.ends_with("tests") => {}
        Ok(entries) => entries.for_each(|entry| read_all(&entry.unwrap().path(), all)),
        Err(_) => *all += &fs::read_to_string(path).unwrap_or_default(),
    }
}

fn sources(folders: &[&str]) -> String {
    let mut all = String::new();
    for folder in folders {
        read_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &mut all);
    }
    all
}

/// Whatever stands in quotes and could be a key, or the pattern of one.
fn literals(source: &str) -> BTreeSet<&str> {
    let is_plain =
        |it: char| it.is_ascii_lowercase() || it.is_ascii_digit() || ".-_{}".contains(it);
    source.split('"').filter(|it| it.contains('.') && it.chars().all(is_plain)).collect()
}

/// Every word of the code, with `OnlyMove` as `only-move`.
fn words(source: &str) -> BTreeSet<String> {
    let kebab = |word: &str| {
        let mut kebab = String::new();
        for letter in word.chars() {
            kebab.extend((letter.is_ascii_uppercase() && !kebab.is_empty()).then_some('-'));
            kebab.push(letter.to_ascii_lowercase());
        }
        kebab
    };
    source.split(|it: char| !it.is_ascii_alphanumeric() && it != '-').map(kebab).collect()
}

/// Whether `format!(pattern)` can give `key`, with words of the code in its gaps.
fn can_make(pattern: &str, key: &str, words: &BTreeSet<String>) -> bool {
    let Some((before, rest)) = pattern.split_once('{') else { return pattern == key };
    let (Some((_, after)), Some(key)) = (rest.split_once('}'), key.strip_prefix(before)) else {
        return false;
    };
    let is_known = |gap: &str| gap.split('.').all(|word| words.contains(word));
    (0..=key.len()).any(|end| is_known(&key[..end]) && can_make(after, &key[end..], words))
}

#[test]
fn every_message_is_used() {
    let source = sources(&["src", "web", "packaging", "assets/lessons", "examples"]);
    let (literals, words) = (literals(&source), words(&source));
    // A pattern that is all gaps would excuse anything.
    let has_words = |it: &&str| it.split('}').any(|part| part.split('{').next().unwrap().len() > 2);
    let sides = ["{game}.first", "{game}.second"];
    let patterns: Vec<_> = literals.iter().copied().filter(has_words).chain(sides).collect();
    let pages = sources(&["web/tools/words.js"]);
    let is_used = |key: &str| {
        let shared = GameId::ALL.iter().find_map(|game| key.strip_prefix(&format!("{game}.")));
        let keys = [Some(key), shared].into_iter().flatten();
        let mut keys = keys
            .flat_map(|key| [Some(key), VOICES.iter().find_map(|it| key.strip_suffix(it))])
            .flatten();
        keys.any(|key| patterns.iter().any(|pattern| can_make(pattern, key, &words)))
            || source.contains(&key.replace('.', "_"))
            || key.strip_prefix("web.").is_some_and(|name| pages.contains(&format!("\"{name}\"")))
    };
    let unused: Vec<_> = text::keys().filter(|key| !is_used(key)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn every_key_in_the_code_has_a_message() {
    let source = sources(&["src"]);
    let groups: BTreeSet<_> = text::keys().filter_map(|key| key.split('.').next()).collect();
    let called = ["tr(\"", " say(\"", "phrase(\"", "::say(\""].into_iter();
    let called =
        called.flat_map(|call| source.split(call).skip(1).filter_map(|it| it.split('"').next()));
    let called: BTreeSet<_> = called.collect();
    let is_key = |it: &&str| {
        let (group, rest) = it.split_once('.').unwrap_or_default();
        (groups.contains(group) || called.contains(it))
            && !it.contains('{')
            && !FILE_ENDINGS.contains(&rest)
    };
    let is_there = |it: &&str| {
        let prefix = format!("{}.", it.trim_end_matches('.'));
        text::has(it) || text::keys().any(|key| key.starts_with(&prefix))
    };
    let keys: Vec<_> = literals(&source).into_iter().filter(is_key).collect();
    let missing: Vec<_> = keys.iter().filter(|it| !is_there(it)).collect();
    assert!(keys.len() > 300 && missing.is_empty(), "{missing:?}");
}
