//! Secrets that cannot be printed, and the scrubbing of text that may hold one.
//!
//! A [`Secret`] hides itself in `Debug`. Making one also registers its value, so that [`scrub`]
//! removes it wherever it turns up later: in a request body, or echoed in a server's error.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::{PoisonError, RwLock};

use base64::prelude::*;
use secrecy::{ExposeSecret, SecretString};

/// What stands in place of a secret.
pub const REDACTED: &str = "[redacted]";

/// Shorter values are redacted only where they stand alone as a word: as substrings they would
/// shred every message, and the pattern of the holes would give them away.
const SHORTEST_SUBSTRING: usize = 6;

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
    if value.trim().is_empty() {
        return;
    }
    let in_json = json_escaped(value);
    let spellings = [
        value.trim().to_owned(),
        json_escaped(&in_json),
        in_json,
        url::form_urlencoded::byte_serialize(value.as_bytes()).collect(),
        BASE64_STANDARD.encode(value),
    ];
    let mut known = KNOWN.write().unwrap_or_else(PoisonError::into_inner);
    known.extend(spellings);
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
