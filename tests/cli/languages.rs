use owls_parlour::text::languages;
use serde_json::Value;

use crate::{ask, run};

const WORDS: [&str; 5] = ["text", "nudge", "fault", "summary", "decided"];

/// Takes the owl's lines out of an answer.
fn take_words(answer: &mut Value, words: &mut Vec<String>) {
    match answer {
        Value::Object(fields) => {
            let taken = WORDS.iter().filter_map(|name| fields.remove(*name));
            words.extend(taken.map(|line| line.as_str().expect("a line is a string").to_owned()));
            fields.values_mut().for_each(|value| take_words(value, words));
        }
        Value::Array(items) => items.iter_mut().for_each(|item| take_words(item, words)),
        _ => {}
    }
}

#[test]
fn a_language_changes_every_line_and_nothing_else() {
    for (verb, moves) in [("hint", "44551"), ("why-not", "44551"), ("review", "1212121")] {
        let split = |tag: &str| {
            let (mut answer, mut words) =
                (ask(&format!("four {verb} --lang {tag}"), moves), vec![]);
            take_words(&mut answer, &mut words);
            words.retain(|line| !line.is_empty());
            (answer, words)
        };
        let (data, english) = split("en");
        for (tag, _) in languages().into_iter().filter(|language| language.0 != "en") {
            let (answer, words) = split(tag);
            assert!(answer == data && words.len() == english.len(), "{tag}: {answer}");
            assert!(words.iter().zip(&english).all(|(own, english)| own != english), "{words:?}");
        }
    }
}

#[test]
fn a_locale_finds_its_language_and_an_unknown_one_lists_them() {
    let refusal = |flags: &str| run(&format!("flip show{flags}"), "a1").output;
    assert_eq!(refusal(" --lang en_GB.UTF-8"), refusal(""));
    assert_eq!(refusal(" --lang JA-jp"), refusal(" --lang ja"));
    assert_eq!(run("--lang ja flip show", "a1").output, refusal(" --lang ja"));

    let done = run("flip hint --lang tlh", "-");
    let tags: Vec<_> = languages().iter().map(|language| language.0).collect();
    assert!(done.status == Some(2) && done.output.is_empty());
    assert!(
        done.errors.contains("\"tlh\"") && done.errors.contains(&tags.join(", ")),
        "{}",
        done.errors
    );
}
