//! Secrets that cannot be printed, and the scrubbing of text that may hold one.
//!
//! A [`Secret`] hides itself in `Debug`. Making one also registers its value, so that [`scrub`]
//! removes it wherever it turns up later: in a request body, or echoed in a server's error.
//! Logs use [`scrub_document`] and [`scrub_url`], which also know a credential by its name.

mod document;
mod lines;
mod names;

use std::collections::BTreeSet;
use std::fmt;
use std::sync::{PoisonError, RwLock};

use base64::prelude::*;
use secrecy::{ExposeSecret, SecretString};

pub use document::{scrub_document, scrub_url};
pub use names::{is_sensitive_name, with_sensitive_names};

/// What stands in place of a secret.
pub const REDACTED: &str = "[redacted]";

/// Shorter values are redacted only where they stand alone as a word: as substrings they would
/// shred every message, and the pattern of the holes would give them away.
const SHORTEST_SUBSTRING: usize = 6;

/// YAML indents each line of a value, so lines are registered too, except those short enough to
/// be mere structure.
const SHORTEST_LINE: usize = 16;

static KNOWN: RwLock<BTreeSet<String>> = RwLock::new(BTreeSet::new());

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
    let in_json = json_escaped(trimmed);
    let in_form: String = url::form_urlencoded::byte_serialize(trimmed.as_bytes()).collect();
    let spellings = [
        trimmed.to_owned(),
        // Between YAML's single quotes.
        trimmed.replace('\'', "''"),
        json_escaped(&in_json),
        in_json,
        in_form.replace('+', "%20"),
        in_form,
        BASE64_STANDARD.encode(value),
        BASE64_STANDARD.encode(trimmed),
    ];
    let lines = trimmed.lines().map(str::trim);
    let lines = lines.filter(|line| line.len() >= SHORTEST_LINE);
    let mut known = KNOWN.write().unwrap_or_else(PoisonError::into_inner);
    known.extend(spellings.into_iter().chain(lines.map(str::to_owned)));
}

/// Replaces every registered secret in `text` with [`REDACTED`].
pub fn scrub(text: &str) -> String {
    // Mark first and replace after, so that overlapping secrets leave no remnant.
    let mut hidden = vec![false; text.len()];
    for secret in KNOWN.read().unwrap_or_else(PoisonError::into_inner).iter() {
        for (start, _) in text.match_indices(secret.as_str()) {
            let end = start + secret.len();
            if secret.len() >= SHORTEST_SUBSTRING || stands_alone(text, start, end) {
                hidden.get_mut(start..end).unwrap_or_default().fill(true);
            }
        }
    }

    let mut scrubbed = String::with_capacity(text.len());
    let mut hiding = false;
    for (at, character) in text.char_indices() {
        let hide = hidden.get(at) == Some(&true);
        match (hide, hiding) {
            (false, _) => scrubbed.push(character),
            (true, false) => scrubbed.push_str(REDACTED),
            (true, true) => {}
        }
        hiding = hide;
    }
    scrubbed
}

fn stands_alone(text: &str, start: usize, end: usize) -> bool {
    let before = text.get(..start).and_then(|head| head.chars().next_back());
    let after = text.get(end..).and_then(|tail| tail.chars().next());
    !before.into_iter().chain(after).any(char::is_alphanumeric)
}

fn json_escaped(text: &str) -> String {
    let quoted = serde_json::Value::from(text).to_string();
    let inner = quoted.get(1..quoted.len() - 1);
    inner.unwrap_or_default().to_owned()
}
