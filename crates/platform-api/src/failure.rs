//! Reads every shape in which Harness reports a failure, those under status 200 included.
//!
//! The bodies are searched as loose JSON, so that one odd field does not cost the message.

use harness_transport::{Reply, StatusCode};
use redact::scrub;
use serde_json::Value;

use crate::classify::{self, Refusal};
use crate::operation::Operation;
use crate::service::{Envelope, Errors};
use crate::{Error, ErrorKind};

pub(crate) const KEY_HINT: &str = "Check `platform_api_key` and `account_id`. The key must be a NextGen \
    personal or service account token of that account, and must not have expired.";
pub(crate) const PERMISSION_HINT: &str = "Give the key's user or service account a role with this \
    permission, on a resource group that covers the object's scope.";

/// The body of a reply that is a success, which is null if it is empty.
pub(crate) fn body_of(operation: &Operation, reply: &Reply) -> Result<Value, Error> {
    if !reply.status.is_success() {
        return Err(refusal(operation, reply));
    }
    if reply.body.is_empty() && !operation.read_only {
        return Ok(Value::Null);
    }
    let body: Value = reply.json()?;
    let status = text(&body, "status");
    if matches!(status, Some("ERROR" | "FAILURE")) && body.get("correlationId").is_some() {
        return Err(refusal(operation, reply));
    }
    if has_failure_flag(operation, &body) {
        return Err(refusal(operation, reply));
    }
    let data = body.get("data").unwrap_or(&Value::Null);
    let failure = if operation.read_only {
        let is_gone = status == Some("SUCCESS") && data.is_null() && operation.reads_one();
        is_gone.then(|| Error::new(ErrorKind::NotFound, "Harness has no such object"))
    } else {
        let message = policy_denial(data).or_else(|| rejected_trigger(data));
        message.map(|message| Error::new(ErrorKind::Refused, message))
    };
    match failure {
        Some(error) => Err(Error {
            correlation_id: correlation_id(&body),
            ..error
        }),
        None => Ok(body),
    }
}

/// The error for a reply that is not a success.
pub(crate) fn refusal(operation: &Operation, reply: &Reply) -> Error {
    let body: Value = reply.json().unwrap_or_default();
    let messages = messages(&body);
    let mut error = reply.failure((!messages.is_empty()).then(|| messages.join("\n")));
    match error.kind {
        ErrorKind::Unauthenticated => error.hint = Some(KEY_HINT.to_owned()),
        // With no message, the refusal may well be a firewall's.
        ErrorKind::Forbidden if !messages.is_empty() => {
            error.hint = Some(PERMISSION_HINT.to_owned())
        }
        ErrorKind::Uncertain => {
            error.kind = verdict_in_words(operation, reply).unwrap_or(error.kind)
        }
        ErrorKind::Refused => {
            let coded = [&body].into_iter().chain(list(&body, "responseMessages"));
            let refusal = Refusal {
                status: reply.status,
                codes: coded.filter_map(code).collect(),
                messages: &messages,
                asked_for: reply.url.path().rsplit('/').next().unwrap_or_default(),
                is_from_plain_service: matches!(
                    operation.service.errors,
                    Errors::Plain | Errors::Worded
                ),
                grpc_status: body.get("code").and_then(Value::as_u64),
                is_from_policy_service: text(&body, "name").is_some()
                    && body.get("fault").is_some(),
            };
            error.kind = verdict_in_words(operation, reply)
                .unwrap_or_else(|| classify::kind(&refusal, operation.about));
        }
        _ => {}
    }
    Error {
        code: code(&body).map(str::to_owned),
        correlation_id: correlation_id(&body),
        ..error
    }
}

/// The refusal that a status 400 or 500 stands for, in a service whose words alone tell.
pub(crate) fn verdict_in_words(operation: &Operation, reply: &Reply) -> Option<ErrorKind> {
    if operation.service.errors != Errors::Worded
        || ![StatusCode::BAD_REQUEST, StatusCode::INTERNAL_SERVER_ERROR].contains(&reply.status)
    {
        return None;
    }
    classify::kind_in_words(&messages(&reply.json().ok()?), operation.about)
}

/// All that the body says, each thing once. The first message may be only a hint.
pub(crate) fn messages(body: &Value) -> Vec<String> {
    let general = ["message", "detailedMessage", "description"].map(|key| text(body, key));
    // The dashboard service has its one message under another key.
    let lone = text(body, "error").filter(|_| body.get("message").is_none());
    let general = general.into_iter().chain([lone]);
    let listed = list(body, "responseMessages").map(|entry| text(entry, "message"));
    let plain = list(body, "errors").map(Value::as_str);
    let of_fields = list(body, "errors").filter_map(|entry| {
        let problem = text(entry, "error").or_else(|| text(entry, "message"))?;
        let field = text(entry, "fieldId").or_else(|| text(entry, "field_name"));
        Some(field.map_or_else(|| problem.to_owned(), |field| format!("{field}: {problem}")))
    });
    let mut messages: Vec<String> = Vec::new();
    for message in general
        .chain(listed)
        .chain(plain)
        .flatten()
        .map(str::to_owned)
        .chain(of_fields)
    {
        if !messages.iter().any(|earlier| earlier.contains(&message)) {
            messages.push(message);
        }
    }
    messages
}

fn has_failure_flag(operation: &Operation, body: &Value) -> bool {
    operation.service.envelope == Envelope::SuccessFlag
        && body.get("success") == Some(&Value::Bool(false))
}

fn policy_denial(data: &Value) -> Option<String> {
    let verdict = data.get("governanceMetadata")?;
    if text(verdict, "status") != Some("error") && verdict.get("deny") != Some(&Value::Bool(true)) {
        return None;
    }
    let mut lines = vec!["A policy denied the change, and nothing was stored.".to_owned()];
    lines.extend(text(verdict, "message").map(scrub));
    for policy in list(verdict, "details").flat_map(|set| list(set, "policyMetadata")) {
        let name = text(policy, "policyName").or_else(|| text(policy, "identifier"));
        let reasons = list(policy, "denyMessages").filter_map(Value::as_str);
        lines.extend(
            reasons.map(|reason| scrub(&format!("{}: {reason}", name.unwrap_or("Policy")))),
        );
    }
    Some(lines.join("\n"))
}

fn rejected_trigger(data: &Value) -> Option<String> {
    if data.get("errorResponse") != Some(&Value::Bool(true)) {
        return None;
    }
    let mut lines = vec!["Harness rejected the inputs, and nothing was stored.".to_owned()];
    let errors = data.get("errors").and_then(Value::as_object);
    for (field, error) in errors.into_iter().flatten() {
        let problem = text(error, "message").map_or_else(|| error.to_string(), str::to_owned);
        lines.push(scrub(&format!("{field}: {problem}")));
    }
    Some(lines.join("\n"))
}

/// Feature Flags repeats the status there, which is no code.
fn code(body: &Value) -> Option<&str> {
    text(body, "code").filter(|code| code.parse::<u16>().is_err())
}

fn correlation_id(body: &Value) -> Option<String> {
    text(body, "correlationId").map(str::to_owned)
}

fn text<'a>(object: &'a Value, key: &str) -> Option<&'a str> {
    Some(object.get(key)?.as_str()?.trim()).filter(|text| !text.is_empty())
}

fn list<'a>(object: &'a Value, key: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
    object
        .get(key)
        .and_then(Value::as_array)
        .into_iter()
        .flatten()
}
