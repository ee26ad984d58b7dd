//! A phrase in a save or a message between workers: `"plain text"`, or
//! `["key", variant, {"gap": value}]` without the parts at the end that are empty.

use std::fmt;

use serde::de::{self, IgnoredAny, SeqAccess, Visitor};
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::phrase::{Arg, Message, Phrase, Value};

impl Serialize for Phrase {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Phrase {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Value::deserialize(deserializer).map(Phrase)
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Value::Text(text) => serializer.serialize_str(text),
            Value::Number(number) => serializer.serialize_i64(*number),
            Value::Message(message) => {
                let Message { key, variant, gaps } = &**message;
                let mut parts = serializer.serialize_seq(None)?;
                parts.serialize_element(key)?;
                if *variant != 0 || !gaps.is_empty() {
                    parts.serialize_element(variant)?;
                }
                if !gaps.is_empty() {
                    parts.serialize_element(gaps)?;
                }
                parts.end()
            }
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("text, a whole number, or a message's key with its arguments")
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.value())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(number.value())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(number.value())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<Value, A::Error> {
        let key = parts.next_element()?.ok_or_else(|| de::Error::invalid_length(0, &self))?;
        let mut message = Message { key, variant: 0, gaps: Default::default() };
        let Some(variant) = parts.next_element()? else {
            return Ok(Value::Message(message.into()));
        };
        message.variant = variant;
        if let Some(gaps) = parts.next_element()? {
            message.gaps = gaps;
            while parts.next_element::<IgnoredAny>()?.is_some() {}
        }
        Ok(Value::Message(message.into()))
    }
}
