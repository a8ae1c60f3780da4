//! Hiding credentials that nobody registered, by the names they go under.

use serde_json::Value;
use url::Url;

use crate::names::{announces_secret, hides};
use crate::{MAX_WRAPPINGS, REDACTED, lines, scrub, scrub_own};

/// Scrubs a body for a log: registered secrets, and also values under a sensitive name.
///
/// It reads JSON, YAML, and either inside a JSON string. `about_secrets` says that every field
/// called `value` holds a secret. When in doubt it hides too much, but JSON's keys and an
/// object's identifiers count as our own words.
pub fn scrub_document(text: &str, about_secrets: bool) -> String {
    document(text, about_secrets, MAX_WRAPPINGS)
}

/// Scrubs an address of our making for a log: its login, sensitive parameters and secrets.
pub fn scrub_url(url: &Url) -> String {
    let whole = lines::without_logins(&scrub_own(url.as_str(), ""));
    let Some((place, query)) = whole.split_once('?') else {
        return whole;
    };
    let pairs = query.split('&').map(|pair| match pair.split_once('=') {
        Some((name, _)) if hides(name, false) => format!("{name}={REDACTED}"),
        _ => pair.to_owned(),
    });
    format!("{place}?{}", pairs.collect::<Vec<_>>().join("&"))
}

fn document(text: &str, about_secrets: bool, wrappings: u8) -> String {
    // A secret that is itself JSON would no longer be found once it has been printed anew.
    let json = (wrappings > 0).then(|| serde_json::from_str(&scrub_own(text, "")).ok());
    match json.flatten() {
        Some(mut json @ (Value::Object(_) | Value::Array(_))) => {
            walk(&mut json, about_secrets, wrappings - 1);
            scrub_own(&json.to_string(), "")
        }
        // Registered secrets go first: one that has lost a piece would no longer be found.
        _ => lines::scrub_lines(&scrub(text), about_secrets),
    }
}

fn walk(json: &mut Value, about_secrets: bool, wrappings: u8) {
    match json {
        Value::Object(fields) => {
            let about_secrets = about_secrets
                || (fields.iter())
                    .any(|(name, field)| announces_secret(name, field.as_str().unwrap_or("")));
            for (name, field) in fields {
                if hides(name, about_secrets) {
                    hide(field, wrappings);
                } else if !is_identifier(name, field) {
                    walk(field, about_secrets, wrappings);
                }
            }
        }
        Value::Array(items) => {
            for item in items {
                walk(item, about_secrets, wrappings);
            }
        }
        Value::String(text) => *text = document(text, about_secrets, wrappings),
        Value::Number(number) if scrub(&number.to_string()).contains(REDACTED) => {
            *json = REDACTED.into();
        }
        Value::Null | Value::Bool(_) | Value::Number(_) => {}
    }
}

/// Whether the field is part of an object's address.
fn is_identifier(name: &str, field: &Value) -> bool {
    let is_one = |text: &str| (text.chars()).all(|c| c.is_alphanumeric() || "_$".contains(c));
    (name.ends_with("identifier") || name.ends_with("Identifier"))
        && field.as_str().is_some_and(is_one)
}

fn hide(json: &mut Value, wrappings: u8) {
    match json {
        Value::String(_) | Value::Number(_) => *json = REDACTED.into(),
        Value::Array(items) => items.iter_mut().for_each(|item| hide(item, wrappings)),
        // An object called `secret` describes one, and most of that is worth reading.
        Value::Object(_) => walk(json, true, wrappings),
        Value::Null | Value::Bool(_) => {}
    }
}
