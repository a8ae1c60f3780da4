//! What Harness's failures mean. FirstGen has few error codes, so the text decides.

use harness_transport::{Error, ErrorKind, Reply, StatusCode};
use serde_json::Value;

const KEY_HINT: &str = "Check `api_key` and `account_id`: the key must be a FirstGen API key of \
    that account. A `bearer_token`, where one is used, may have expired.";
const PERMISSION_HINT: &str = "An API key has the permissions of its user groups. Check that one \
    of them grants this action, on the account or on the application.";

/// Matched against a whole cause, in order. `*` stands for a name, an id or a count.
const MEANINGS: &[(ErrorKind, &[&str])] = &[
    (ErrorKind::Unauthenticated, &["Token is not valid*"]),
    (ErrorKind::Forbidden, &["User not authorized*"]),
    (
        ErrorKind::Uncertain,
        &["An error has occurred. Please contact the Harness support team*"],
    ),
    (
        ErrorKind::AlreadyExists,
        &[
            "Duplicate name *",
            "The name * already exists in *",
            "A secret exists with the proposed secret name*",
            "A user group already exists with the name *",
            "Scope with given name already exists*",
            "User(s) with email: * are already *",
            "A user with id * already exists in the user group",
            "The * permission already exists in the user group",
        ],
    ),
    (
        ErrorKind::NotFound,
        &[
            "Application does not exist",
            "Application * doesn't exist",
            "App null in the given yaml file*",
            "Cloud Provider does not exist",
            "No cloud provider exists with the cloudProviderId *",
            "Connector does not exist",
            "Invalid connectorId: *",
            "No secret exists with *",
            "No encrypted text exists with the id *",
            "Secret Manager does not exist",
            "SSO Provider does not exist",
            "User does not exist",
            "User not found",
            "No user with id * exists in the user group",
            "No User Group exists",
            "No user group exists with the id *",
            "Trigger * does not exist in given application *",
            "Trigger does not exist in the application",
            "Trigger doesn't exist",
            "apiKeyEntry is null for id: *",
            "Unable to fetch delegate with delegate *",
            "Entity with id: * is not found",
            "Infrastructure does not exist",
            "Workflow does not exist",
            "Pipeline does not exist",
            "Execution does not exist or access is denied",
            "SettingAttribute is not null for:*",
            "InfraDefinition not found for appId:*",
            "No Manifest File with the given id:*",
        ],
    ),
    (
        ErrorKind::InUse,
        &[
            "Application:* couldn't be deleted.*",
            "Can not delete secret because it is still being used*",
            "Connector is referenced for git sync*",
            "This userGroup is being referenced in*",
            "Delegate scope * could not be deleted because it's used by*",
            "Infrastructure provisioner * is not safe to delete*",
            "Workflow associated as a trigger action*",
            "* is referenced by *",
        ],
    ),
];

/// The error for a reply whose status is a failure, in either envelope or in none.
pub(crate) fn of_reply(reply: &Reply) -> Error {
    let body: Value = reply.json().unwrap_or_default();
    let entries = ["responseMessages", "errors"].into_iter();
    let entries: Vec<_> = (entries.filter_map(|key| body.get(key)?.as_array()))
        .flatten()
        .collect();
    let texts = |key| (entries.iter()).filter_map(move |entry| entry.get(key)?.as_str());
    let message = texts("message").collect::<Vec<_>>().join("; ");

    let mut error = reply.failure((!message.is_empty()).then(|| message.clone()));
    error.code = texts("code").next().map(str::to_owned);
    // Any other status says more than the text does: a 500 is never "does not exist".
    if reply.status == StatusCode::BAD_REQUEST || reply.status.is_success() {
        error.kind = meaning(&message);
    }
    with_advice(error)
}

/// The error for a refusal that came inside a successful reply.
pub(crate) fn of_text(message: &str) -> Error {
    let message = (message.strip_prefix("Exception while fetching data ("))
        .and_then(|rest| rest.split_once(") : "))
        .map_or(message, |(_field, cause)| cause);
    with_advice(Error::quoting(meaning(message), message))
}

/// The error for a reply that lacks what the call returns. After a write, the outcome is open.
pub(crate) fn unusable(after_write: bool, fault: &str) -> Error {
    if !after_write {
        return Error::new(ErrorKind::BadReply, fault);
    }
    let message = format!("{fault}, so the change may or may not have been made");
    Error::new(ErrorKind::Uncertain, message)
}

fn with_advice(error: Error) -> Error {
    match error.kind {
        ErrorKind::Unauthenticated if error.hint.is_none() => error.with_hint(KEY_HINT),
        ErrorKind::Forbidden if error.hint.is_none() => error.with_hint(PERMISSION_HINT),
        _ if error.message == "Feature not enabled" => {
            error.with_hint("The account's plan does not include the GraphQL API.")
        }
        _ => error,
    }
}

fn meaning(message: &str) -> ErrorKind {
    let known = message.split(";; ").map(bare).find_map(|cause| {
        let fits = |patterns: &[&str]| patterns.iter().any(|pattern| fits(pattern, cause));
        MEANINGS.iter().find(|(_, patterns)| fits(patterns))
    });
    known.map_or(ErrorKind::Refused, |(kind, _)| *kind)
}

/// A cause without the prefixes that its exceptions add.
fn bare(cause: &str) -> &str {
    (cause.trim())
        .trim_start_matches("Invalid request: ")
        .trim_start_matches("Invalid argument(s): ")
}

fn fits(pattern: &str, text: &str) -> bool {
    let Some((head, pattern)) = pattern.split_once('*') else {
        return pattern == text;
    };
    let (middle, tail) = pattern.rsplit_once('*').unwrap_or(("", pattern));
    (text.strip_prefix(head))
        .and_then(|rest| rest.strip_suffix(tail))
        .and_then(|rest| {
            (middle.split('*')).try_fold(rest, |rest, part| Some(rest.split_once(part)?.1))
        })
        .is_some()
}
