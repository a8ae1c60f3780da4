//! Comparing attribute values and server objects, whose shape depends on the type.

use std::collections::BTreeMap;

use serde_json::Value;

/// The scalars in `value` by dotted path (`credentials.0.username`). Nulls are left out.
pub fn leaves(value: &Value) -> BTreeMap<String, &Value> {
    fn collect<'a>(path: String, value: &'a Value, found: &mut BTreeMap<String, &'a Value>) {
        match value {
            Value::Null => {}
            Value::Array(items) => (items.iter().enumerate())
                .for_each(|(index, item)| collect(join(&path, &index.to_string()), item, found)),
            Value::Object(fields) => {
                (fields.iter()).for_each(|(name, field)| collect(join(&path, name), field, found));
            }
            scalar => {
                found.insert(path, scalar);
            }
        }
    }
    let mut found = BTreeMap::new();
    collect(String::new(), value, &mut found);
    found
}

/// The paths that a mask such as `after_unknown` marks with `true`.
pub fn marked(mask: &Value) -> Vec<String> {
    let leaves = leaves(mask).into_iter();
    leaves
        .filter_map(|(path, mark)| (*mark == true).then_some(path))
        .collect()
}

/// The value at a dotted path, or null.
pub fn at<'a>(value: &'a Value, path: &str) -> &'a Value {
    let pointer = format!("/{}", path.replace('.', "/"));
    value.pointer(&pointer).unwrap_or(&Value::Null)
}

/// Whether `path` is `parent` or lies inside it. `parent` may leave out list positions.
pub fn is_within(path: &str, parent: &str) -> bool {
    let mut parts = path.split('.');
    parent.split('.').all(|wanted| {
        parts.find(|part| *part == wanted || part.parse::<usize>().is_err()) == Some(wanted)
    })
}

pub fn is_within_any(path: &str, parents: &[String]) -> bool {
    parents.iter().any(|parent| is_within(path, parent))
}

/// Whether `value` is null, or what SDKv2 and Harness use in its place.
pub fn is_zero(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::Bool(flag) => !flag,
        Value::Number(number) => number.as_f64() == Some(0.0),
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty(),
    }
}

/// The document in a string of YAML or JSON, if it holds a mapping.
pub fn document(value: &Value) -> Option<Value> {
    let parsed = yaml_serde::from_str(value.as_str()?).ok();
    parsed.filter(Value::is_object)
}

/// A scalar as it would be written in an id or a message.
pub fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

pub fn join(path: &str, name: &str) -> String {
    if path.is_empty() {
        name.to_owned()
    } else {
        format!("{path}.{name}")
    }
}

#[cfg(test)]
mod tests {
    use super::is_within;

    #[test]
    fn a_parent_path_may_leave_out_positions() {
        assert!(is_within("auth.0.password", "auth.password"));
        assert!(is_within("auth.0.password", "auth.0"));
        assert!(!is_within("auth.1.password", "auth.0"));
        assert!(!is_within("auth.0.password", "password"));
        assert!(!is_within("value_type", "value"));
        assert!(!is_within("auth", "auth.password"));
    }
}
