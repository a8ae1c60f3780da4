//! What a failed GraphQL call means. The errors have no codes, so their words decide.

use harness_transport::Reply;
use serde::Deserialize;
use serde_json::Value;

use crate::failure::{KEY_HINT, PERMISSION_HINT, messages};
use crate::{Error, ErrorKind};

/// What the database says of a query that finds nothing.
const NO_DOCUMENTS: &[&str] = &["no documents in result", "no matching documents"];
const TAKEN: &[&str] = &["duplicate key", "already exists"];
const FORBIDDEN: &[&str] = &["permission denied", "unauthorized"];
/// After these, a mutation may have done part of its work.
const FAULTS: &[&str] = &[
    "internal system error",
    "internal server error",
    "deadline exceeded",
    "timeout",
];
/// What an object may refer to, and Harness may miss while it handles that object.
const REFERENCES: &[&str] = &["connector", "secret", "condition"];

#[derive(Deserialize)]
pub(super) struct FieldError {
    message: String,
    path: Option<Vec<Value>>,
}

/// For a status that is no success. It never means "gone", since a gateway may have sent it.
pub(super) fn of_status(reply: &Reply) -> Error {
    let messages = messages(&reply.json().unwrap_or_default());
    let error = reply.failure((!messages.is_empty()).then(|| messages.join("\n")));
    match error.kind {
        ErrorKind::Unauthenticated => error.with_hint(KEY_HINT),
        ErrorKind::Forbidden if !messages.is_empty() => error.with_hint(PERMISSION_HINT),
        _ => error,
    }
}

/// For errors under status 200. `is_asked` tells the name of the operation's own field.
pub(super) fn of_fields(
    reply: &Reply,
    errors: &[FieldError],
    noun: &str,
    is_asked: impl Fn(&str) -> bool,
) -> Error {
    let message = Vec::from_iter(errors.iter().map(|error| error.message.as_str())).join("\n");
    let text = message.to_lowercase();
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
    let paths = || {
        errors
            .iter()
            .map(|it| it.path.as_deref().unwrap_or_default())
    };
    let is_of_the_object = paths().all(|path| matches!(path, [Value::String(it)] if is_asked(it)));
    let names_another = (REFERENCES.iter()).any(|other| *other != noun && text.contains(other));
    let says_gone = says(NO_DOCUMENTS) || (text.contains(noun) && text.contains("not found"));
    // Below the operation's field, the object exists and a mutation has run.
    let kind = if says(FAULTS) || paths().any(|path| path.len() > 1) {
        ErrorKind::Uncertain
    } else if says(FORBIDDEN) {
        ErrorKind::Forbidden
    } else if is_of_the_object && says(TAKEN) {
        ErrorKind::AlreadyExists
    } else if is_of_the_object && says_gone && !names_another {
        ErrorKind::NotFound
    } else {
        ErrorKind::Refused
    };
    Error {
        status: Some(reply.status),
        hint: (kind == ErrorKind::Forbidden).then(|| PERMISSION_HINT.to_owned()),
        ..Error::quoting(kind, message)
    }
}
