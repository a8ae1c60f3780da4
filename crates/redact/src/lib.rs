//! Secrets that cannot be printed, and the scrubbing of text that may hold one.
//!
//! A [`Secret`] hides itself in `Debug`. Making one also registers its value, so that [`scrub`]
//! removes it wherever it turns up later: in a request body, or echoed in a server's error.
//! Our own sentences go through [`scrub_own`], and bodies in logs through [`scrub_document`], which
//! also knows a credential by its name.

mod document;
mod escapes;
mod known;
mod lines;
mod names;
mod values;

use std::fmt;
use std::ops::Range;
use std::sync::{LazyLock, PoisonError, RwLock};

use base64::prelude::*;
use secrecy::{ExposeSecret, SecretString};

use crate::escapes::Unescaped;
use crate::known::Known;

pub use document::{scrub_document, scrub_url};
pub use names::{is_sensitive_name, with_sensitive_names};
pub use values::{is_pointer, marks_secret, may_name_secret, scrub_value};

/// What stands in place of a secret.
pub const REDACTED: &str = "[redacted]";

/// YAML indents each line of a value, so lines are registered too, except those short enough to
/// be mere structure.
const SHORTEST_LINE: usize = 16;

/// How often JSON may be wrapped in a string of other JSON.
const MAX_WRAPPINGS: u8 = 3;

static KNOWN: LazyLock<RwLock<Known>> = LazyLock::new(RwLock::default);

/// A credential, or the value of a secret.
#[derive(Clone, Default)]
pub struct Secret(SecretString);

impl Secret {
    pub fn new(value: impl Into<String>) -> Self {
        let value = value.into();
        register(&value);
        Self(value.into())
    }

    pub fn expose(&self) -> &str {
        self.0.expose_secret()
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(REDACTED)
    }
}

/// Makes [`scrub`] remove `value` from now on, in each spelling that a request may give it.
pub fn register(value: &str) {
    let trimmed = value.trim_start_matches('\u{feff}').trim();
    if trimmed.is_empty() {
        return;
    }
    let in_form: String = url::form_urlencoded::byte_serialize(trimmed.as_bytes()).collect();
    let spellings = [
        trimmed.to_owned(),
        // Between YAML's single quotes.
        trimmed.replace('\'', "''"),
        in_form.replace('+', "%20"),
        in_form,
        BASE64_STANDARD.encode(value),
        BASE64_STANDARD.encode(trimmed),
    ];
    let lines = trimmed.lines().map(str::trim);
    let lines = lines.filter(|line| line.len() >= SHORTEST_LINE);
    let mut known = KNOWN.write().unwrap_or_else(PoisonError::into_inner);
    for spelling in spellings.iter().map(String::as_str).chain(lines) {
        known.insert(spelling);
    }
}

/// [`register`] for the content of a file, which need not be text.
pub fn register_bytes(content: &[u8]) {
    register(&String::from_utf8_lossy(content));
    if str::from_utf8(content).is_err() {
        // As a server reads it that takes each byte for a character.
        register(&content.iter().copied().map(char::from).collect::<String>());
        register(&BASE64_STANDARD.encode(content));
    }
}

/// Replaces every registered secret with [`REDACTED`], in `text` that comes from outside.
pub fn scrub(text: &str) -> String {
    replace(text, |_| true)
}

/// Scrubs a sentence of our own, which may quote something, about the object that `subject` names.
///
/// A secret stays if it could be one of our words, or is part of `subject`. A hole where the
/// reader knows what belongs, as in `Harness'[redacted] API`, would give the secret away.
pub fn scrub_own(text: &str, subject: &str) -> String {
    replace(text, |found| {
        found.is_none_or(|found| !could_be_words(found) && !subject.contains(found))
    })
}

/// Whether `text` could be a word or two, the name of an argument, or a number such as a status.
fn could_be_words(text: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphabetic() || b" _".contains(&byte);
    text.len() < 8 || (text.len() <= 32 && text.bytes().all(is_plain))
}

/// `hides` is given each secret that is found, or `None` for a piece that splits a character.
fn replace(text: &str, hides: impl Fn(Option<&str>) -> bool) -> String {
    let known = KNOWN.read().unwrap_or_else(PoisonError::into_inner);
    // Find all first and replace after, so that overlapping secrets leave no remnant.
    let mut places = places(&known, text, &hides, MAX_WRAPPINGS);
    places.sort_by_key(|place| place.start);
    let (mut scrubbed, mut hidden_to) = (String::with_capacity(text.len()), None);
    for place in places {
        let start = text.floor_char_boundary(place.start);
        if hidden_to < Some(start) {
            scrubbed += text.get(hidden_to.unwrap_or(0)..start).unwrap_or_default();
            scrubbed += REDACTED;
        }
        hidden_to = hidden_to.max(Some(text.ceil_char_boundary(place.end)));
    }
    scrubbed + text.get(hidden_to.unwrap_or(0)..).unwrap_or_default()
}

fn places(
    known: &Known,
    text: &str,
    hides: &impl Fn(Option<&str>) -> bool,
    wrappings: u8,
) -> Vec<Range<usize>> {
    let mut found = known.find(text);
    found.retain(|place| hides(text.get(place.clone())));
    if let Some(inner) = (wrappings > 0).then(|| Unescaped::of(text)).flatten() {
        let escaped = places(known, &inner.text, hides, wrappings - 1).into_iter();
        found.extend(escaped.map(|place| inner.origin(place.start)..inner.origin(place.end)));
    }
    found
}
