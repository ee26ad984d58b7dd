//! Players' names.

use crate::text;

pub const LONGEST_NAME: usize = 12;

/// The name as it will be kept, or a sentence on why it cannot be.
pub(super) fn check_name<'a>(
    typed: &str,
    mut others: impl Iterator<Item = &'a str>,
) -> Result<String, String> {
    if typed.trim().chars().count() > LONGEST_NAME {
        return Err(text::say("store.name-too-long", &[("most", &LONGEST_NAME)]));
    }
    let name = Some(clean_name(typed)).filter(|name| !plain(name).is_empty()).unwrap_or_default();
    if is_same_name(&name, &shown_name("")) {
        return Err(text::tr("store.name-guest"));
    }
    match others.find(|other| is_same_name(other, &name)) {
        Some(other) => Err(text::say("store.name-taken", &[("name", &other)])),
        None => Ok(name),
    }
}

/// Two who have no name do not share one.
pub(super) fn is_same_name(one: &str, other: &str) -> bool {
    !one.is_empty() && plain(one) == plain(other)
}

pub(super) fn numbered(name: &str, number: u32) -> String {
    let number = format!(" {number}");
    name.chars().take(LONGEST_NAME - number.len()).chain(number.chars()).collect()
}

/// A name without what a reader would overlook: case, doubled spaces and marks of no width.
fn plain(name: &str) -> String {
    let has_no_width =
        |c| matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    let shown = name.replace(has_no_width, "").to_uppercase();
    shown.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A kept name as the player reads it. The empty one is the guest's.
pub fn shown_name(name: &str) -> String {
    if name.is_empty() { text::tr("store.guest") } else { name.to_owned() }
}

/// A name as it is kept: trimmed, with no control characters, and at most [`LONGEST_NAME`] long.
pub fn clean_name(name: &str) -> String {
    // Line breaks and marks of direction are not classed as controls, but would upset a table.
    let upsets_layout = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shown = name.chars().filter(|&c| !c.is_control() && !upsets_layout(c));
    let name: String = shown.skip_while(|c| c.is_whitespace()).take(LONGEST_NAME).collect();
    name.trim_end().to_owned()
}
