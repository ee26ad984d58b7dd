//! What a file says about a game besides its moves.

use std::borrow::Cow;

use crate::engine::games::GameId;

/// A longer text is cut, so that no name can fill a page.
const LONGEST: usize = 200;

/// What is not known is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub players: [String; 2],
    pub event: String,
    pub date: String,
    /// The first side's share comes first.
    pub result: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Player(usize),
    Event,
    Date,
    Result,
}

impl Field {
    /// What a tag, a column or a key called `label` holds.
    pub fn of(game: GameId, label: &str) -> Option<Field> {
        let label = squash(label);
        let label = label.trim_end_matches("name");
        let black = usize::from(game != GameId::Flip);
        Some(match label.trim_start_matches("player").trim_end_matches("player") {
            "black" | "dark" => Field::Player(black),
            "white" | "light" => Field::Player(1 - black),
            "red" | "bluehat" | "first" | "1" | "p1" => Field::Player(0),
            "yellow" | "crest" | "second" | "2" | "p2" => Field::Player(1),
            "event" | "tournament" => Field::Event,
            "date" | "year" | "created" | "createdat" | "playedat" => Field::Date,
            "result" => Field::Result,
            _ => return None,
        })
    }
}

/// The letters and digits of `label`, in lower case.
pub fn squash(label: &str) -> String {
    label.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl Details {
    pub fn set(&mut self, field: Field, value: &str) {
        let value = tidy(value);
        match field {
            Field::Player(side) => self.players[side] = value,
            Field::Event => self.event = value,
            Field::Date => self.date = date(&value).unwrap_or(value),
            Field::Result if is_result(&value) => self.result = value,
            Field::Result => {}
        }
    }
}

/// `value` as one short line, which is empty if it stands for "unknown".
pub fn tidy(value: &str) -> String {
    let shown = |letter: char| if letter.is_control() { ' ' } else { letter };
    let value = Some(value.trim()).filter(|value| *value != "?").unwrap_or_default();
    value.chars().take(LONGEST).map(shown).collect()
}

/// `value` without the backslashes that escape a backslash or `special`.
pub fn unescape(value: &str, special: char) -> Cow<'_, str> {
    if !value.contains('\\') {
        return value.into();
    }
    let (mut letters, mut plain) = (value.chars().peekable(), String::new());
    while let Some(letter) = letters.next() {
        let escaped = letters.next_if(|&next| letter == '\\' && (next == '\\' || next == special));
        plain.push(escaped.unwrap_or(letter));
    }
    plain.into()
}

/// A date that begins with its year, as 2027-01-31, with no time of day and no unknown parts.
fn date(written: &str) -> Option<String> {
    let day = written.split(['T', '_', ' ']).next()?;
    let parts = day.split(['-', '.', '/']);
    let in_date = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit() || byte == b'?');
    (parts.clone().next()?.len() == 4 && parts.clone().all(in_date)).then(|| {
        let known = parts.map_while(|part| part.parse::<u16>().ok().filter(|&number| number > 0));
        known.map(|number| format!("{number:02}")).collect::<Vec<_>>().join("-")
    })
}

/// Whether `text` is `1-0`, `33-31` or `1/2-1/2`.
pub fn is_result(text: &str) -> bool {
    let share = |share: &str| {
        let digits = share.bytes().all(|byte| byte.is_ascii_digit());
        share == "1/2" || (digits && (1..=2).contains(&share.len()))
    };
    text.split_once('-').is_some_and(|(first, second)| share(first) && share(second))
}
