//! Rego's `regex` functions, whose patterns are Go's.

use anyhow::{Result, anyhow};
use regex::{Captures, Match, Regex};
use regorus::Value;

use super::builtins::{Outcome, text};
use super::go_regex;

fn with(pattern: &str, apply: impl FnOnce(Regex) -> Value) -> Outcome {
    Some(compile(pattern).map(apply))
}

fn compile(pattern: &str) -> Result<Regex> {
    let unreadable =
        |cause: &str| anyhow!("the emulator cannot read the pattern `{pattern}`: {cause}");
    let translated = go_regex::translate(pattern)
        .ok_or_else(|| unreadable("a class or an escape is not valid"))?;
    Regex::new(&translated).map_err(|error| {
        // The lines before the last show the translation, which the user never wrote.
        let error = error.to_string();
        unreadable(
            error
                .lines()
                .last()
                .unwrap_or_default()
                .trim_start_matches("error: "),
        )
    })
}

fn texts<const N: usize>(operands: &[Value]) -> Option<[&str; N]> {
    let texts: Option<Vec<_>> = operands.iter().take(N).map(text).collect();
    texts?.try_into().ok()
}

/// The last operand. A negative one is no limit.
fn limit(operands: &[Value]) -> Option<usize> {
    Some(usize::try_from(operands.last()?.as_i64().ok()?).unwrap_or(usize::MAX))
}

fn list(items: impl Iterator<Item = impl Into<Value>>) -> Value {
    Vec::<Value>::from_iter(items.map(Into::into)).into()
}

pub(super) fn is_match(operands: &[Value]) -> Outcome {
    let [pattern, text] = texts(operands)?;
    with(pattern, |regex| regex.is_match(text).into())
}

pub(super) fn is_valid(operands: &[Value]) -> Outcome {
    let is_valid = texts(operands).is_some_and(|[pattern]| compile(pattern).is_ok());
    Some(Ok(is_valid.into()))
}

pub(super) fn find(operands: &[Value]) -> Outcome {
    let ([pattern, text], limit) = (texts(operands)?, limit(operands)?);
    with(pattern, |regex| {
        list(
            regex
                .find_iter(text)
                .take(limit)
                .map(|found| found.as_str()),
        )
    })
}

pub(super) fn submatches(operands: &[Value]) -> Outcome {
    let ([pattern, text], limit) = (texts(operands)?, limit(operands)?);
    let groups = |found: Captures| {
        list(
            found
                .iter()
                .map(|group| group.as_ref().map_or("", Match::as_str)),
        )
    };
    with(pattern, |regex| {
        list(regex.captures_iter(text).take(limit).map(groups))
    })
}

pub(super) fn replace(operands: &[Value]) -> Outcome {
    let [text, pattern, replacement] = texts(operands)?;
    with(pattern, |regex| {
        regex.replace_all(text, replacement).into_owned().into()
    })
}

/// In Go, an empty match at either end splits nothing off.
pub(super) fn split(operands: &[Value]) -> Outcome {
    let [pattern, text] = texts(operands)?;
    with(pattern, |regex| {
        let mut parts = Vec::from_iter(regex.split(text));
        let is_empty_at =
            |found: Option<Match>, at: usize| found.is_some_and(|it| it.range() == (at..at));
        if is_empty_at(regex.find_iter(text).last(), text.len()) {
            parts.pop();
        }
        let has_empty_start = !text.is_empty() && is_empty_at(regex.find(text), 0);
        list(parts.into_iter().skip(has_empty_start.into()))
    })
}

/// What stands between the delimiters is a pattern, and the rest is text.
pub(super) fn template_match(operands: &[Value]) -> Outcome {
    let [template, text, open, close] = texts(operands)?;
    let (open, close) = (open.parse::<char>().ok()?, close.parse::<char>().ok()?);
    let (mut pattern, mut depth) = (String::new(), 0_usize);
    for letter in template.chars() {
        let before = depth;
        if letter == open {
            depth += 1;
        } else if letter == close {
            depth = depth.checked_sub(1)?;
        }
        match (before, depth) {
            (0, 0) => pattern += &go_regex::literal(letter),
            (0, _) => pattern.push('('),
            (_, 0) => pattern.push(')'),
            _ => pattern.push(letter),
        }
    }
    with(&format!("^{pattern}$"), |regex| regex.is_match(text).into())
}
