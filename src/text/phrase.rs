//! A line as data, which is put into words only when it is shown.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::sync::Arc;

use super::language;

/// Every count of wordings up to 12 divides this, so a small variant picks as a large one would.
const VARIANTS: u64 = 27_720;

/// The greatest [`line_length`] of one of the owl's lines.
pub const LONGEST_LINE: usize = 110;

pub(super) const THEN: &str = "text.then";
/// No message has this key. Only a language can tell whether two sentences fit in a line.
pub(super) const IF_ROOM: &str = "then-if-room";

/// Named values for the gaps in a message.
pub type Args<'a> = &'a [(&'a str, &'a dyn Arg)];

pub(super) type Gaps = BTreeMap<String, Value>;

/// What fills a gap.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// Shown as it is, even if it looks like a number or like Fluent.
    Text(String),
    /// Selects by the language's plural rules.
    Number(i64),
    Message(Arc<Message>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    pub(super) key: String,
    pub(super) variant: u16,
    pub(super) gaps: Gaps,
}

/// A message with its arguments, or plain text. `Display` says it in the current language.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Phrase(pub(super) Value);

/// The message `key` with its gaps filled.
pub fn phrase(key: &str, args: Args) -> Phrase {
    let message = Message { key: key.to_owned(), variant: 0, gaps: gaps(args) };
    debug_assert!(language::english().say(&message).is_some(), "cannot say {message:?}");
    message.into()
}

/// In characters, of which those of East Asia are twice as wide as others.
pub fn line_length(text: &str) -> usize {
    text.chars().map(|letter| if letter < '\u{2e80}' { 1 } else { 2 }).sum()
}

/// A plain list, with the language's own commas.
pub fn listed(items: impl IntoIterator<Item = impl Into<Phrase>>) -> Phrase {
    let both = |first, second| phrase("text.list", &[("first", &first), ("second", &second)]);
    items.into_iter().map(Into::<Phrase>::into).reduce(both).unwrap_or_default()
}

/// Of two values with one name, the first stands.
pub(super) fn gaps(args: Args) -> Gaps {
    args.iter().rev().map(|(name, arg)| ((*name).to_owned(), arg.value())).collect()
}

impl Phrase {
    /// Chooses among the wordings, however many a language has.
    pub fn variant(mut self, variant: u64) -> Phrase {
        if let Value::Message(message) = &mut self.0 {
            Arc::make_mut(message).variant = (variant % VARIANTS) as u16;
        }
        self
    }

    /// This sentence, and then that one.
    pub fn then(self, next: impl Into<Phrase>) -> Phrase {
        self.joined(THEN, next.into())
    }

    /// The same, but for a language in which the two would be too long for the owl.
    pub fn then_if_room(self, next: impl Into<Phrase>) -> Phrase {
        self.joined(IF_ROOM, next.into())
    }

    fn joined(self, key: &str, next: Phrase) -> Phrase {
        match (self.is_empty(), next.is_empty()) {
            (true, _) => next,
            (_, true) => self,
            _ => phrase(key, &[("first", &self), ("second", &next)]),
        }
    }

    /// None for plain text.
    pub fn key(&self) -> Option<&str> {
        match &self.0 {
            Value::Message(message) => Some(&message.key),
            _ => None,
        }
    }

    pub fn is_empty(&self) -> bool {
        matches!(&self.0, Value::Text(text) if text.is_empty())
    }
}

impl Default for Phrase {
    fn default() -> Phrase {
        String::new().into()
    }
}

impl Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Value::Text(text) => f.pad(text),
            Value::Number(number) => number.fmt(f),
            Value::Message(message) => f.pad(&say(message)),
        }
    }
}

/// In the current language, or else in English. Another version's saved line may be beyond both.
fn say(message: &Message) -> String {
    let say = |it: &Message| language::current().say(it).or_else(|| language::english().say(it));
    let forgotten = || Message { key: "text.forgotten".to_owned(), variant: 0, gaps: Gaps::new() };
    say(message).or_else(|| say(&forgotten())).unwrap_or_default()
}

impl std::error::Error for Phrase {}

impl From<Message> for Phrase {
    fn from(message: Message) -> Phrase {
        Phrase(Value::Message(Arc::new(message)))
    }
}

impl From<&String> for Phrase {
    fn from(text: &String) -> Phrase {
        text.clone().into()
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Phrase {
        Phrase(Value::Text(text))
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Phrase {
        text.to_owned().into()
    }
}

impl From<&Phrase> for Phrase {
    fn from(phrase: &Phrase) -> Phrase {
        phrase.clone()
    }
}

impl From<Phrase> for String {
    fn from(phrase: Phrase) -> String {
        phrase.to_string()
    }
}

/// Whatever can fill a gap. For any other type, pass its `to_string()`.
pub trait Arg {
    fn value(&self) -> Value;
}

impl Arg for Value {
    fn value(&self) -> Value {
        self.clone()
    }
}

impl Arg for Phrase {
    fn value(&self) -> Value {
        self.0.clone()
    }
}

impl<T: Arg + ?Sized> Arg for &T {
    fn value(&self) -> Value {
        (**self).value()
    }
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl Arg for $type {
            fn value(&self) -> Value {
                // Fluent's numbers are floats, which would round a larger one.
                let exact = i64::try_from(*self).ok().filter(|it| it.unsigned_abs() < 1 << 53);
                exact.map_or_else(|| Value::Text(self.to_string()), Value::Number)
            }
        }
    )*};
}

numbers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, isize);

macro_rules! texts {
    ($($type:ty),*) => {$(
        impl Arg for $type {
            fn value(&self) -> Value {
                Value::Text(self.to_string())
            }
        }
    )*};
}

texts!(str, String, char, Cow<'_, str>, std::path::Display<'_>, std::io::Error);
texts!(
    crate::engine::coach::date::Date,
    crate::engine::flip::Move,
    crate::engine::four::Move,
    crate::engine::isolate::Move,
    crate::engine::isolate::tiles::Square,
    crate::engine::games::AnyMove,
    crate::engine::games::GameId
);
