//! The policy sets that stand between a pipeline and its being saved.

use serde_json::Value;

use super::rego::Rego;
use super::set::POLICY_SET;
use super::{POLICY, input};
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::scope::Scope;
use crate::platform::store::{Object, at, items};

/// Refuses the create or update of a pipeline that a policy of severity `error` denies.
///
/// The server evaluates no policy on an import from Git, nor on YAML of version 1. Its reply names
/// no policy and no reason, so those go to the log.
pub(in crate::platform) fn on_save(call: &mut Call) -> Result<()> {
    let scope = call.scope()?;
    let links = links(call, &scope);
    if links.is_empty() {
        return Ok(());
    }
    let mut pipeline = (call.kind.parse)(call)?;
    if *pipeline.get("harnessVersion") == "1" {
        return Ok(());
    }
    call.require_scope(&scope)?;
    (call.kind.check)(call, &mut pipeline, None)?;
    let input = input::of_pipeline(call, &pipeline)?;

    let mut refusal = None;
    for Link { policy, is_binding } in links {
        let (name, verb) = (&policy.key.id, if is_binding { "denies" } else { "warns" });
        let denials = Rego::parse(name, policy.text("rego")).and_then(|rego| rego.denials(&input));
        let error = match denials {
            Ok(messages) if messages.is_empty() => continue,
            Ok(messages) => {
                let said =
                    (messages.iter()).map(|message| format!("policy {name} {verb}: {message}"));
                call.platform.remarks.extend(said);
                Error::new(
                    400,
                    "POLICY_EVALUATION_FAILURE",
                    "Policy Evaluation Failure",
                )
            }
            Err(cause) => {
                // The lines before the last show the place.
                let whole = cause.to_string();
                let brief = whole
                    .lines()
                    .last()
                    .unwrap_or_default()
                    .trim_start_matches("error: ");
                (call.platform.remarks).push(format!("policy {name} cannot be evaluated: {brief}"));
                Error::invalid(format!("Exception while evaluating OPA rules: {cause}"))
            }
        };
        if is_binding {
            refusal.get_or_insert(error);
        }
    }
    refusal.map_or(Ok(()), Err)
}

/// A policy as one set holds it.
struct Link {
    policy: Object,
    /// Its severity is `error`, and not `warning`.
    is_binding: bool,
}

/// A set holds for its own scope and for those below it.
fn links(call: &Call, scope: &Scope) -> Vec<Link> {
    let sets = call.all(&POLICY_SET).filter(|set| {
        set.key.scope.contains(scope)
            && *set.get("enabled") == true
            && (set.text("type"), set.text("action")) == ("pipeline", "onsave")
    });
    let resolve = |set: &Object, link: &Value| {
        let policy = call.resolve(&POLICY, &set.key.scope, at(link, "identifier").as_str()?)?;
        Some(Link {
            policy: policy.clone(),
            is_binding: at(link, "severity") == "error",
        })
    };
    sets.flat_map(|set| {
        let links = items(&set.fields, "policies").iter();
        links.filter_map(move |link| resolve(set, link))
    })
    .collect()
}
