//! Every word that a player reads comes from `assets/text/en`, through this module.
//!
//! A file there maps each key to one or more wordings. In a wording, `{name}` is replaced by an
//! argument, and `{name:reply|replies}` picks a form by whether the argument is 1.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::LazyLock;

use crate::engine::games::GameId;

/// Named values for the gaps in a wording.
pub type Args<'a> = &'a [(&'a str, &'a dyn Display)];

macro_rules! files {
    ($($name:literal),*) => { [$(include_str!(concat!("../assets/text/en/", $name, ".ron"))),*] };
}

static WORDINGS: LazyLock<BTreeMap<String, Vec<String>>> = LazyLock::new(|| {
    files!["common", "coach", "import", "store", "app", "help", "web"]
        .into_iter()
        .chain(GameId::ALL.iter().map(|game| game.words_file()))
        .flat_map(|file| {
            ron::from_str::<BTreeMap<String, Vec<String>>>(file)
                .expect("the embedded text is valid RON, which a test checks")
        })
        .collect()
});

/// All keys with their wordings.
pub fn all() -> impl Iterator<Item = (&'static str, &'static [String])> {
    WORDINGS.iter().map(|(key, list)| (key.as_str(), list.as_slice()))
}

/// The wordings of `key`, unfilled. Empty for an unknown key.
pub fn wordings(key: &str) -> &'static [String] {
    WORDINGS.get(key).map_or(&[], Vec::as_slice)
}

/// The text of a key that has no gaps.
pub fn tr(key: &str) -> String {
    pick(key, 0, &[])
}

/// The text of `key` with its gaps filled.
pub fn say(key: &str, args: Args) -> String {
    pick(key, 0, args)
}

/// One of the wordings of `key`, chosen by `variant`. An unknown key reads as itself.
pub fn pick(key: &str, variant: u64, args: Args) -> String {
    let list = wordings(key);
    debug_assert!(!list.is_empty(), "no text for {key}");
    match list.len() as u64 {
        0 => key.to_owned(),
        count => fill(&list[(variant % count) as usize], args),
    }
}

/// Fills gaps in one pass, so that braces inside an argument stay as they are.
pub fn fill(wording: &str, args: Args) -> String {
    let mut text = String::with_capacity(wording.len());
    let mut rest = wording;
    while let Some((before, after)) = rest.split_once('{') {
        let Some((gap, after)) = after.split_once('}') else { break };
        let (name, forms) = gap.split_once(':').unwrap_or((gap, ""));
        let value = args.iter().find(|(key, _)| *key == name).map(|(_, value)| value.to_string());
        debug_assert!(value.is_some(), "no value for {name} in: {wording}");
        let value = value.unwrap_or_default();
        text += before;
        text += match forms.split_once('|') {
            Some((one, _)) if value == "1" => one,
            Some((_, many)) => many,
            None => &value,
        };
        rest = after;
    }
    text + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals_follow_the_number() {
        let wording = "{n} {n:reply|replies}";
        assert_eq!(fill(wording, &[("n", &1)]), "1 reply");
        assert_eq!(fill(wording, &[("n", &11)]), "11 replies");
    }

    #[test]
    fn braces_in_an_argument_are_plain_text() {
        assert_eq!(fill("{a} and {b}", &[("a", &"{b}"), ("b", &2)]), "{b} and 2");
    }

    #[test]
    fn every_key_has_a_wording_with_closed_gaps() {
        assert!(all().count() > 0);
        for (key, list) in all() {
            assert!(!list.is_empty(), "{key}");
            for wording in list {
                assert_eq!(wording.matches('{').count(), wording.matches('}').count(), "{key}");
            }
        }
    }
}
