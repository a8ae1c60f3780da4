//! Whether a reply is Harness's, as far as the reply itself shows.
//!
//! A gateway that has lost its route answers 404, and a stub `{}` or `[]`. Believing either would
//! make a caller forget an object that exists.

use harness_transport::{Reply, StatusCode};
use percent_encoding::percent_decode_str;
use serde_json::Value;

use crate::call::AnyCall;
use crate::classify;
use crate::operation::{Content, Operation};
use crate::service::{Envelope, Errors};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Evidence {
    /// Only the service could have sent it.
    Proof,
    /// Anyone could have, but nothing is lost by believing it.
    Harmless,
    /// It is just what the service would send, and a gateway might.
    Likely,
    /// It says nothing that a gateway would not.
    Weak,
    /// The service never sends it.
    Foreign,
}

/// What any server may say of any request.
const GENERAL_KEYS: &[&str] = &["status", "code", "message", "ok", "success", "error"];
/// What a page has even when it has no items. Argo CD's lists have only the last.
const PAGE_KEYS: &[&str] = &[
    "totalPages",
    "pageCount",
    "pageSize",
    "pagination",
    "items",
    "metadata",
];
const PAGE_HEADERS: &[&str] = &[
    "x-total-pages",
    "x-total-elements",
    "x-total-items",
    "x-total",
];

/// For a reply that reports a success. `body` is null if it is empty.
pub(crate) fn of_success(call: &AnyCall, reply: &Reply, body: &Value) -> Evidence {
    let operation = call.operation;
    let content = body.get("data").or_else(|| body.get("resource"));
    if reply.status == StatusCode::NO_CONTENT {
        return Evidence::Harmless;
    }
    if has_envelope(operation, body) {
        let is_hollow = content.is_some_and(|content| content.is_object() && is_empty(content));
        return match operation.reads_one() && is_hollow {
            true => Evidence::Foreign,
            false => Evidence::Proof,
        };
    }
    if operation.service.probe.is_none() {
        return match content.is_none_or(is_empty) {
            true => Evidence::Foreign,
            false => Evidence::Proof,
        };
    }
    match (operation.read_only, operation.reads_one()) {
        (false, _) => of_bare_write(operation, reply, body),
        (true, true) if !body.is_array() => of_bare_object(reply, body),
        (true, _) => of_bare_list(call, reply, body),
    }
}

fn of_bare_write(operation: &Operation, reply: &Reply, body: &Value) -> Evidence {
    let deletes = operation.method == "DELETE";
    let has_result = operation.content != Content::Nothing;
    let may_say_nothing =
        reply.body.is_empty() || matches!(operation.service.errors, Errors::Grpc | Errors::Worded);
    if says_nothing(body) && !may_say_nothing && (deletes || has_result) {
        Evidence::Foreign
    } else if deletes || (says_nothing(body) && has_result) {
        Evidence::Likely
    } else {
        Evidence::Harmless
    }
}

fn of_bare_object(reply: &Reply, body: &Value) -> Evidence {
    let asked = reply.url.path().rsplit('/').next().unwrap_or_default();
    let asked = percent_decode_str(asked).decode_utf8_lossy();
    // An agent of a wider scope is asked for as `account.NAME`.
    let unscoped = asked.rsplit('.').next().unwrap_or_default();
    if says_nothing(body) {
        Evidence::Foreign
    } else if holds(body, &asked) || holds(body, unscoped) {
        Evidence::Proof
    } else if body.get("id").is_some() {
        // The version of a provider, for one, has only an id of the server's.
        Evidence::Harmless
    } else {
        Evidence::Likely
    }
}

fn of_bare_list(call: &AnyCall, reply: &Reply, body: &Value) -> Evidence {
    let is_counted = (PAGE_HEADERS.iter()).any(|name| reply.headers.contains_key(*name));
    // Where the probe's reply is just `[]` too when its list is empty, sending it tells nothing.
    let can_be_told = (call.probe()).is_some_and(|it| it.operation.content != Content::List(""));
    match body {
        _ if is_counted => Evidence::Proof,
        Value::Array(_) if !is_empty(body) => Evidence::Proof,
        Value::Array(_) if !can_be_told => Evidence::Harmless,
        Value::Object(_) if is_page(body) => Evidence::Proof,
        _ => Evidence::Weak,
    }
}

/// For a refusal that says that the object is gone, in these words.
pub(crate) fn of_absence(operation: &Operation, body: &Value, message: &str) -> Evidence {
    let message = message.to_lowercase();
    let names_the_object = operation
        .about
        .iter()
        .any(|noun| message.contains(noun) || message.contains(&noun.replace(' ', "")));
    let has_harness_words = message.starts_with("invalid request: ")
        || (body.get("code").and_then(Value::as_str))
            .is_some_and(|code| code.contains("NOT_FOUND"));
    let is_services_own = match operation.service.errors {
        _ if operation.service.probe.is_none() => false,
        Errors::Goa => body.get("name").is_some_and(|name| name == "NotFound"),
        Errors::Coded => names_the_object && has_harness_words,
        Errors::Worded => classify::says_no_match(&message),
        Errors::Plain | Errors::Grpc => false,
    };
    if is_services_own || has_envelope(operation, body) {
        Evidence::Proof
    } else if operation.service.probe.is_none() {
        Evidence::Foreign
    } else if names_the_object {
        Evidence::Likely
    } else {
        Evidence::Weak
    }
}

/// Whether `body` is an object that holds a list, empty or not.
pub(crate) fn is_page(body: &Value) -> bool {
    let mut fields = body.as_object().into_iter().flatten();
    fields.any(|(name, field)| match (name.as_str(), field) {
        ("data" | "resource" | "response", Value::Object(_)) => is_page(field),
        ("data" | "errors" | "details", Value::Array(items)) => !items.is_empty(),
        (name, _) => field.is_array() || PAGE_KEYS.contains(&name),
    })
}

fn has_envelope(operation: &Operation, body: &Value) -> bool {
    let has = |key| body.get(key).is_some();
    let succeeded = body.get("status").is_some_and(|status| status == "SUCCESS");
    let is_own = match operation.service.envelope {
        Envelope::Standard => false,
        Envelope::Status => succeeded,
        Envelope::SuccessFlag => has("response") || has("success"),
    };
    // Service discovery has the second spelling.
    let is_traced = has("correlationId") || has("correlationID");
    is_own || is_traced || has("responseMessages") || (succeeded && has("data"))
}

/// Whether `body` has nothing but what any server may say.
fn says_nothing(body: &Value) -> bool {
    match body {
        Value::Object(fields) => (fields.iter()).all(|(name, field)| {
            is_empty(field) || (GENERAL_KEYS.contains(&name.as_str()) && !field.is_object())
        }),
        other => is_empty(other),
    }
}

fn is_empty(json: &Value) -> bool {
    match json {
        Value::Null => true,
        Value::Array(items) => items.iter().all(is_empty),
        Value::Object(fields) => fields.values().all(is_empty),
        _ => false,
    }
}

fn holds(json: &Value, name: &str) -> bool {
    match json {
        Value::String(text) => text.eq_ignore_ascii_case(name),
        Value::Number(number) => name
            .parse()
            .is_ok_and(|asked| number.as_f64() == Some(asked)),
        Value::Array(items) => items.iter().any(|item| holds(item, name)),
        Value::Object(fields) => fields.values().any(|field| holds(field, name)),
        Value::Null | Value::Bool(_) => false,
    }
}
