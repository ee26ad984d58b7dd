//! One language's messages, and the functions that they may call.

use std::borrow::Cow;
use std::collections::BTreeMap;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentError, FluentResource, FluentValue};
use fluent_syntax::ast::Pattern;
use unic_langid::LanguageIdentifier;

use super::phrase::{Args, Gaps, IF_ROOM, LONGEST_LINE, Message, THEN, Value, gaps, line_length};

pub struct Catalog {
    bundle: FluentBundle<FluentResource>,
}

/// Whether an attribute is a further wording (`.v2`) or part (`.p2`), and not a form.
pub fn is_numbered(attribute: &str) -> bool {
    attribute.strip_prefix(['v', 'p']).is_some_and(|number| number.parse::<u8>().is_ok())
}

impl Catalog {
    /// Leaves out what is not valid Fluent, so that English stands in for it.
    pub fn new(tag: &str, source: String) -> Catalog {
        let locale: LanguageIdentifier = tag.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        bundle.set_use_isolating(false);
        let _ = bundle.add_function("FORM", form);
        let _ = bundle.add_function("CAPITAL", capital);
        let resource = FluentResource::try_new(source).unwrap_or_else(|(valid, _)| valid);
        bundle.add_resource_overriding(resource);
        Catalog { bundle }
    }

    pub fn has(&self, key: &str) -> bool {
        self.bundle.has_message(&key.replace('.', "_"))
    }

    /// The chosen wording, or failing that another which has all that it needs.
    pub(super) fn say(&self, message: &Message) -> Option<String> {
        if message.key == IF_ROOM {
            let both = self.say(&Message { key: THEN.to_owned(), ..message.clone() });
            return both.filter(|both| line_length(both) <= LONGEST_LINE).or_else(|| match message
                .gaps
                .get("first")?
            {
                Value::Message(first) => self.say(first),
                Value::Text(first) => Some(first.clone()),
                Value::Number(first) => Some(first.to_string()),
            });
        }
        let (args, mut patterns) = (self.args(&message.gaps), self.patterns(&message.key));
        let chosen = usize::from(message.variant).checked_rem(patterns.len())?;
        patterns.rotate_left(chosen);
        patterns.into_iter().find_map(|pattern| self.format(pattern, &args).ok())
    }

    /// Every wording or part. A gap that is not filled reads `{$name}`.
    pub fn list(&self, key: &str, args: Args) -> Vec<String> {
        let gaps = gaps(args);
        let args = self.args(&gaps);
        let format = |pattern| self.format(pattern, &args).unwrap_or_else(|(text, _)| text);
        self.patterns(key).into_iter().map(format).collect()
    }

    fn patterns(&self, key: &str) -> Vec<&Pattern<&str>> {
        let Some(message) = self.bundle.get_message(&key.replace('.', "_")) else { return vec![] };
        let further = message.attributes().filter(|attribute| is_numbered(attribute.id()));
        message.value().into_iter().chain(further.map(|attribute| attribute.value())).collect()
    }

    fn format(
        &self,
        pattern: &Pattern<&str>,
        args: &FluentArgs,
    ) -> Result<String, (String, Vec<FluentError>)> {
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(args), &mut errors).into_owned();
        if errors.is_empty() { Ok(text) } else { Err((text, errors)) }
    }

    /// Without any message that this language cannot say.
    fn args<'a>(&self, gaps: &'a Gaps) -> FluentArgs<'a> {
        let value = |value: &'a Value| match value {
            Value::Text(text) => Some(FluentValue::String(text.into())),
            Value::Number(number) => Some(FluentValue::from(*number)),
            Value::Message(message) => Some(FluentValue::Custom(Box::new(self.named(message)?))),
        };
        gaps.iter().filter_map(|(name, it)| Some((name.as_str(), value(it)?))).collect()
    }

    fn named(&self, message: &Message) -> Option<Named> {
        let (text, args) = (self.say(message)?, self.args(&message.gaps));
        let id = message.key.replace('.', "_");
        let forms = self.bundle.get_message(&id).into_iter().flat_map(|it| it.attributes());
        let forms = forms.filter(|it| !is_numbered(it.id()));
        let forms =
            forms.filter_map(|it| Some((it.id().into(), self.format(it.value(), &args).ok()?)));
        Some(Named { text, forms: forms.collect() })
    }
}

/// A message inside another, such as a side's name, with the forms that its language gives it.
#[derive(Clone, Debug, PartialEq)]
struct Named {
    text: String,
    forms: BTreeMap<String, String>,
}

impl FluentType for Named {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &intl_memoizer::IntlLangMemoizer) -> Cow<'static, str> {
        self.text.clone().into()
    }

    fn as_string_threadsafe(
        &self,
        _: &intl_memoizer::concurrent::IntlLangMemoizer,
    ) -> Cow<'static, str> {
        self.text.clone().into()
    }
}

fn named<'a>(value: &'a FluentValue) -> Option<&'a Named> {
    match value {
        FluentValue::Custom(custom) => (**custom).as_any().downcast_ref(),
        _ => None,
    }
}

/// `FORM($side, "dative")`: that attribute of the argument's message, or else the argument itself.
fn form<'a>(args: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [value, FluentValue::String(form)] = args else { return FluentValue::Error };
    named(value).map_or_else(
        || value.clone(),
        |named| named.forms.get(&**form).unwrap_or(&named.text).clone().into(),
    )
}

/// `CAPITAL($side)`: the argument as it begins a sentence.
fn capital<'a>(args: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let text = match args {
        [FluentValue::String(text)] => text,
        [value] => match named(value) {
            Some(named) => named.text.as_str(),
            None => return value.clone(),
        },
        _ => return FluentValue::Error,
    };
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect::<String>().into()
}
