//! Data as YAML, in which every reader takes each string for that string.

use serde_json::Value;

use crate::plain;

/// The characters that are written as they are. All others are escaped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    /// For text that may be decoded as something other than UTF-8.
    Ascii,
    /// Letters and digits of any script, too.
    Unicode,
}

/// A whole document, in block style.
pub fn print(value: &Value, charset: Charset) -> String {
    let mut out = String::new();
    block(&mut out, value, 0, charset);
    out
}

/// Writes the lines of `value`. The first is already indented to `column`.
fn block(out: &mut String, value: &Value, column: usize, charset: Charset) {
    let indent = |out: &mut String, columns| out.extend(std::iter::repeat_n(' ', columns));
    match value {
        Value::Array(items) if is_block(value) => {
            for (at, item) in items.iter().enumerate() {
                indent(out, if at == 0 { 0 } else { column });
                out.push_str("- ");
                block(out, item, column + 2, charset);
            }
        }
        Value::Object(entries) if is_block(value) => {
            for (at, (key, value)) in entries.iter().enumerate() {
                indent(out, if at == 0 { 0 } else { column });
                out.push_str(&scalar(key, charset));
                out.push_str(if is_block(value) { ":\n" } else { ": " });
                indent(out, if is_block(value) { column + 2 } else { 0 });
                block(out, value, column + 2, charset);
            }
        }
        _ => out.push_str(&(flow(value, charset) + "\n")),
    }
}

fn is_block(value: &Value) -> bool {
    match value {
        Value::Array(items) => !items.is_empty(),
        Value::Object(entries) => !entries.is_empty(),
        _ => false,
    }
}

/// One line, which fits in a block as well as between brackets.
pub(crate) fn flow(value: &Value, charset: Charset) -> String {
    match value {
        Value::String(text) => scalar(text, charset),
        Value::Array(items) => {
            let items: Vec<_> = items.iter().map(|item| flow(item, charset)).collect();
            format!("[{}]", items.join(", "))
        }
        Value::Object(entries) => {
            let entries: Vec<_> = entries.iter().map(|(k, v)| entry(k, v, charset)).collect();
            format!("{{{}}}", entries.join(", "))
        }
        other => other.to_string(),
    }
}

pub(crate) fn entry(key: &str, value: &Value, charset: Charset) -> String {
    format!("{}: {}", scalar(key, charset), flow(value, charset))
}

/// All but plain words are quoted.
fn scalar(text: &str, charset: Charset) -> String {
    let is_word = text.starts_with(|first: char| first.is_ascii_alphabetic())
        && (text.chars()).all(|each| each.is_ascii_alphanumeric() || "_-".contains(each))
        && plain::is_text(&text.to_lowercase());
    if is_word {
        return text.to_owned();
    }
    let mut quoted = String::from('"');
    for each in text.chars() {
        match each {
            '"' | '\\' => quoted.extend(['\\', each]),
            '\n' => quoted.push_str("\\n"),
            ' '..='~' => quoted.push(each),
            _ if charset == Charset::Unicode && each.is_alphanumeric() => quoted.push(each),
            '\0'..='\u{ffff}' => quoted.push_str(&format!("\\u{:04X}", u32::from(each))),
            _ => quoted.push_str(&format!("\\U{:08X}", u32::from(each))),
        }
    }
    quoted + "\""
}
