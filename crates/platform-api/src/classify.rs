//! Tells "gone", "taken" and "in use" from other refusals.
//!
//! Harness often says these only in words. A wrong "gone" makes a caller forget an object that
//! exists, so that verdict needs Harness's own voice and must be about the object asked for.

use harness_transport::StatusCode;

use crate::ErrorKind;

/// What a refusal says.
pub(crate) struct Refusal<'a> {
    pub status: StatusCode,
    pub codes: Vec<&'a str>,
    pub messages: &'a [String],
    /// The last part of the request's path, which is often the object's identifier.
    pub asked_for: &'a str,
    /// GitOps gives a gRPC status in place of a code.
    pub grpc_status: Option<u64>,
    /// That service's errors have a shape of their own, and no code.
    pub is_from_policy_service: bool,
    /// The operation is one of a service whose errors have a status and a message, and no more.
    pub is_from_plain_service: bool,
}

const NOT_FOUND_CODES: &[&str] = &[
    "RESOURCE_NOT_FOUND_EXCEPTION",
    "RESOURCE_NOT_FOUND",
    "ENTITY_NOT_FOUND",
];
const GRPC_NOT_FOUND: u64 = 5;
const IN_USE_CODES: &[&str] = &[
    "ENTITY_REFERENCE_EXCEPTION",
    "ACTIVE_SERVICE_INSTANCES_PRESENT_EXCEPTION",
];
const TAKEN_CODES: &[&str] = &["DUPLICATE_FIELD", "RESOURCE_ALREADY_EXISTS"];
const GENERAL_CODES: &[&str] = &["INVALID_REQUEST", "INVALID_ARGUMENT"];

/// What MongoDB's driver says of a query that finds nothing.
const NO_DOCUMENTS: &str = "no documents in result";
/// Asset governance writes "exits".
const TAKEN: &[&str] = &[
    "is already defined under",
    "already exists",
    "already exits",
    "already present",
];
const IN_USE: &[&str] = &[
    "is referenced by other entities",
    "is being referenced in",
    "is being used inside registry",
    "cannot delete the stable version",
];
const ABSENT: &[&str] = &[
    "not found",
    "not exist",
    "doesn't exist",
    "could not be found",
    "could not find",
    "no such",
    "is not present",
    "invalid role assignment",
];
/// Words that may come before the name of the thing that a message is about, in this order.
const OPENINGS: &[&str] = &[
    "invalid request: ",
    "invalid argument(s): ",
    "resource not found: ",
    "could not find ",
    "not found ",
    "no such ",
    "no ",
    "invalid ",
    "specified ",
    "the ",
];
/// What Harness may add to the name of a thing: "ServiceOverrides", "Repository", "SLOV2".
const ENDINGS: &[&str] = &["sitory", "s", "entity", "v2"];
/// What an object may refer to, and Harness may miss while it handles that object.
const REFERENCES: &[&str] = &["secret", "secret manager", "connector", "template"];

/// `about` names the object of the call and its parents.
pub(crate) fn kind(refusal: &Refusal, about: &[&str]) -> ErrorKind {
    let messages: Vec<_> = refusal
        .messages
        .iter()
        .map(|text| text.to_lowercase())
        .collect();
    let says = |phrases| messages.iter().any(|message| has(message, phrases));
    let is_duplicate_under_v1 =
        refusal.status == StatusCode::CONFLICT && !messages.is_empty() && refusal.codes.is_empty();
    if refusal.has_code(IN_USE_CODES) || says(IN_USE) {
        ErrorKind::InUse
    } else if refusal.has_code(TAKEN_CODES) || says(TAKEN) || is_duplicate_under_v1 {
        ErrorKind::AlreadyExists
    } else if is_gone(refusal, &messages, about) {
        ErrorKind::NotFound
    } else {
        ErrorKind::Refused
    }
}

/// What a status 500 of Chaos Engineering stands for, or `None` for a fault.
pub(crate) fn kind_in_words(messages: &[String], about: &[&str]) -> Option<ErrorKind> {
    let text = messages.join("\n").to_lowercase();
    let is_missing = |noun: &&str| {
        text.contains(&format!("{noun} not found")) || text.contains(&format!("no matching {noun}"))
    };
    if has(&text, &["is referenced by", "hub has "]) {
        Some(ErrorKind::InUse)
    } else if has(&text, TAKEN) || text.contains("duplicate key") {
        Some(ErrorKind::AlreadyExists)
    } else if text.contains(NO_DOCUMENTS) || about.iter().any(is_missing) {
        Some(ErrorKind::NotFound)
    } else {
        has(&text, &["is required", "hub required"]).then_some(ErrorKind::Refused)
    }
}

/// Whether `message` says "gone" as Chaos Engineering does, and no gateway would.
pub(crate) fn says_no_match(message: &str) -> bool {
    has(
        message,
        &[NO_DOCUMENTS, "no matching hub", "no matching infra"],
    )
}

fn is_gone(refusal: &Refusal, messages: &[String], about: &[&str]) -> bool {
    let says = |phrases: &[&str]| messages.iter().any(|message| has(message, phrases));
    // The first is the answer to an unknown route, the second also to a stale version.
    if says(&["http 404", "couldn't be updated or"]) {
        return false;
    }
    let is_404 = refusal.status == StatusCode::NOT_FOUND;
    let has_gone_code = refusal.has_code(NOT_FOUND_CODES)
        // The gateway answers an unknown route with the same status, and just these two words.
        || (is_404 && refusal.grpc_status == Some(GRPC_NOT_FOUND) && messages != ["not found"])
        || (is_404 && refusal.is_from_policy_service)
        || (is_404 && refusal.is_from_plain_service && !messages.is_empty())
        || (refusal.has_code(&["CONNECTOR_NOT_FOUND_EXCEPTION"]) && about.contains(&"connector"));
    // Under /v1, a general code is dropped.
    let has_general_code = refusal.has_code(GENERAL_CODES) || refusal.codes.is_empty();
    let names_the_object =
        (messages.iter()).any(|message| has(message, ABSENT) && is_about(message, about));
    if names_the_object {
        return has_gone_code || has_general_code;
    }
    let is_named = |other: &str| {
        (messages.iter()).any(|message| without_name(message, refusal.asked_for).contains(other))
    };
    has_gone_code
        && !REFERENCES
            .iter()
            .any(|other| !about.contains(other) && is_named(other))
}

/// An object's own identifier, such as `secrets_store`, is no mention of a secret.
fn without_name(message: &str, name: &str) -> String {
    let is_name = |word: &&str| {
        let word = word.trim_matches(['[', ']', '"', '\'']);
        word.eq_ignore_ascii_case(name) && !REFERENCES.contains(&word)
    };
    Vec::from_iter(message.split(' ').filter(|word| !is_name(word))).join(" ")
}

/// Whether `message` opens by naming one of `about`, the organization or the project.
fn is_about(message: &str, about: &[&str]) -> bool {
    let subject = (OPENINGS.iter()).fold(message, |rest, opening| {
        rest.strip_prefix(opening).unwrap_or(rest)
    });
    let named = (about
        .iter()
        .chain(&["org", "organization", "project"])
        .map(|noun| (noun, true)))
    .chain(REFERENCES.iter().map(|noun| (noun, about.contains(noun))))
    .filter(|(noun, _)| opens_with(subject, noun))
    .max_by_key(|(noun, _)| noun.len());
    named.is_some_and(|(_, is_ours)| is_ours)
}

/// Whether `text` starts with `noun` as a word of its own, and not as `org.example.Class` does.
fn opens_with(text: &str, noun: &str) -> bool {
    // Harness writes both "Input set" and "InputSet".
    let rest = (noun.split(' ')).try_fold(text, |rest, word| rest.trim_start().strip_prefix(word));
    let Some(rest) = rest else {
        return false;
    };
    let rest = ENDINGS
        .iter()
        .find_map(|ending| rest.strip_prefix(ending))
        .unwrap_or(rest);
    let rest = rest.strip_prefix(['.', '-', '_']).unwrap_or(rest);
    !rest.starts_with(char::is_alphanumeric)
}

fn has(message: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| message.contains(phrase))
}

impl Refusal<'_> {
    fn has_code(&self, codes: &[&str]) -> bool {
        self.codes.iter().any(|code| codes.contains(code))
    }
}
