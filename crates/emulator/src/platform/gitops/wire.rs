//! JSON as the gateway in front of a gRPC service reads and writes it.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::{Error, Result, at};

/// Protocol buffers write no null, no `false` and no empty list.
pub(super) fn compact(json: Value) -> Value {
    let is_written = |value: &Value| !(value.is_null() || *value == false || *value == json!([]));
    match json {
        Value::Object(fields) => (fields.into_iter())
            .filter(|(_, value)| is_written(value))
            .map(|(name, value)| (name, compact(value)))
            .collect(),
        Value::Array(items) => items.into_iter().map(compact).collect(),
        scalar => scalar,
    }
}

/// Requests wrap free-form JSON and number-or-text values. Replies show them as Kubernetes does.
pub(super) fn native(json: Value) -> Result<Value> {
    if let Some(raw) = at(&json, "raw").as_str() {
        let bytes = BASE64_STANDARD.decode(raw).map_err(Error::unreadable)?;
        return serde_json::from_slice(&bytes).map_err(Error::unreadable);
    }
    if let Some(either) = json.get("intVal").or(json.get("strVal")) {
        return Ok(either.clone());
    }
    match json {
        Value::Object(fields) => fields
            .into_iter()
            .map(|(name, value)| Ok((name, native(value)?)))
            .collect(),
        Value::Array(items) => items.into_iter().map(native).collect(),
        scalar => Ok(scalar),
    }
}
