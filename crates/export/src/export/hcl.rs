//! Blocks and expressions, spaced as `terraform fmt` spaces them. `hcl-edit` writes the text.

use hcl_edit::expr::{
    Array, Expression, FuncArgs, FuncCall, Null, Object, ObjectKey, ObjectValue,
    ObjectValueTerminator, Traversal, TraversalOperator,
};
use hcl_edit::structure::{Attribute, Block, Body};
use hcl_edit::template::{Element, Interpolation, StringTemplate};
use hcl_edit::{Decor, Decorate, Decorated, Ident, Number};
use provider_core::Value;

/// A list that is longer on one line gets a line for each element.
const LONGEST_LIST: usize = 80;

/// A block, before it is laid out.
pub struct Section {
    keyword: &'static str,
    labels: Vec<String>,
    pub attributes: Vec<(&'static str, Term)>,
    pub blocks: Vec<Section>,
    /// Written after all else.
    pub depends_on: Vec<Term>,
}

/// An expression, before it is laid out.
pub enum Term {
    Plain(Expression),
    List(Vec<Term>),
    Map(Vec<(String, Term)>),
}

/// The text of a file.
pub fn file(sections: impl IntoIterator<Item = Section>) -> Vec<u8> {
    let blocks = sections.into_iter().enumerate();
    let body = Body::from_iter(blocks.map(|(at, section)| section.laid_out(0, at > 0)));
    body.to_string().into_bytes()
}

impl Section {
    pub fn new(keyword: &'static str, labels: &[&str]) -> Self {
        Self {
            keyword,
            labels: labels.iter().map(|label| label.to_string()).collect(),
            attributes: Vec::new(),
            blocks: Vec::new(),
            depends_on: Vec::new(),
        }
    }

    pub fn with(mut self, name: &'static str, term: Term) -> Self {
        self.attributes.push((name, term));
        self
    }

    fn laid_out(self, depth: usize, has_gap: bool) -> Block {
        let mut block = Block::new(ident(self.keyword));
        block.labels.extend(self.labels.into_iter().map(Into::into));
        block.decor_mut().set_prefix(indent(depth, has_gap));

        let body = &mut block.body;
        push_attributes(body, self.attributes, depth + 1);
        for section in self.blocks {
            let has_gap = !body.is_empty();
            body.push(section.laid_out(depth + 1, has_gap));
        }
        if !self.depends_on.is_empty() {
            let depends_on = ("depends_on", Term::List(self.depends_on));
            push_attributes(body, vec![depends_on], depth + 1);
        }
        body.set_prefer_oneline(body.is_empty());
        if !body.is_empty() {
            body.decor_mut().set_suffix(indent(depth, false));
        }
        block
    }
}

fn push_attributes(body: &mut Body, attributes: Vec<(&'static str, Term)>, depth: usize) {
    let lines = (attributes.into_iter()).map(|(name, term)| (name.to_owned(), term));
    for line in aligned(lines, depth) {
        let mut key = Decorated::new(ident(&line.key));
        key.decor_mut().set_suffix(line.padding);
        let mut attribute = Attribute::new(key, line.value);
        let has_gap = line.starts_a_group && !body.is_empty();
        attribute.decor_mut().set_prefix(indent(depth, has_gap));
        body.push(attribute);
    }
}

struct Line {
    key: String,
    /// What goes between the key and its `=`.
    padding: String,
    value: Expression,
    starts_a_group: bool,
}

/// The signs `=` of a group stand in one column. A line that is tall, or whose key has letters of
/// unknown width, is a group by itself.
fn aligned(lines: impl Iterator<Item = (String, Term)>, depth: usize) -> Vec<Line> {
    let lines = lines.map(|(key, term)| {
        let is_alone = term.is_tall() || !key.is_ascii();
        (is_alone, key, term.laid_out(depth))
    });
    let (lines, mut aligned) = (Vec::from_iter(lines), Vec::new());
    for group in lines.chunk_by(|one, next| !one.0 && !next.0) {
        let widest = group.iter().map(|(_, key, _)| width(key)).max();
        aligned.extend(group.iter().enumerate().map(|(at, (_, key, value))| Line {
            key: key.clone(),
            padding: " ".repeat(widest.unwrap_or(0) - width(key) + 1),
            value: value.clone(),
            starts_a_group: at == 0,
        }));
    }
    aligned
}

fn width(key: &str) -> usize {
    match is_bare(key) {
        true => key.len(),
        false => quoted(key).to_string().len(),
    }
}

/// Whether a key needs no quotes.
fn is_bare(key: &str) -> bool {
    key.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && (key.chars()).all(|it| it.is_ascii_alphanumeric() || it == '_')
        && !["for", "null", "true", "false"].contains(&key)
}

impl Term {
    pub fn text(text: &str) -> Self {
        Self::Plain(quoted(text))
    }

    pub fn null() -> Self {
        Self::Plain(Expression::Null(Decorated::new(Null)))
    }

    /// A string, a number, a flag or null.
    pub fn scalar(value: &Value) -> Self {
        let number = match value {
            Value::String(text) => return Self::text(text),
            Value::Bool(flag) => return Self::Plain((*flag).into()),
            Value::Number(number) => (number.as_i64().map(Number::from))
                .or_else(|| number.as_f64().and_then(Number::from_f64)),
            _ => None,
        };
        number.map_or_else(Self::null, |number| Self::Plain(number.into()))
    }

    /// Names with dots between them, such as `var.token`.
    pub fn traversal(names: &[&str]) -> Self {
        Self::Plain(traversal(names))
    }

    /// `before`, the value of a traversal, and `after`, as one string.
    pub fn interpolated(before: &str, names: &[&str], after: &str) -> Self {
        let mut value = traversal(names);
        if before.is_empty() && after.is_empty() {
            return Self::Plain(value);
        }
        *value.decor_mut() = Decor::new("", "");
        let value = Element::from(Interpolation::new(value));
        let elements = literals(before).chain([value]).chain(literals(after));
        Self::Plain(StringTemplate::from_iter(elements).into())
    }

    pub fn call(function: &str, argument: Self) -> Self {
        let mut arguments = FuncArgs::new();
        arguments.push(argument.laid_out(0));
        Self::Plain(FuncCall::new(ident(function), arguments).into())
    }

    fn is_tall(&self) -> bool {
        match self {
            Self::Plain(_) => false,
            Self::Map(entries) => !entries.is_empty(),
            Self::List(items) => {
                let width = |item: &Self| match item {
                    Self::Plain(expression) => expression.to_string().len() + 2,
                    _ => LONGEST_LIST + 1,
                };
                items.iter().map(width).sum::<usize>() > LONGEST_LIST
            }
        }
    }

    fn laid_out(self, depth: usize) -> Expression {
        let is_tall = self.is_tall();
        match self {
            Self::Plain(expression) => expression,
            Self::List(items) => {
                let mut array = Array::new();
                for item in items {
                    let mut item = item.laid_out(depth + 1);
                    if is_tall {
                        item.decor_mut().set_prefix(indent(depth + 1, true));
                    }
                    array.push(item);
                }
                if is_tall {
                    array.set_trailing_comma(true);
                    array.set_trailing(indent(depth, true));
                }
                array.into()
            }
            Self::Map(entries) => {
                let mut object = Object::new();
                for line in aligned(entries.into_iter(), depth + 1) {
                    let mut key = match is_bare(&line.key) {
                        true => ObjectKey::from(ident(&line.key)),
                        false => ObjectKey::from(quoted(&line.key)),
                    };
                    let has_gap = line.starts_a_group && !object.is_empty();
                    let before = format!("\n{}", indent(depth + 1, has_gap));
                    *key.decor_mut() = Decor::new(before, line.padding);
                    let mut value = ObjectValue::new(line.value);
                    value.set_terminator(ObjectValueTerminator::None);
                    object.insert(key, value);
                }
                if is_tall {
                    object.set_trailing(indent(depth, true));
                }
                object.into()
            }
        }
    }
}

fn traversal(names: &[&str]) -> Expression {
    let mut names = names.iter().map(|name| Decorated::new(ident(name)));
    let root = names.next().unwrap_or_else(|| ident("").into());
    let steps = Vec::from_iter(names.map(|name| Decorated::new(TraversalOperator::GetAttr(name))));
    match steps.is_empty() {
        true => root.into(),
        false => Traversal::new(root, steps).into(),
    }
}

fn quoted(text: &str) -> Expression {
    StringTemplate::from_iter(literals(text)).into()
}

/// `hcl-edit` leaves a `${` or `%{` unescaped if it follows a `$` or `%`, so each of those starts a
/// literal of its own.
fn literals(text: &str) -> impl Iterator<Item = Element> {
    let cuts = text.match_indices(['$', '%']).map(|(at, _)| at);
    let starts = [0].into_iter().chain(cuts.clone());
    let ranges = starts.zip(cuts.chain([text.len()]));
    ranges.filter_map(|(start, end)| text.get(start..end).map(Element::from))
}

fn ident(name: &str) -> Ident {
    Ident::new_sanitized(name)
}

fn indent(depth: usize, after_newline: bool) -> String {
    let newline = if after_newline { "\n" } else { "" };
    format!("{newline}{}", "  ".repeat(depth))
}
