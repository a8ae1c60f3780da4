//! Reading and editing JSON whose shape a schema or a table has already checked.

use serde_json::{Map, Value};

/// Accessors that treat a missing key as null. A `path` is keys joined by dots.
pub trait Json {
    fn at(&self, path: &str) -> &Value;
    /// Whether the key was sent at all, even as null.
    fn has(&self, key: &str) -> bool;
    fn set(&mut self, key: &str, value: impl Into<Value>);
    fn unset(&mut self, key: &str) -> Value;

    fn present(&self, path: &str) -> Option<&Value> {
        Some(self.at(path)).filter(|value| !value.is_null())
    }

    fn string(&self, path: &str) -> &str {
        self.at(path).as_str().unwrap_or_default()
    }

    /// The string, unless it is blank.
    fn text(&self, path: &str) -> Option<&str> {
        Some(self.string(path)).filter(|text| !text.trim().is_empty())
    }

    fn flag(&self, path: &str) -> bool {
        self.at(path).as_bool().unwrap_or_default()
    }

    fn list(&self, path: &str) -> &[Value] {
        self.at(path).as_array().map_or(&[], Vec::as_slice)
    }

    fn strings(&self, path: &str) -> Vec<&str> {
        self.list(path).iter().filter_map(Value::as_str).collect()
    }

    fn lists(&self, path: &str, item: &str) -> bool {
        self.list(path).iter().any(|listed| listed == item)
    }

    /// An object of those `keys` that are not null.
    fn pick(&self, keys: &[&str]) -> Value {
        let requested = |key: &&str| Some(((*key).to_owned(), self.present(key)?.clone()));
        Value::Object(keys.iter().filter_map(requested).collect())
    }

    fn merge(&mut self, other: Value) {
        if let Value::Object(entries) = other {
            entries
                .into_iter()
                .for_each(|(key, value)| self.set(&key, value));
        }
    }

    fn set_default(&mut self, key: &str, value: impl Into<Value>) {
        if self.present(key).is_none() {
            self.set(key, value);
        }
    }
}

impl Json for Value {
    fn at(&self, path: &str) -> &Value {
        path.split('.')
            .try_fold(self, |value, key| value.get(key))
            .unwrap_or(&Value::Null)
    }

    fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    fn set(&mut self, key: &str, value: impl Into<Value>) {
        if !self.is_object() {
            *self = Value::Object(Map::new());
        }
        if let Value::Object(entries) = self {
            entries.insert(key.to_owned(), value.into());
        }
    }

    fn unset(&mut self, key: &str) -> Value {
        self.as_object_mut()
            .and_then(|entries| entries.remove(key))
            .unwrap_or_default()
    }
}

/// A list as Harness keeps a set: without duplicates, and in an order that no client should expect.
pub fn unordered<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Value {
    let mut items: Vec<Value> = items.into_iter().map(Into::into).collect();
    items.sort_by_cached_key(|item| std::cmp::Reverse(item.to_string()));
    items.dedup();
    Value::Array(items)
}

/// Whether `text` is a string anywhere inside `value`.
pub fn mentions(value: &Value, text: &str) -> bool {
    match value {
        Value::Array(items) => items.iter().any(|item| mentions(item, text)),
        Value::Object(entries) => entries.values().any(|item| mentions(item, text)),
        other => other == text,
    }
}

/// The value without nulls, empty strings and empty collections, at any depth.
pub fn pruned(value: Value) -> Option<Value> {
    let value = match value {
        Value::Array(items) => items.into_iter().filter_map(pruned).collect(),
        Value::Object(entries) => entries
            .into_iter()
            .filter_map(|(key, item)| Some((key, pruned(item)?)))
            .collect(),
        other => other,
    };
    let empty = match &value {
        Value::Null => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(entries) => entries.is_empty(),
        Value::Bool(_) | Value::Number(_) => false,
    };
    (!empty).then_some(value)
}
