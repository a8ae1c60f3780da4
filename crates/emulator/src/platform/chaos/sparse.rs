//! Objects as a Go server writes them, without their zero values.

use serde_json::Value;

use crate::platform::store::at;

/// The properties `names` of `body`.
pub(super) fn picked(body: &Value, names: &[&str]) -> Value {
    let properties = names.iter().map(|name| (*name, at(body, name).clone()));
    sparse(properties.collect())
}

pub(super) fn sparse(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(sparse).collect(),
        Value::Object(properties) => (properties.into_iter())
            .map(|(name, value)| match MAPS.contains(&name.as_str()) {
                true => (name, value),
                false => (name, sparse(value)),
            })
            .filter(|(_, value)| !is_zero(value))
            .collect(),
        other => other,
    }
}

/// The entries of a map stay, even if they are empty.
const MAPS: [&str; 6] = [
    "annotation",
    "annotations",
    "label",
    "labels",
    "namespaceLabels",
    "nodeSelector",
];

fn is_zero(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::Bool(on) => !on,
        Value::Number(number) => number.as_i64() == Some(0),
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(properties) => properties.is_empty(),
    }
}
