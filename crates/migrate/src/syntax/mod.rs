//! The outline of a file in either of HCL's syntaxes: its blocks, arguments and references, and
//! where each one is.
//!
//! Of an expression, only its extent and its references are worked out. Rust's HCL parsers judge
//! all of it, and refuse things that the CLI accepts, such as a key that is given twice.

mod json;
mod native;
mod tokens;

use std::ops::Range;

pub type Span = Range<usize>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    Native,
    Json,
}

#[derive(Default)]
pub struct Outline {
    pub body: Body,
    /// The text of strings, numbers and comments, in order.
    pub literals: Vec<Span>,
}

impl Outline {
    pub fn read(text: &str, syntax: Syntax) -> Result<Self, Fault> {
        match syntax {
            Syntax::Native => native::read(text),
            Syntax::Json => json::read(text),
        }
    }
}

/// Why a text cannot be read. It never quotes the text, which may hold a secret.
pub struct Fault {
    pub at: usize,
    pub reason: &'static str,
}

#[derive(Default)]
pub struct Body {
    pub attributes: Vec<Attribute>,
    pub blocks: Vec<Block>,
}

impl Body {
    pub fn get(&self, name: &str) -> Option<&Value> {
        entry(&self.attributes, name).map(|attribute| &attribute.value)
    }

    pub fn blocks<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = &'a Block> {
        self.blocks.iter().filter(move |block| block.kind == kind)
    }
}

pub struct Block {
    pub kind: String,
    pub labels: Vec<Word>,
    /// In JSON, the member that holds it, which blocks with the same labels may share.
    pub span: Span,
    /// Between its braces.
    pub inside: Span,
    pub body: Body,
}

impl Block {
    pub fn label(&self, index: usize) -> &str {
        self.labels.get(index).map_or("", |label| &label.text)
    }
}

/// An argument of a block, or an entry of an object.
pub struct Attribute {
    /// The key as text, such as `source` or `harness.eu`.
    pub name: String,
    pub key: Value,
    pub value: Value,
}

impl Attribute {
    fn new(key: Value, value: Value) -> Self {
        let name = key.path().join(".");
        Self { name, key, value }
    }

    pub fn span(&self) -> Span {
        self.key.span.start..self.value.span.end
    }
}

pub fn entry<'a>(entries: &'a [Attribute], name: &str) -> Option<&'a Attribute> {
    entries.iter().find(|entry| entry.name == name)
}

pub struct Value {
    pub span: Span,
    form: Form,
}

enum Form {
    Text(String),
    /// With the references in its indexes.
    Reference(Reference, Vec<Reference>),
    Object(Vec<Attribute>),
    List(Vec<Value>),
    /// Any other expression, with the references in it.
    Other(Vec<Reference>),
}

/// The names in a reference such as `data.a.b[0].c`, without its indexes.
pub type Reference = Vec<Word>;

#[derive(Clone)]
pub struct Word {
    pub text: String,
    pub span: Span,
}

impl Value {
    pub fn text(&self) -> Option<&str> {
        match &self.form {
            Form::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn entries(&self) -> &[Attribute] {
        match &self.form {
            Form::Object(entries) => entries,
            _ => &[],
        }
    }

    pub fn items(&self) -> &[Value] {
        match &self.form {
            Form::List(items) => items,
            _ => &[],
        }
    }

    /// The names of the reference that it is. JSON and old configurations quote those to providers.
    pub fn path(&self) -> Vec<&str> {
        match &self.form {
            Form::Text(text) => text.split('.').collect(),
            Form::Reference(words, _) => names(words),
            _ => Vec::new(),
        }
    }

    pub fn visit_references(&self, visit: &mut impl FnMut(&Reference)) {
        match &self.form {
            Form::Text(_) => {}
            Form::Reference(first, rest) => std::iter::once(first).chain(rest).for_each(visit),
            Form::Other(references) => references.iter().for_each(visit),
            Form::List(items) => items.iter().for_each(|item| item.visit_references(visit)),
            Form::Object(entries) => {
                for entry in entries {
                    entry.key.visit_references(visit);
                    entry.value.visit_references(visit);
                }
            }
        }
    }
}

pub fn names(reference: &Reference) -> Vec<&str> {
    reference.iter().map(|word| word.text.as_str()).collect()
}

/// A reference to a provider's configuration, such as `harness.eu`, under another local name.
pub fn with_local_name(reference: &[&str], name: &str) -> String {
    let parts = std::iter::once(name).chain(reference.iter().skip(1).copied());
    parts.collect::<Vec<_>>().join(".")
}

fn slice<'a>(text: &'a str, span: &Span) -> &'a str {
    text.get(span.clone()).unwrap_or_default()
}

/// What a quoted string says. HCL's usual escapes are JSON's.
fn unquote(quoted: &str) -> String {
    serde_json::from_str(quoted).unwrap_or_else(|_| quoted.trim_matches('"').to_owned())
}
