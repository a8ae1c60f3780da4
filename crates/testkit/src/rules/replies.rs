//! Each field of each reply goes missing, turns null or takes another shape.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use harness_emulator::{Exchange, Fault};
use provider_core::engine::Stored;
use provider_core::{Creation, Value};
use serde_json::{Value as Json, json};

use super::Write;
use super::object::Object;

/// Stands for every element of an array.
const EACH: &str = "*";

/// One way to break one field of the reply to one request.
#[derive(Clone, Debug)]
struct Break {
    request: usize,
    path: Vec<String>,
    /// `None` removes the field.
    replacement: Option<Json>,
}

/// A read then fails and keeps the state, or succeeds. It never leads to a replacement.
pub(super) fn while_reading(
    subject: &Object<'_>,
    state: &Stored,
    config: &Value,
    broken: &mut BTreeSet<String>,
) -> Result<()> {
    let emulator = subject.emulator();
    emulator.take_exchanges();
    subject.refresh(state.clone())?;
    let requests = emulator.take_exchanges();
    for fault in breaks("read", &requests, broken) {
        emulator.inject(fault.clone().into());
        let outcome = subject.read(state.clone());
        emulator.clear_faults();
        if outcome.failed() {
            ensure!(
                outcome.result.value == state.value,
                "{fault:?} changed the state"
            );
        } else if outcome.result.value.is_null() {
            let is_gone = fault.may_mean_gone() || fault.unsets_a_part(&requests);
            ensure!(is_gone, "{fault:?} dropped it from the state");
        } else {
            let replace = subject.plan(&outcome.result, config)?.replace;
            ensure!(replace.is_empty(), "{fault:?} replaces it for {replace:?}");
        }
    }
    Ok(())
}

/// What the server has made or still holds is in the state afterwards.
pub(super) fn while_writing(
    subject: &Object<'_>,
    write: &Write<'_>,
    broken: &mut BTreeSet<String>,
) -> Result<()> {
    let emulator = subject.emulator();
    let requests = write.rehearse(subject)?;
    let is_write = |fault: &Break| requests.get(fault.request).is_some_and(Exchange::is_write);
    for fault in breaks(write.verb, &requests, broken)
        .into_iter()
        .filter(is_write)
    {
        emulator.restore(&write.account);
        emulator.inject(fault.clone().into());
        let outcome = subject.apply(write.prior.clone(), write.config);
        emulator.clear_faults();
        let outcome = outcome.with_context(|| format!("{fault:?}"))?;
        let is_explained = (outcome.diagnostics.iter()).any(|diagnostic| {
            diagnostic.detail.contains("import it")
                || subject.kind.creation == Creation::Unrepeatable
        });
        ensure!(
            write.config.is_null() || !outcome.result.value.is_null() || is_explained,
            "{fault:?} left it out of the state: {:?}",
            outcome.diagnostics
        );
    }
    Ok(())
}

/// The breaks of these replies that are not in `broken` yet.
fn breaks(verb: &str, requests: &[Exchange], broken: &mut BTreeSet<String>) -> Vec<Break> {
    let mut breaks = Vec::new();
    for (request, exchange) in requests.iter().enumerate() {
        let reply = serde_json::from_str(&exchange.reply).unwrap_or(Json::Null);
        let mut paths = Vec::new();
        list_paths(&reply, &[], &mut paths);
        for path in paths {
            if broken.insert(format!("{verb} {request} {}", path.join("."))) {
                // No field of any reply is an array of arrays.
                let replacements = [None, Some(Json::Null), Some(json!([[7]]))];
                breaks.extend(replacements.map(|replacement| Break {
                    request,
                    path: path.clone(),
                    replacement,
                }));
            }
        }
    }
    breaks
}

fn list_paths(json: &Json, path: &[String], paths: &mut Vec<Vec<String>>) {
    let then = |step: &str| [path, &[step.to_owned()]].concat();
    for item in json.as_array().into_iter().flatten() {
        list_paths(item, &then(EACH), paths);
    }
    for (key, value) in json.as_object().into_iter().flatten() {
        paths.push(then(key));
        list_paths(value, &then(key), paths);
    }
}

impl Break {
    /// A success with no data, and a list without the object, are ways of saying "gone".
    fn may_mean_gone(&self) -> bool {
        self.path.len() <= 2 || self.path.iter().any(|step| step == EACH)
    }

    /// In GraphQL a resource may be an object within the one that is asked for, and null if unset.
    fn unsets_a_part(&self, requests: &[Exchange]) -> bool {
        let is_part = |exchange: &Exchange| {
            let reply = serde_json::from_str(&exchange.reply).unwrap_or(Json::Null);
            exchange.path.ends_with("/graphql")
                && crate::json::at(&reply, &self.path.join(".")).is_object()
        };
        let unsets = self.replacement.as_ref().is_none_or(Json::is_null);
        unsets && self.path.len() == 3 && requests.get(self.request).is_some_and(is_part)
    }

    fn apply(&self, json: &mut Json, path: &[String]) {
        match (json, path, &self.replacement) {
            (Json::Array(items), [_, rest @ ..], _) => {
                items.iter_mut().for_each(|item| self.apply(item, rest));
            }
            (Json::Object(fields), [key], None) => drop(fields.remove(key)),
            (Json::Object(fields), [key], Some(new)) => {
                drop(fields.insert(key.clone(), new.clone()))
            }
            (Json::Object(fields), [key, rest @ ..], _) => {
                fields
                    .get_mut(key)
                    .into_iter()
                    .for_each(|inner| self.apply(inner, rest));
            }
            _ => {}
        }
    }
}

impl From<Break> for Fault {
    fn from(fault: Break) -> Self {
        let request = fault.request;
        let rewrite = Self::rewrite(move |reply| fault.apply(reply, &fault.path));
        rewrite.skip(request).once()
    }
}
