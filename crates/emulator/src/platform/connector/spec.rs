//! Checks and normalises a connector's `spec`.

use serde_json::{Map, Value};

use super::rules;
use super::types::{Category, ConnectorType};
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::fields::as_set;
use crate::platform::scope::Scope;
use crate::platform::secret::SECRET;
use crate::platform::store::Key;
use crate::platform::yaml;

/// The `spec` as the server stores it.
pub(super) fn normalised(of: &ConnectorType, mut spec: Map<String, Value>) -> Result<Value> {
    let is_absent = |name: &str| {
        spec.get(name)
            .is_none_or(|value| value.is_null() || value == "")
    };
    if let Some(name) = of.required.iter().find(|name| is_absent(name)) {
        return Err(Error::field(name, "must not be null"));
    }
    if of.prefers_delegate && is_absent("executeOnDelegate") {
        spec.insert("executeOnDelegate".into(), true.into());
    }
    if let Some(Value::String(address)) = of.slashed.and_then(|name| spec.get_mut(name))
        && !address.ends_with('/')
    {
        address.push('/');
    }
    if of.category != Category::CloudCost {
        let selectors = spec.remove("delegateSelectors").unwrap_or_default();
        let selectors: Option<Vec<String>> =
            serde_json::from_value(selectors).map_err(Error::unreadable)?;
        spec.insert(
            "delegateSelectors".into(),
            as_set(selectors.unwrap_or_default()).into(),
        );
    }
    (of.adjust)(&mut spec)?;
    let mut spec = Value::Object(spec);
    lower_scopes(of, &mut spec);
    rules::lender(&spec)?;
    (of.rule)(&spec)?;
    Ok(spec)
}

fn names_secret(of: &ConnectorType, name: &str) -> bool {
    of.secrets.contains(&name)
        || (name.ends_with("Ref") && !["connectorRef", "templateRef"].contains(&name))
}

/// The scope before a secret's identifier is read in any case, and printed in lower case.
fn lower_scopes(of: &ConnectorType, node: &mut Value) {
    match node {
        Value::Array(items) => items.iter_mut().for_each(|item| lower_scopes(of, item)),
        Value::Object(properties) => {
            for (name, value) in properties {
                match value.as_str().and_then(|text| text.split_once('.')) {
                    Some((scope, id)) if names_secret(of, name) && !scope.starts_with("<+") => {
                        *value = format!("{}.{id}", scope.to_lowercase()).into();
                    }
                    _ => lower_scopes(of, value),
                }
            }
        }
        _ => {}
    }
}

/// The secrets that a `spec` names. Each must exist, in the connector's scope or above.
pub(super) fn secrets(
    call: &Call,
    of: &ConnectorType,
    scope: &Scope,
    spec: &Value,
) -> Result<Vec<Key>> {
    let mut properties = Vec::new();
    yaml::walk(spec, &mut |node| {
        properties.extend(node.as_object().into_iter().flatten())
    });
    properties
        .into_iter()
        .filter_map(|(name, value)| Some((name, value.as_str()?)))
        .filter(|(name, reference)| {
            names_secret(of, name) && !reference.is_empty() && !reference.starts_with("<+")
        })
        .map(|(name, reference)| {
            let refuse = |why: String| {
                Error::invalid(format!("Error while validating {name} field : {why}"))
            };
            // A bare reference means the project, even where there is none.
            let key = Key::resolve(&SECRET, scope, reference)
                .filter(|_| scope.project.is_some() || reference.contains('.'));
            let key = key.ok_or_else(|| {
                refuse(format!(
                    "The secret {reference} cannot be used at the {} level",
                    scope.level()
                ))
            })?;
            match call.find(&key) {
                Some(_) => Ok(key),
                None => Err(refuse(format!(
                    "No secret exists with the id {} in the {}",
                    key.id,
                    key.scope.level()
                ))),
            }
        })
        .collect()
}
