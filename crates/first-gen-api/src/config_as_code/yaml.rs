//! Documents to and from YAML text.

use std::cell::Cell;
use std::fmt;

use harness_transport::{Error, ErrorKind};
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use crate::Document;

/// The most that a file may hold once its aliases are expanded: a byte of text or a value counts 1.
const MAX_EXPANDED_SIZE: usize = 8 << 20;

/// The parser refuses deep nesting only after a scan that is quadratic in the open brackets.
const MAX_OPEN_BRACKETS: usize = 1000;

/// Words that YAML 1.1 reads as something other than text, in any letter case.
const RESERVED_WORDS: [&str; 9] = ["y", "n", "yes", "no", "on", "off", "true", "false", "null"];

/// Writes `document` so that Harness reads every string as that string.
///
/// Harness parses YAML 1.1, where `yes`, `1_000`, `1:30` and `2024-01-01` are not text. yaml_serde
/// writes 1.2 and cannot be told to quote them, so all but plain words are quoted here.
pub fn to_yaml(document: &Document) -> String {
    mapping_lines(document)
        .into_iter()
        .map(|line| line + "\n")
        .collect()
}

/// Reads a file that holds one mapping.
pub fn from_yaml(text: &str) -> Result<Document, Error> {
    let unreadable = |cause: &dyn fmt::Display| {
        Error::new(
            ErrorKind::BadReply,
            format!("The YAML cannot be read: {cause}"),
        )
    };
    if deepest_brackets(text) > MAX_OPEN_BRACKETS {
        return Err(unreadable(&"it is nested too deeply"));
    }
    let text = text.trim_start_matches('\u{feff}');
    (Budget(&Cell::new(MAX_EXPANDED_SIZE)).deserialize(yaml_serde::Deserializer::from_str(text)))
        .and_then(|()| yaml_serde::from_str(text))
        .map_err(|cause| unreadable(&cause))
}

fn mapping_lines(mapping: &Document) -> Vec<String> {
    let entries = mapping.iter().flat_map(|(key, value)| {
        let key = scalar(key);
        match inline(value) {
            Some(value) => vec![format!("{key}: {value}")],
            None => [vec![format!("{key}:")], indented(value, "  ")].concat(),
        }
    });
    entries.collect()
}

/// The lines of `value`, two columns in, the first of them behind `lead`.
fn indented(value: &Value, lead: &str) -> Vec<String> {
    let lines = match (inline(value), value) {
        (None, Value::Object(mapping)) => mapping_lines(mapping),
        (None, Value::Array(items)) => items.iter().flat_map(|item| indented(item, "- ")).collect(),
        (line, _) => Vec::from_iter(line),
    };
    let leads = [lead].into_iter().chain(std::iter::repeat("  "));
    leads
        .zip(lines)
        .map(|(lead, line)| format!("{lead}{line}"))
        .collect()
}

/// The text of a value that fits on its key's line.
fn inline(value: &Value) -> Option<String> {
    match value {
        Value::Array(items) if !items.is_empty() => None,
        Value::Object(mapping) if !mapping.is_empty() => None,
        Value::String(text) => Some(scalar(text)),
        other => Some(other.to_string()),
    }
}

fn scalar(text: &str) -> String {
    let is_word = text.starts_with(|first: char| first.is_ascii_alphabetic())
        && text
            .chars()
            .all(|each| each.is_ascii_alphanumeric() || "_-".contains(each))
        && !RESERVED_WORDS
            .iter()
            .any(|word| word.eq_ignore_ascii_case(text));
    if is_word {
        return text.to_owned();
    }
    let escaped = text.chars().map(|each| match each {
        '"' | '\\' => format!("\\{each}"),
        '\n' => "\\n".to_owned(),
        ' '..='~' => each.to_string(),
        '\0'..='\u{ffff}' => format!("\\u{:04X}", u32::from(each)),
        _ => format!("\\U{:08X}", u32::from(each)),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

fn deepest_brackets(text: &str) -> usize {
    let depths = text.bytes().scan(0_usize, |depth, byte| {
        match byte {
            b'[' | b'{' => *depth += 1,
            b']' | b'}' => *depth = depth.saturating_sub(1),
            _ => {}
        }
        Some(*depth)
    });
    depths.max().unwrap_or_default()
}

/// Walks a document through its aliases, keeping nothing, until it ends or proves too large.
#[derive(Clone, Copy)]
struct Budget<'a>(&'a Cell<usize>);

impl Budget<'_> {
    fn spend<E: de::Error>(self, size: usize) -> Result<(), E> {
        let left = self.0.get().checked_sub(size);
        self.0
            .set(left.ok_or_else(|| E::custom("it expands to more than 8 MiB"))?);
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Budget<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        self.spend(1)?;
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Budget<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("YAML without tags")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E>(self, _: bool) -> Result<(), E> {
        Ok(())
    }

    fn visit_i64<E>(self, _: i64) -> Result<(), E> {
        Ok(())
    }

    fn visit_u64<E>(self, _: u64) -> Result<(), E> {
        Ok(())
    }

    fn visit_f64<E>(self, _: f64) -> Result<(), E> {
        Ok(())
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.spend(text.len())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(self)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while entries.next_entry_seed(self, self)?.is_some() {}
        Ok(())
    }
}
