//! The write-only arguments of a resource: validating them, and keeping their values out of the
//! state. A secret `x` has a twin `x_wo`, which is sent in its place.

use std::collections::HashSet;

use super::written::Written;
use crate::schema::{Block, Twins};
use crate::{Diagnostic, Path, Step, Value};

/// The configuration as a type's own rules see it: with each twin's value in the secret's place.
pub(super) fn substituted(block: &Block, config: &Value) -> Value {
    if !matches!(config, Value::Map(_)) {
        return config.clone();
    }
    block.object(|field| {
        let value = config.get(field.name);
        match (field.twins, field.shape.block(), value) {
            (Some(twins), ..) => config.get(twins.value).or(value).clone(),
            (_, Some(nested), Value::List(items)) => {
                items.iter().map(|item| substituted(nested, item)).collect()
            }
            (_, Some(nested), _) => substituted(nested, value),
            _ => value.clone(),
        }
    })
}

/// Takes out of `remote` each secret that is given by its twin. Some come back.
///
/// Elements move, go and return, so once any element has used a twin, a secret stays in that place
/// only if the state has it already.
pub(super) fn forget(block: &Block, written: Option<&Written>, known: &Value, remote: &mut Value) {
    if block.holds(|field| field.twins.is_some()) {
        forget_in(block, written, "", &[known], vec![remote]);
    }
}

fn forget_in(
    block: &Block,
    written: Option<&Written>,
    prefix: &str,
    known: &[&Value],
    mut remote: Vec<&mut Value>,
) {
    for field in &block.fields {
        let prior = known.iter().map(|object| object.get(field.name));
        let values = remote.iter_mut().filter_map(|object| match object {
            Value::Map(entries) => entries.get_mut(field.name),
            _ => None,
        });
        if let Some(nested) = field.shape.block() {
            let objects = values.flat_map(|value| match value {
                Value::List(items) => items.as_mut_slice(),
                only => std::slice::from_mut(only),
            });
            let prior: Vec<_> = prior.flat_map(Value::objects).collect();
            let prefix = format!("{prefix}{}.", field.name);
            forget_in(nested, written, &prefix, &prior, objects.collect());
        } else if let Some(twins) = field.twins {
            let was_by_twin =
                written.is_some_and(|it| it.has(&format!("{prefix}{}", twins.version)));
            let by_twin = |it: &&Value| is_by_twin(it.get(field.name), it.get(twins.version));
            if was_by_twin || known.iter().any(by_twin) {
                let stored: HashSet<_> = prior.map(Value::text).collect();
                (values.filter(|value| !stored.contains(value.text())))
                    .for_each(|it| *it = Value::Null);
            }
        }
    }
}

/// SDKv2 stores a version of 0 beside a secret that was given plainly.
fn is_by_twin(secret: &Value, version: &Value) -> bool {
    !version.is_zero() || (!version.is_null() && secret.is_zero())
}

/// Each misuse of a twin in `object`. An older CLI would store the value, so it is refused there.
pub(super) fn mistakes(
    block: &Block,
    object: &Value,
    path: &Path,
    allowed: bool,
) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    if !matches!(object, Value::Map(_)) {
        return found;
    }
    for field in &block.fields {
        let (value, path) = (object.get(field.name), path.attribute(field.name));
        if let Some(detail) = field
            .twins
            .and_then(|t| misuse(field.name, t, object, allowed))
        {
            found.push(Diagnostic::error("Invalid combination of arguments", detail).at(path));
        } else if let Some(nested) = field.shape.block() {
            let objects = field.is_wrapped().then_some(value).into_iter();
            for (at, item) in objects.chain(value.items()).enumerate() {
                found.extend(mistakes(nested, item, &path.then(Step::Index(at)), allowed));
            }
        }
    }
    found
}

fn misuse(name: &str, twins: Twins, object: &Value, allowed: bool) -> Option<String> {
    let (twin, version) = (twins.value, twins.version);
    let is_configured = |name| !object.get(name).is_null();
    // What is unknown may turn out to be null, and is checked again then.
    let is_surely_configured = |name| is_configured(name) && !object.get(name).is_unknown();
    if is_surely_configured(twin) && !allowed {
        Some(format!(
            "`{twin}` needs version 1.11 of Terraform or OpenTofu. Use `{name}`."
        ))
    } else if is_surely_configured(twin) && !object.get(name).known_part().is_zero() {
        Some(format!("`{name}` and `{twin}` cannot be set together."))
    } else if (is_surely_configured(twin) && !is_configured(version))
        || (is_surely_configured(version) && !is_configured(twin))
    {
        Some(format!("`{twin}` and `{version}` must be set together."))
    } else {
        None
    }
}
