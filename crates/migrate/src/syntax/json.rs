//! The outline of a `.tf.json` file.

use serde::de::IgnoredAny;

use super::native::{expression, extent, list_items, trimmed};
use super::tokens::{Kind, Lexer, Token, fault, references};
use super::{
    Attribute, Block, Body, Fault, Form, Outline, Span, Syntax, Value, Word, slice, unquote,
};

/// The arguments whose strings are references, with no `${}` around them.
const BARE: [&str; 6] = [
    "depends_on",
    "expect_failures",
    "from",
    "replace_triggered_by",
    "target",
    "to",
];

/// How many labels a block has. JSON does not tell a block from an argument, so all else is one.
fn label_count(parent: &str, kind: &str) -> Option<usize> {
    match (parent, kind) {
        ("", "resource" | "ephemeral") | ("" | "check", "data") => Some(2),
        ("", "provider" | "mock_provider" | "module" | "check" | "run" | "variable")
        | ("" | "mock_provider", "mock_resource" | "mock_data")
        | ("terraform", "backend") => Some(1),
        ("", "terraform" | "import" | "moved" | "removed")
        | ("terraform", "required_providers" | "cloud")
        | ("run", "module")
        | (_, "override_resource" | "override_data") => Some(0),
        _ => None,
    }
}

pub fn read(text: &str) -> Result<Outline, Fault> {
    if let Err(error) = serde_json::from_str::<IgnoredAny>(text) {
        let before = text
            .split_inclusive('\n')
            .take(error.line().saturating_sub(1));
        return fault(before.map(str::len).sum(), "this is not valid JSON");
    }
    let mut lexer = Lexer::new(text, 0..text.len(), Syntax::Json);
    let unescaped = without_escapes(text);
    let reader = Reader { text, unescaped };
    let root = reader.value(trimmed(&lexer.tokens()?), false);
    let members = objects(root).into_iter().flat_map(|(_, members)| members);
    Ok(Outline {
        body: body("", members),
        literals: lexer.literals,
    })
}

struct Reader<'a> {
    text: &'a str,
    unescaped: String,
}

impl Reader<'_> {
    fn value(&self, tokens: &[Token], is_bare: bool) -> Value {
        let span = extent(tokens);
        let form = match tokens.first().map(|token| &token.kind) {
            Some(Kind::Template(_)) => self.string(&span, is_bare),
            Some(Kind::Group('[', inner)) => {
                let items = list_items(inner).map(|item| self.value(item, is_bare));
                Form::List(items.collect())
            }
            Some(Kind::Group(_, inner)) => {
                Form::Object(list_items(inner).filter_map(|m| self.member(m)).collect())
            }
            _ => Form::Other(Vec::new()),
        };
        Value { span, form }
    }

    fn member(&self, tokens: &[Token]) -> Option<Attribute> {
        let mut sides = tokens.split(|token| token.is(':')).map(trimmed);
        let key = self.value(sides.next()?, false);
        let is_bare = key.text().is_some_and(|name| BARE.contains(&name));
        Some(Attribute::new(key, self.value(sides.next()?, is_bare)))
    }

    fn string(&self, span: &Span, is_bare: bool) -> Form {
        let (quoted, inside) = (slice(self.text, span), span.start + 1..span.end - 1);
        let mut lexer = Lexer::new(&self.unescaped, inside, Syntax::Native);
        let form = if quoted.contains("${") || quoted.contains("%{") {
            (lexer.interpolations().ok()).map(|inner| Form::Other(references(self.text, &inner)))
        } else if is_bare {
            (lexer.tokens().ok()).map(|tokens| expression(self.text, &tokens))
        } else {
            None
        };
        form.unwrap_or_else(|| Form::Text(unquote(quoted)))
    }
}

/// The text with each escape blanked but for a quote's, so that a template is read where it is.
fn without_escapes(text: &str) -> String {
    let (mut plain, mut rest) = (String::with_capacity(text.len()), text);
    while let Some((before, after)) = rest.split_once('\\') {
        let blank = match after.as_bytes() {
            [b'\\', b'\\', b'"' | b'\\', ..] => "    ",
            [b'"', ..] => " \"",
            [b'u', ..] => "      ",
            _ => "  ",
        };
        plain.extend([before, blank]);
        rest = after.get(blank.len() - 1..).unwrap_or_default();
    }
    plain + rest
}

fn body(parent: &str, members: impl IntoIterator<Item = Attribute>) -> Body {
    let mut body = Body::default();
    for member in members {
        match label_count(parent, &member.name) {
            Some(count) => blocks(&member.name.clone(), &[], count, member, &mut body.blocks),
            None => body.attributes.push(member),
        }
    }
    body
}

/// Each label is a level of objects, and any level may be a list of them.
fn blocks(kind: &str, labels: &[Word], count: usize, member: Attribute, found: &mut Vec<Block>) {
    let (whole, is_list) = (member.span(), !member.value.items().is_empty());
    for (span, members) in objects(member.value) {
        if labels.len() < count {
            for member in members {
                let (text, span) = (member.name.clone(), member.key.span.clone());
                let labels = [labels, &[Word { text, span }]].concat();
                blocks(kind, &labels, count, member, found);
            }
            continue;
        }
        found.push(Block {
            kind: kind.to_owned(),
            labels: labels.to_vec(),
            inside: span.start + 1..span.end - 1,
            span: if is_list && count == 0 {
                span
            } else {
                whole.clone()
            },
            body: body(kind, members),
        });
    }
}

fn objects(value: Value) -> Vec<(Span, Vec<Attribute>)> {
    match value.form {
        Form::Object(members) => vec![(value.span, members)],
        Form::List(items) => items.into_iter().flat_map(objects).collect(),
        _ => Vec::new(),
    }
}
