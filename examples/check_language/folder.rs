//! What a language's folder holds.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser::parse;
use owls_parlour::text::Catalog;
use skrifa::{FontRef, MetadataProvider};

pub struct Folder {
    pub tag: String,
    /// By id. A term's begins with `-`.
    pub messages: BTreeMap<String, Message>,
    pub catalog: Catalog,
    /// Text that is not Fluent, and ids that come twice.
    pub faults: Vec<String>,
    /// The letters of `font.ttf` and of `name.ttf`.
    pub letters: BTreeSet<char>,
    pub letters_of_name: BTreeSet<char>,
}

pub struct Message {
    pub file: String,
    pub is_data: bool,
    /// The value, which has no name, and then the attributes.
    pub wordings: Vec<(String, Wording)>,
}

#[derive(Default)]
pub struct Wording {
    /// That of all its variants.
    pub text: String,
    pub shown: BTreeSet<String>,
    /// The arguments that are shown, and those that only select.
    pub used: BTreeSet<String>,
    /// Each argument that selects by itself, with a variant's key that is not a number.
    pub categories: Vec<(String, String)>,
    /// What it asks of `FORM`.
    pub forms: Vec<String>,
}

impl Folder {
    pub fn read(path: &Path) -> Result<Folder, String> {
        let refuse = |cause| format!("cannot read {}: {cause}", path.display());
        let mut files = BTreeMap::new();
        for entry in fs::read_dir(path).map_err(refuse)? {
            let name = entry.map_err(refuse)?.file_name().to_string_lossy().into_owned();
            if name.ends_with(".ftl") {
                files.insert(name.clone(), fs::read_to_string(path.join(name)).map_err(refuse)?);
            }
        }
        let whole = path.canonicalize().map_err(refuse)?;
        let letters = |name| letters_of(&fs::read(path.join(name)).unwrap_or_default());
        Ok(Folder {
            letters: letters("font.ttf"),
            letters_of_name: letters("name.ttf"),
            ..Folder::of(&whole.file_name().unwrap_or_default().to_string_lossy(), &files)
        })
    }

    /// From each file's name and text.
    pub fn of(tag: &str, files: &BTreeMap<String, String>) -> Folder {
        let (mut messages, mut faults, mut whole) = (BTreeMap::new(), Vec::new(), String::new());
        for (file, source) in files {
            let source = source.trim_start_matches('\u{feff}');
            whole.extend([source, "\n"]);
            let (resource, errors) = parse(source).map_or_else(|both| both, |it| (it, Vec::new()));
            for error in errors {
                let line = source.bytes().take(error.pos.start).filter(|&it| it == b'\n').count();
                faults.push(format!("{file}: line {} is not Fluent: {error}", line + 1));
            }
            for entry in resource.body {
                let (id, value, attributes, comment) = match entry {
                    Entry::Message(it) => (it.id.name.into(), it.value, it.attributes, it.comment),
                    Entry::Term(it) => {
                        (format!("-{}", it.id.name), Some(it.value), it.attributes, None)
                    }
                    _ => continue,
                };
                let value = (String::new(), value.as_ref().map(Wording::of).unwrap_or_default());
                let others =
                    attributes.iter().map(|it| (it.id.name.into(), Wording::of(&it.value)));
                let message = Message {
                    file: file.clone(),
                    is_data: comment.is_some_and(|it| it.content.concat().starts_with("Data:")),
                    wordings: [value].into_iter().chain(others).collect(),
                };
                if messages.insert(id.clone(), message).is_some() {
                    faults.push(format!("{file}: {id}: is there twice"));
                }
            }
        }
        let (letters, letters_of_name) = Default::default();
        let catalog = Catalog::new(tag, whole);
        Folder { tag: tag.to_owned(), messages, catalog, faults, letters, letters_of_name }
    }
}

pub fn letters_of(font: &[u8]) -> BTreeSet<char> {
    let map = FontRef::new(font).map(|font| font.charmap());
    map.iter().flat_map(|map| map.mappings()).filter_map(|it| char::from_u32(it.0)).collect()
}

impl Wording {
    fn of(pattern: &Pattern<&str>) -> Wording {
        let mut wording = Wording::default();
        wording.add_pattern(pattern);
        wording
    }

    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.add_inline(inline, true),
            Expression::Select { selector, variants } => (selector, variants),
        };
        self.add_inline(selector, false);
        for variant in variants {
            if let InlineExpression::VariableReference { id } = selector
                && let VariantKey::Identifier { name } = variant.key
            {
                self.categories.push((id.name.into(), name.into()));
            }
            self.add_pattern(&variant.value);
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>, is_shown: bool) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.used.insert(id.name.into());
                self.shown.extend(is_shown.then(|| id.name.into()));
            }
            InlineExpression::FunctionReference { id, arguments } => {
                match &arguments.positional[..] {
                    [value, InlineExpression::StringLiteral { value: form }]
                        if id.name == "FORM" =>
                    {
                        self.forms.push((*form).into());
                        self.add_inline(value, is_shown);
                    }
                    all => all.iter().for_each(|value| self.add_inline(value, is_shown)),
                }
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::StringLiteral { value } => {
                self.text += &fluent_syntax::unicode::unescape_unicode_to_string(value);
            }
            _ => {}
        }
    }
}
