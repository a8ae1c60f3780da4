//! The outline of a `.tf` file.

use super::tokens::{Kind, Lexer, Token, fault, references};
use super::{Attribute, Block, Body, Fault, Form, Outline, Syntax, Value, Word, slice, unquote};

pub fn read(text: &str) -> Result<Outline, Fault> {
    let mut lexer = Lexer::new(text, 0..text.len(), Syntax::Native);
    let body = body(text, &lexer.tokens()?)?;
    let literals = lexer.literals;
    Ok(Outline { body, literals })
}

fn body(text: &str, tokens: &[Token]) -> Result<Body, Fault> {
    const EXPECTED: &str = "expected an argument or a block";
    let mut body = Body::default();
    for line in tokens.split(Token::is_newline) {
        match line {
            [] => {}
            [first, ..] if !matches!(first.kind, Kind::Name) => {
                return fault(first.span.start, EXPECTED);
            }
            [key, equals, expression @ ..] if equals.is('=') => {
                check(equals, expression)?;
                let key = value(text, std::slice::from_ref(key));
                (body.attributes).push(Attribute::new(key, value(text, expression)));
            }
            [kind, labels @ .., last] => {
                let is_label = |token: &Token| matches!(token.kind, Kind::Name | Kind::Template(_));
                let (Kind::Group('{', inner), true) = (&last.kind, labels.iter().all(is_label))
                else {
                    return fault(kind.span.start, EXPECTED);
                };
                let word = |label: &Token| Word {
                    text: unquote(slice(text, &label.span)),
                    span: label.span.clone(),
                };
                body.blocks.push(Block {
                    kind: slice(text, &kind.span).to_owned(),
                    labels: labels.iter().map(word).collect(),
                    span: kind.span.start..last.span.end,
                    inside: last.span.start + 1..last.span.end - 1,
                    body: self::body(text, inner)?,
                });
            }
            [alone] => return fault(alone.span.start, EXPECTED),
        }
    }
    Ok(body)
}

/// Catches an expression that stops short, or that runs into something else.
fn check(equals: &Token, expression: &[Token]) -> Result<(), Fault> {
    let is_symbol = |token: &Token| matches!(token.kind, Kind::Symbol(_));
    let last = expression.last().unwrap_or(equals);
    if is_symbol(last) && !last.is('*') {
        return fault(last.span.start, "the expression is not complete");
    }
    for (before, token) in expression.iter().zip(expression.iter().skip(1)) {
        if !is_symbol(before) && matches!(token.kind, Kind::Name | Kind::Template(_)) {
            return fault(token.span.start, "expected the end of the line");
        }
    }
    Ok(())
}

fn value(text: &str, tokens: &[Token]) -> Value {
    let span = extent(tokens);
    let whole = match tokens {
        [token] => Some(&token.kind),
        _ => None,
    };
    let is_for = |inner: &[Token]| {
        let mut words = inner.iter().filter(|token| !token.is_newline());
        (words.next()).is_some_and(|first| slice(text, &first.span) == "for")
    };
    let form = match whole {
        Some(Kind::Template(inner)) if inner.is_empty() => {
            Some(Form::Text(unquote(slice(text, &span))))
        }
        Some(Kind::Group('(', inner)) => Some(value(text, trimmed(inner)).form),
        Some(Kind::Group('[', inner)) if !is_for(inner) => {
            let items = list_items(inner).map(|item| value(text, item));
            Some(Form::List(items.collect()))
        }
        Some(Kind::Group('{', inner)) if !is_for(inner) => object(text, inner),
        _ => None,
    };
    let form = form.unwrap_or_else(|| expression(text, tokens));
    Value { span, form }
}

fn object(text: &str, tokens: &[Token]) -> Option<Form> {
    let items = tokens.split(|token| token.is_newline() || token.is(','));
    let entries = items.filter(|item| !item.is_empty()).map(|item| {
        let sign = item.iter().position(|t| t.is('=') || t.is(':'))?;
        Some((item.get(..sign)?, item.get(sign + 1..)?))
    });
    let entries = entries.collect::<Option<Vec<_>>>()?.into_iter();
    let entries = entries.map(|(key, rest)| Attribute::new(value(text, key), value(text, rest)));
    Some(Form::Object(entries.collect()))
}

pub(super) fn expression(text: &str, tokens: &[Token]) -> Form {
    let mut found = references(text, tokens);
    let is_step = |token: &Token| {
        token.is('.') || matches!(token.kind, Kind::Name | Kind::Number | Kind::Group('[', _))
    };
    let starts_with_name = tokens.first().is_some_and(|t| matches!(t.kind, Kind::Name));
    if starts_with_name && tokens.iter().all(is_step) && !found.is_empty() {
        return Form::Reference(found.remove(0), found);
    }
    Form::Other(found)
}

pub(super) fn list_items(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    let items = tokens.split(|token| token.is(',')).map(trimmed);
    items.filter(|item| !item.is_empty())
}

pub(super) fn trimmed(mut tokens: &[Token]) -> &[Token] {
    loop {
        tokens = match tokens {
            [first, rest @ ..] if first.is_newline() => rest,
            [rest @ .., last] if last.is_newline() => rest,
            _ => return tokens,
        };
    }
}

pub(super) fn extent(tokens: &[Token]) -> super::Span {
    let ends = tokens.first().zip(tokens.last());
    ends.map_or(0..0, |(first, last)| first.span.start..last.span.end)
}
