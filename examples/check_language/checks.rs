//! What can be wrong with a language.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use owls_parlour::text::{LONGEST_LINE, is_numbered, line_length};

use super::folder::{Folder, Message, Wording, letters_of};
use super::samples;

static USUAL_LETTERS: LazyLock<BTreeSet<char>> =
    LazyLock::new(|| letters_of(include_bytes!("../../assets/fonts/body.ttf")));

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// The owl says the messages whose ids begin or end like this.
const OWLS_FIRST: &str = "owl review summary greeting closing course";
const OWLS_LAST: &str = "hint lost comment nudge review warning fault won named tip key";
/// A shorter text may well be the same in two languages.
const LONGEST_ALIKE: usize = 40;

/// A line for each, which starts with the name of a file.
pub fn faults(folder: &Folder, english: &Folder) -> Vec<String> {
    let mut faults = folder.faults.clone();
    for (id, original) in english.messages.iter().filter(|(id, _)| !id.starts_with('-')) {
        if !original.is_data && !folder.messages.contains_key(id) {
            faults.push(format!("{}: {id}: is missing", original.file));
        }
    }
    for (id, message) in &folder.messages {
        let original = english.messages.get(id);
        let mut found = [of_letters(folder, id, message), of_forms(folder, message)].concat();
        match original {
            _ if id.starts_with('-') => {}
            None => found.push("is not in English, so nothing uses it".to_owned()),
            Some(original) => {
                found.extend(of_arguments(message, original));
                found.extend(of_lines(folder, id));
                found.extend(of_shape(message, original, folder.tag == english.tag));
            }
        }
        let file = &original.unwrap_or(message).file;
        faults.extend(found.into_iter().map(|fault| format!("{file}: {id}: {fault}")));
    }
    faults.sort();
    faults.dedup();
    faults
}

fn numbered(message: &Message) -> impl Iterator<Item = &(String, Wording)> {
    message.wordings.iter().filter(|(name, _)| name.is_empty() || is_numbered(name))
}

fn parts(message: &Message) -> Vec<&str> {
    numbered(message).map(|(name, _)| name.as_str()).filter(|it| it.starts_with('p')).collect()
}

fn of_shape(message: &Message, original: &Message, is_english: bool) -> Option<String> {
    let is_copied = |(_, wording): &(String, Wording)| {
        let is_alike = |(_, other): &(String, Wording)| other.text == wording.text;
        wording.text.len() > LONGEST_ALIKE && original.wordings.iter().any(is_alike)
    };
    let is_list = !parts(original).is_empty();
    if parts(message) != parts(original)
        || is_list && numbered(message).count() != numbered(original).count()
    {
        Some(format!("must have just the parts {:?}", parts(original)))
    } else if is_english {
        None
    } else if original.is_data {
        Some("is data: leave it out".to_owned())
    } else {
        let is_keys = message.wordings[0].1.text.starts_with("abc");
        (!is_keys && message.wordings.iter().any(is_copied))
            .then(|| "is still in English".to_owned())
    }
}

fn of_arguments(message: &Message, original: &Message) -> Vec<String> {
    let given: BTreeSet<_> = original.wordings.iter().flat_map(|(_, it)| &it.used).collect();
    let mut faults = Vec::new();
    for (name, wording) in &message.wordings {
        let unknown = wording.used.iter().filter(|it| !given.contains(it));
        faults.extend(unknown.map(|it| format!("has ${it}, and the arguments are {given:?}")));
        let wrong = wording.categories.iter().filter(|(_, key)| !PLURALS.contains(&key.as_str()));
        faults.extend(wrong.map(|(it, key)| format!("${it} is never [{key}]; select on a FORM")));
        if name.is_empty() || is_numbered(name) {
            // A part answers to the same part, and a wording to what all the wordings share.
            let is_model = |it: &&(String, Wording)| parts(original).is_empty() || it.0 == *name;
            let models = || numbered(original).filter(is_model).map(|(_, model)| model);
            let is_needed =
                |it: &&&String| **it != "other" && models().all(|model| model.shown.contains(**it));
            let lacking = given.iter().filter(is_needed).filter(|it| !wording.used.contains(**it));
            faults.extend(lacking.map(|it| format!("a wording lacks ${it}")));
        }
    }
    faults
}

fn of_forms(folder: &Folder, message: &Message) -> Vec<String> {
    let all = || folder.messages.values().flat_map(|message| &message.wordings);
    let asked = message.wordings.iter().flat_map(|(_, wording)| &wording.forms);
    let unknown = asked.filter(|form| all().all(|(name, _)| name != *form));
    unknown.map(|form| format!("no message has the form .{form}")).collect()
}

fn of_lines(folder: &Folder, id: &str) -> Vec<String> {
    let is_among = |part: Option<&str>, all: &str| all.split(' ').any(|it| Some(it) == part);
    let is_owls =
        is_among(id.split('_').next(), OWLS_FIRST) || is_among(id.rsplit('_').next(), OWLS_LAST);
    let lines = samples::lines(folder, id);
    let broken = lines.iter().find(|line| line.is_empty() || line.contains('{'));
    let longest = lines.iter().max_by_key(|line| line_length(line));
    let too_long = longest.filter(|line| is_owls && line_length(line) > LONGEST_LINE);
    let too_long =
        too_long.map(|it| format!("is {} long, over {LONGEST_LINE}: {it}", line_length(it)));
    too_long.into_iter().chain(broken.map(|line| format!("cannot be said: {line}"))).collect()
}

/// One font draws a whole text, so a language with a font must have every letter in that.
fn of_letters(folder: &Folder, id: &str, message: &Message) -> Vec<String> {
    let text: String = message.wordings.iter().map(|(_, wording)| wording.text.as_str()).collect();
    let lacking = |font: &BTreeSet<char>| -> BTreeSet<char> {
        text.chars().filter(|&it| it != '\n' && !font.contains(&it)).collect()
    };
    let (own, file) = match id {
        "language_name" => (&folder.letters_of_name, "name.ttf"),
        _ => (&folder.letters, "font.ttf"),
    };
    let (usual, mut faults) = (lacking(&USUAL_LETTERS), Vec::new());
    if own.is_empty() && !usual.is_empty() {
        faults.push(format!("the usual font cannot draw {usual:?}, and there is no {file}"));
    } else if !usual.is_empty() && !lacking(own).is_empty() {
        faults.push(format!("{file} cannot draw {:?}", lacking(own)));
    }
    let keys: Vec<_> = text.chars().filter(|it| !it.is_whitespace()).collect();
    if id == "keyboard_letters" && keys.iter().collect::<BTreeSet<_>>().len() < keys.len() {
        faults.push("has a key twice".to_owned());
    }
    faults
}
